// Reflection marks the cbuffer variables that the code reads, and engines upload only those.
#pragma once

#include "ir/dxil/metadata/metadata.h"
#include "ir/dxil/shader_module.h"

namespace dxilkit::container {

// Marks each variable that `shader` reads at a constant offset. No mark is cleared: a variable may also be reached
// through a computed offset. `metadata` is the view of `reflection`, which has the program's resources.
void MarkUsedVariables(const dxil::ShaderModule& shader, const ir::Module& reflection, dxil::Metadata& metadata);

}  // namespace dxilkit::container
