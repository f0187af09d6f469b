// The DXIL operations that combine the lanes of a wave or a quad.
#pragma once

#include "ir/dxil/ops/ops.h"
#include "ir/interp/wave.h"

namespace dxilkit::interp {

// Performs the wave's step in all active lanes. Only the `members` among them count for a wave operation. What is read
// from an inactive lane is undefined. False if the operation is not one of these.
bool EvaluateWaveOp(dxil::Op op, Wave& wave, LaneSet members, const Rules& rules);

}  // namespace dxilkit::interp
