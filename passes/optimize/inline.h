// Replacing calls by the bodies of their callees.
#pragma once

#include <vector>

#include "passes/support/pass.h"

namespace dxilkit::passes {

// Inlines every direct call of the definitions that `callees` marks, by id, and removes those of them that are local
// and no longer used. Recursion among them is an error.
absl::Status InlineCallsOf(ir::Module& module, PassContext& context, const std::vector<bool>& callees);

// The same for their callers too, which it marks, so that their code ends up in functions that nothing calls.
absl::Status InlineIntoRoots(ir::Module& module, PassContext& context, std::vector<bool>& functions);

// Fails, naming the call, if some function can reach itself through direct calls.
absl::Status CheckNoRecursion(const ir::Module& module);

}  // namespace dxilkit::passes
