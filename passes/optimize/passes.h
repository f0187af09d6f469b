// General clean-ups, which hold for any module. Their rows are in passes/legalize/memory/passes.h.
#pragma once

#include "passes/support/pass.h"

namespace dxilkit::passes {

PassFunction Inline;
PassFunction PromoteAllocas;
PassFunction EliminateCommonSubexpressions;
PassFunction SimplifyBranches;

}  // namespace dxilkit::passes
