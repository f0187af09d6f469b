// Building the container of an edited or new module, so that nothing is lost and nothing is stale.
#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "container/build/retained.h"
#include "container/format/container.h"
#include "dxilkit/limits.h"
#include "ir/module.h"

namespace dxilkit::container {

// The retained names, or else those in STAT, after following them to `resources`. An unreadable STAT has none here;
// building the container reports it.
std::vector<ResourceName> CurrentNames(const dxil::ResourceTable& resources, ResourceChange change,
                                       const Limits& limits, const Retained& retained);
// Stores them in `retained`, unless the module's metadata cannot be read.
void TrackNames(const ir::Module& module, ResourceChange change, const Limits& limits, Retained& retained);

// Parts that do not depend on the module stay. A container that had a program gains no optional part that it lacked.
// The digest is left as it was. Appends a line to `notes` for anything that could not be kept.
absl::StatusOr<Container> BuildContainer(ir::Module module, Retained retained, const Limits& limits,
                                         std::vector<std::string>& notes);

}  // namespace dxilkit::container
