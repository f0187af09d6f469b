#include "ir/transform/reachable.h"

#include "ir/analysis/cfg.h"

namespace dxilkit::ir {
namespace {

void DropDeadInputs(Rewriter& rewriter, const Cfg& cfg, InstView phi) {
  Values operands;
  for (size_t index = 0; index < phi.incoming_count(); ++index) {
    if (!cfg.IsReachable(phi.incoming_block(index))) continue;
    operands.push_back(phi.incoming_value(index));
    operands.push_back(phi.incoming_block(index));
  }
  if (operands.size() != phi.operand_count()) rewriter.body().SetOperands(phi.id(), operands);
}

}  // namespace

std::vector<InstId> KeepReachable(Rewriter& rewriter) {
  Function& body = rewriter.body();
  if (body.entry() == body.last_block()) return body.AllInsts();
  const Cfg cfg(body);
  bool has_dropped = false;
  for (const BlockId block : body.blocks()) {
    if (cfg.IsReachable(block)) continue;
    for (const InstId inst : body.insts(block)) rewriter.Erase(inst);
    body.EraseBlock(block);
    has_dropped = true;
  }
  std::vector<InstId> order;
  order.reserve(body.inst_id_count());
  for (const BlockId block : cfg.reverse_post_order()) {
    for (const InstId inst : body.insts(block)) {
      if (has_dropped && body[inst].opcode == Opcode::kPhi) DropDeadInputs(rewriter, cfg, rewriter.View(inst));
      order.push_back(inst);
    }
  }
  return order;
}

absl::Status RefuseInvoke(const Rewriter& rewriter) {
  const Function& body = rewriter.body();
  for (const BlockId block : body.blocks()) {
    const InstId last = body[block].last;
    if (body[last].opcode == Opcode::kInvoke) return Refuse(rewriter, last, "DXIL has no invoke instruction");
  }
  return absl::OkStatus();
}

}  // namespace dxilkit::ir
