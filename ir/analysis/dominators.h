// A snapshot of a function's dominator or post-dominator tree, built in near-linear time.
#pragma once

#include <vector>

#include "ir/analysis/cfg.h"

namespace dxilkit::ir {

class Dominators {
 public:
  // kBackward gives post-dominators, with every block that has no successor as a root.
  enum class Direction : uint8_t { kForward, kBackward };
  explicit Dominators(const Cfg& cfg, Direction direction = Direction::kForward);

  // False for an unreachable block and, backward, for one that reaches no exit.
  bool Contains(BlockId block) const { return nodes_[block.index()].size != 0; }
  // None for a root.
  BlockId ImmediateDominator(BlockId block) const { return nodes_[block.index()].parent; }
  // Constant time. A block dominates itself, and every block dominates one outside the tree.
  bool Dominates(BlockId dominator, BlockId block) const {
    const Node& above = nodes_[dominator.index()];
    return !Contains(block) || nodes_[block.index()].position - above.position < above.size;
  }
  // Each block directly before its whole subtree.
  absl::Span<const BlockId> pre_order() const { return pre_order_; }
  uint32_t PositionOf(BlockId block) const { return nodes_[block.index()].position; }
  uint32_t SubtreeSize(BlockId block) const { return nodes_[block.index()].size; }

 private:
  struct Node {
    BlockId parent;
    uint32_t position = 0;
    uint32_t size = 0;
  };
  Pool<Node> nodes_;
  Pool<BlockId> pre_order_;
};

}  // namespace dxilkit::ir
