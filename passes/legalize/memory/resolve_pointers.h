// Turning pointers that flow through phis, selects, calls, memory and integers into 32-bit offsets, so that every
// pointer left is a chain of GEPs from one object.
#pragma once

#include <optional>

#include "passes/memory/pointer_classes.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

// For the classes that have one of `defects`. `classes` must be current, and is kept so. Returns whether it rewrote
// any.
absl::StatusOr<bool> ResolvePointerFlow(const StorageRules& rules, PassContext& context,
                                        std::optional<PointerClasses>& classes, Defects defects);

}  // namespace dxilkit::passes
