// Folds constants and identities in one walk. What that leaves unused is for remove-dead-code.
#include "ir/transform/folding_builder.h"
#include "ir/transform/reachable.h"
#include "passes/legalize/values/passes.h"

namespace dxilkit::passes {
namespace {

using ir::InstView;
using ir::Opcode;
using ir::Value;

// It reaches the phi on every path, so it dominates it.
Value OnlyInput(InstView phi) {
  Value only;
  for (size_t index = 0; index < phi.incoming_count(); ++index) {
    const Value input = phi.incoming_value(index);
    if (input == phi.value() || input == only) continue;
    if (only) return {};
    only = input;
  }
  return only;
}

}  // namespace

absl::Status Simplify(ir::Module& module, PassContext& context) {
  return ForEachFunction(module, context, [](ir::Rewriter& rewriter) {
    ir::FoldingBuilder math(rewriter);
    for (const InstView inst : rewriter.Over(ir::KeepReachable(rewriter))) {
      if (inst.opcode() == Opcode::kCall || inst.type() == ir::kVoid) continue;
      const Value simpler =
          inst.opcode() == Opcode::kPhi ? OnlyInput(inst) : math.Simplify(inst.inst(), inst.operands());
      if (simpler) rewriter.Replace(inst.id(), simpler);
    }
    return absl::OkStatus();
  });
}

}  // namespace dxilkit::passes
