// Instructions take the forms that LLVM 3.7 has.
#include "ir/transform/remap.h"
#include "passes/legalize/values/passes.h"

namespace dxilkit::passes {
namespace {

// In 3.7 reassociation comes only with `fast`, which implies all the other flags.
uint32_t LegacyFlags(Opcode opcode, uint32_t flags) {
  constexpr uint32_t kAsGoodAsFast = (ir::kFastMath37 & ~ir::kFast) | ir::kReassociate;
  if ((flags & kAsGoodAsFast) == kAsGoodAsFast) flags |= ir::kFast;
  return flags & ir::InfoOf(opcode).flags_37;
}

Value DowngradeExpression(ir::Module& module, Value value) {
  if (!module.Is(value, ir::ConstantKind::kExpression)) return value;
  const ir::Constant constant = module.constants[value];
  const ir::Inst shape{.opcode = constant.opcode,
                       .code = constant.code,
                       .flags = LegacyFlags(constant.opcode, constant.flags),
                       .type = constant.type,
                       .extra = constant.extra};
  return module.Expression(shape, module.constants.operands(value).ToVector());
}

void Downgrade(ir::Rewriter& rewriter, ir::InstView view) {
  ir::Inst& inst = rewriter.body()[view.id()];
  if (inst.opcode == Opcode::kFNeg) {
    inst.opcode = Opcode::kFSub;
    rewriter.body().SetOperands(view.id(), {rewriter.module().Float(inst.type, -0.0), view.operand(0)});
  }
  inst.flags = LegacyFlags(inst.opcode, inst.flags);
  if (inst.opcode == Opcode::kCall && inst.tail_kind() == ir::TailKind::kNoTail) inst.code = 0;
  // Other passes change signatures and add code before returns, which musttail forbids.
  if (inst.opcode == Opcode::kCall && inst.tail_kind() == ir::TailKind::kMustTail)
    inst.code = static_cast<uint32_t>(ir::TailKind::kTail);
}

}  // namespace

bool HasModernOperations(const ir::Module&, const Census& census) {
  return census.HasModernFlags() || census.Has(Opcode::kFNeg);
}

absl::Status DowngradeOperations(ir::Module& module, PassContext& context) {
  if (HasConstant(module, ir::ConstantKind::kExpression))
    ir::MapConstants(module, [&](Value constant) { return DowngradeExpression(module, constant); });
  return RewriteEachFunction(module, context, [](ir::Rewriter& rewriter) {
    const auto may_be_modern = [](const ir::Inst& inst) {
      return inst.flags != 0 || inst.opcode == Opcode::kFNeg || inst.opcode == Opcode::kCall;
    };
    for (const ir::InstView inst : rewriter.AllWhere(may_be_modern)) Downgrade(rewriter, inst);
  });
}

}  // namespace dxilkit::passes
