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
  // From the end, so that only a phi's input can turn out to be needed after it has been passed.
  enum State : uint8_t { kAhead, kNeeded, kPassed };
  Pool<State> states(body.inst_id_count());
  Pool<InstId> passed;
  Pool<InstId> late;
  const auto keep_operands = [&](InstId user) {
    for (const ir::Value operand : body.OperandSpan(body[user])) {
      if (!operand.is_inst() || operand.is_wrapped()) continue;
      if (std::exchange(states[operand.index()], kNeeded) == kPassed) late.push_back(operand.inst());
    }
  };
  for (auto id = all.rbegin(); id != all.rend(); ++id) {
    if (states[id->index()] == kNeeded || effects.Of(body, *id).must_run) {
      keep_operands(*id);
    } else {
      states[id->index()] = kPassed;
      passed.push_back(*id);
    }
  }
  for (size_t next = 0; next < late.size(); ++next) keep_operands(late[next]);
  for (const InstId id : passed) {
    if (states[id.index()] == kPassed) rewriter.Erase(id);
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
