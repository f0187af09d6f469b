// Holding a library's code to the model and stage of the shader that it is linked into.
#pragma once

#include "ir/dxil/shader_module.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

// Gives a function that was copied from `library` the older form of an operation, where that does the same. NOT_FOUND
// if it needs what the shader lacks.
absl::Status FitToShader(ir::Module& module, GlobalId function, const dxil::ShaderModule& library,
                         const dxil::Metadata& shader, PassContext& context);

}  // namespace dxilkit::passes
