// The differences between two shaders, as a unified diff.
#pragma once

#include <string>

#include "container/shader.h"
#include "dxilkit/diff.h"

namespace dxilkit::container {

// Empty if there are none.
absl::StatusOr<std::string> Diff(const Shader& before, const Shader& after, const DiffOptions& options);

}  // namespace dxilkit::container
