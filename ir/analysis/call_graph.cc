#include "ir/analysis/call_graph.h"

namespace dxilkit::ir {

std::vector<CallSite> CallsIn(const Module& module, GlobalId function, CallFilter follows) {
  std::vector<CallSite> calls;
  ForEachInst(module, function, [&](const InstView& inst) {
    const GlobalId callee = inst.called_function();
    if (callee && !module[callee].is_declaration() && follows(inst)) calls.push_back({function, inst.id(), callee});
  });
  return calls;
}

CallGraph::CallGraph(const Module& module, absl::Span<const GlobalId> roots, CallFilter follows) {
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
        enter(call.callee);
      } else {
        (states[call.callee.index()] == State::kDone ? bottom_up : recursive).push_back(call);
        frame.calls.pop_back();
      }
    }
  }
}

}  // namespace dxilkit::ir
