// The module of a refreshed STAT part: that of the program, with the names and layouts that only the old STAT had.
#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "container/build/resource_names.h"
#include "ir/module.h"

namespace dxilkit::container {

// `program` has no debug info, `before` is the old STAT's module or null, and `names` are up to date. Appends a line to
// `notes` for each layout that no longer fits its struct.
absl::StatusOr<ir::Module> BuildReflectionModule(const ir::Module& program, const ir::Module* before,
                                                 const std::vector<ResourceName>& names,
                                                 std::vector<std::string>& notes);

}  // namespace dxilkit::container
