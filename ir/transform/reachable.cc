#include "ir/transform/reachable.h"

namespace dxilkit::ir {

bool DropUnreachableBlocks(Rewriter& rewriter, const Cfg& cfg) {
  Function& body = rewriter.body();
  bool has_dropped = false;
  for (const BlockId block : body.blocks()) {
    if (cfg.IsReachable(block)) continue;
    for (const InstId inst : body.insts(block)) rewriter.Erase(inst);
    body.EraseBlock(block);
    has_dropped = true;
  }
  return has_dropped;
}

void DropDeadPhiInputs(Function& body, const Cfg& cfg) {
  std::vector<uint32_t> edges(cfg.block_id_count());
  for (const BlockId block : cfg.reverse_post_order()) {
    for (InstId phi = body[block].first; body[phi].opcode == Opcode::kPhi; phi = body[phi].next) {
      const Slice<Value> inputs = body.operands(phi);
      size_t live = 0;
      for (const BlockId from : cfg.predecessors(block)) live += cfg.IsReachable(from) ? 1 : 0;
      if (inputs.size() == 2 * live) break;
      for (const BlockId from : cfg.predecessors(block)) edges[from.index()] += cfg.IsReachable(from) ? 1 : 0;
      Values kept;
      for (size_t index = 0; index < inputs.size(); index += 2) {
        uint32_t& left = edges[inputs[index + 1].index()];
        if (left == 0) continue;
        --left;
        kept.insert(kept.end(), {inputs[index], inputs[index + 1]});
      }
      body.SetOperands(phi, kept);
    }
  }
}

void MendAfterLostEdges(Rewriter& rewriter) {
  const Cfg cfg(rewriter.body());
  DropUnreachableBlocks(rewriter, cfg);
  DropDeadPhiInputs(rewriter.body(), cfg);
}

std::vector<InstId> KeepReachable(Rewriter& rewriter) {
  Function& body = rewriter.body();
  if (body.entry() == body.last_block()) return body.AllInsts();
  const Cfg cfg(body);
  if (DropUnreachableBlocks(rewriter, cfg)) DropDeadPhiInputs(body, cfg);
  std::vector<InstId> order(body.inst_id_count());
  InstId* next = order.data();
  for (const BlockId block : cfg.reverse_post_order()) {
    for (InstId id = body[block].first; id; id = body[id].next) *next++ = id;
  }
  order.resize(static_cast<size_t>(next - order.data()));
  return order;
}

}  // namespace dxilkit::ir
