// The pass `resolve-code-pointers`. The address of a function or a block becomes a small number, and a call or a jump
// through a pointer a switch over those numbers.
#include <algorithm>
#include <utility>
#include <vector>

#include "ir/transform/reachable.h"
#include "passes/legalize/control/call_targets.h"
#include "passes/legalize/control/passes.h"
#include "passes/memory/pointer_classes.h"
#include "passes/optimize/passes.h"
#include "passes/support/ir_names.h"
#include "passes/support/signatures.h"

namespace dxilkit::passes {
namespace {

// Programs keep flags in the low bits of an address.
constexpr uint32_t kCodeAlignment = 4;

bool IsIndirectCall(const ir::Function& body, const ir::Inst& inst) {
  return inst.opcode == Opcode::kCall && body.OperandSpan(inst).back().is_local();
}

class CodeNumbers {
 public:
  explicit CodeNumbers(ir::Module& module) : module_(module) {}

  // They must stay below the addresses that objects get.
  bool fit() const { return numbers_.size() < kNullBias / kCodeAlignment; }
  size_t size() const { return numbers_.size(); }

  Value NumberOf(GlobalId function, BlockId block = {}) {
    const auto next = static_cast<uint32_t>(numbers_.size() + 1);
    return module_.Int32(kCodeAlignment * numbers_.try_emplace({function, block}, next).first->second);
  }

  // The value with numbers for all addresses of code in it.
  Value Map(Value value) {
    if (value.is_global())
      return module_[value.global()].is_function() ? AsPointer(value, NumberOf(value.global())) : value;
    if (!value.is_constant() || !module_.constants[value].has_operands()) return value;
    if (const auto known = mapped_.find(value); known != mapped_.end()) return known->second;
    const std::vector<Value> old = module_.constants.operands(value).ToVector();
    if (module_.Is(value, ir::ConstantKind::kBlockAddress))
      return AsPointer(value, NumberOf(old[0].global(), BlockId(module_.constants[value].extra)));
    std::vector<Value> operands = old;
    for (Value& operand : operands) operand = Map(operand);
    return mapped_[value] = operands == old ? value : module_.Rebuild(value, module_.TypeOf(value), operands);
  }

 private:
  Value AsPointer(Value like, Value number) {
    return module_.Expression({.opcode = Opcode::kIntToPtr, .type = module_.TypeOf(like)}, {number});
  }

  ir::Module& module_;
  HashMap<std::pair<GlobalId, BlockId>, uint32_t> numbers_;
  HashMap<Value, Value> mapped_;
};

void CallEach(ir::Rewriter& rewriter, CodeNumbers& numbers, const InstView& call, absl::Span<const GlobalId> targets) {
  ir::Function& body = rewriter.body();
  const size_t callee = call.operand_count() - 1;
  if (targets.size() == 1) return rewriter.SetOperand(call.id(), callee, targets[0]);
  rewriter.InsertBefore(call.id());
  if (targets.empty()) {
    // Such as a hook that nothing sets.
    rewriter.Call(DeclareTrap(rewriter.module()), {});
    if (call.type() != ir::kVoid) rewriter.ReplaceUses(call.id(), rewriter.module().Undef(call.type()));
    return rewriter.Erase(call.id());
  }
  const Value number = rewriter.Cast(Opcode::kPtrToInt, call.callee(), ir::kI32);
  const BlockId join = rewriter.SplitBlock(call.id());
  rewriter.InheritFrom(call.id());
  const Value result = call.type() == ir::kVoid ? Value() : rewriter.Phi(join, call.type());
  Value choice;
  for (const GlobalId target : targets) {
    const BlockId block = body.NewBlock();
    body.PlaceBlock(block, body[join].previous);
    if (choice) {
      rewriter.AddCase(choice, numbers.NumberOf(target), block);
    } else {
      choice = rewriter.Switch(number, block);
    }
    rewriter.InsertAtEnd(block);
    rewriter.InheritFrom(call.id());
    Values operands = call.operands();
    operands[callee] = target;
    ir::Inst direct = call.inst();
    direct.code = 0;
    const Value returned = rewriter.Emit(direct, operands);
    if (result) rewriter.AddIncoming(result, returned, block);
    rewriter.Br(join);
  }
  if (result) rewriter.ReplaceUses(call.id(), result);
  rewriter.Erase(call.id());
}

void JumpToEach(ir::Rewriter& rewriter, CodeNumbers& numbers, const InstView& jump) {
  if (jump.operand_count() == 1) {
    rewriter.Emit({.opcode = Opcode::kUnreachable}, {});
  } else {
    const Value choice =
        rewriter.Switch(rewriter.Cast(Opcode::kPtrToInt, jump.operand(0), ir::kI32), jump.operand(1).block());
    HashSet<Value> listed;
    listed.insert(jump.operand(1));
    for (size_t index = 2; index < jump.operand_count(); ++index) {
      const BlockId target = jump.operand(index).block();
      if (listed.insert(target)) rewriter.AddCase(choice, numbers.NumberOf(rewriter.function_id(), target), target);
    }
  }
  rewriter.Erase(jump.id());
}

// A function outside the module could do nothing with a number, so what it is passed stays, for the check to refuse.
void MapOperands(ir::Rewriter& rewriter, CodeNumbers& numbers) {
  for (const InstView inst : rewriter.All()) {
    const bool is_call = inst.opcode() == Opcode::kCall || inst.opcode() == Opcode::kInvoke;
    if (inst.called_function() && rewriter.module()[inst.called_function()].is_declaration()) continue;
    for (size_t index = 0; index < (is_call ? inst.argument_count() : inst.operand_count()); ++index)
      rewriter.SetOperand(inst.id(), index, numbers.Map(inst.operand(index)));
  }
}

struct IndirectCall {
  InstId inst;
  std::vector<GlobalId> targets;
};

absl::StatusOr<HashMap<GlobalId, std::vector<IndirectCall>>> FindIndirectCalls(ir::Module& module,
                                                                               PassContext& context) {
  const CallTargets targets(module);
  HashMap<GlobalId, std::vector<IndirectCall>> calls;
  RETURN_IF_ERROR(ForEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    const auto is_indirect = [&](const ir::Inst& inst) { return IsIndirectCall(rewriter.body(), inst); };
    for (const InstView call : rewriter.AllWhere(is_indirect)) {
      std::optional<std::vector<GlobalId>> found = targets.Of(rewriter.function_id(), call);
      if (!found)
        return Refuse(rewriter, call.id(), "the pointer may be to a function that the module does not define");
      RETURN_IF_ERROR(context.Grow(found->size() * call.operand_count()));
      calls[rewriter.function_id()].push_back({call.id(), *std::move(found)});
    }
    return absl::OkStatus();
  }));
  return calls;
}

}  // namespace

bool HasCodePointers(const ir::Module& module, const Census& census) {
  if (census.HasIndirectJump() || census.HasIndirectCall()) return true;
  const std::vector<bool> is_taken = FindAddressTaken(module);
  return std::ranges::any_of(module.functions, [&](GlobalId function) { return is_taken[function.index()]; });
}

absl::Status ResolveCodePointers(ir::Module& module, PassContext& context) {
  const bool has_indirect_call = Census(module, context.origin()).HasIndirectCall();
  // Unoptimized code keeps each pointer in a variable, where it could not be traced.
  if (has_indirect_call) RETURN_IF_ERROR(PromotePointerSlots(module, context));
  ASSIGN_OR_RETURN(auto calls, FindIndirectCalls(module, context));
  CodeNumbers numbers(module);
  for (const GlobalId id : module.variables) {
    if (module[id].linkage != ir::Linkage::kAppending) module[id].initializer = numbers.Map(module[id].initializer);
  }
  RETURN_IF_ERROR(RewriteEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    MapOperands(rewriter, numbers);
    for (const IndirectCall& call : calls[rewriter.function_id()]) {
      CallEach(rewriter, numbers, rewriter.View(call.inst), call.targets);
    }
    bool has_lost_edges = false;
    for (const InstView jump : rewriter.All(Opcode::kIndirectBr)) {
      JumpToEach(rewriter, numbers, jump);
      has_lost_edges = true;
    }
    if (has_lost_edges) ir::MendAfterLostEdges(rewriter);
  }));
  if (!numbers.fit())
    return Error("the module takes the addresses of {} functions and blocks, which is too many", numbers.size());
  return has_indirect_call || numbers.size() != 0 ? RemoveDeadCode(module, context) : absl::OkStatus();
}

}  // namespace dxilkit::passes
