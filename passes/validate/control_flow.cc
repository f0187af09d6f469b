// The rules for control flow: it is reducible, every loop has an exit, and no function calls itself.
#include <vector>

#include "ir/analysis/cfg.h"
#include "ir/analysis/dominators.h"
#include "ir/inst_view.h"
#include "passes/validate/findings.h"

namespace dxilkit::passes {
namespace {

using ir::BlockId;
using ir::GlobalId;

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

void CheckLoops(Findings& findings, GlobalId function) {
  const ir::Function& body = findings.module[function].body;
  if (!HasBackwardBranch(body)) return;
  const ir::Cfg cfg(body);
  const ir::Dominators dominators(cfg);
  const std::vector<bool> can_end = FindBlocksThatCanEnd(cfg);
  for (const BlockId block : cfg.reverse_post_order()) {
    for (const BlockId header : cfg.successors(block)) {
      if (cfg.OrderOf(header) > cfg.OrderOf(block)) continue;
      const char* fault = !dominators.Dominates(header, block)
                              ? "this loop has two entries, and DXIL needs reducible control flow"
                          : !can_end[block.index()] ? "this loop has no exit"
                                                    : nullptr;
      if (fault != nullptr) return findings.Add({.global = function, .inst = body[block].last, .message = fault});
    }
  }
}

struct Call {
  ir::InstId inst;
  GlobalId callee;
};

std::vector<Call> CallsOfDefinitions(const ir::Module& module, GlobalId function) {
  std::vector<Call> calls;
  ir::ForEachInst(module, function, [&](ir::InstView inst) {
    const GlobalId callee = inst.called_function();
    if (callee && !module[callee].is_declaration()) calls.push_back({inst.id(), callee});
  });
  return calls;
}

void CheckRecursion(Findings& findings, absl::Span<const GlobalId> called_definitions) {
  enum class State : uint8_t { kUnseen, kOnStack, kDone };
  struct Frame {
    GlobalId function;
    std::vector<Call> calls;
  };
  std::vector<State> states(findings.module.global_id_count());
  std::vector<Frame> stack;
  const auto enter = [&](GlobalId function) {
    if (states[function.index()] != State::kUnseen) return;
    states[function.index()] = State::kOnStack;
    stack.push_back({function, CallsOfDefinitions(findings.module, function)});
  };
  for (const GlobalId root : called_definitions) {
    for (enter(root); !stack.empty();) {
      Frame& frame = stack.back();
      if (frame.calls.empty()) {
        states[frame.function.index()] = State::kDone;
        stack.pop_back();
        continue;
      }
      const Call call = frame.calls.back();
      frame.calls.pop_back();
      if (states[call.callee.index()] == State::kOnStack) {
        findings.Add(
            {.global = frame.function, .inst = call.inst, .message = "this call is recursive, and DXIL has no stack"});
      }
      enter(call.callee);
    }
  }
}

}  // namespace

void CheckControlFlow(Findings& findings, absl::Span<const GlobalUse> uses) {
  std::vector<GlobalId> definitions = findings.module.Definitions();
  for (const GlobalId function : definitions) CheckLoops(findings, function);
  std::erase_if(definitions, [&](GlobalId function) { return !uses[function.index()].is_called; });
  CheckRecursion(findings, definitions);
}

}  // namespace dxilkit::passes
