// Finishing what a test has built.
#pragma once

#include <cstdlib>
#include <fstream>

#include "dxilkit/shader_builder.h"
#include "tests/support/status.h"

namespace dxilkit::testing {

// As it loads after saving, which validates it. DXILKIT_KEEP names a folder that gets it, for another validator.
inline Shader Reloaded(const absl::StatusOr<Shader>& shader) {
  const absl::StatusOr<Saved> saved = shader.ok() ? shader->Save() : shader.status();
  EXPECT_OK(saved.status());
  const std::string& bytes = saved.value().bytes;
  EXPECT_EQ(FindingsToText(Validate(bytes, {.strict = true}).value()), "");
  if (const char* const folder = std::getenv("DXILKIT_KEEP"))
    std::ofstream(fmt::format("{}/{}.cso", folder, std::hash<std::string>()(bytes)), std::ios::binary) << bytes;
  return Shader::Load(bytes).value();
}

inline Shader Finished(ShaderBuilder& builder) {
  builder.Return();
  return Reloaded(std::move(builder).Finish());
}

}  // namespace dxilkit::testing
