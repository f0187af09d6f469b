// The passes that work on a module as a whole.
#pragma once

#include <span>

#include "passes/pass.h"

namespace dxilkit::passes {

inline constexpr std::span<const Pass> kModulePasses;

}  // namespace dxilkit::passes
