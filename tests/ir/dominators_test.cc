#include "ir/analysis/dominators.h"

#include <gtest/gtest.h>

#include <random>

namespace dxilkit::ir {
namespace {

Function RandomGraph(std::mt19937& random, uint32_t block_count) {
  Function function;
  for (uint32_t index = 0; index < block_count; ++index) function.AddBlock();
  for (const BlockId block : function.blocks()) {
    std::vector<Value> targets(random() % 4);
    for (Value& target : targets) target = BlockId(random() % block_count);
    function.Append(block, {.opcode = Opcode::kIndirectBr}, targets);
  }
  return function;
}

// The definition: which blocks a walk from the roots still reaches with `removed` gone.
std::vector<bool> ReachedWithout(const Cfg& cfg, bool is_forward, BlockId removed) {
  std::vector<bool> reached(cfg.block_id_count());
  std::vector<BlockId> pending;
  for (const BlockId block : cfg.reverse_post_order()) {
    if (is_forward ? block.index() == 0 : cfg.successors(block).empty()) pending.push_back(block);
  }
  while (!pending.empty()) {
    const BlockId block = pending.back();
    pending.pop_back();
    if (block == removed || reached[block.index()] || !cfg.IsReachable(block)) continue;
    reached[block.index()] = true;
    for (const BlockId next : is_forward ? cfg.successors(block) : cfg.predecessors(block)) pending.push_back(next);
  }
  return reached;
}

TEST(Dominators, AgreeWithTheDefinitionOnRandomGraphs) {
  std::mt19937 random(7);
  for (int round = 0; round < 600; ++round) {
    const Function function = RandomGraph(random, 1 + random() % 16);
    const Cfg cfg(function);
    const bool is_forward = round % 2 == 0;
    const Dominators tree(cfg, is_forward ? Dominators::Direction::kForward : Dominators::Direction::kBackward);
    for (const BlockId dominator : function.blocks()) {
      const std::vector<bool> reached = ReachedWithout(cfg, is_forward, dominator);
      for (const BlockId block : function.blocks())
        ASSERT_EQ(tree.Dominates(dominator, block), !reached[block.index()]) << "round " << round;
    }
  }
}

TEST(Dominators, ALongChainNeedsNoDeepStack) {
  constexpr uint32_t kLength = 200000;
  Function function;
  for (uint32_t index = 0; index < kLength; ++index) function.AddBlock();
  for (uint32_t index = 0; index < kLength; ++index) {
    function.Append(BlockId(index), {.opcode = Opcode::kBr}, {BlockId(index + 1 < kLength ? index + 1 : 1)});
  }
  EXPECT_EQ(Dominators(Cfg(function)).ImmediateDominator(BlockId(kLength - 1)), BlockId(kLength - 2));
}

}  // namespace
}  // namespace dxilkit::ir
