// The floating-point instructions on one lane. Halves and floats are computed as doubles and rounded once more, which
// for the basic operations gives the correctly rounded result.
#pragma once

#include <cstdint>

#include "ir/interp/cell.h"
#include "ir/interp/integer.h"

namespace dxilkit::interp {

// `width` is 16, 32 or 64.
double ToReal(uint64_t bits, uint32_t width, const Rules& rules = {});
uint64_t FromReal(double real, uint32_t width, const Rules& rules = {});
inline double Rounded(double real, uint32_t width, const Rules& rules = {}) {
  return ToReal(FromReal(real, width, rules), width);
}
// Direct3D rounds towards zero where it packs a half, so a large number becomes the largest half and not infinity.
uint64_t TruncateToHalf(double real);
inline uint64_t SignBit(uint32_t width) { return uint64_t{1} << (width - 1); }
bool IsDenormal(uint64_t bits, uint32_t width);

// fadd to frem, before rounding.
double RealBinary(ir::Opcode opcode, double left, double right);
double RoundToEven(double real);
// Both prefer a number to a NaN, and put -0 below +0.
double MinNumber(double left, double right);
double MaxNumber(double left, double right);
// Rounds towards zero and clamps; a NaN gives 0.
Integer SaturateToInteger(double real, uint32_t width, bool is_signed);

// fadd to frem, fneg, fcmp, and the casts from and to floating point.
void RealOperation(const Operation& operation, uint32_t lane, const Rules& rules);
// Makes the result poison where `nnan` or `ninf` is untrue.
void CheckFastMath(const Operation& operation, uint32_t lane);

}  // namespace dxilkit::interp
