// General clean-ups, which hold for any module.
#pragma once

#include "ir/analysis/effects.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

PassFunction Inline, PromoteAllocas, Simplify, PropagateConstants, SimplifyBranches, EliminateCommonSubexpressions,
    RemoveDeadCode, RemoveDeadGlobals;
// Promotes only the allocas that hold pointers, as unoptimized code has for its arguments.
PassFunction PromotePointerSlots;

// Promotes only some allocas and variables; the function is none for a variable. Each of `entries` runs once, and so
// finds the variables as they were initialized.
absl::Status PromoteChosen(ir::Module& module, PassContext& context,
                           absl::FunctionRef<bool(GlobalId function, Value root)> is_chosen,
                           absl::Span<const GlobalId> entries = {});

// The one block that a terminator can go to, as its condition is constant or all its targets are the same; or none.
BlockId OnlyTargetOf(const ir::Module& module, const InstView& terminator);

// EliminateCommonSubexpressions for one function.
void ReuseCommonSubexpressions(ir::Rewriter& rewriter, const ir::EffectTable& effects);

}  // namespace dxilkit::passes
