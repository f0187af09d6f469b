// The rules for the code of node shaders.
#include "ir/analysis/dominators.h"
#include "ir/dxil/ops/op_calls.h"
#include "passes/validate/op_call.h"

namespace dxilkit::passes {

void CheckLaunchType(const OpCall& call) {
  using enum dxil::NodeLaunchType;
  const Op op = call.info.op;
  const bool is_in_grid = op == Op::kThreadId || op == Op::kGroupId;
  if (call.role.stage != ShaderKind::kNode ||
      !(is_in_grid || op == Op::kThreadIdInGroup || op == Op::kFlattenedThreadIdInGroup))
    return;
  const dxil::NodeLaunchType launch = call.role.entry->node_state.launch_type;
  if (launch == kBroadcasting || (launch == kCoalescing && !is_in_grid)) return;
  call.Fail(Rule::kInstrSVConflictingLaunchMode, "{} needs a broadcasting{} node", call.info.name(),
            is_in_grid ? "" : " or coalescing");
}

// Takes each record's uses in the order of the dominator tree, where all that a completion dominates follows it at
// once.
void CheckCompletedRecords(const Subject& subject, GlobalId function, absl::Span<const NotedCall> calls) {
  const ir::Function& body = subject.module[function].body;
  const ir::Cfg cfg(body);
  const ir::Dominators dominators(cfg);
  HashMap<Value, std::vector<InstId>> users;
  for (const NotedCall& call : calls) users.try_emplace(body.operands(call.inst)[1]);
  const auto gather = [&](BlockId block) {
    for (const InstId inst : body.insts(block)) {
      for (const Value operand : body.operands(inst)) {
        if (const auto found = users.find(operand); found != users.end()) found->second.push_back(inst);
      }
    }
  };
  for (const BlockId block : dominators.pre_order()) gather(block);
  for (const BlockId block : body.blocks()) {
    if (!dominators.Contains(block)) gather(block);
  }
  for (const auto& [record, uses] : users) {
    BlockId completed_in;
    for (const InstId inst : uses) {
      const bool completes = dxil::IsOp({subject.module, subject.module[function], inst}, Op::kOutputComplete);
      // A use that cannot run counts as coming after everything.
      const bool is_after = completed_in ? dominators.Dominates(completed_in, body.BlockOf(inst))
                                         : !completes && !dominators.Contains(body.BlockOf(inst));
      if (is_after) {
        subject.report.Add(Rule::kInstrNodeRecordHandleUseAfterComplete, {function, inst},
                           "it uses a record after OutputComplete has given that away");
      } else if (completes) {
        completed_in = body.BlockOf(inst);
      }
    }
  }
}

}  // namespace dxilkit::passes
