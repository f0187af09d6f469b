// The operations that do not split into limbs: division, and conversion to and from floating point.
#pragma once

#include "absl/functional/function_ref.h"
#include "ir/transform/rewriter.h"

namespace dxilkit::passes {

// Rewrites those on integers for which `has_limbs` holds, into 64-bit ones or into simpler ones of their own width.
void ExpandWideOperations(ir::Rewriter& rewriter, absl::FunctionRef<bool(ir::TypeId)> has_limbs);

}  // namespace dxilkit::passes
