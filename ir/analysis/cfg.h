// A snapshot of a function's control-flow graph.
#pragma once

#include <vector>

#include "absl/types/span.h"
#include "ir/function.h"

namespace dxilkit::ir {

class Cfg {
 public:
  explicit Cfg(const Function& function);

  // One entry per edge, so a block may repeat. Successors are in operand order, predecessors in layout order.
  absl::Span<const BlockId> successors(BlockId block) const { return successors_.Of(block); }
  absl::Span<const BlockId> predecessors(BlockId block) const { return predecessors_.Of(block); }
  // The reachable blocks, each before its successors but for back edges.
  absl::Span<const BlockId> reverse_post_order() const { return reverse_post_order_; }
  bool IsReachable(BlockId block) const { return order_[block.index()] != kUnreached; }
  // Position in reverse_post_order().
  uint32_t OrderOf(BlockId block) const { return order_[block.index()]; }
  size_t block_id_count() const { return order_.size(); }

 private:
  static constexpr uint32_t kUnreached = UINT32_MAX;
  struct Edges {
    Pool<uint32_t> starts;
    Pool<BlockId> blocks;
    absl::Span<const BlockId> Of(BlockId block) const {
      return {blocks.data() + starts[block.index()], starts[block.index() + 1] - starts[block.index()]};
    }
  };
  void OrderBlocks(BlockId entry);

  Edges successors_;
  Edges predecessors_;
  Pool<BlockId> reverse_post_order_;
  Pool<uint32_t> order_;
};

}  // namespace dxilkit::ir
