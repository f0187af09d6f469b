// Building the container of an edited or new module, so that nothing is lost and nothing is stale.
#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "container/container.h"
#include "container/refresh/retained.h"
#include "dxilkit/limits.h"
#include "ir/module.h"

namespace dxilkit::container {

// Fills in `retained.names` if need be, and makes them follow the module's resources. Where STAT or the module's
// metadata cannot be read it does nothing; building the container reports that.
void TrackNames(const ir::Module& module, ResourceChange change, const Limits& limits, Retained& retained);

// Parts that do not depend on the module stay. A container that had a program gains no optional part that it lacked.
// The digest is left as it was. Appends a line to `notes` for anything that could not be kept.
absl::StatusOr<Container> BuildContainer(ir::Module module, Retained retained, const Limits& limits,
                                         std::vector<std::string>& notes);

}  // namespace dxilkit::container
