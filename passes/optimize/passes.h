// General clean-ups, which hold for any module. Their rows are in passes/memory/passes.h.
#pragma once

#include "passes/pass.h"

namespace dxilkit::passes {

PassFunction Inline;
PassFunction PromoteAllocas;
PassFunction EliminateCommonSubexpressions;
PassFunction SimplifyBranches;

}  // namespace dxilkit::passes
