#include "ir/interp/real_ops.h"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>

#include "ir/floats.h"

namespace dxilkit::interp {
namespace {

using ir::Opcode;

uint32_t FractionBits(uint32_t width) { return width == 16 ? 10 : width == 32 ? 23 : 52; }

uint64_t Flushed(uint64_t bits, uint32_t width, const Rules& rules) {
  return rules.flush_float_denormals && width == 32 && IsDenormal(bits, width) ? bits & SignBit(width) : bits;
}

// A predicate's four bits say whether it holds for equal, greater, less and unordered operands.
bool Holds(ir::Predicate predicate, double left, double right) {
  const int relation = left == right ? 0 : left > right ? 1 : left < right ? 2 : 3;
  return (static_cast<uint32_t>(predicate) >> relation & 1) != 0;
}

uint64_t IntegerToReal(const Integer& integer, bool is_signed, uint32_t width) {
  const Integer magnitude = is_signed ? integer.Magnitude() : integer;
  const uint32_t dropped = std::max(magnitude.SignificantBits(), kCellBits) - kCellBits;
  // The lowest bit stands for all that were dropped, so that ties still round the right way.
  const uint64_t top = magnitude.ShiftRight(dropped, false).low_word() | uint64_t{magnitude.TrailingZeros() < dropped};
  const double rounded = width == 32 ? static_cast<float>(top) : static_cast<double>(top);
  const double real = std::ldexp(rounded, static_cast<int>(dropped));
  return FromReal(is_signed && integer.is_negative() ? -real : real, width);
}

// `whole` has no fraction.
bool IsInRange(double whole, uint32_t width, bool is_signed) {
  const double end = std::ldexp(1.0, static_cast<int>(is_signed ? width - 1 : width));
  return std::isfinite(whole) && whole < end && whole >= (is_signed ? -end : 0);
}

void RealToInteger(const Operation& operation, uint32_t lane, const Rules& rules) {
  const bool is_signed = operation.inst.opcode == Opcode::kFPToSI;
  const Operand& result = operation.result;
  const double real = ToReal(operation[0].lane(lane)->bits, operation[0].width());
  if (rules.like_gpu || IsInRange(std::trunc(real), result.width(), is_signed)) {
    return SaturateToInteger(real, result.width(), is_signed).Write(result.lane(lane));
  }
  std::fill_n(result.lane(lane), result.shape->cells_per_lane, Cell::Poison());
}

}  // namespace

bool IsDenormal(uint64_t bits, uint32_t width) {
  const uint64_t magnitude = bits & ~SignBit(width);
  return magnitude != 0 && magnitude >> FractionBits(width) == 0;
}

double ToReal(uint64_t bits, uint32_t width, const Rules& rules) {
  // The host converts normal floats, which none of its modes can change.
  if (const auto real = std::bit_cast<float>(static_cast<uint32_t>(bits)); width == 32 && std::isnormal(real))
    return real;
  return std::bit_cast<double>(ir::WidenToDoubleBits(Flushed(bits, width, rules), width));
}

uint64_t FromReal(double real, uint32_t width, const Rules& rules) {
  if (width == 32 && std::fabs(real) >= FLT_MIN && std::fabs(real) <= FLT_MAX)
    return std::bit_cast<uint32_t>(static_cast<float>(real));
  // Hosts differ in the sign and payload of the NaNs that they make.
  constexpr uint64_t kQuietNan = 0x7FF8000000000000;
  const uint64_t bits = std::isnan(real) ? kQuietNan : std::bit_cast<uint64_t>(real);
  return Flushed(ir::NarrowFromDoubleBits(bits, width), width, rules);
}

double RealBinary(Opcode opcode, double left, double right) {
  switch (opcode) {
    case Opcode::kFAdd:
      return left + right;
    case Opcode::kFSub:
      return left - right;
    case Opcode::kFMul:
      return left * right;
    case Opcode::kFDiv:
      return left / right;
    default:
      return std::fmod(left, right);
  }
}

uint64_t TruncateToHalf(double real) {
  const uint64_t nearest = FromReal(real, kHalfBits);
  return std::fabs(ToReal(nearest, kHalfBits)) > std::fabs(real) ? nearest - 1 : nearest;
}

double RoundToEven(double real) {
  return std::isfinite(real) ? std::copysign(real - std::remainder(real, 1.0), real) : real;
}

double MinNumber(double left, double right) {
  return std::isnan(right) || left < right || (left == right && std::signbit(left)) ? left : right;
}

double MaxNumber(double left, double right) { return -MinNumber(-left, -right); }

Integer SaturateToInteger(double real, uint32_t width, bool is_signed) {
  if (std::isnan(real)) return {width, 0};
  const double whole = std::trunc(real);
  if (!IsInRange(whole, width, is_signed)) {
    const Integer least = is_signed ? Integer::SignedMin(width) : Integer(width, 0);
    return whole < 0 ? least : ~least;
  }
  int exponent = 0;
  std::frexp(whole, &exponent);
  const int shift = std::max(exponent - static_cast<int>(kCellBits), 0);
  const Integer magnitude = Integer(width, static_cast<uint64_t>(std::ldexp(std::fabs(whole), -shift))) << shift;
  return whole < 0 ? -magnitude : magnitude;
}

void CheckFastMath(const Operation& operation, uint32_t lane) {
  if (!operation.inst.Has(ir::kNoNans | ir::kNoInfs)) return;
  const auto is_excluded = [&](const Operand& operand) {
    if (!operand.shape->is_float) return false;
    const double real = ToReal(operand.lane(lane)->bits, operand.width());
    return (operation.inst.Has(ir::kNoNans) && std::isnan(real)) ||
           (operation.inst.Has(ir::kNoInfs) && std::isinf(real));
  };
  if (is_excluded(operation.result) || std::any_of(operation.operands.begin(), operation.operands.end(), is_excluded)) {
    *operation.result.lane(lane) = Cell::Poison();
  }
}

void RealOperation(const Operation& operation, uint32_t lane, const Rules& rules) {
  const Opcode opcode = operation.inst.opcode;
  const uint32_t width = operation.result.width();
  Cell& result = *operation.result.lane(lane);
  if (SpreadUndefined(operation.operands, lane, &result, width)) return;
  const auto real = [&](size_t index) {
    return ToReal(operation[index].lane(lane)->bits, operation[index].width(), rules);
  };
  switch (opcode) {
    case Opcode::kFPToUI:
    case Opcode::kFPToSI:
      return RealToInteger(operation, lane, rules);
    case Opcode::kUIToFP:
    case Opcode::kSIToFP: {
      const Integer integer = Integer::Read(operation[0].lane(lane), operation[0].width());
      result = {.bits = IntegerToReal(integer, opcode == Opcode::kSIToFP, width)};
      if (operation.inst.Has(ir::kNonNegative) && integer.is_negative()) result = Cell::Poison();
      return;
    }
    case Opcode::kFPTrunc:
    case Opcode::kFPExt:
      result = {.bits = FromReal(real(0), width, rules)};
      break;
    case Opcode::kFNeg:
      result = {.bits = operation[0].lane(lane)->bits ^ SignBit(width)};
      break;
    case Opcode::kFCmp:
      result = {.bits = Holds(operation.inst.predicate(), real(0), real(1))};
      break;
    default:
      result = {.bits = FromReal(RealBinary(opcode, real(0), real(1)), width, rules)};
  }
  CheckFastMath(operation, lane);
}

}  // namespace dxilkit::interp
