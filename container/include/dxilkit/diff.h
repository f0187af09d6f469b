// Options for Diff, which is in patch.h. A plain value: copy it freely, between threads too.
#pragma once

#include <cstdint>

namespace dxilkit {

struct DiffOptions {
  uint32_t context = 3;     // Unchanged lines on each side of a change.
  bool has_colors = false;  // With ANSI codes.
};

}  // namespace dxilkit
