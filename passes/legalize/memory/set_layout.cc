// The triple and data layout become DXIL's own. Memory is made legal first, if it is not yet, since a byte
// offset means something else under the new layout and a typed GEP does not.
#include "ir/data_layout.h"
#include "ir/masked_access.h"
#include "passes/legalize/memory/passes.h"

namespace dxilkit::passes {

absl::Status SetDxilLayout(ir::Module& module, PassContext& context) {
  const bool is_final = module.triple == dxil::kTriple && !module.data_layout.empty();
  if (is_final) return absl::OkStatus();
  if (DeclaresIntrinsic(module, ir::IsMasked)) RETURN_IF_ERROR(ExpandMaskedAccesses(module, context));
  if (!context.follows_legalizing()) RETURN_IF_ERROR(LegalizeMemory(module, context));
  module.triple = dxil::kTriple;
  module.data_layout = context.target().native_16bit ? ir::kNative16BitLayout : ir::kMinPrecisionLayout;
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
