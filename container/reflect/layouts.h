// The fields of a constant or structured buffer as a flat list, with their HLSL types.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "container/build/used_variables.h"
#include "dxilkit/reflection.h"
#include "ir/data_layout.h"
#include "ir/dxil/analysis/members.h"

namespace dxilkit::container {

// "Light" for "hostlayout.struct.Light".
std::string_view WithoutCompilerPrefix(std::string_view name);

// Its arguments must outlive it.
class LayoutFlattener {
 public:
  LayoutFlattener(const ir::Module& module, const dxil::Metadata& metadata, const Limits& limits);

  // Gives the binding its fields, and a structured buffer its element type. Shared structs can make the list
  // exponentially long, so all calls together keep to max_printed_bytes.
  absl::Status AddContents(const dxil::Resource& resource, const CBufferReads& reads, ReflectedBinding& binding);

 private:
  using Member = dxil::MemberLayout::Member;
  // What is known of the use of a struct's members.
  enum class Use : uint8_t { kNone, kAll, kByReads, kByMarks };

  // Without its name and use. Leaves `member` as its first element if it is an array.
  ReflectedField Describe(Member& member) const;
  // Gives the number of the record's own fields.
  absl::StatusOr<uint32_t> Flatten(const Member& record, const std::string& prefix, Use use);
  absl::Status Add(ReflectedField field);

  const ir::Module& module_;
  const Limits& limits_;
  dxil::MemberLayout layout_;
  ir::DataLayout natural_layout_;
  bool has_marks_;
  uint64_t spent_bytes_ = 0;

  // Of the buffer at hand.
  bool is_structured_ = false;
  const CBufferReads* reads_ = nullptr;
  std::vector<ReflectedField> fields_;
};

}  // namespace dxilkit::container
