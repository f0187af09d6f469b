// Reading the initializer of a variable as something other than its own type.
#pragma once

#include "passes/memory/shape.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

// The initializer of `variable` in its new shape. What it takes counts as growth.
absl::StatusOr<ir::Value> ReshapeInitializer(const StorageRules& rules, PassContext& context, ir::GlobalId variable,
                                             const Shape& shape);

// What a load of `type` at a constant offset finds in `initializer`. None unless it meets one member of that width.
ir::Value ReadInitializer(const StorageRules& rules, ir::Value initializer, const Offset& offset, ir::TypeId type);

}  // namespace dxilkit::passes
