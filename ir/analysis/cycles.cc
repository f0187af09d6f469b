#include "ir/analysis/cycles.h"

#include <algorithm>

#include "ir/analysis/dominators.h"

namespace dxilkit::ir {
namespace {

// Without a branch to an earlier block there is no loop. That is far cheaper to see than the graph is to build.
bool HasBackwardBranch(const Function& body) {
  std::vector<bool> is_passed(body.block_id_count());
  for (const BlockId block : body.blocks()) {
    is_passed[block.index()] = true;
    for (const Value operand : body.OperandSpan(body[body[block].last])) {
      if (operand.is_block() && is_passed[operand.index()]) return true;
    }
  }
  return false;
}

}  // namespace

std::vector<bool> FindBlocksThatReach(const Cfg& cfg, absl::FunctionRef<bool(BlockId)> is_goal) {
  std::vector<bool> reaches(cfg.block_id_count());
  std::vector<BlockId> pending;
  for (const BlockId block : cfg.reverse_post_order()) {
    if (is_goal(block)) pending.push_back(block);
  }
  while (!pending.empty()) {
    const BlockId block = pending.back();
    pending.pop_back();
    if (reaches[block.index()]) continue;
    reaches[block.index()] = true;
    for (const BlockId before : cfg.predecessors(block)) pending.push_back(before);
  }
  return reaches;
}

LoopFaults FindLoopFaults(const Function& body) {
  LoopFaults faults;
  if (body.entry() == body.last_block() || !HasBackwardBranch(body)) return faults;
  const Cfg cfg(body);
  const Dominators dominators(cfg);
  const std::vector<bool> can_end = FindBlocksThatReach(cfg, [&](BlockId end) { return cfg.successors(end).empty(); });
  for (const BlockId block : cfg.reverse_post_order()) {
    for (const BlockId header : cfg.successors(block)) {
      if (cfg.OrderOf(header) > cfg.OrderOf(block)) continue;
      if (!faults.irreducible && !dominators.Dominates(header, block)) faults.irreducible = body[block].last;
      if (!faults.endless && !can_end[block.index()]) faults.endless = body[block].last;
    }
  }
  return faults;
}

// Tarjan's algorithm. A block's rank is its place among those whose component is still open, counted from 1.
std::vector<std::vector<BlockId>> CycleFinder::Find(absl::Span<const BlockId> blocks) {
  constexpr uint32_t kUnvisited = UINT32_MAX;
  struct Visit {
    BlockId block;
    uint32_t next_operand = 0;
    uint32_t lowest = kUnvisited;  // The least rank that an edge from it, or from below it, leads to.
  };
  ranks_.resize(body_.block_id_count());
  for (const BlockId block : blocks) ranks_[block.index()] = kUnvisited;
  std::vector<std::vector<BlockId>> cycles;
  std::vector<BlockId> open;
  std::vector<Visit> path;
  const auto enter = [&](BlockId block) {
    open.push_back(block);
    ranks_[block.index()] = static_cast<uint32_t>(open.size());
    path.push_back({block});
  };
  const auto leave = [&] {
    const Visit visit = path.back();
    path.pop_back();
    const uint32_t rank = ranks_[visit.block.index()];
    if (visit.lowest < rank) {
      path.back().lowest = std::min(path.back().lowest, visit.lowest);
      return;
    }
    if (visit.lowest == rank) cycles.emplace_back(open.rbegin(), open.rend() - (rank - 1));
    for (; open.size() >= rank; open.pop_back()) ranks_[open.back().index()] = 0;
  };
  for (const BlockId root : blocks) {
    if (ranks_[root.index()] == kUnvisited) enter(root);
    while (!path.empty()) {
      Visit& visit = path.back();
      const Slice<Value> operands = body_.operands(body_[visit.block].last);
      if (visit.next_operand == operands.size()) {
        leave();
        continue;
      }
      const BlockId next = operands[visit.next_operand++].block();
      const uint32_t rank = next ? ranks_[next.index()] : 0;
      if (rank == kUnvisited) {
        enter(next);
      } else if (rank != 0) {
        visit.lowest = std::min(visit.lowest, rank);
      }
    }
  }
  return cycles;
}

}  // namespace dxilkit::ir
