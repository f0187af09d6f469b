// Which lines of two outlines are the same, and which of their names.
#pragma once

#include <cstdint>
#include <vector>

#include "container/compare/outline.h"

namespace dxilkit::container {

// If every line is paired, the outlines differ in nothing but names. Finding it takes O(n log n).
struct Alignment {
  static constexpr uint32_t kNone = UINT32_MAX;
  static Alignment Of(const Outline& before, const Outline& after);

  std::vector<std::pair<uint32_t, uint32_t>> same_lines;  // Ascending in both.
  std::vector<uint32_t> old_names;                        // By name after; kNone for a new one.
};

}  // namespace dxilkit::container
