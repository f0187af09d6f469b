// Removes blocks that cannot run and instructions that nothing with an effect depends on, cycles of phis included.
#include <vector>

#include "ir/analysis/effects.h"
#include "ir/transform/reachable.h"
#include "passes/optimize/passes.h"

namespace dxilkit::passes {
namespace {

void RemoveDeadInsts(ir::Rewriter& rewriter, const ir::EffectTable& effects) {
  const ir::Function& body = rewriter.body();
  const std::vector<InstId> all = ir::KeepReachable(rewriter);
  std::vector<uint8_t> is_live(body.inst_id_count());
  std::vector<InstId> pending;
  const auto keep = [&](InstId id) {
    if (is_live[id.index()] == 0) pending.push_back(id);
    is_live[id.index()] = 1;
  };
  for (const InstId id : all) {
    if (effects.Of(body, id).must_run) keep(id);
    while (!pending.empty()) {
      const InstId user = pending.back();
      pending.pop_back();
      for (const ir::Value operand : body.OperandSpan(body[user])) {
        if (operand.is_inst() && !operand.is_wrapped()) keep(operand.inst());
      }
    }
  }
  for (const InstId id : all) {
    if (is_live[id.index()] == 0) rewriter.Erase(id);
  }
}

}  // namespace

absl::Status RemoveDeadCode(ir::Module& module, PassContext& context) {
  const ir::EffectTable effects(module);
  RETURN_IF_ERROR(
      RewriteEachFunction(module, context, [&](ir::Rewriter& rewriter) { RemoveDeadInsts(rewriter, effects); }));
  // DXIL forbids declarations and variables that nothing uses.
  return RemoveDeadGlobals(module, context);
}

}  // namespace dxilkit::passes
