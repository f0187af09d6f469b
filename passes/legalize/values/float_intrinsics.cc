// The expansions of the floating-point intrinsics that are exact without a DXIL operation.
#include <cmath>

#include "passes/legalize/values/expansion.h"
#include "passes/legalize/values/float_format.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

using ir::FoldingBuilder;
using ir::Intrinsic;

Value AsFloat(const IntrinsicCall& call, Value bits) {
  return call.math.Cast(Opcode::kBitCast, bits, call.math.module().types.ScalarOf(call.type));
}
Value Pattern(FoldingBuilder& math, Value bits, uint64_t pattern) {
  return math.module().Int(math.TypeOf(bits), pattern);
}
Value Magnitude(FoldingBuilder& math, Value bits) {
  return math.And(bits, Pattern(math, bits, FloatFormat(math.WidthOf(bits)).sign - 1));
}
Value IsNan(FoldingBuilder& math, Value real) { return math.Compare(Predicate::kUno, real, real); }

Value Fabs(const IntrinsicCall& call) { return AsFloat(call, Magnitude(call.math, call.math.AsInt(call[0]))); }

Value CopySign(const IntrinsicCall& call) {
  FoldingBuilder& math = call.math;
  const Value magnitude = Magnitude(math, math.AsInt(call[0]));
  const Value sign = math.And(math.AsInt(call[1]), Pattern(math, magnitude, FloatFormat(math.WidthOf(call[0])).sign));
  return AsFloat(call, math.Or(magnitude, sign));
}

Value MultiplyAdd(const IntrinsicCall& call) {
  return call.math.Binary(Opcode::kFAdd, call.math.Binary(Opcode::kFMul, call[0], call[1], call.flags), call[2],
                          call.flags);
}

Value Canonicalize(const IntrinsicCall& call) {
  return call.math.Binary(Opcode::kFMul, call[0], call.math.module().Float(call.type, 1));
}

enum class Rounding : uint8_t { kToEven, kToZero, kDown, kUp, kTiesAway };

// Adding a number that has no bits for a fraction rounds to even; the other ways correct that by one. No step may have
// fast-math flags.
template <Rounding kRounding>
Value RoundToWhole(const IntrinsicCall& call) {
  FoldingBuilder& math = call.math;
  const auto real = [&](double number) { return math.module().Float(call.type, number); };
  const Value large = real(std::ldexp(1.0, static_cast<int>(FloatFormat(math.WidthOf(call[0])).fraction_bits)));
  const Value size = Fabs(call);
  Value whole = math.Binary(Opcode::kFSub, math.Binary(Opcode::kFAdd, size, large), large);
  if (kRounding != Rounding::kToEven) {
    const Value went_up = math.Compare(Predicate::kOgt, whole, size);
    whole = math.Select(went_up, math.Binary(Opcode::kFSub, whole, real(1)), whole);
  }
  if (kRounding != Rounding::kToEven && kRounding != Rounding::kToZero) {
    const Value fraction = math.Binary(Opcode::kFSub, size, whole);
    Value grows = math.Compare(kRounding == Rounding::kTiesAway ? Predicate::kOge : Predicate::kOgt, fraction,
                               real(kRounding == Rounding::kTiesAway ? 0.5 : 0));
    if (kRounding != Rounding::kTiesAway) {
      grows = math.And(grows,
                       math.Compare(kRounding == Rounding::kUp ? Predicate::kOgt : Predicate::kOlt, call[0], real(0)));
    }
    whole = math.Select(grows, math.Binary(Opcode::kFAdd, whole, real(1)), whole);
  }
  const Value has_fraction = math.Compare(Predicate::kOlt, size, large);
  return math.Select(has_fraction, CopySign({math, {whole, call[0]}, call.type, 0}), call[0]);
}

enum class NanRule : uint8_t { kIgnore, kPropagate };

template <Predicate kFirstWins, NanRule kNanRule, bool kOrdersZeros>
Value Extreme(const IntrinsicCall& call) {
  FoldingBuilder& math = call.math;
  Value first_wins = math.Compare(kFirstWins, call[0], call[1]);
  if ((call.flags & ir::kNoNans) == 0) {
    first_wins = math.Or(first_wins, IsNan(math, call[kNanRule == NanRule::kIgnore ? 1 : 0]));
  }
  if (kOrdersZeros && (call.flags & ir::kNoSignedZeros) == 0) {
    const Value are_equal = math.Compare(Predicate::kOeq, call[0], call[1]);
    const Value is_ordered = math.IsNegative(math.AsInt(call[kFirstWins == Predicate::kOlt ? 0 : 1]));
    first_wins = math.Or(first_wins, math.And(are_equal, is_ordered));
  }
  return math.Select(first_wins, call[0], call[1]);
}

// The mask has a bit for signalling and for quiet NaNs, then one for each class from negative to positive infinity.
Value IsClass(const IntrinsicCall& call) {
  FoldingBuilder& math = call.math;
  const uint64_t mask = *math.module().AsUnsigned(call[1]);
  const FloatFormat format(math.WidthOf(call[0]));
  const Value bits = math.AsInt(call[0]);
  Value result = math.module().Zero(call.type);
  const auto test = [&](uint32_t bit, Value tested, uint64_t first, uint64_t end) {
    if ((mask >> bit & 1) == 0) return;
    const Value offset = math.Sub(tested, Pattern(math, bits, first));
    result = math.Or(result, math.Compare(Predicate::kUlt, offset, Pattern(math, bits, end - first)));
  };
  const uint64_t first_quiet = format.infinity + format.least_normal / 2;
  const Value magnitude = (mask & 3) != 0 ? Magnitude(math, bits) : bits;
  test(0, magnitude, format.infinity + 1, first_quiet);
  test(1, magnitude, first_quiet, format.sign);
  constexpr uint32_t kPositiveZeroBit = 6;
  const uint64_t bounds[] = {0, 1, format.least_normal, format.infinity, format.infinity + 1};
  for (uint32_t kind = 0; kind + 1 < std::size(bounds); ++kind) {
    test(kPositiveZeroBit + kind, bits, bounds[kind], bounds[kind + 1]);
    test(kPositiveZeroBit - 1 - kind, bits, format.sign + bounds[kind], format.sign + bounds[kind + 1]);
  }
  return result;
}

template <bool kIsSigned>
Value ToIntSaturating(const IntrinsicCall& call) {
  FoldingBuilder& math = call.math;
  ir::Module& module = math.module();
  const ir::TypeId scalar = module.types.ScalarOf(call.type);
  const uint32_t value_bits = module.types.width(scalar) - (kIsSigned ? 1 : 0);
  const double end = std::ldexp(1.0, static_cast<int>(value_bits));
  const ir::TypeId real = math.TypeOf(call[0]);
  const Value zero = module.Zero(call.type);
  const Value least = kIsSigned ? math.Shl(math.Like(zero, 1), value_bits) : zero;
  Value result = math.Cast(kIsSigned ? Opcode::kFPToSI : Opcode::kFPToUI, call[0], scalar);
  result = math.Select(math.Compare(Predicate::kOle, call[0], module.Float(real, kIsSigned ? -end : 0)), least, result);
  const Value is_large = math.Compare(Predicate::kOge, call[0], module.Float(real, end));
  result = math.Select(is_large, math.Not(least), result);
  return math.Select(IsNan(math, call[0]), zero, result);
}

constexpr auto kMinNum = Extreme<Predicate::kOlt, NanRule::kIgnore, false>;
constexpr auto kMaxNum = Extreme<Predicate::kOgt, NanRule::kIgnore, false>;
constexpr auto kMinimum = Extreme<Predicate::kOlt, NanRule::kPropagate, true>;
constexpr auto kMaximum = Extreme<Predicate::kOgt, NanRule::kPropagate, true>;

constexpr Expansion kFloatExpansions[] = {
    {Intrinsic::kFAbs, Fabs},
    {Intrinsic::kCopySign, CopySign},
    {Intrinsic::kFMulAdd, MultiplyAdd},
    {Intrinsic::kCanonicalize, Canonicalize},
    {Intrinsic::kRoundEven, RoundToWhole<Rounding::kToEven>},
    {Intrinsic::kRint, RoundToWhole<Rounding::kToEven>},
    {Intrinsic::kNearbyInt, RoundToWhole<Rounding::kToEven>},
    {Intrinsic::kTrunc, RoundToWhole<Rounding::kToZero>},
    {Intrinsic::kFloor, RoundToWhole<Rounding::kDown>},
    {Intrinsic::kCeil, RoundToWhole<Rounding::kUp>},
    {Intrinsic::kRound, RoundToWhole<Rounding::kTiesAway>},
    {Intrinsic::kMinNum, kMinNum},
    {Intrinsic::kMaxNum, kMaxNum},
    {Intrinsic::kMinimum, kMinimum},
    {Intrinsic::kMaximum, kMaximum},
    {Intrinsic::kMinimumNum, Extreme<Predicate::kOlt, NanRule::kIgnore, true>},
    {Intrinsic::kMaximumNum, Extreme<Predicate::kOgt, NanRule::kIgnore, true>},
    {Intrinsic::kIsFPClass, IsClass},
    {Intrinsic::kFPToSISat, ToIntSaturating<true>},
    {Intrinsic::kFPToUISat, ToIntSaturating<false>},
    {Intrinsic::kReduceFAdd, Reduce<PlainBinary<Opcode::kFAdd>>},
    {Intrinsic::kReduceFMul, Reduce<PlainBinary<Opcode::kFMul>>},
    {Intrinsic::kReduceFMin, Reduce<kMinNum>},
    {Intrinsic::kReduceFMax, Reduce<kMaxNum>},
    {Intrinsic::kReduceFMinimum, Reduce<kMinimum>},
    {Intrinsic::kReduceFMaximum, Reduce<kMaximum>},
};

}  // namespace

std::span<const Expansion> FloatExpansions() { return kFloatExpansions; }

}  // namespace dxilkit::passes
