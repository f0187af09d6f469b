// The fields of a cbuffer as a flat list, with their HLSL types.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "container/reflect/reflection.h"
#include "ir/dxil/analysis/members.h"

namespace dxilkit::container {

// Its arguments must outlive it.
class LayoutFlattener {
 public:
  LayoutFlattener(const ir::Module& module, const dxil::Metadata& metadata, const Limits& limits);

  // Shared structs can make the list exponentially long, so all calls together keep to max_printed_bytes.
  absl::StatusOr<std::vector<ReflectedField>> FieldsOf(const dxil::Resource& resource);

 private:
  absl::Status Flatten(const dxil::MemberLayout::Member& record, const std::string& prefix,
                       std::vector<ReflectedField>& fields);
  std::string SpellElement(ir::TypeId type, const dxil::FieldAnnotation& field) const;

  const ir::Module& module_;
  const Limits& limits_;
  dxil::MemberLayout layout_;
  uint64_t spent_bytes_ = 0;
};

}  // namespace dxilkit::container
