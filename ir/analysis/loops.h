// How deep in natural loops each block lies.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/analysis/cfg.h"

namespace dxilkit::ir {

struct LoopPlace {
  uint32_t depth = 0;
  bool is_header = false;
};

// Indexed by position in reverse post-order. A cycle with several entries is not a loop.
std::vector<LoopPlace> FindLoops(const Cfg& cfg);

}  // namespace dxilkit::ir
