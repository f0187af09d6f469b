// What is undefined in LLVM and forbidden in DXIL gets one fixed meaning: poison, most uses of undef, a division by the
// constant zero, and `unreachable`.
#include "ir/transform/reachable.h"
#include "ir/transform/remap.h"
#include "passes/legalize/values/passes.h"
#include "passes/support/legal_names.h"

namespace dxilkit::passes {
namespace {

// DXIL operations take undef for arguments that they do not use; a function with a body takes none.
bool CallsDefinition(const ir::Module& module, Opcode opcode, absl::Span<const Value> operands) {
  const ir::GlobalId callee = opcode == Opcode::kCall ? operands.back().global() : ir::GlobalId();
  return callee && !module[callee].body.empty();
}

bool IsForbiddenUndef(const ir::Module& module, Opcode opcode, absl::Span<const Value> operands, size_t index) {
  return module.IsUndefOrPoison(operands[index]) &&
         (!AllowsUndef(opcode, index) || CallsDefinition(module, opcode, operands));
}

bool IsUndefined(const ir::Module& module, Opcode opcode, absl::Span<const Value> operands) {
  if (opcode == Opcode::kCall && !CallsDefinition(module, opcode, operands)) return false;
  for (size_t index = 0; index < operands.size(); ++index) {
    if (operands[index].is_constant() && IsForbiddenUndef(module, opcode, operands, index)) return true;
  }
  return ir::IsDivision(opcode) && module.IsZero(operands[1]);
}

bool HasUndefinedInst(const ir::Module& module, const ir::Function& body) {
  bool is_found = false;
  body.ForEachInstById(
      [&](const ir::Inst& inst) { is_found |= IsUndefined(module, inst.opcode, body.OperandSpan(inst)); });
  return is_found;
}

void DefineOperands(ir::Rewriter& rewriter, InstView inst) {
  ir::Module& module = rewriter.module();
  const absl::Span<const Value> operands = rewriter.ResolvedOperands(inst.id());
  for (size_t index = 0; index < operands.size(); ++index) {
    if (IsForbiddenUndef(module, inst.opcode(), operands, index))
      rewriter.SetOperand(inst.id(), index, module.Zero(inst.operand_type(index)));
  }
  if (ir::IsDivision(inst.opcode()) && module.IsZero(operands[1]))
    rewriter.Replace(inst.id(), module.SignedInt(inst.type(), -1));
}

// The last case serves as the default, so that the function gains no exit.
void DropImpossibleDefault(ir::Rewriter& rewriter, InstView branch) {
  ir::Function& body = rewriter.body();
  if (branch.case_count() == 0 || body[body[branch.default_block()].first].opcode != Opcode::kUnreachable) return;
  ir::Values operands = branch.operands();
  operands[1] = operands.back();
  operands.resize(operands.size() - 2);
  body.SetOperands(branch.id(), operands);
}

}  // namespace

absl::Status EliminateUndef(ir::Module& module, PassContext& context) {
  if (HasConstant(module, ir::ConstantKind::kPoison)) {
    ir::MapConstants(module, [&](Value constant) {
      return module.Is(constant, ir::ConstantKind::kPoison) ? module.Undef(module.TypeOf(constant)) : constant;
    });
  }
  return RewriteEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    if (!HasUndefinedInst(module, rewriter.body())) return;
    for (const InstView inst : rewriter.AllInDominanceOrder()) DefineOperands(rewriter, inst);
  });
}

absl::Status EliminateUnreachable(ir::Module& module, PassContext& context) {
  return RewriteEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    for (const InstView branch : rewriter.All(Opcode::kSwitch)) DropImpossibleDefault(rewriter, branch);
    const ir::TypeId result = module.types.result(rewriter.function().value_type);
    for (const InstView end : rewriter.Over(ir::KeepReachable(rewriter))) {
      if (end.opcode() != Opcode::kUnreachable || FollowsFinalOp(module, rewriter.function(), end.id())) continue;
      rewriter.Ret(result == ir::kVoid ? Value() : module.Zero(result));
      rewriter.Erase(end.id());
    }
  });
}

}  // namespace dxilkit::passes
