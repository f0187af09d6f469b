// Repairing an edited module, and refusing edits that are half made.
#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "container/refresh/retained.h"
#include "dxilkit/limits.h"
#include "ir/diagnostic.h"
#include "ir/module.h"

namespace dxilkit::container {

// Gives one line for each repair, or fails with one for each fault. A module that is no shader is only verified.
absl::StatusOr<std::vector<std::string>> RepairAndCheck(ir::Module& module, const Retained& retained);

// The faults of the root signature itself, or else the module's bindings that it lacks. `module` may be null.
ir::Diagnostics CheckAgainstRootSignature(const ir::Module* module, std::string_view root_signature_part);

}  // namespace dxilkit::container
