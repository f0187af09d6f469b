// General clean-ups, which hold for any module.
#pragma once

#include "passes/support/pass.h"

namespace dxilkit::passes {

PassFunction Inline, PromoteAllocas, Simplify, SimplifyBranches, EliminateCommonSubexpressions, RemoveDeadCode,
    RemoveDeadGlobals;
// Promotes only the allocas that hold pointers, as unoptimized code has for its arguments.
PassFunction PromotePointerSlots;

}  // namespace dxilkit::passes
