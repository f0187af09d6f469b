// The fields of each kind of subobject: the one table behind metadata, RDAT and text.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "container/format/root_signature/value_syntax.h"
#include "container/format/subobjects/subobject.h"

namespace dxilkit::container {

struct SubobjectField {
  enum Type : uint8_t { kWord, kString, kExports, kRootSignature };

  std::string_view key;
  Type type;
  uint8_t operand;  // Its place in the metadata, after the name and the kind.
  uint32_t Subobject::*word = nullptr;
  ValueSyntax syntax{};
  std::string Subobject::*string = nullptr;
};

struct SubobjectSchema {
  SubobjectKind kind;
  std::string_view name;
  std::span<const SubobjectField> fields;  // In the order of RDAT and the text.
};

std::span<const SubobjectSchema> SubobjectSchemas();
// Null for an unknown kind.
const SubobjectSchema* FindSchema(SubobjectKind kind);

// Counts the bytes that a reader copies: many subobjects may share one long string or list.
class SubobjectBudget {
 public:
  explicit SubobjectBudget(uint64_t max_decoded_operands) : limit_(max_decoded_operands) {}

  // Yields nothing once the limit is passed.
  std::string Copy(std::string_view bytes);
  bool ok() const { return spent_ <= limit_; }
  absl::Status status() const;

 private:
  uint64_t limit_;
  uint64_t spent_ = 0;
};

}  // namespace dxilkit::container
