#include "ir/interp/integer_ops.h"

#include <algorithm>
#include <optional>

namespace dxilkit::interp {
namespace {

using ir::Opcode;
using ir::Predicate;

struct Tracked {
  Integer bits;
  Integer undefined;
};

Tracked ReadTracked(const Operand& operand, uint32_t lane) {
  return {Integer::Read(operand.lane(lane), operand.width()),
          Integer::Read(operand.lane(lane), operand.width(), &Cell::undefined)};
}

bool IsPoison(const Operand& operand, uint32_t lane) {
  const Cell* cells = operand.lane(lane);
  return std::any_of(cells, cells + operand.shape->cells_per_lane, [](const Cell& cell) { return cell.is_poison; });
}

// Nothing stands for poison.
void WriteTracked(const std::optional<Tracked>& value, const Operand& result, uint32_t lane) {
  if (value) return value->bits.Write(result.lane(lane), value->undefined);
  std::fill_n(result.lane(lane), result.shape->cells_per_lane, Cell::Poison());
}

bool IsSignedDivision(Opcode opcode) { return opcode == Opcode::kSDiv || opcode == Opcode::kSRem; }

// Whether LLVM and a GPU agree on the result for this right operand, whatever the left one.
bool IsOrdinary(Opcode opcode, uint64_t right, uint32_t width) {
  if (ir::IsShift(opcode)) return right < width;
  return !ir::IsDivision(opcode) || (right != 0 && SignExtend(right, width) != -1);
}

Fault CheckDivision(Opcode opcode, const Tracked& left, const Tracked& right) {
  if (right.bits.is_zero()) return right.undefined.is_zero() ? "division by zero" : "division by an undefined value";
  const bool overflows = left.bits == Integer::SignedMin(left.bits.width()) && (~right.bits).is_zero();
  return IsSignedDivision(opcode) && overflows ? "signed division overflows" : nullptr;
}

bool BreaksFlags(const ir::Inst& inst, const Integer& left, const Integer& right) {
  const uint32_t width = left.width();
  if (inst.Has(ir::kNoSignedWrap) && !ExactBinary(inst.opcode, left, right, true).Fits(width, true)) return true;
  if (inst.Has(ir::kNoUnsignedWrap) && !ExactBinary(inst.opcode, left, right, false).Fits(width, false)) return true;
  if (inst.Has(ir::kDisjoint)) return !(left & right).is_zero();
  if (!inst.Has(ir::kExact)) return false;
  if (ir::IsShift(inst.opcode)) return left.TrailingZeros() < right.low_word();
  return !left.Divide(right, IsSignedDivision(inst.opcode)).second.is_zero();
}

std::optional<Tracked> Shift(Opcode opcode, const Tracked& value, const Tracked& amount) {
  const uint32_t width = value.bits.width();
  if ((amount.bits | amount.undefined).AtMost(width) == width) return std::nullopt;
  if (!amount.undefined.is_zero()) return Tracked{value.bits, Integer::AllOnes(width)};
  const uint32_t places = amount.bits.AtMost(width);
  if (opcode == Opcode::kShl) return Tracked{value.bits << places, value.undefined << places};
  const bool is_signed = opcode == Opcode::kAShr;
  return Tracked{value.bits.ShiftRight(places, is_signed), value.undefined.ShiftRight(places, is_signed)};
}

std::optional<Tracked> Compute(Opcode opcode, const Tracked& left, const Tracked& right) {
  if (ir::IsShift(opcode)) return Shift(opcode, left, right);
  const Integer either = left.undefined | right.undefined;
  const Integer carried = either | -either;  // From the lowest undefined bit up.
  switch (opcode) {
    case Opcode::kAdd:
      return Tracked{left.bits + right.bits, carried};
    case Opcode::kSub:
      return Tracked{left.bits - right.bits, carried};
    case Opcode::kMul:
      return Tracked{left.bits * right.bits, carried};
    case Opcode::kAnd:
      return Tracked{left.bits & right.bits, either & (left.bits | left.undefined) & (right.bits | right.undefined)};
    case Opcode::kOr:
      return Tracked{left.bits | right.bits, either & ~(left.bits | right.bits)};
    case Opcode::kXor:
      return Tracked{left.bits ^ right.bits, either};
    default:
      const auto [quotient, remainder] = left.bits.Divide(right.bits, IsSignedDivision(opcode));
      return Tracked{opcode == Opcode::kUDiv || opcode == Opcode::kSDiv ? quotient : remainder,
                     either.is_zero() ? either : Integer::AllOnes(either.width())};
  }
}

bool IsLess(uint64_t left, uint64_t right, uint32_t width, bool is_signed) {
  return is_signed ? SignExtend(left, width) < SignExtend(right, width) : left < right;
}

bool IsPlain(const Operation& operation, uint32_t lane) {
  return operation.inst.flags == 0 && operation[0].width() <= kCellBits && operation[0].lane(lane)->is_defined() &&
         operation.operands.back().lane(lane)->is_defined();
}

uint64_t WrappingDivision(Opcode opcode, uint64_t left, uint64_t right, uint32_t width) {
  if (right == 0) return UINT64_MAX;
  if (!IsSignedDivision(opcode)) return opcode == Opcode::kUDiv ? left / right : left % right;
  const int64_t dividend = SignExtend(left, width);
  const int64_t divisor = SignExtend(right, width);
  if (divisor == -1) return opcode == Opcode::kSDiv ? 0 - left : 0;
  return static_cast<uint64_t>(opcode == Opcode::kSDiv ? dividend / divisor : dividend % divisor);
}

}  // namespace

uint64_t WrappingBinary(Opcode opcode, uint64_t left, uint64_t right, uint32_t width) {
  switch (opcode) {
    case Opcode::kAdd:
      return LowBits(left + right, width);
    case Opcode::kSub:
      return LowBits(left - right, width);
    case Opcode::kMul:
      return LowBits(left * right, width);
    case Opcode::kShl:
      return LowBits(left << right % width, width);
    case Opcode::kLShr:
      return left >> right % width;
    case Opcode::kAShr:
      return LowBits(static_cast<uint64_t>(SignExtend(left, width) >> right % width), width);
    case Opcode::kAnd:
      return left & right;
    case Opcode::kOr:
      return left | right;
    case Opcode::kXor:
      return left ^ right;
    default:
      return LowBits(WrappingDivision(opcode, left, right, width), width);
  }
}

bool IntegerPredicateHolds(Predicate predicate, bool is_less, bool is_equal) {
  switch (predicate) {
    case Predicate::kEq:
      return is_equal;
    case Predicate::kNe:
      return !is_equal;
    case Predicate::kUlt:
    case Predicate::kSlt:
      return is_less;
    case Predicate::kUle:
    case Predicate::kSle:
      return is_less || is_equal;
    case Predicate::kUge:
    case Predicate::kSge:
      return !is_less;
    default:
      return !is_less && !is_equal;
  }
}

uint64_t MinOrMax(uint64_t left, uint64_t right, uint32_t width, bool is_max, bool is_signed) {
  return IsLess(left, right, width, is_signed) == is_max ? right : left;
}

Integer ExactBinary(Opcode opcode, const Integer& left, const Integer& right, bool is_signed) {
  const uint32_t wide = 2 * left.width() + 1;
  const Integer first = left.Resized(wide, is_signed);
  if (opcode == Opcode::kShl) return first << right.AtMost(left.width());
  const Integer second = right.Resized(wide, is_signed);
  if (opcode == Opcode::kMul) return first * second;
  return opcode == Opcode::kAdd ? first + second : first - second;
}

Fault IntegerBinary(const Operation& operation, uint32_t lane, const Rules& rules) {
  const Opcode opcode = operation.inst.opcode;
  const uint32_t width = operation.result.width();
  const uint64_t right_bits = operation[1].lane(lane)->bits;
  if (IsPlain(operation, lane) && (rules.like_gpu || IsOrdinary(opcode, right_bits, width))) {
    *operation.result.lane(lane) = {.bits = WrappingBinary(opcode, operation[0].lane(lane)->bits, right_bits, width)};
    return nullptr;
  }
  const Tracked left = ReadTracked(operation[0], lane);
  const Tracked right = ReadTracked(operation[1], lane);
  if (ir::IsDivision(opcode)) {
    if (rules.like_gpu && SpreadUndefined(operation.operands, lane, operation.result.lane(lane), width)) return nullptr;
    if (IsPoison(operation[1], lane)) return "division by poison";
    if (const Fault fault = CheckDivision(opcode, left, right)) return fault;
  }
  const bool is_poison = IsPoison(operation[0], lane) || IsPoison(operation[1], lane) ||
                         (operation.inst.flags != 0 && (!(left.undefined | right.undefined).is_zero() ||
                                                        BreaksFlags(operation.inst, left.bits, right.bits)));
  WriteTracked(is_poison ? std::nullopt : Compute(opcode, left, right), operation.result, lane);
  return nullptr;
}

void IntegerCompare(const Operation& operation, uint32_t lane) {
  const Predicate predicate = operation.inst.predicate();
  Cell& result = *operation.result.lane(lane);
  if (IsPlain(operation, lane)) {
    const uint64_t left = operation[0].lane(lane)->bits;
    const uint64_t right = operation[1].lane(lane)->bits;
    result = {.bits = IntegerPredicateHolds(predicate, IsLess(left, right, operation[0].width(), IsSigned(predicate)),
                                            left == right)};
    return;
  }
  const Tracked left = ReadTracked(operation[0], lane);
  const Tracked right = ReadTracked(operation[1], lane);
  if (SpreadUndefined(operation.operands, lane, &result, 1)) {
    const bool surely_differ = !((left.bits ^ right.bits) & ~(left.undefined | right.undefined)).is_zero();
    if (result.is_poison || !ir::IsEquality(predicate) || !surely_differ) return;
  }
  result = {.bits = IntegerPredicateHolds(predicate, left.bits.IsLess(right.bits, IsSigned(predicate)),
                                          left.bits == right.bits)};
  if (operation.inst.Has(ir::kSameSign) && left.bits.is_negative() != right.bits.is_negative()) result = Cell::Poison();
}

void IntegerResize(const Operation& operation, uint32_t lane) {
  const ir::Inst& inst = operation.inst;
  const bool is_signed = inst.opcode == Opcode::kSExt;
  const uint32_t width = operation.result.width();
  if (IsPlain(operation, lane) && width <= kCellBits) {
    const uint64_t bits = operation[0].lane(lane)->bits;
    const uint64_t extended = is_signed ? static_cast<uint64_t>(SignExtend(bits, operation[0].width())) : bits;
    *operation.result.lane(lane) = {.bits = LowBits(extended, width)};
    return;
  }
  const Tracked value = ReadTracked(operation[0], lane);
  const bool is_poison = IsPoison(operation[0], lane) || (inst.flags != 0 && !value.undefined.is_zero()) ||
                         (inst.Has(ir::kNonNegative) && value.bits.is_negative()) ||
                         (inst.Has(ir::kNoUnsignedWrap) && !value.bits.Fits(width, false)) ||
                         (inst.Has(ir::kNoSignedWrap) && !value.bits.Fits(width, true));
  const Tracked resized{value.bits.Resized(width, is_signed), value.undefined.Resized(width, is_signed)};
  WriteTracked(is_poison ? std::nullopt : std::optional(resized), operation.result, lane);
}

}  // namespace dxilkit::interp
