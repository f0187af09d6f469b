// The rules for control flow: it is reducible, every loop has an exit, and no function calls itself.
#include <vector>

#include "ir/analysis/call_graph.h"
#include "ir/analysis/cycles.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

void CheckLoops(const Subject& subject, GlobalId function, bool is_last) {
  if (subject.trusts_loops) return;
  const ir::LoopFaults faults = ir::FindLoopFaults(subject.module[function].body);
  if (faults.irreducible) {
    // DXC's validator keeps only its verdict on the last function.
    subject.report.Add(is_last ? Rule::kFlowReducible : Rule::kStrictReducible, {function, faults.irreducible},
                       "this loop has two entries, and DXIL needs reducible control flow");
  } else if (faults.endless) {
    subject.report.Add(Rule::kFlowDeadLoop, {function, faults.endless},
                       "no path leads from this loop to the function's end");
  }
}

// Says whether it found any.
bool CheckRecursion(const Subject& subject, absl::Span<const GlobalId> roots, Rule rule) {
  const ir::CallGraph graph(subject.module, roots, ir::AnyCall);
  for (const ir::CallSite& call : graph.recursive) {
    subject.report.Add(rule, {call.caller, call.inst}, "this call is recursive, and DXIL has no stack: {}",
                       graph.DescribeCycle(subject.module, call));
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
