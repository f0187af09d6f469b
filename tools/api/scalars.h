// What each public Scalar is in DXIL.
#pragma once

#include "dxilkit/resources.h"
#include "ir/dxil/metadata/enums.h"
#include "ir/types.h"

namespace dxilkit::detail {

struct ScalarInfo {
  dxil::ComponentType component_type;
  ir::TypeId stored_type;
};

// Indexed by Scalar.
inline constexpr ScalarInfo kScalars[] = {
    {dxil::ComponentType::kF32, ir::kFloat}, {dxil::ComponentType::kI32, ir::kI32},
    {dxil::ComponentType::kU32, ir::kI32},   {dxil::ComponentType::kI1, ir::kI32},
    {dxil::ComponentType::kF16, ir::kHalf},  {dxil::ComponentType::kI16, ir::kI16},
    {dxil::ComponentType::kU16, ir::kI16},   {dxil::ComponentType::kF64, ir::kDouble},
    {dxil::ComponentType::kI64, ir::kI64},   {dxil::ComponentType::kU64, ir::kI64},
};

constexpr dxil::ComponentType ComponentTypeOf(Scalar scalar) {
  return kScalars[static_cast<size_t>(scalar)].component_type;
}

constexpr ir::TypeId StoredTypeOf(dxil::ComponentType type) {
  for (const ScalarInfo& info : kScalars) {
    if (info.component_type == type) return info.stored_type;
  }
  return {};
}

}  // namespace dxilkit::detail
