#include "ir/floats.h"

#include <algorithm>
#include <bit>

#include "ir/support/bits.h"

namespace dxilkit::ir {
namespace {

struct Format {
  int fraction_bits;
  int exponent_bits;
  constexpr int max_exponent() const { return (1 << exponent_bits) - 1; }
  constexpr int bias() const { return max_exponent() / 2; }
  constexpr uint64_t infinity() const { return static_cast<uint64_t>(max_exponent()) << fraction_bits; }
};
constexpr Format kDoubleFormat{52, 11};
constexpr Format NarrowFormat(uint32_t width) { return width == 16 ? Format{10, 5} : Format{23, 8}; }

uint64_t ShiftRightToNearestEven(uint64_t number, int shift) {
  if (shift >= 64) return 0;
  const uint64_t kept = number >> shift;
  const uint64_t lost = LowBits(number, shift);
  const uint64_t half = uint64_t{1} << (shift - 1);
  return kept + (lost > half || (lost == half && (kept & 1) != 0) ? 1 : 0);
}

}  // namespace

uint64_t WidenToDoubleBits(uint64_t bits, uint32_t width) {
  if (width >= 64) return bits;
  const Format format = NarrowFormat(width);
  const uint64_t sign = (bits >> (width - 1) & 1) << 63;
  int exponent = static_cast<int>(bits >> format.fraction_bits) & format.max_exponent();
  uint64_t fraction = LowBits(bits, format.fraction_bits);
  const int extra_bits = kDoubleFormat.fraction_bits - format.fraction_bits;
  if (exponent == format.max_exponent()) return sign | kDoubleFormat.infinity() | fraction << extra_bits;
  if (exponent == 0) {
    if (fraction == 0) return sign;
    const int shift = format.fraction_bits + 1 - static_cast<int>(std::bit_width(fraction));
    fraction = LowBits(fraction << shift, format.fraction_bits);
    exponent = 1 - shift;
  }
  const int biased = exponent - format.bias() + kDoubleFormat.bias();
  return sign | static_cast<uint64_t>(biased) << kDoubleFormat.fraction_bits | fraction << extra_bits;
}

uint64_t NarrowFromDoubleBits(uint64_t double_bits, uint32_t width) {
  if (width >= 64) return double_bits;
  const Format format = NarrowFormat(width);
  const uint64_t sign = double_bits >> 63 << (width - 1);
  const int exponent = static_cast<int>(double_bits >> kDoubleFormat.fraction_bits) & kDoubleFormat.max_exponent();
  const uint64_t fraction = LowBits(double_bits, kDoubleFormat.fraction_bits);
  const int extra_bits = kDoubleFormat.fraction_bits - format.fraction_bits;
  if (exponent == kDoubleFormat.max_exponent()) {
    const uint64_t payload = fraction >> extra_bits;
    const uint64_t quiet_bit = uint64_t{1} << (format.fraction_bits - 1);
    return sign | format.infinity() | (fraction != 0 && payload == 0 ? quiet_bit : payload);
  }
  if (exponent == 0) return sign;
  // The hidden bit adds one to the exponent field, and a carry out of the fraction adds another, as it should.
  const int biased = exponent - kDoubleFormat.bias() + format.bias();
  const uint64_t significand = fraction | uint64_t{1} << kDoubleFormat.fraction_bits;
  const uint64_t rounded = ShiftRightToNearestEven(significand, extra_bits + std::max(0, 1 - biased));
  const uint64_t magnitude = (static_cast<uint64_t>(std::max(0, biased - 1)) << format.fraction_bits) + rounded;
  return sign | std::min(magnitude, format.infinity());
}

}  // namespace dxilkit::ir
