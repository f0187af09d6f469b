// Bringing functions of libraries into a shader.
#pragma once

#include <string>

#include "passes/patch/exports.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

struct OutputWrap {
  std::string output;
  std::string function;
};

// Resolves the shader's calls of functions that it only declares, wraps the outputs in order, and inlines it all.
// `named` are the shader's resources with their names. NOT_FOUND if the shader has no such output, or no use for any
// function, or if a function needs what the shader's model or stage lacks.
absl::Status Link(ir::Module& module, const dxil::Metadata& metadata, const dxil::ResourceTable& named,
                  absl::Span<const Library> libraries, absl::Span<const OutputWrap> wraps, const PassOptions& options);

}  // namespace dxilkit::passes
