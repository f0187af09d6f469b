// The passes that lower clang's HLSL output, and their pipeline.
#pragma once

#include <span>

#include "passes/pass.h"

namespace dxilkit::passes {

inline constexpr std::span<const Pass> kLowerPasses;

}  // namespace dxilkit::passes
