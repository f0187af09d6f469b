// Conversions between half, float and double by bit operations, so that NaN payloads survive and no mode matters.
#pragma once

#include <cstdint>

namespace dxilkit::ir {

// `width` is 16, 32 or 64. Widening is exact; narrowing rounds to nearest, ties to even.
uint64_t WidenToDoubleBits(uint64_t bits, uint32_t width);
uint64_t NarrowFromDoubleBits(uint64_t double_bits, uint32_t width);

}  // namespace dxilkit::ir
