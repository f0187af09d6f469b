#include "ir/analysis/call_graph.h"

#include "ir/diagnostic.h"

namespace dxilkit::ir {

std::vector<CallSite> CallsIn(const Module& module, GlobalId function, CallFilter follows) {
  std::vector<CallSite> calls;
  ForEachInst(module, function, [&](const InstView& inst) {
    const GlobalId callee = inst.called_function();
    if (callee && !module[callee].is_declaration() && follows(function, inst))
      calls.push_back({function, inst.id(), callee});
  });
  return calls;
}

CallGraph::CallGraph(const Module& module, absl::Span<const GlobalId> roots, CallFilter follows)
    : first_callers_(module.global_id_count()) {
  enum class State : uint8_t { kUnseen, kOnStack, kDone };
  struct Frame {
    GlobalId function;
    std::vector<CallSite> calls;
  };
  std::vector<State> states(module.global_id_count());
  std::vector<Frame> stack;
  const auto enter = [&](GlobalId function) {
    states[function.index()] = State::kOnStack;
    stack.push_back({function, CallsIn(module, function, follows)});
  };
  for (const GlobalId root : roots) {
    if (states[root.index()] == State::kUnseen) enter(root);
    while (!stack.empty()) {
      Frame& frame = stack.back();
      if (frame.calls.empty()) {
        states[frame.function.index()] = State::kDone;
        stack.pop_back();
      } else if (const CallSite call = frame.calls.back(); states[call.callee.index()] == State::kUnseen) {
        first_callers_[call.callee.index()] = call.caller;
        enter(call.callee);
      } else {
        (states[call.callee.index()] == State::kDone ? bottom_up : recursive).push_back(call);
        frame.calls.pop_back();
      }
    }
  }
}

std::string CallGraph::DescribeCycle(const Module& module, const CallSite& call) const {
  constexpr int kMaxNames = 12;
  std::string rest = " calls " + DescribeGlobal(module, call.callee);
  GlobalId function = call.caller;
  for (int count = 0; function != call.callee && count < kMaxNames; ++count) {
    rest = " calls " + DescribeGlobal(module, function) + rest;
    function = first_callers_[function.index()];
  }
  return DescribeGlobal(module, call.callee) + (function == call.callee ? "" : " calls ...") + rest;
}

void MarkCallers(const Module& module, std::vector<bool>& functions) {
  const CallGraph graph(module, module.Definitions(), AnyCall);
  for (const CallSite& call : graph.bottom_up) {
    if (functions[call.callee.index()]) functions[call.caller.index()] = true;
  }
}

}  // namespace dxilkit::ir
