// The arithmetic of the llvm.* intrinsics that the interpreter knows. Those that touch memory or can fail are Wave's.
#pragma once

#include "ir/interp/cell.h"
#include "ir/intrinsics.h"

namespace dxilkit::interp {

struct Formula;

// Null if there is none.
const Formula* FormulaOf(ir::Intrinsic intrinsic);

// The call fits the intrinsic's signature.
void EvaluateIntrinsic(const Formula& formula, const Operation& call, const Rules& rules);

}  // namespace dxilkit::interp
