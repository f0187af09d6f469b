// DXIL's arithmetic operations on constants. Like ir/fold.h, it shares no code with the interpreter that checks it.
#pragma once

#include "ir/transform/rewriter.h"

namespace dxilkit::passes {

// What a call of an operation on scalars comes to, or none. Denormals are left alone, as GPUs differ on them.
ir::Value FoldDxilOperation(ir::Rewriter& rewriter, const ir::InstView& call);

}  // namespace dxilkit::passes
