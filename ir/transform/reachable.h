// Dropping the blocks that cannot run, where a value may be used before it is defined.
#pragma once

#include <vector>

#include "ir/analysis/cfg.h"
#include "ir/transform/rewriter.h"

namespace dxilkit::ir {

// Returns whether there were any. The phis that name them are for DropDeadPhiInputs.
bool DropUnreachableBlocks(Rewriter& rewriter, const Cfg& cfg);
// Leaves each phi with one input for each edge that `cfg` has from a reachable block.
void DropDeadPhiInputs(Function& body, const Cfg& cfg);

// Does both, for a function whose branches have changed.
void MendAfterLostEdges(Rewriter& rewriter);

// The same if they have not. Returns the instructions that remain, each definition before its uses but for phis.
std::vector<InstId> KeepReachable(Rewriter& rewriter);

}  // namespace dxilkit::ir
