#include "ir/analysis/cfg.h"

#include <algorithm>
#include <numeric>

namespace dxilkit::ir {

Cfg::Cfg(const Function& function) : order_(function.block_id_count(), kUnreached) {
  const auto count = static_cast<uint32_t>(function.block_id_count());
  successors_.starts.reserve(count + 1);
  successors_.blocks.reserve(2 * size_t{count});
  predecessors_.starts.assign(count + 2, 0);
  for (uint32_t index = 0; index < count; ++index) {
    successors_.starts.push_back(static_cast<uint32_t>(successors_.blocks.size()));
    const InstId terminator = function[BlockId(index)].is_placed ? function.TerminatorOf(BlockId(index)) : InstId();
    if (!terminator) continue;
    for (const Value operand : function.OperandSpan(function[terminator])) {
      if (!operand.is_block()) continue;
      successors_.blocks.push_back(operand.block());
      ++predecessors_.starts[operand.index() + 2];
    }
  }
  successors_.starts.push_back(static_cast<uint32_t>(successors_.blocks.size()));

  // Each start sits one slot late, and filling advances it to the next block's start.
  std::partial_sum(predecessors_.starts.begin(), predecessors_.starts.end(), predecessors_.starts.begin());
  predecessors_.blocks.resize(successors_.blocks.size());
  for (const BlockId block : function.blocks()) {
    for (const BlockId successor : successors(block))
      predecessors_.blocks[predecessors_.starts[successor.index() + 1]++] = block;
  }
  if (!function.empty()) OrderBlocks(function.entry());
}

void Cfg::OrderBlocks(BlockId entry) {
  struct Frame {
    BlockId block;
    uint32_t next_successor = 0;
  };
  Pool<Frame> stack;
  stack.reserve(order_.size());
  stack.push_back({entry});
  reverse_post_order_.reserve(order_.size());
  order_[entry.index()] = 0;
  while (!stack.empty()) {
    Frame& frame = stack.back();
    if (frame.next_successor == successors(frame.block).size()) {
      reverse_post_order_.push_back(frame.block);
      stack.pop_back();
    } else if (const BlockId next = successors(frame.block)[frame.next_successor++]; !IsReachable(next)) {
      order_[next.index()] = 0;
      stack.push_back({next});
    }
  }
  std::reverse(reverse_post_order_.begin(), reverse_post_order_.end());
  for (uint32_t position = 0; position < reverse_post_order_.size(); ++position)
    order_[reverse_post_order_[position].index()] = position;
}

}  // namespace dxilkit::ir
