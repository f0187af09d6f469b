// General clean-ups, which hold for any module.
#pragma once

#include "ir/analysis/effects.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

PassFunction Inline, PromoteAllocas, Simplify, SimplifyBranches, EliminateCommonSubexpressions, RemoveDeadCode,
    RemoveDeadGlobals;
// Promotes only the allocas that hold pointers, as unoptimized code has for its arguments.
PassFunction PromotePointerSlots;

// EliminateCommonSubexpressions for one function.
void ReuseCommonSubexpressions(ir::Rewriter& rewriter, const ir::EffectTable& effects);

}  // namespace dxilkit::passes
