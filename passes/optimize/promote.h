// Keeping the contents of objects in values instead of memory.
#pragma once

#include "passes/support/pass.h"

namespace dxilkit::passes {

// Promotes only the allocas that hold pointers, as unoptimized code has for its arguments.
absl::Status PromotePointerSlots(ir::Module& module, PassContext& context);

}  // namespace dxilkit::passes
