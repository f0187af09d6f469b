// The DXIL operations that compute a value from their arguments alone.
#pragma once

#include "ir/dxil/ops/ops.h"
#include "ir/interp/cell.h"
#include "ir/interp/shapes.h"

namespace dxilkit::interp {

using RealFunction = double (*)(double);
// Null unless the operation is that function of its argument, rounded.
RealFunction RealFunctionOf(dxil::Op op);

// `call` has the operation's types and leaves out the opcode. False if the operation is not one of these.
bool EvaluateArithmeticOp(dxil::Op op, const Operation& call, Shapes& shapes, const Rules& rules);

}  // namespace dxilkit::interp
