#include "passes/lower/expansions.h"

#include <bit>
#include <limits>
#include <numbers>
#include <optional>

#include "passes/support/ir_names.h"

namespace dxilkit::passes::expand {
namespace {

using dxil::Op;

constexpr double kInfinity = std::numeric_limits<double>::infinity();

Value Abs(OpBuilder& math, Value real) { return math.Op(Op::kFAbs, {real}); }
Value Negate(OpBuilder& math, Value real) { return math.Sub(math.Number(real, -0.0), real); }

// Before shader model 6.9 the tests for special values take only floats.
Value AsFloat(OpBuilder& math, Value real) { return math.builder().Cast(Opcode::kFPExt, real, ir::kFloat); }

}  // namespace

Value Atan2(OpBuilder& math, Scalars in) {
  const Value y = in[0];
  const Value x = in[1];
  const Value angle = math.Op(Op::kAtan, {math.Div(y, x)});
  const Value is_below = math.Compare(Predicate::kOlt, y, 0);
  const auto turn = [&](double size) { return math.Select(is_below, math.Number(x, -size), math.Number(x, size)); };
  const Value behind = math.Add(angle, turn(std::numbers::pi));
  const Value off_axis = math.Select(math.Compare(Predicate::kOlt, x, 0), behind, angle);
  const Value on_axis = turn(std::numbers::pi / 2);
  return math.Select(math.Compare(Predicate::kOeq, x, 0), on_axis, off_axis);
}

Value IsInfinite(OpBuilder& math, Scalars in) {
  if (math.TypeOf(in[0]) != ir::kDouble) return math.Op(Op::kIsInf, {AsFloat(math, in[0])});
  return math.builder().Compare(Predicate::kOeq, Abs(math, in[0]), math.Number(in[0], kInfinity));
}

Value IsNan(OpBuilder& math, Scalars in) {
  if (math.TypeOf(in[0]) != ir::kDouble) return math.Op(Op::kIsNaN, {AsFloat(math, in[0])});
  return math.builder().Compare(Predicate::kUno, in[0], in[0]);
}

Value Lerp(OpBuilder& math, Scalars in) { return math.Add(in[0], math.Mul(in[2], math.Sub(in[1], in[0]))); }

// As in HLSL, a negative base gives NaN.
Value Power(OpBuilder& math, Scalars in) { return math.Op(Op::kExp, {math.Mul(math.Op(Op::kLog, {in[0]}), in[1])}); }

Value IntegerPower(OpBuilder& math, Scalars in) {
  ir::Builder& builder = math.builder();
  const Value one = math.Number(in[0], 1);
  if (const std::optional<int64_t> exponent = math.module().AsSigned(in[1])) {
    const uint64_t count = *exponent < 0 ? 0 - static_cast<uint64_t>(*exponent) : static_cast<uint64_t>(*exponent);
    Value product = count == 0 ? one : in[0];
    for (int bit = static_cast<int>(std::bit_width(count)) - 2; bit >= 0; --bit) {
      product = math.Mul(product, product);
      if ((count >> bit & 1) != 0) product = math.Mul(product, in[0]);
    }
    return *exponent < 0 ? math.Div(one, product) : product;
  }
  const Value size = Power(math, {Abs(math, in[0]), builder.Cast(Opcode::kSIToFP, in[1], math.TypeOf(in[0]))});
  const Value is_odd = builder.ResizeInt(in[1], ir::kI1, false);
  const Value flips = builder.Binary(Opcode::kAnd, is_odd, math.Compare(Predicate::kOlt, in[0], 0));
  const Value power = math.Select(flips, Negate(math, size), size);
  return math.Select(math.Compare(Predicate::kEq, in[1], 0), one, power);
}

Value RoundAway(OpBuilder& math, Scalars in) {
  const Value whole = math.Op(Op::kRound_z, {in[0]});
  const Value is_far = math.Compare(Predicate::kOge, Abs(math, math.Sub(in[0], whole)), 0.5);
  const Value step =
      math.Select(math.Compare(Predicate::kOlt, in[0], 0), math.Number(whole, -1), math.Number(whole, 1));
  return math.Select(is_far, math.Add(whole, step), whole);
}

Value ScaleByPowerOfTwo(OpBuilder& math, Scalars in) {
  return math.Mul(in[0], math.Op(Op::kExp, {math.builder().Cast(Opcode::kSIToFP, in[1], math.TypeOf(in[0]))}));
}

Value Sign(OpBuilder& math, Scalars in) {
  const bool is_float = math.module().types.IsFloat(math.TypeOf(in[0]));
  const Value is_positive = math.Compare(is_float ? Predicate::kOgt : Predicate::kSgt, in[0], 0);
  const Value otherwise = math.builder().Cast(Opcode::kZExt, is_positive, ir::kI32);
  return math.Select(math.Compare(is_float ? Predicate::kOlt : Predicate::kSlt, in[0], 0), math.Number(otherwise, -1),
                     otherwise);
}

Values Ballot(OpBuilder& math, Scalars in) {
  const Value words = math.Op(Op::kWaveActiveBallot, in);
  return {math.Field(words, 0, ir::kI32), math.Field(words, 1, ir::kI32), math.Field(words, 2, ir::kI32),
          math.Field(words, 3, ir::kI32)};
}

Values Cross(OpBuilder& math, Scalars in) {
  constexpr size_t kLanes = 3;
  if (in.size() != 2 * kLanes) return {};
  Values result;
  for (size_t lane = 0; lane < kLanes; ++lane) {
    const size_t next = (lane + 1) % kLanes;
    const size_t last = (lane + 2) % kLanes;
    const Value forward = math.Mul(in[next], in[kLanes + last]);
    result.push_back(math.Sub(forward, math.Mul(in[last], in[kLanes + next])));
  }
  return result;
}

Values Normalize(OpBuilder& math, Scalars in) {
  Values twice(in.begin(), in.end());
  twice.insert(twice.end(), in.begin(), in.end());
  const Value factor = math.Op(Op::kRsqrt, {Dot(math, Op::kFMad, twice)});
  Values result;
  for (const Value lane : in) result.push_back(math.Mul(lane, factor));
  return result;
}

// All low words, then all high ones.
Values SplitDouble(OpBuilder& math, Scalars in) {
  Values result(2 * in.size());
  for (size_t lane = 0; lane < in.size(); ++lane) {
    const Value words = math.Op(Op::kSplitDouble, {in[lane]});
    result[lane] = math.Field(words, 0, ir::kI32);
    result[in.size() + lane] = math.Field(words, 1, ir::kI32);
  }
  return result;
}

Value Dot(OpBuilder& math, Op multiply_add, Scalars in) {
  constexpr Op kDots[] = {Op::kDot2, Op::kDot3, Op::kDot4};
  const size_t lanes = in.size() / 2;
  if (multiply_add == Op::kFMad && math.TypeOf(in[0]) != ir::kDouble && lanes - 2 < std::size(kDots))
    return math.Op(kDots[lanes - 2], in);
  Value sum = math.Mul(in[0], in[lanes]);
  for (size_t lane = 1; lane < lanes; ++lane) sum = math.Op(multiply_add, {in[lane], in[lanes + lane], sum});
  return sum;
}

Value AllOrAny(OpBuilder& math, Opcode opcode, Scalars in) {
  Value result;
  for (Value lane : in) {
    const ir::TypeId type = math.TypeOf(lane);
    if (type != ir::kI1)
      lane = math.Compare(math.module().types.IsFloat(type) ? Predicate::kFUne : Predicate::kNe, lane, 0);
    result = result ? math.builder().Binary(opcode, result, lane) : lane;
  }
  return result;
}

}  // namespace dxilkit::passes::expand
