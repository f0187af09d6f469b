// The fields of a cbuffer as a flat list, with their HLSL types.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "container/reflect/reflection.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/support/hash_map.h"

namespace dxilkit::container {

// Its arguments must outlive it.
class LayoutFlattener {
 public:
  LayoutFlattener(const ir::Module& module, const dxil::Metadata& metadata, const Limits& limits);

  // Shared structs can make the list exponentially long, so all calls together keep to max_printed_bytes.
  absl::StatusOr<std::vector<ReflectedField>> FieldsOf(const dxil::Resource& resource);

 private:
  absl::Status Flatten(ir::TypeId type, const std::string& prefix, uint32_t offset,
                       std::vector<ReflectedField>& fields);
  std::string SpellElement(ir::TypeId type, const dxil::FieldAnnotation& field) const;

  const ir::Module& module_;
  const Limits& limits_;
  bool native_16bit_;
  HashMap<ir::TypeId, const dxil::StructAnnotation*> annotations_;
  uint64_t spent_bytes_ = 0;
};

}  // namespace dxilkit::container
