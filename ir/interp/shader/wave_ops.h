// The DXIL operations that combine the lanes of a wave or a quad.
#pragma once

#include "absl/types/span.h"
#include "ir/dxil/ops/ops.h"
#include "ir/interp/cell.h"

namespace dxilkit::interp {

inline constexpr uint32_t kQuadSize = 4;

// `lanes` holds each lane's call, without the opcode, or null for an inactive lane. What is read from one of those is
// undefined. False if the operation is not one of these.
bool EvaluateWaveOp(dxil::Op op, absl::Span<const Operation* const> lanes, const Rules& rules);

}  // namespace dxilkit::interp
