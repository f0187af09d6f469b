// The passes that rewrite values inside functions.
#pragma once

#include <span>

#include "passes/pass.h"

namespace dxilkit::passes {

inline constexpr std::span<const Pass> kValuePasses;

}  // namespace dxilkit::passes
