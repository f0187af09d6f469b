#include "ir/transform/reachable.h"

#include "ir/analysis/cfg.h"

namespace dxilkit::passes {
namespace {

void DropDeadInputs(ir::Rewriter& rewriter, const ir::Cfg& cfg, ir::InstView phi) {
  ir::Values operands;
  for (size_t index = 0; index < phi.incoming_count(); ++index) {
    if (!cfg.IsReachable(phi.incoming_block(index))) continue;
    operands.push_back(phi.incoming_value(index));
    operands.push_back(phi.incoming_block(index));
  }
  if (operands.size() != phi.operand_count()) rewriter.body().SetOperands(phi.id(), operands);
}

}  // namespace

std::vector<ir::InstId> KeepReachable(ir::Rewriter& rewriter) {
  ir::Function& body = rewriter.body();
  if (body.entry() == body.last_block()) return body.AllInsts();
  const ir::Cfg cfg(body);
  bool has_dropped = false;
  for (const ir::BlockId block : body.blocks()) {
    if (cfg.IsReachable(block)) continue;
    for (const ir::InstId inst : body.insts(block)) rewriter.Erase(inst);
    body.EraseBlock(block);
    has_dropped = true;
  }
  std::vector<ir::InstId> order;
  order.reserve(body.inst_id_count());
  for (const ir::BlockId block : cfg.reverse_post_order()) {
    for (const ir::InstId inst : body.insts(block)) {
      if (has_dropped && body[inst].opcode == ir::Opcode::kPhi) DropDeadInputs(rewriter, cfg, rewriter.View(inst));
      order.push_back(inst);
    }
  }
  return order;
}

absl::Status RefuseInvoke(const ir::Rewriter& rewriter) {
  const ir::Function& body = rewriter.body();
  for (const ir::BlockId block : body.blocks()) {
    const ir::InstId last = body[block].last;
    if (body[last].opcode == ir::Opcode::kInvoke) return Refuse(rewriter, last, "DXIL has no invoke instruction");
  }
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
