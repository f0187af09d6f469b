// What each public Scalar is in DXIL.
#pragma once

#include "dxilkit/resources.h"
#include "ir/dxil/metadata/component_types.h"

namespace dxilkit::detail {

constexpr dxil::ComponentType ComponentTypeOf(Scalar scalar) {
  using enum dxil::ComponentType;
  constexpr dxil::ComponentType kByScalar[] = {kF32, kI32, kU32, kI1, kF16, kI16, kU16, kF64, kI64, kU64};
  return kByScalar[static_cast<size_t>(scalar)];
}

}  // namespace dxilkit::detail
