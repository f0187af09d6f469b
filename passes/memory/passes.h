// The passes that legalize memory and pointers, and their pipelines.
#pragma once

#include <span>

#include "passes/pass.h"

namespace dxilkit::passes {

inline constexpr std::span<const Pass> kMemoryPasses;

}  // namespace dxilkit::passes
