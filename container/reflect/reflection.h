// Taking a snapshot of what a shader declares. dxilkit/reflection.h has the structs, and their renderings.
#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "dxilkit/reflection.h"

namespace dxilkit::container {

class Shader;

// Takes any input. Of a container without a module, a pre-DXIL one too, it gives what the parts say.
absl::StatusOr<Reflection> Reflect(std::string_view bytes, const LoadOptions& options = {});
// Describes the container that saving the shader verbatim would give.
absl::StatusOr<Reflection> Reflect(const Shader& shader);

}  // namespace dxilkit::container
