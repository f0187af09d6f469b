// The triple and data layout become DXIL's own. No address may depend on the old layout any more.
#include "ir/data_layout.h"
#include "passes/memory/passes.h"

namespace dxilkit::passes {

absl::Status SetDxilLayout(ir::Module& module, PassContext& context) {
  const bool is_final = module.triple == dxil::kTriple && !module.data_layout.empty();
  if (is_final) return absl::OkStatus();
  module.triple = dxil::kTriple;
  module.data_layout = context.target().native_16bit ? ir::kNative16BitLayout : ir::kMinPrecisionLayout;
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
