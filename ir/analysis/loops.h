// The natural loop that each block lies in.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ir/analysis/cfg.h"

namespace dxilkit::ir {

struct LoopPlace {
  std::optional<uint32_t> enclosing;  // The header of the innermost loop around it, other than its own.
  bool is_header = false;
};

// Indexed by position in reverse post-order. A cycle with several entries is not a loop.
std::vector<LoopPlace> FindLoops(const Cfg& cfg);

}  // namespace dxilkit::ir
