// The functions that libraries export, by the names that they have in HLSL.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ir/dxil/shader_module.h"

namespace dxilkit::passes {

// A library that DXC compiled, or clang's IR for one.
struct Library {
  std::string name;  // For messages.
  const dxil::ShaderModule* program = nullptr;
  const dxil::ShaderModule* named = nullptr;  // It has the layouts of the buffers; it may be the program.
};

struct Export {
  const Library* library = nullptr;
  ir::GlobalId function;
  std::string name;

  const ir::Module& module() const { return library->program->module(); }
};

// In order. Fails on one that is a shader, or that does not verify.
absl::StatusOr<std::vector<Export>> ListExports(absl::Span<const Library> libraries);
// By plain or mangled name. Fails if there is none, and says which there are.
absl::StatusOr<std::vector<const Export*>> FindOverloads(absl::Span<const Export> exports, std::string_view name);
// "<4 x float> (<4 x float>)", for each.
std::string DescribeOverloads(absl::Span<const Export* const> overloads);

}  // namespace dxilkit::passes
