// The pass `inline-signature-users`. Only an entry point may read inputs and write outputs, but in a shader that was
// converted from DXBC its subroutines do so too.
#include <vector>

#include "ir/dxil/analysis/signature_access.h"
#include "ir/dxil/ops/op_calls.h"
#include "passes/legalize/control/passes.h"
#include "passes/optimize/inline.h"
#include "passes/support/ir_names.h"
#include "passes/support/signatures.h"

namespace dxilkit::passes {

absl::Status InlineSignatureUsers(ir::Module& module, PassContext& context) {
  if (!context.origin().is_dxil || context.target().is_library()) return absl::OkStatus();
  std::vector<bool> users;
  for (const GlobalId function : FindChangeableFunctions(module)) {
    dxil::ForEachOp(module, function, [&](const InstView& call, const dxil::OpInfo& info) {
      if (!dxil::BelongsToAnEntry(call, info.op, context.target().shader_model.kind)) return;
      users.resize(module.global_id_count());
      users[function.index()] = true;
    });
  }
  return users.empty() ? absl::OkStatus() : InlineIntoRoots(module, context, users);
}

}  // namespace dxilkit::passes
