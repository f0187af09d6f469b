// Kernels for the common arithmetic operations of DXIL. See ir/interp/kernels.h.
#pragma once

#include "ir/dxil/ops/ops.h"
#include "ir/interp/kernels.h"

namespace dxilkit::interp {

// For the operands after the opcode. Without `run` if there is none for a result of this shape.
Kernel KernelOfOp(dxil::Op op, const Shape& result, const Rules& rules);

}  // namespace dxilkit::interp
