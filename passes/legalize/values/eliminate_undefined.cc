// What is undefined in LLVM and forbidden in DXIL gets one fixed meaning: poison, most uses of undef, a division by the
// constant zero, and `unreachable`.
#include "ir/transform/reachable.h"
#include "ir/transform/remap.h"
#include "passes/legalize/values/passes.h"
#include "passes/support/legal_names.h"

namespace dxilkit::passes {
namespace {

void DefineOperands(ir::Rewriter& rewriter, InstView inst) {
  ir::Module& module = rewriter.module();
  // DXIL operations take undef for arguments that they do not use.
  const bool calls_definition = inst.called_function() && !module[inst.called_function()].is_declaration();
  for (size_t index = 0; index < inst.operand_count(); ++index) {
    if (module.IsUndefOrPoison(inst.operand(index)) && (calls_definition || !AllowsUndef(inst.opcode(), index))) {
      rewriter.SetOperand(inst.id(), index, module.Zero(inst.operand_type(index)));
    }
  }
  if (ir::IsDivision(inst.opcode()) && module.IsZero(inst.operand(1))) {
    rewriter.Replace(inst.id(), inst.operand(1));
  }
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

bool HasUndef(const ir::Module&, const Census& census) {
  return census.has_poison || census.has_forbidden_undef || census.has_division_by_zero;
}

absl::Status EliminateUndef(ir::Module& module, PassContext& context) {
  ir::MapConstants(module, [&](Value constant) {
    return module.Is(constant, ir::ConstantKind::kPoison) ? module.Undef(module.TypeOf(constant)) : constant;
  });
  return RewriteEachFunction(module, context, [](ir::Rewriter& rewriter) {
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
