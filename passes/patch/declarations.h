// Declarations of resources, in HLSL.
#pragma once

#include <string_view>
#include <vector>

#include "ir/dxil/edit/new_resource.h"

namespace dxilkit::passes {

// Any number of resources, cbuffers and the structs that they use. `half` is `float` without native 16-bit types.
absl::StatusOr<std::vector<dxil::NewResource>> ParseDeclarations(std::string_view text, bool native_16bit);

}  // namespace dxilkit::passes
