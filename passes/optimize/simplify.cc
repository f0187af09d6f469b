// Folds constants and identities in one walk. What that leaves unused is for remove-dead-code.
#include "ir/transform/folding_builder.h"
#include "ir/transform/reachable.h"
#include "ir/transform/trivial_phis.h"
#include "passes/optimize/passes.h"

namespace dxilkit::passes {

absl::Status Simplify(ir::Module& module, PassContext& context) {
  return RewriteEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    ir::FoldingBuilder math(rewriter);
    for (const ir::InstView inst : rewriter.Over(ir::KeepReachable(rewriter))) {
      if (inst.opcode() == ir::Opcode::kCall || inst.type() == ir::kVoid) continue;
      const ir::Value simpler = inst.opcode() == ir::Opcode::kPhi
                                    ? ir::OnlyInputOf(module, inst)
                                    : math.Simplify(inst.inst(), rewriter.ResolvedOperands(inst.id()));
      if (simpler) rewriter.Replace(inst.id(), simpler);
    }
  });
}

}  // namespace dxilkit::passes
