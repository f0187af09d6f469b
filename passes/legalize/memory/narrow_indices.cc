// The indices of GEP instructions become i32, which is all that a 32-bit pointer sees of them.
#include "passes/legalize/memory/passes.h"
#include "passes/memory/index_builder.h"

namespace dxilkit::passes {

absl::Status NarrowGepIndices(ir::Module& module, PassContext& context) {
  return RewriteEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    IndexBuilder indices(rewriter);
    for (const ir::InstView gep : rewriter.All(ir::Opcode::kGep)) {
      for (size_t index = 1; index < gep.operand_count(); ++index) {
        if (!module.types.IsInt(gep.operand_type(index))) continue;
        rewriter.SetOperand(gep.id(), index, indices.Narrow(gep.operand(index)));
      }
    }
  });
}

}  // namespace dxilkit::passes
