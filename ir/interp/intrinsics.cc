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
namespace {

using ir::Opcode;
using Kind = Intrinsic::Kind;
using Integers = absl::Span<const Integer>;
using Reals = std::array<double, 3>;
// Nothing stands for poison.
using Outcome = std::optional<Integer>;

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

// A signature is the result, then the parameters: 'x' has the shape of the first parameter, 'l' any integer with its
// lanes, and 's' is a scalar integer.
struct IntegerRow {
  std::string_view name;
  std::string_view signature;
  Outcome (*compute)(Integers);
};
constexpr IntegerRow kIntegerRows[] = {
    {"abs", "xxs", Abs},
    {"smax", "xxx", Extreme<true, true>},
    {"smin", "xxx", Extreme<false, true>},
    {"umax", "xxx", Extreme<true, false>},
    {"umin", "xxx", Extreme<false, false>},
    {"scmp", "lxx", ThreeWay<true>},
    {"ucmp", "lxx", ThreeWay<false>},
    {"fshl", "xxxx", FunnelShift<true>},
    {"fshr", "xxxx", FunnelShift<false>},
    {"bswap", "xx", Reverse<kByteBits>},
    {"bitreverse", "xx", Reverse<1>},
    {"ctpop", "xx", [](Integers in) { return Outcome(Integer(in[0].width(), in[0].CountOnes())); }},
    {"ctlz", "xxs", CountZeros<true>},
    {"cttz", "xxs", CountZeros<false>},
    {"sadd.sat", "xxx", Saturating<Opcode::kAdd, true>},
    {"uadd.sat", "xxx", Saturating<Opcode::kAdd, false>},
    {"ssub.sat", "xxx", Saturating<Opcode::kSub, true>},
    {"usub.sat", "xxx", Saturating<Opcode::kSub, false>},
    {"sshl.sat", "xxx", Saturating<Opcode::kShl, true>},
    {"ushl.sat", "xxx", Saturating<Opcode::kShl, false>},
};

double PropagateNan(const Reals& in, double otherwise) {
  return std::isunordered(in[0], in[1]) ? in[0] + in[1] : otherwise;
}

double FusedMultiplyAdd(const Reals& in, uint32_t width) {
  if (width != 32) return std::fma(in[0], in[1], in[2]);
  return std::fma(static_cast<float>(in[0]), static_cast<float>(in[1]), static_cast<float>(in[2]));
}

struct RealRow {
  std::string_view name;
  std::string_view signature;
  double (*compute)(const Reals&, uint32_t width);
};
#define DXILKIT_REAL(name, signature, expression)                                                          \
  {                                                                                                        \
    name, signature, [](const Reals& in, [[maybe_unused]] uint32_t width) -> double { return expression; } \
  }
constexpr RealRow kRealRows[] = {
    DXILKIT_REAL("fabs", "xx", std::fabs(in[0])),
    DXILKIT_REAL("copysign", "xxx", std::copysign(in[0], in[1])),
    DXILKIT_REAL("floor", "xx", std::floor(in[0])),
    DXILKIT_REAL("ceil", "xx", std::ceil(in[0])),
    DXILKIT_REAL("trunc", "xx", std::trunc(in[0])),
    DXILKIT_REAL("round", "xx", std::round(in[0])),
    DXILKIT_REAL("roundeven", "xx", RoundToEven(in[0])),
    DXILKIT_REAL("rint", "xx", RoundToEven(in[0])),
    DXILKIT_REAL("nearbyint", "xx", RoundToEven(in[0])),
    DXILKIT_REAL("minnum", "xxx", MinNumber(in[0], in[1])),
    DXILKIT_REAL("maxnum", "xxx", MaxNumber(in[0], in[1])),
    DXILKIT_REAL("minimum", "xxx", PropagateNan(in, MinNumber(in[0], in[1]))),
    DXILKIT_REAL("maximum", "xxx", PropagateNan(in, MaxNumber(in[0], in[1]))),
    DXILKIT_REAL("fma", "xxxx", FusedMultiplyAdd(in, width)),
    DXILKIT_REAL("fmuladd", "xxxx", Rounded(in[0] * in[1], width) + in[2]),
    DXILKIT_REAL("sqrt", "xx", std::sqrt(in[0])),
    DXILKIT_REAL("sin", "xx", std::sin(in[0])),
    DXILKIT_REAL("cos", "xx", std::cos(in[0])),
    DXILKIT_REAL("tan", "xx", std::tan(in[0])),
    DXILKIT_REAL("asin", "xx", std::asin(in[0])),
    DXILKIT_REAL("acos", "xx", std::acos(in[0])),
    DXILKIT_REAL("atan", "xx", std::atan(in[0])),
    DXILKIT_REAL("atan2", "xxx", std::atan2(in[0], in[1])),
    DXILKIT_REAL("sinh", "xx", std::sinh(in[0])),
    DXILKIT_REAL("cosh", "xx", std::cosh(in[0])),
    DXILKIT_REAL("tanh", "xx", std::tanh(in[0])),
    DXILKIT_REAL("exp", "xx", std::exp(in[0])),
    DXILKIT_REAL("exp2", "xx", std::exp2(in[0])),
    DXILKIT_REAL("exp10", "xx", std::pow(10.0, in[0])),
    DXILKIT_REAL("log", "xx", std::log(in[0])),
    DXILKIT_REAL("log2", "xx", std::log2(in[0])),
    DXILKIT_REAL("log10", "xx", std::log10(in[0])),
    DXILKIT_REAL("pow", "xxx", std::pow(in[0], in[1])),
    DXILKIT_REAL("powi", "xxs", std::pow(in[0], in[1])),
};
#undef DXILKIT_REAL

constexpr IntegerRow kReduceRows[] = {
    {"add", "", [](Integers in) { return Outcome(in[0] + in[1]); }},
    {"mul", "", [](Integers in) { return Outcome(in[0] * in[1]); }},
    {"and", "", [](Integers in) { return Outcome(in[0] & in[1]); }},
    {"or", "", [](Integers in) { return Outcome(in[0] | in[1]); }},
    {"xor", "", [](Integers in) { return Outcome(in[0] ^ in[1]); }},
    {"smax", "", Extreme<true, true>},
    {"smin", "", Extreme<false, true>},
    {"umax", "", Extreme<true, false>},
    {"umin", "", Extreme<false, false>},
};
enum class RealReduction : uint8_t { kAdd, kMul, kMax, kMin };

struct NamedRow {
  std::string_view name;
  Kind kind;
  size_t least_parameters = 0;
  uint8_t row = 0;
  bool is_signed = false;
};
template <typename Enum>
constexpr uint8_t Row(Enum value) {
  return static_cast<uint8_t>(value);
}
constexpr NamedRow kNamedRows[] = {
    {"sadd.with.overflow", Kind::kWithOverflow, 2, Row(Opcode::kAdd), true},
    {"uadd.with.overflow", Kind::kWithOverflow, 2, Row(Opcode::kAdd)},
    {"ssub.with.overflow", Kind::kWithOverflow, 2, Row(Opcode::kSub), true},
    {"usub.with.overflow", Kind::kWithOverflow, 2, Row(Opcode::kSub)},
    {"smul.with.overflow", Kind::kWithOverflow, 2, Row(Opcode::kMul), true},
    {"umul.with.overflow", Kind::kWithOverflow, 2, Row(Opcode::kMul)},
    {"vector.reduce.fadd", Kind::kReduce, 2, Row(RealReduction::kAdd)},
    {"vector.reduce.fmul", Kind::kReduce, 2, Row(RealReduction::kMul)},
    {"vector.reduce.fmax", Kind::kReduce, 1, Row(RealReduction::kMax)},
    {"vector.reduce.fmin", Kind::kReduce, 1, Row(RealReduction::kMin)},
    {"fptosi.sat", Kind::kSaturatingCast, 1, 0, true},
    {"fptoui.sat", Kind::kSaturatingCast, 1},
    {"expect", Kind::kPassThrough, 1},
    {"ssa.copy", Kind::kPassThrough, 1},
    {"assume", Kind::kAssume, 1},
    {"memcpy", Kind::kCopy, 3},
    {"memmove", Kind::kMove, 3},
    {"memset", Kind::kFill, 3},
    {"lifetime.start", Kind::kLifetimeStart, 1},
    {"lifetime.end", Kind::kLifetimeEnd, 1},
    {"dbg", Kind::kIgnored},
    {"donothing", Kind::kIgnored},
    {"sideeffect", Kind::kIgnored},
    {"invariant", Kind::kIgnored},
    {"experimental.noalias.scope.decl", Kind::kIgnored},
    {"experimental.convergence", Kind::kIgnored},
};

// Whether `name` is `stem`, with or without type suffixes.
bool HasStem(std::string_view name, std::string_view stem) {
  return name.starts_with(stem) && (name.size() == stem.size() || name[stem.size()] == '.');
}

template <typename Rows>
std::optional<uint8_t> FindRow(const Rows& rows, std::string_view name) {
  for (size_t index = 0; index < std::size(rows); ++index) {
    if (HasStem(name, rows[index].name)) return static_cast<uint8_t>(index);
  }
  return std::nullopt;
}

using Parameters = absl::Span<const Shape* const>;

bool Matches(std::string_view signature, bool is_float, const Shape& result, Parameters parameters) {
  if (parameters.size() + 1 != signature.size() || parameters[0]->is_float != is_float) return false;
  for (size_t index = 0; index < signature.size(); ++index) {
    const Shape& shape = index == 0 ? result : *parameters[index - 1];
    const bool fits = signature[index] == 'x'
                          ? &shape == parameters[0]
                          : !shape.is_float && shape.lanes == (signature[index] == 'l' ? parameters[0]->lanes : 1);
    if (!fits || shape.width == 0) return false;
  }
  return true;
}

bool IsReduction(const Shape& result, Parameters parameters, bool is_float) {
  return !parameters.empty() && parameters.back()->is_vector && !result.is_vector && result.is_float == is_float &&
         std::all_of(parameters.begin(), parameters.end(),
                     [&](const Shape* shape) { return shape->width == result.width; });
}

bool Matches(const NamedRow& row, const Shape& result, Parameters parameters) {
  if (parameters.size() < row.least_parameters) return false;
  for (size_t index = 0; index < row.least_parameters; ++index) {
    if (parameters[index]->width == 0) return false;
  }
  switch (row.kind) {
    case Kind::kWithOverflow:
      return parameters[0] == parameters[1] && result.cells == parameters[0]->cells + parameters[0]->lanes;
    case Kind::kReduce:
      return IsReduction(result, parameters, true);
    case Kind::kSaturatingCast:
      return parameters[0]->is_float && result.width != 0 && result.lanes == parameters[0]->lanes;
    case Kind::kPassThrough:
      return &result == parameters[0];
    default:
      return row.kind == Kind::kIgnored || parameters.back()->width != 0;
  }
}

void IntegerLane(const IntegerRow& row, const Operation& call, uint32_t lane) {
  absl::InlinedVector<Integer, 3> arguments;
  for (const Operand& operand : call.operands) arguments.push_back(Integer::Read(operand.lane(lane), operand.width()));
  if (const Outcome outcome = row.compute(arguments)) {
    return outcome->Resized(call.result.width(), true).Write(call.result.lane(lane));
  }
  std::fill_n(call.result.lane(lane), call.result.shape->cells_per_lane, Cell::Poison());
}

void RealLane(const RealRow& row, const Operation& call, uint32_t lane, const Rules& rules) {
  Reals arguments{};
  for (size_t index = 0; index < call.operands.size(); ++index) {
    const uint64_t bits = call[index].lane(lane)->bits;
    const uint32_t width = std::min(call[index].width(), kCellBits);
    arguments[index] =
        call[index].shape->is_float ? ToReal(bits, width, rules) : static_cast<double>(SignExtend(bits, width));
  }
  *call.result.lane(lane) = {.bits = FromReal(row.compute(arguments, call.result.width()), call.result.width(), rules)};
  CheckFastMath(call, lane);
}

void WithOverflow(Intrinsic intrinsic, const Operation& call) {
  const Operand values{call[0].shape, call.result.cells};
  Cell* overflows = call.result.cells + values.shape->cells;
  const uint32_t width = values.width();
  for (uint32_t lane = 0; lane < values.lanes(); ++lane) {
    SpreadUndefined(call.operands, lane, overflows + lane, 1);
    if (SpreadUndefined(call.operands, lane, values.lane(lane), width)) continue;
    const Integer exact = ExactBinary(static_cast<Opcode>(intrinsic.row), Integer::Read(call[0].lane(lane), width),
                                      Integer::Read(call[1].lane(lane), width), intrinsic.is_signed);
    exact.Resized(width, false).Write(values.lane(lane));
    overflows[lane] = {.bits = !exact.Fits(width, intrinsic.is_signed)};
  }
}

void ReduceReals(RealReduction reduction, const Operation& call) {
  const Operand& vector = call.operands.back();
  double total = ToReal(call[0].bits(), vector.width());
  for (const Cell& cell : vector.all()) {
    const double next = ToReal(cell.bits, vector.width());
    const double candidates[] = {total + next, total * next, MaxNumber(total, next), MinNumber(total, next)};
    total = Rounded(candidates[Row(reduction)], vector.width());
  }
  *call.result.cells = {.bits = FromReal(total, vector.width())};
}

void Reduce(uint8_t row, const Operation& call) {
  const Operand& vector = call.operands.back();
  for (uint32_t lane = 0; lane < vector.lanes(); ++lane) {
    if (SpreadUndefined({&vector, 1}, lane, call.result.cells, vector.width())) return;
  }
  if (SpreadUndefined(call.operands, 0, call.result.cells, vector.width())) return;
  if (call.result.shape->is_float) return ReduceReals(static_cast<RealReduction>(row), call);
  Integer total = Integer::Read(vector.cells, vector.width());
  for (uint32_t lane = 1; lane < vector.lanes(); ++lane) {
    total = kReduceRows[row].compute({total, Integer::Read(vector.lane(lane), vector.width())}).value_or(total);
  }
  total.Write(call.result.cells);
}

}  // namespace

bool FindIntrinsic(std::string_view name, const Shape& result, Parameters parameters, Intrinsic& found) {
  constexpr std::string_view kPrefix = "llvm.";
  constexpr std::string_view kReducePrefix = "vector.reduce.";
  if (!name.starts_with(kPrefix)) return false;
  name.remove_prefix(kPrefix.size());
  if (const auto row = FindRow(kNamedRows, name)) {
    found = {kNamedRows[*row].kind, kNamedRows[*row].row, kNamedRows[*row].is_signed};
    return Matches(kNamedRows[*row], result, parameters);
  }
  if (const auto row = FindRow(kIntegerRows, name)) {
    found = {Kind::kInteger, *row};
    return Matches(kIntegerRows[*row].signature, false, result, parameters);
  }
  if (const auto row = FindRow(kRealRows, name)) {
    found = {Kind::kReal, *row};
    return Matches(kRealRows[*row].signature, true, result, parameters);
  }
  const auto row =
      name.starts_with(kReducePrefix) ? FindRow(kReduceRows, name.substr(kReducePrefix.size())) : std::nullopt;
  found = {Kind::kReduce, row.value_or(0)};
  return row && IsReduction(result, parameters, false);
}

void EvaluateIntrinsic(Intrinsic intrinsic, const Operation& call, const Rules& rules) {
  if (intrinsic.kind == Kind::kWithOverflow) return WithOverflow(intrinsic, call);
  if (intrinsic.kind == Kind::kReduce) return Reduce(intrinsic.row, call);
  const Operand& result = call.result;
  for (uint32_t lane = 0; lane < result.lanes(); ++lane) {
    if (intrinsic.kind == Kind::kPassThrough) {
      std::copy_n(call[0].lane(lane), result.shape->cells_per_lane, result.lane(lane));
    } else if (SpreadUndefined(call.operands, lane, result.lane(lane), result.width())) {
      continue;
    } else if (intrinsic.kind == Kind::kInteger) {
      IntegerLane(kIntegerRows[intrinsic.row], call, lane);
    } else if (intrinsic.kind == Kind::kReal) {
      RealLane(kRealRows[intrinsic.row], call, lane, rules);
    } else {
      const double real = ToReal(call[0].lane(lane)->bits, call[0].width());
      SaturateToInteger(real, result.width(), intrinsic.is_signed).Write(result.lane(lane));
    }
  }
}

}  // namespace dxilkit::interp
