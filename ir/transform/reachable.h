// Making sure that a function's values can be taken in order, and that there is a place right after each.
#pragma once

#include <vector>

#include "passes/support/pass.h"

namespace dxilkit::ir {

// Drops the blocks that cannot run, where a value may be used before it is defined. Returns the instructions that
// remain, each definition before its uses but for phis.
std::vector<InstId> KeepReachable(Rewriter& rewriter);

// An invoke both has a result and ends its block.
absl::Status RefuseInvoke(const Rewriter& rewriter);

}  // namespace dxilkit::ir
