// Reading subobjects from the named metadata dx.subobjects.
#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "container/format/subobjects/subobject.h"
#include "dxilkit/limits.h"

namespace dxilkit::ir {
class Module;
}

namespace dxilkit::container {

// Empty if the module has none.
absl::StatusOr<std::vector<Subobject>> ReadSubobjects(const ir::Module& module, const Limits& limits = {});

}  // namespace dxilkit::container
