// All checks of a module. Those of a container's parts are in container/validate.
#pragma once

#include "ir/dxil/shader_module.h"
#include "passes/validate/report.h"

namespace dxilkit::passes {

// The module must pass ir::Verify, and should have been repaired. One that is no shader need not be legal.
void Validate(const dxil::ShaderModule& shader, Report& report);

}  // namespace dxilkit::passes
