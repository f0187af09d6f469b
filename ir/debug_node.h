// A debug-info node while its fields are read, from text or from modern bitcode.
#pragma once

#include <string>
#include <string_view>

#include "absl/container/inlined_vector.h"
#include "ir/debug_info.h"
#include "ir/dwarf.h"
#include "ir/value.h"

namespace dxilkit::ir {

struct DebugNode {
  // With all modern slots, and the integers at their defaults.
  explicit DebugNode(const DebugKind& node_kind);

  bool Has(const DebugField& field) const { return (given_fields & BitOf(field)) != 0; }
  void MarkGiven(const DebugField& field) { given_fields |= BitOf(field); }
  // Fills in the 3.7 fields that a modern node implies, and drops the modern slots of a node that needs none.
  void Complete();

  const DebugKind& kind;
  absl::InlinedVector<MdId, 24> operands;
  absl::InlinedVector<uint64_t, 12> integers;
  uint32_t given_fields = 0;
  bool is_modern;

 private:
  uint32_t BitOf(const DebugField& field) const { return 1U << (&field - kind.fields.data()); }
};

// The field that holds what the integer `field` cannot, or null.
const DebugField* AlternativeOf(const DebugKind& kind, const DebugField& field);

// How a field of FieldType::kWord holds a string.
std::string QuotedWord(std::string_view bytes);

// The names that a field of this type takes.
constexpr dwarf::Group GroupOf(FieldType type) {
  switch (type) {
    case FieldType::kEncoding:
      return dwarf::Group::kEncoding;
    case FieldType::kLanguage:
      return dwarf::Group::kLanguage;
    case FieldType::kVirtuality:
      return dwarf::Group::kVirtuality;
    case FieldType::kEmissionKind:
      return dwarf::Group::kEmissionKind;
    case FieldType::kFlags:
      return dwarf::Group::kFlag;
    case FieldType::kSubprogramFlags:
      return dwarf::Group::kSubprogramFlag;
    default:
      return dwarf::Group::kTag;
  }
}

// The fields of a 3.7 subprogram that a modern one packs into spFlags, with their bits there.
struct PackedField {
  std::string_view word;
  uint64_t value;
};
inline constexpr PackedField kPackedSubprogramFields[] = {{"virtuality", dwarf::kSubprogramVirtualityMask},
                                                          {"isLocal", dwarf::kSubprogramLocal},
                                                          {"isDefinition", dwarf::kSubprogramDefinition},
                                                          {"isOptimized", dwarf::kSubprogramOptimized}};

}  // namespace dxilkit::ir
