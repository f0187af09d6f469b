// The layout of half, float and double.
#pragma once

#include <cstdint>

#include "ir/types.h"

namespace dxilkit::passes {

constexpr bool IsDxilFloat(ir::TypeId type) { return type == ir::kHalf || type == ir::kFloat || type == ir::kDouble; }

struct FloatFormat {
  constexpr explicit FloatFormat(uint32_t width)
      : fraction_bits(width == 16   ? 10
                      : width == 32 ? 23
                                    : 52),
        sign(uint64_t{1} << (width - 1)),
        least_normal(uint64_t{1} << fraction_bits),
        infinity(sign - least_normal),
        bias(static_cast<uint32_t>(infinity >> (fraction_bits + 1))) {}

  uint32_t fraction_bits;
  // Bit patterns.
  uint64_t sign;
  uint64_t least_normal;
  uint64_t infinity;
  uint32_t bias;
};

}  // namespace dxilkit::passes
