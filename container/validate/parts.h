// Repairing an edited module, and refusing edits that are half made.
#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "container/build/retained.h"
#include "container/format/container.h"
#include "dxilkit/limits.h"
#include "ir/diagnostic.h"
#include "ir/module.h"

namespace dxilkit::container {

// Gives one line for each repair, or fails with one for each fault. A module that is no shader need not be legal.
// `retained.names` must be up to date, and stay so.
absl::StatusOr<std::vector<std::string>> RepairAndCheck(ir::Module& module, Retained& retained, const Limits& limits);

// The faults of the container's root signature, if it has one, and the module's bindings that it lacks.
// `module` may be null; `names` serve the messages.
ir::Diagnostics CheckRootSignaturePart(const Container& container, const ir::Module* module,
                                       const std::vector<ResourceName>& names = {});

}  // namespace dxilkit::container
