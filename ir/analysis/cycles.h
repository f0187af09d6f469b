// The cycles of a function's control flow, whether or not they are natural loops.
#pragma once

#include <cstdint>
#include <vector>

#include "absl/functional/function_ref.h"
#include "ir/analysis/cfg.h"

namespace dxilkit::ir {

// The first branch of each kind that DXIL forbids, or none.
struct LoopFaults {
  InstId irreducible;  // It closes a cycle that has several entries.
  InstId endless;      // It closes a cycle from which no path leads out of the function.
};
LoopFaults FindLoopFaults(const Function& body);

// By block: whether a path, perhaps an empty one, leads from it to a reachable block that `is_goal` accepts.
std::vector<bool> FindBlocksThatReach(const Cfg& cfg, absl::FunctionRef<bool(BlockId)> is_goal);

// Finds strongly connected components. It reads the branches anew each time, and a search costs only what it is given.
class CycleFinder {
 public:
  explicit CycleFinder(const Function& body) : body_(body) {}

  // Those among `blocks` that hold a cycle, counting only edges between `blocks`. Each ends with the block at which the
  // search came to it.
  std::vector<std::vector<BlockId>> Find(absl::Span<const BlockId> blocks);

 private:
  const Function& body_;
  // By block. Zero unless it is being searched.
  std::vector<uint32_t> ranks_;
};

}  // namespace dxilkit::ir
