// Running passes by name. The built-in ones are listed in registry.cc.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "passes/support/pass.h"

namespace dxilkit::passes {

// Pipelines first.
std::vector<Pass> AllPasses();
// Null if there is none.
const Pass* FindPass(std::string_view name);
const Pass& PassOf(const Step& step);

// `names` are passes and pipelines with commas between. Fails on the first that does not exist.
absl::Status CheckPassNames(std::string_view names, const PassOptions& options = {});

// Returns whether the module changed; its encoding hints are then the caller's to drop. After a failure the module
// may be half rewritten, and is fit only to be discarded.
absl::StatusOr<bool> RunPasses(ir::Module& module, std::string_view names, const PassOptions& options = {});

}  // namespace dxilkit::passes
