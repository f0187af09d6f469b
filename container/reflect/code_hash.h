// What is left of a shader without all that varies between two builds of one source.
#pragma once

#include <string>

#include "dxilkit/limits.h"
#include "ir/dxil/shader_module.h"

namespace dxilkit::container {

// Without debug info, encoding hints, target, unused globals, and the attributes and attachments that a compiler
// infers. Its definitions and instructions keep their ids.
ir::Module EssenceOf(const dxil::ShaderModule& shader);

// 32 hex digits. Users store it, so what it covers is fixed: see docs/patching.md.
absl::StatusOr<std::string> CodeHashOf(const dxil::ShaderModule& shader, const Limits& limits);

}  // namespace dxilkit::container
