#include "passes/validate/validate.h"

#include "passes/validate/legality.h"
#include "passes/validate/operations.h"

namespace dxilkit::passes {

void Validate(const dxil::ShaderModule& shader, Report& report) {
  const dxil::Metadata* metadata = shader.metadata();
  for (const ir::Diagnostic& fault : ValidateShader(shader.module(), metadata)) report.Add(fault);
  // A lib_6_x library is only input for the linker, which legalizes it.
  if (metadata == nullptr || metadata->shader_model.minor == dxil::kOfflineLibraryMinor) return;
  for (const ir::Diagnostic& fault : FindIllegalCode(shader.module())) report.Add(fault);
}

}  // namespace dxilkit::passes
