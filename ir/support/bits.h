// Small integer helpers that cannot overflow.
#pragma once

#include <cstdint>

namespace dxilkit {

// `width` is 0 to 64.
constexpr uint64_t LowBits(uint64_t value, uint32_t width) {
  return width >= 64 ? value : value & ((uint64_t{1} << width) - 1);
}

// `width` is 1 to 64.
constexpr int64_t SignExtend(uint64_t value, uint32_t width) {
  return static_cast<int64_t>(value << (64 - width)) >> (64 - width);
}

constexpr uint64_t SaturatingAdd(uint64_t a, uint64_t b) { return a + b < a ? UINT64_MAX : a + b; }
constexpr uint64_t SaturatingMultiply(uint64_t a, uint64_t b) {
  return b != 0 && a > UINT64_MAX / b ? UINT64_MAX : a * b;
}
constexpr uint64_t RoundUp(uint64_t value, uint64_t multiple) {
  return SaturatingAdd(value, (multiple - value % multiple) % multiple);
}

}  // namespace dxilkit
