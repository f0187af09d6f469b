// The rules for control flow: it is reducible, every loop has an exit, and no function calls itself.
#include <vector>

#include "ir/analysis/call_graph.h"
#include "ir/analysis/cfg.h"
#include "ir/analysis/dominators.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

// Without a branch to an earlier block there is no loop. That is far cheaper to see than the graph is to build.
bool HasBackwardBranch(const ir::Function& body) {
  std::vector<bool> is_passed(body.block_id_count());
  for (const BlockId block : body.blocks()) {
    is_passed[block.index()] = true;
    for (const ir::Value operand : body.OperandSpan(body[body[block].last])) {
      if (operand.is_block() && is_passed[operand.index()]) return true;
    }
  }
  return false;
}

std::vector<bool> FindBlocksThatCanEnd(const ir::Cfg& cfg) {
  std::vector<bool> can_end(cfg.block_id_count());
  std::vector<BlockId> pending;
  for (const BlockId block : cfg.reverse_post_order()) {
    if (cfg.successors(block).empty()) pending.push_back(block);
  }
  while (!pending.empty()) {
    const BlockId block = pending.back();
    pending.pop_back();
    if (can_end[block.index()]) continue;
    can_end[block.index()] = true;
    for (const BlockId before : cfg.predecessors(block)) pending.push_back(before);
  }
  return can_end;
}

void CheckLoops(const Subject& subject, GlobalId function, bool is_last) {
  const ir::Function& body = subject.module[function].body;
  if (!HasBackwardBranch(body)) return;
  const ir::Cfg cfg(body);
  const ir::Dominators dominators(cfg);
  const std::vector<bool> can_end = FindBlocksThatCanEnd(cfg);
  std::optional<Place> endless;
  for (const BlockId block : cfg.reverse_post_order()) {
    for (const BlockId header : cfg.successors(block)) {
      if (cfg.OrderOf(header) > cfg.OrderOf(block)) continue;
      const Place place(function, body[block].last);
      if (!dominators.Dominates(header, block)) {
        // DXC's validator keeps only its verdict on the last function.
        return subject.report.Add(is_last ? Rule::kFlowReducible : Rule::kStrictReducible, place,
                                  "this loop has two entries, and DXIL needs reducible control flow");
      }
      if (!endless && !can_end[block.index()]) endless = place;
    }
  }
  if (endless) subject.report.Add(Rule::kFlowDeadLoop, *endless, "no path leads from this loop to the function's end");
}

// Says whether it found any.
bool CheckRecursion(const Subject& subject, absl::Span<const GlobalId> roots, Rule rule) {
  const ir::CallGraph graph(subject.module, roots, [](const InstView&) { return true; });
  for (const ir::CallSite& call : graph.recursive) {
    subject.report.Add(rule, {call.caller, call.inst}, "this call is recursive, and DXIL has no stack");
  }
  return !graph.recursive.empty();
}

}  // namespace

void CheckControlFlow(const Subject& subject, absl::Span<const GlobalUse> uses) {
  std::vector<GlobalId> definitions = subject.module.Definitions();
  for (const GlobalId function : definitions) CheckLoops(subject, function, function == definitions.back());

  std::vector<GlobalId> called = definitions;
  std::erase_if(called, [&](GlobalId function) { return !uses[function.index()].is_called; });
  if (called.empty()) return;
  std::erase_if(definitions, [&](GlobalId function) {
    if (subject.metadata == nullptr) return false;
    return subject.is_library() ? ir::IsLocal(subject.module[function].linkage) : !subject.RoleOf(function).is_shader();
  });
  if (!CheckRecursion(subject, definitions, Rule::kFlowNoRecursion))
    CheckRecursion(subject, called, Rule::kStrictNoRecursion);
}

}  // namespace dxilkit::passes
