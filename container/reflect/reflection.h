// Taking a snapshot of what a shader declares. dxilkit/reflection.h has the structs, and their renderings.
#pragma once

#include "dxilkit/parts.h"

namespace dxilkit::container {

class Shader;

// Describes the container that saving the shader verbatim would give.
absl::StatusOr<Reflection> ReflectSaved(const Shader& shader);

}  // namespace dxilkit::container
