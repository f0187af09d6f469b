#include "ir/analysis/loops.h"

#include "ir/analysis/dominators.h"
#include "ir/support/union_find.h"

namespace dxilkit::ir {

std::vector<LoopPlace> FindLoops(const Cfg& cfg) {
  const Dominators dominators(cfg);
  const absl::Span<const BlockId> order = cfg.reverse_post_order();
  std::vector<LoopPlace> places(order.size());
  // A header stands for its loop, until a loop around that is found.
  UnionFind loops(order.size());
  std::vector<BlockId> pending;
  // Inner loops come first, and each then counts as one block, so an edge is followed only once.
  for (auto header = static_cast<uint32_t>(order.size()); header-- > 0;) {
    for (const BlockId from : cfg.predecessors(order[header])) {
      if (cfg.IsReachable(from) && dominators.Dominates(order[header], from)) pending.push_back(from);
    }
    places[header].is_header = !pending.empty();
    while (!pending.empty()) {
      const uint32_t member = loops.Find(cfg.OrderOf(pending.back()));
      pending.pop_back();
      if (member == header) continue;
      places[member].enclosing = header;
      loops.Merge(header, member);
      for (const BlockId from : cfg.predecessors(order[member])) {
        if (cfg.IsReachable(from)) pending.push_back(from);
      }
    }
  }
  return places;
}

}  // namespace dxilkit::ir
