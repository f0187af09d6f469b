// One function of clang's IR for a library, as a DXIL library of its own.
#pragma once

#include "passes/patch/exports.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

// The function keeps its symbol.
absl::StatusOr<dxil::ShaderModule> LowerExport(const Export& function, const PassOptions& options);

// The functions that set a module's variables before anything else runs.
std::vector<GlobalId> ConstructorsOf(const ir::Module& module);

}  // namespace dxilkit::passes
