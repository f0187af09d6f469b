#include "ir/interp/intrinsics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "absl/container/inlined_vector.h"
#include "ir/interp/integer.h"
#include "ir/interp/integer_ops.h"
#include "ir/interp/real_ops.h"

namespace dxilkit::interp {

using Integers = absl::Span<const Integer>;
using Reals = std::array<double, 3>;
// Nothing stands for poison.
using Outcome = std::optional<Integer>;

struct Formula {
  ir::Intrinsic intrinsic;
  void (*evaluate)(const Formula& formula, const Operation& call, const Rules& rules);
  // What `evaluate` applies to each lane, or folds the lanes with.
  Outcome (*of_integers)(Integers) = nullptr;
  double (*of_reals)(const Reals&, uint32_t width) = nullptr;
};

namespace {

using ir::Intrinsic;
using ir::Opcode;

template <Opcode kOpcode, bool kIsSigned>
Outcome Saturating(Integers in) {
  const uint32_t width = in[0].width();
  if (kOpcode == Opcode::kShl && in[1].AtMost(width) == width) return std::nullopt;
  const Integer exact = ExactBinary(kOpcode, in[0], in[1], kIsSigned);
  if (exact.Fits(width, kIsSigned)) return exact.Resized(width, false);
  const Integer least = kIsSigned ? Integer::SignedMin(width) : Integer(width, 0);
  return exact.is_negative() ? least : ~least;
}

template <bool kIsMax, bool kIsSigned>
Outcome Extreme(Integers in) {
  return in[0].IsLess(in[1], kIsSigned) == kIsMax ? in[1] : in[0];
}

template <bool kIsSigned>
Outcome ThreeWay(Integers in) {
  return in[0].IsLess(in[1], kIsSigned) ? Integer::AllOnes(2) : Integer(2, in[0] == in[1] ? 0 : 1);
}

template <bool kIsLeft>
Outcome FunnelShift(Integers in) {
  const uint32_t width = in[0].width();
  const uint32_t amount = in[2].Divide(Integer(width, width), false).second.AtMost(width);
  const uint32_t left = kIsLeft ? amount : width - amount;
  return in[0] << left | in[1].ShiftRight(width - left, false);
}

// Reverses the order of groups of bits.
template <uint32_t kGroup>
Outcome Reverse(Integers in) {
  const uint32_t width = in[0].width();
  if (width % kGroup != 0) return std::nullopt;
  Integer result(width, 0);
  for (uint32_t bit = 0; bit < width; ++bit) {
    if (in[0].Bit(bit)) result.SetBit(width - kGroup - bit / kGroup * kGroup + bit % kGroup);
  }
  return result;
}

template <bool kIsLeading>
Outcome CountZeros(Integers in) {
  if (in[0].is_zero() && !in[1].is_zero()) return std::nullopt;
  return Integer(in[0].width(), kIsLeading ? in[0].width() - in[0].SignificantBits() : in[0].TrailingZeros());
}

Outcome Abs(Integers in) { return in[0].Magnitude().is_negative() && !in[1].is_zero() ? Outcome() : in[0].Magnitude(); }

double PropagateNan(const Reals& in, double otherwise) {
  return std::isunordered(in[0], in[1]) ? in[0] + in[1] : otherwise;
}

double FusedMultiplyAdd(const Reals& in, uint32_t width) {
  if (width != 32) return std::fma(in[0], in[1], in[2]);
  return std::fma(static_cast<float>(in[0]), static_cast<float>(in[1]), static_cast<float>(in[2]));
}

void IntegerLane(const Formula& formula, const Operation& call, uint32_t lane) {
  absl::InlinedVector<Integer, 3> arguments;
  for (const Operand& operand : call.operands) arguments.push_back(Integer::Read(operand.lane(lane), operand.width()));
  if (const Outcome outcome = formula.of_integers(arguments)) {
    return outcome->Resized(call.result.width(), true).Write(call.result.lane(lane));
  }
  std::fill_n(call.result.lane(lane), call.result.shape->cells_per_lane, Cell::Poison());
}

void RealLane(const Formula& formula, const Operation& call, uint32_t lane, const Rules& rules) {
  Reals arguments{};
  for (size_t index = 0; index < call.operands.size(); ++index) {
    const uint64_t bits = call[index].lane(lane)->bits;
    const uint32_t width = std::min(call[index].width(), kCellBits);
    arguments[index] =
        call[index].shape->is_float ? ToReal(bits, width, rules) : static_cast<double>(SignExtend(bits, width));
  }
  *call.result.lane(lane) = {
      .bits = FromReal(formula.of_reals(arguments, call.result.width()), call.result.width(), rules)};
  CheckFastMath(call, lane);
}

void EachLane(const Formula& formula, const Operation& call, const Rules& rules) {
  for (uint32_t lane = 0; lane < call.result.lanes(); ++lane) {
    if (SpreadUndefined(call.operands, lane, call.result.lane(lane), call.result.width())) continue;
    if (formula.of_integers != nullptr) IntegerLane(formula, call, lane);
    if (formula.of_reals != nullptr) RealLane(formula, call, lane, rules);
  }
}

template <bool kIsSigned>
void SaturatingCast(const Formula& /*formula*/, const Operation& call, const Rules& /*rules*/) {
  for (uint32_t lane = 0; lane < call.result.lanes(); ++lane) {
    if (SpreadUndefined(call.operands, lane, call.result.lane(lane), call.result.width())) continue;
    const double real = ToReal(call[0].lane(lane)->bits, call[0].width());
    SaturateToInteger(real, call.result.width(), kIsSigned).Write(call.result.lane(lane));
  }
}

template <Opcode kOpcode, bool kIsSigned>
void WithOverflow(const Formula& /*formula*/, const Operation& call, const Rules& /*rules*/) {
  const Operand values{call[0].shape, call.result.cells};
  Cell* overflows = call.result.cells + values.shape->cells;
  const uint32_t width = values.width();
  for (uint32_t lane = 0; lane < values.lanes(); ++lane) {
    SpreadUndefined(call.operands, lane, overflows + lane, 1);
    if (SpreadUndefined(call.operands, lane, values.lane(lane), width)) continue;
    const Integer exact = ExactBinary(kOpcode, Integer::Read(call[0].lane(lane), width),
                                      Integer::Read(call[1].lane(lane), width), kIsSigned);
    exact.Resized(width, false).Write(values.lane(lane));
    overflows[lane] = {.bits = !exact.Fits(width, kIsSigned)};
  }
}

void ReduceReals(const Formula& formula, const Operation& call) {
  const Operand& vector = call.operands.back();
  double total = ToReal(call[0].bits(), vector.width());
  for (const Cell& cell : vector.all()) {
    total = Rounded(formula.of_reals({total, ToReal(cell.bits, vector.width())}, vector.width()), vector.width());
  }
  *call.result.cells = {.bits = FromReal(total, vector.width())};
}

void Reduce(const Formula& formula, const Operation& call, const Rules& /*rules*/) {
  const Operand& vector = call.operands.back();
  for (uint32_t lane = 0; lane < vector.lanes(); ++lane) {
    if (SpreadUndefined({&vector, 1}, lane, call.result.cells, vector.width())) return;
  }
  if (SpreadUndefined(call.operands, 0, call.result.cells, vector.width())) return;
  if (call.result.shape->is_float) return ReduceReals(formula, call);
  Integer total = Integer::Read(vector.cells, vector.width());
  for (uint32_t lane = 1; lane < vector.lanes(); ++lane) {
    total = formula.of_integers({total, Integer::Read(vector.lane(lane), vector.width())}).value_or(total);
  }
  total.Write(call.result.cells);
}

void FirstSetLane(const Formula& /*formula*/, const Operation& call, const Rules& /*rules*/) {
  uint32_t lane = 0;
  for (; lane < call[0].lanes(); ++lane) {
    if (SpreadUndefined(call.operands, lane, call.result.cells, call.result.width())) return;
    if (!Integer::Read(call[0].lane(lane), call[0].width()).is_zero()) break;
  }
  Integer(call.result.width(), lane).Write(call.result.cells);
  if (lane == call[0].lanes() && call[1].bits() != 0) *call.result.cells = Cell::Poison();
}

void PassThrough(const Formula& /*formula*/, const Operation& call, const Rules& /*rules*/) {
  std::copy_n(call[0].cells, call.result.shape->cells, call.result.cells);
}

void Ignore(const Formula& /*formula*/, const Operation& /*call*/, const Rules& /*rules*/) {}

#define DXILKIT_REAL(expression) \
  nullptr, [](const Reals& in, [[maybe_unused]] uint32_t width) -> double { return expression; }
constexpr Formula kFormulas[] = {
    {Intrinsic::kAbs, EachLane, Abs},
    {Intrinsic::kSMax, EachLane, Extreme<true, true>},
    {Intrinsic::kSMin, EachLane, Extreme<false, true>},
    {Intrinsic::kUMax, EachLane, Extreme<true, false>},
    {Intrinsic::kUMin, EachLane, Extreme<false, false>},
    {Intrinsic::kSCmp, EachLane, ThreeWay<true>},
    {Intrinsic::kUCmp, EachLane, ThreeWay<false>},
    {Intrinsic::kFShl, EachLane, FunnelShift<true>},
    {Intrinsic::kFShr, EachLane, FunnelShift<false>},
    {Intrinsic::kBSwap, EachLane, Reverse<kByteBits>},
    {Intrinsic::kBitReverse, EachLane, Reverse<1>},
    {Intrinsic::kCtpop, EachLane, [](Integers in) { return Outcome(Integer(in[0].width(), in[0].CountOnes())); }},
    {Intrinsic::kCtlz, EachLane, CountZeros<true>},
    {Intrinsic::kCttz, EachLane, CountZeros<false>},
    {Intrinsic::kSAddSat, EachLane, Saturating<Opcode::kAdd, true>},
    {Intrinsic::kUAddSat, EachLane, Saturating<Opcode::kAdd, false>},
    {Intrinsic::kSSubSat, EachLane, Saturating<Opcode::kSub, true>},
    {Intrinsic::kUSubSat, EachLane, Saturating<Opcode::kSub, false>},
    {Intrinsic::kSShlSat, EachLane, Saturating<Opcode::kShl, true>},
    {Intrinsic::kUShlSat, EachLane, Saturating<Opcode::kShl, false>},
    {Intrinsic::kSAddWithOverflow, WithOverflow<Opcode::kAdd, true>},
    {Intrinsic::kUAddWithOverflow, WithOverflow<Opcode::kAdd, false>},
    {Intrinsic::kSSubWithOverflow, WithOverflow<Opcode::kSub, true>},
    {Intrinsic::kUSubWithOverflow, WithOverflow<Opcode::kSub, false>},
    {Intrinsic::kSMulWithOverflow, WithOverflow<Opcode::kMul, true>},
    {Intrinsic::kUMulWithOverflow, WithOverflow<Opcode::kMul, false>},
    {Intrinsic::kReduceAdd, Reduce, [](Integers in) { return Outcome(in[0] + in[1]); }},
    {Intrinsic::kReduceMul, Reduce, [](Integers in) { return Outcome(in[0] * in[1]); }},
    {Intrinsic::kReduceAnd, Reduce, [](Integers in) { return Outcome(in[0] & in[1]); }},
    {Intrinsic::kReduceOr, Reduce, [](Integers in) { return Outcome(in[0] | in[1]); }},
    {Intrinsic::kReduceXor, Reduce, [](Integers in) { return Outcome(in[0] ^ in[1]); }},
    {Intrinsic::kReduceSMax, Reduce, Extreme<true, true>},
    {Intrinsic::kReduceSMin, Reduce, Extreme<false, true>},
    {Intrinsic::kReduceUMax, Reduce, Extreme<true, false>},
    {Intrinsic::kReduceUMin, Reduce, Extreme<false, false>},
    {Intrinsic::kReduceFAdd, Reduce, DXILKIT_REAL(in[0] + in[1])},
    {Intrinsic::kReduceFMul, Reduce, DXILKIT_REAL(in[0] * in[1])},
    {Intrinsic::kReduceFMax, Reduce, DXILKIT_REAL(MaxNumber(in[0], in[1]))},
    {Intrinsic::kReduceFMin, Reduce, DXILKIT_REAL(MinNumber(in[0], in[1]))},
    {Intrinsic::kFAbs, EachLane, DXILKIT_REAL(std::fabs(in[0]))},
    {Intrinsic::kCopySign, EachLane, DXILKIT_REAL(std::copysign(in[0], in[1]))},
    {Intrinsic::kFloor, EachLane, DXILKIT_REAL(std::floor(in[0]))},
    {Intrinsic::kCeil, EachLane, DXILKIT_REAL(std::ceil(in[0]))},
    {Intrinsic::kTrunc, EachLane, DXILKIT_REAL(std::trunc(in[0]))},
    {Intrinsic::kRound, EachLane, DXILKIT_REAL(std::round(in[0]))},
    {Intrinsic::kRoundEven, EachLane, DXILKIT_REAL(RoundToEven(in[0]))},
    {Intrinsic::kRint, EachLane, DXILKIT_REAL(RoundToEven(in[0]))},
    {Intrinsic::kNearbyInt, EachLane, DXILKIT_REAL(RoundToEven(in[0]))},
    {Intrinsic::kMinNum, EachLane, DXILKIT_REAL(MinNumber(in[0], in[1]))},
    {Intrinsic::kMaxNum, EachLane, DXILKIT_REAL(MaxNumber(in[0], in[1]))},
    {Intrinsic::kMinimum, EachLane, DXILKIT_REAL(PropagateNan(in, MinNumber(in[0], in[1])))},
    {Intrinsic::kMaximum, EachLane, DXILKIT_REAL(PropagateNan(in, MaxNumber(in[0], in[1])))},
    {Intrinsic::kFma, EachLane, DXILKIT_REAL(FusedMultiplyAdd(in, width))},
    {Intrinsic::kFMulAdd, EachLane, DXILKIT_REAL(Rounded(in[0] * in[1], width) + in[2])},
    {Intrinsic::kSqrt, EachLane, DXILKIT_REAL(std::sqrt(in[0]))},
    {Intrinsic::kSin, EachLane, DXILKIT_REAL(std::sin(in[0]))},
    {Intrinsic::kCos, EachLane, DXILKIT_REAL(std::cos(in[0]))},
    {Intrinsic::kTan, EachLane, DXILKIT_REAL(std::tan(in[0]))},
    {Intrinsic::kAsin, EachLane, DXILKIT_REAL(std::asin(in[0]))},
    {Intrinsic::kAcos, EachLane, DXILKIT_REAL(std::acos(in[0]))},
    {Intrinsic::kAtan, EachLane, DXILKIT_REAL(std::atan(in[0]))},
    {Intrinsic::kAtan2, EachLane, DXILKIT_REAL(std::atan2(in[0], in[1]))},
    {Intrinsic::kSinh, EachLane, DXILKIT_REAL(std::sinh(in[0]))},
    {Intrinsic::kCosh, EachLane, DXILKIT_REAL(std::cosh(in[0]))},
    {Intrinsic::kTanh, EachLane, DXILKIT_REAL(std::tanh(in[0]))},
    {Intrinsic::kExp, EachLane, DXILKIT_REAL(std::exp(in[0]))},
    {Intrinsic::kExp2, EachLane, DXILKIT_REAL(std::exp2(in[0]))},
    {Intrinsic::kExp10, EachLane, DXILKIT_REAL(std::pow(10.0, in[0]))},
    {Intrinsic::kLog, EachLane, DXILKIT_REAL(std::log(in[0]))},
    {Intrinsic::kLog2, EachLane, DXILKIT_REAL(std::log2(in[0]))},
    {Intrinsic::kLog10, EachLane, DXILKIT_REAL(std::log10(in[0]))},
    {Intrinsic::kPow, EachLane, DXILKIT_REAL(std::pow(in[0], in[1]))},
    {Intrinsic::kPowI, EachLane, DXILKIT_REAL(std::pow(in[0], in[1]))},
    {Intrinsic::kFPToSISat, SaturatingCast<true>},
    {Intrinsic::kFPToUISat, SaturatingCast<false>},
    {Intrinsic::kFirstSetLane, FirstSetLane},
    {Intrinsic::kExpect, PassThrough},
    {Intrinsic::kSsaCopy, PassThrough},
    {Intrinsic::kDebug, Ignore},
    {Intrinsic::kDoNothing, Ignore},
    {Intrinsic::kSideEffect, Ignore},
    {Intrinsic::kInvariantStart, Ignore},
    {Intrinsic::kInvariantEnd, Ignore},
    {Intrinsic::kNoAliasScope, Ignore},
    {Intrinsic::kConvergence, Ignore},
};
#undef DXILKIT_REAL

}  // namespace

const Formula* FormulaOf(Intrinsic intrinsic) {
  for (const Formula& formula : kFormulas) {
    if (formula.intrinsic == intrinsic) return &formula;
  }
  return nullptr;
}

void EvaluateIntrinsic(const Formula& formula, const Operation& call, const Rules& rules) {
  formula.evaluate(formula, call, rules);
}

}  // namespace dxilkit::interp
