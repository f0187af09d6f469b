// Giving objects a legal type and redirecting every access to them.
#pragma once

#include "passes/memory/pointer_classes.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

// For the objects in the classes that have one of `defects`. Pointers that still flow, and memory intrinsics, count as
// escapes, which keep an object's bytes where they are.
absl::Status ReshapeObjects(const StorageRules& rules, PassContext& context, const PointerClasses& classes,
                            Defects defects);

}  // namespace dxilkit::passes
