// The pass `eliminate-tail-recursion`. A function that ends by calling itself jumps to its start instead; functions
// that end by calling each other are first inlined into one.
#include <vector>

#include "ir/analysis/call_graph.h"
#include "ir/support/hash_map.h"
#include "ir/transform/inliner.h"
#include "ir/transform/reachable.h"
#include "passes/legalize/control/passes.h"
#include "passes/memory/address.h"
#include "passes/memory/intrinsics.h"
#include "passes/optimize/passes.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

// Each round shortens the cycles of calls by one function.
constexpr int kMaxInliningRounds = 8;
// How many instructions may stand between a call and its return.
constexpr int kMaxWayOut = 64;

bool IsMarker(const ir::Module& module, const InstView& inst) {
  const ir::Intrinsic intrinsic = ir::IntrinsicOf(module, inst);
  return intrinsic == ir::Intrinsic::kDebug || ir::IsLifetime(intrinsic);
}

// Whether its caller does nothing more than return its result.
bool IsLast(const ir::Module& module, const ir::Global& caller, InstId call) {
  Value result = call;
  BlockId from;
  InstId id = caller.body[call].next;
  for (int step = 0; step < kMaxWayOut; ++step) {
    const InstView inst(module, caller, id);
    id = inst.inst().next;
    if (inst.opcode() == Opcode::kRet) return inst.operand_count() == 0 || inst.operand(0) == result;
    if (inst.opcode() == Opcode::kBr && !inst.is_conditional()) {
      from = inst.block();
      id = caller.body[inst.true_block()].first;
    } else if (inst.opcode() == Opcode::kPhi) {
      for (size_t index = 0; index < inst.incoming_count(); ++index) {
        if (inst.incoming_block(index) == from && inst.incoming_value(index) == result) result = inst.value();
      }
    } else if (!IsMarker(module, inst)) {
      return false;
    }
  }
  return false;
}

// Whether a callee may see the function's variables, of which a loop has only one set.
bool LendsVariables(ir::Module& module, GlobalId function, const ir::DataLayout& layout) {
  const ir::Function& body = module[function].body;
  AddressResolver addresses(module, function, layout);
  bool lends = false;
  ir::ForEachInst(module, function, [&](const InstView& inst) {
    if (inst.opcode() == Opcode::kLoad || DerivesPointer(module.types, inst.opcode(), inst.type()) ||
        IsMarker(module, inst) || ir::IsBulk(ir::IntrinsicOf(module, inst)))
      return;
    for (size_t index = 0; index < (inst.opcode() == Opcode::kStore ? 1 : inst.operand_count()); ++index) {
      if (!module.types.IsPointer(inst.operand_type(index))) continue;
      const Value root = addresses.RootOf(inst.operand(index));
      lends |= root.is_inst() && body[root.inst()].opcode == Opcode::kAlloca;
    }
  });
  return lends;
}

bool TakesPlainArguments(const ir::Module& module, const ir::Global& function) {
  for (uint32_t index = 0; index < module.types.parameters(function.value_type).size(); ++index) {
    if (ByValueType(module, function, index)) return false;
  }
  return !module.types[function.value_type].is_variadic;
}

// The tail calls that close a cycle of tail calls.
std::vector<ir::CallSite> FindTailRecursion(ir::Module& module) {
  const ir::DataLayout layout(module);
  const std::vector<GlobalId> definitions = module.Definitions();
  std::vector<bool> lends(module.global_id_count());
  std::vector<bool> is_plain(module.global_id_count());
  for (const GlobalId function : definitions) {
    lends[function.index()] = LendsVariables(module, function, layout);
    is_plain[function.index()] = TakesPlainArguments(module, module[function]);
  }
  const auto is_tail_call = [&](GlobalId caller, const InstView& call) {
    const GlobalId callee = call.called_function();
    const bool is_marked =
        call.inst().tail_kind() == ir::TailKind::kTail || call.inst().tail_kind() == ir::TailKind::kMustTail;
    return is_plain[callee.index()] && call.call_info().function_type == module[callee].value_type &&
           (is_marked || !lends[caller.index()]) && IsLast(module, module[caller], call.id());
  };
  return ir::CallGraph(module, definitions, is_tail_call).recursive;
}

void MakeLoop(ir::Rewriter& rewriter, absl::Span<const InstId> calls) {
  ir::Function& body = rewriter.body();
  const BlockId entry = body.entry();
  const BlockId header = rewriter.SplitBlock(body[entry].first);
  for (const InstId id : body.insts(header)) {
    if (body[id].opcode == Opcode::kAlloca && body.operands(id)[0].is_constant()) body.Move(id, entry, {});
  }
  rewriter.Br(header);
  Values phis;
  for (const TypeId type : rewriter.types().parameters(rewriter.function().value_type))
    phis.push_back(rewriter.Phi(header, type));
  for (Value& operand : body.operand_pool()) {
    if (operand.is_argument() && operand.index() < phis.size())
      operand = operand.is_wrapped() ? phis[operand.index()].Wrapped() : phis[operand.index()];
  }
  for (uint32_t index = 0; index < phis.size(); ++index)
    rewriter.AddIncoming(phis[index], Value::Argument(index), entry);
  for (const InstId id : calls) {
    const InstView call = rewriter.View(id);
    const BlockId block = call.block();
    for (size_t index = 0; index < phis.size(); ++index) rewriter.AddIncoming(phis[index], call.operand(index), block);
    rewriter.InsertBefore(id);
    const InstId jump = rewriter.Br(header).inst();
    while (body[block].last != jump) rewriter.Erase(body[block].last);
  }
  ir::MendAfterLostEdges(rewriter);
}

}  // namespace

bool HasRecursion(const ir::Module& /*module*/, const Census& census) { return census.HasRecursion(); }

absl::Status EliminateTailRecursion(ir::Module& module, PassContext& context) {
  if (!Census(module, context.origin()).HasRecursion()) return absl::OkStatus();
  // Unoptimized code returns through a variable.
  RETURN_IF_ERROR(PromoteAllocas(module, context));
  RETURN_IF_ERROR(RemoveDeadCode(module, context));
  for (int round = 0; round <= kMaxInliningRounds; ++round) {
    const std::vector<ir::CallSite> calls = FindTailRecursion(module);
    HashMap<GlobalId, std::vector<InstId>> own_calls;
    for (const ir::CallSite& call : calls) {
      if (call.callee == call.caller) own_calls[call.caller].push_back(call.inst);
    }
    for (const auto& [function, own] : own_calls) {
      ir::Rewriter rewriter(module, function);
      MakeLoop(rewriter, own);
    }
    if (calls.empty() || round == kMaxInliningRounds) break;
    for (const ir::CallSite& call : calls) {
      if (call.callee == call.caller) continue;
      // The rewriter's sweep costs the caller's size.
      RETURN_IF_ERROR(context.Grow(module[call.callee].body.CountInsts() + module[call.caller].body.inst_id_count()));
      ir::Rewriter rewriter(module, call.caller);
      ir::InlineCall(rewriter, call.inst, rewriter.View(call.inst).arguments());
    }
  }
  RETURN_IF_ERROR(RemoveDeadGlobals(module, context));
  // Recursion that never ends has become such a loop.
  return IsolateDeadEnds(module, context);
}

}  // namespace dxilkit::passes
