#include "ir/fold.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>
#include <vector>

#include "absl/numeric/int128.h"
#include "ir/floats.h"

namespace dxilkit::ir {
namespace {

using Bits = absl::uint128;

constexpr uint32_t kMaxFoldedWidth = 128;
// A vector of zeros is one word however long it is, and folding it must not take that long.
constexpr uint64_t kMaxFoldedMembers = 4096;

Bits Truncate(Bits bits, uint32_t width) { return width >= 128 ? bits : bits & ((Bits(1) << width) - 1); }
bool IsNegative(Bits bits, uint32_t width) { return (bits >> (width - 1) & 1) != 0; }
Bits Extend(Bits bits, uint32_t width) { return IsNegative(bits, width) ? bits | ~Truncate(~Bits(0), width) : bits; }
Bits Magnitude(Bits bits, uint32_t width) { return IsNegative(bits, width) ? -Extend(bits, width) : bits; }

double ToDouble(Bits bits, uint32_t width) {
  return std::bit_cast<double>(WidenToDoubleBits(absl::Uint128Low64(bits), width));
}
Bits FromDouble(double number, uint32_t width) { return NarrowFromDoubleBits(std::bit_cast<uint64_t>(number), width); }

bool IsNanOrDenormal(Bits bits, uint32_t width) {
  const uint32_t fraction_bits = width == 16 ? 10 : width == 32 ? 23 : 52;
  const Bits magnitude = Truncate(bits, width - 1);
  return std::isnan(ToDouble(bits, width)) || (magnitude != 0 && (magnitude >> fraction_bits) == 0);
}

std::optional<Bits> Divide(Opcode opcode, Bits left, Bits right, uint32_t width) {
  if (right == 0) return std::nullopt;
  if (opcode == Opcode::kUDiv) return left / right;
  if (opcode == Opcode::kURem) return left % right;
  if (Extend(right, width) == ~Bits(0) && left == Bits(1) << (width - 1)) return std::nullopt;
  const bool is_quotient = opcode == Opcode::kSDiv;
  const Bits dividend = Magnitude(left, width);
  const Bits result = is_quotient ? dividend / Magnitude(right, width) : dividend % Magnitude(right, width);
  return IsNegative(left, width) != (is_quotient && IsNegative(right, width)) ? -result : result;
}

std::optional<Bits> Shift(Opcode opcode, Bits bits, Bits amount, uint32_t width) {
  if (amount >= width) return std::nullopt;
  const auto count = static_cast<int>(amount);
  if (opcode == Opcode::kShl) return bits << count;
  return opcode == Opcode::kAShr && IsNegative(bits, width) ? ~(~Extend(bits, width) >> count) : bits >> count;
}

std::optional<Bits> IntBinary(Opcode opcode, Bits left, Bits right, uint32_t width) {
  switch (opcode) {
    case Opcode::kAdd:
      return left + right;
    case Opcode::kSub:
      return left - right;
    case Opcode::kMul:
      return left * right;
    case Opcode::kAnd:
      return left & right;
    case Opcode::kOr:
      return left | right;
    case Opcode::kXor:
      return left ^ right;
    case Opcode::kShl:
    case Opcode::kLShr:
    case Opcode::kAShr:
      return Shift(opcode, left, right, width);
    default:
      return Divide(opcode, left, right, width);
  }
}

// A double has over twice the digits of a float, so rounding to it first never changes the result.
double FloatBinary(Opcode opcode, double left, double right) {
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

bool CompareInts(Predicate predicate, Bits left, Bits right, uint32_t width) {
  const Bits bias = IsSigned(predicate) ? Bits(1) << (width - 1) : 0;
  left ^= bias;
  right ^= bias;
  switch (predicate) {
    case Predicate::kEq:
      return left == right;
    case Predicate::kNe:
      return left != right;
    case Predicate::kUgt:
    case Predicate::kSgt:
      return left > right;
    case Predicate::kUge:
    case Predicate::kSge:
      return left >= right;
    case Predicate::kUlt:
    case Predicate::kSlt:
      return left < right;
    default:
      return left <= right;
  }
}

// A predicate's number has one bit for each outcome that satisfies it.
bool CompareFloats(Predicate predicate, double left, double right) {
  const Predicate outcome = left == right  ? Predicate::kOeq
                            : left > right ? Predicate::kOgt
                            : left < right ? Predicate::kOlt
                                           : Predicate::kUno;
  return (static_cast<uint32_t>(predicate) & static_cast<uint32_t>(outcome)) != 0;
}

std::optional<Bits> FloatToInt(double number, uint32_t width, bool is_signed) {
  const double whole = std::trunc(number);
  const double end = std::ldexp(1.0, static_cast<int>(width) - (is_signed ? 1 : 0));
  if (!(whole >= (is_signed ? -end : 0) && whole < end)) return std::nullopt;
  const Bits magnitude(std::fabs(whole));
  return whole < 0 ? -magnitude : magnitude;
}

// Dropped bits leave a mark in the lowest one kept, so that only the last step rounds.
double IntToFloat(Bits magnitude, uint32_t float_width) {
  const int kept_bits = float_width == 64 ? 63 : 53;
  int exponent = 0;
  for (; (magnitude >> kept_bits) != 0; ++exponent) magnitude = magnitude >> 1 | (magnitude & 1);
  return std::ldexp(static_cast<double>(static_cast<int64_t>(magnitude)), exponent);
}

class Folder {
 public:
  Folder(Module& module, Unfixed unfixed) : module_(module), types_(module.types), unfixed_(unfixed) {}

  Value Fold(const Inst& shape, absl::Span<const Value> operands) {
    switch (shape.opcode) {
      case Opcode::kBitCast:
        return BitCast(operands[0], shape.type);
      case Opcode::kExtractElement:
        return ExtractElement(operands[0], operands[1], shape.type);
      case Opcode::kInsertElement:
        return InsertElement(operands[0], operands[1], operands[2]);
      case Opcode::kShuffleVector:
        return Shuffle(operands, shape.type);
      case Opcode::kExtractValue:
        return ExtractValue(operands[0], module_.IndicesOf(shape.extra));
      case Opcode::kInsertValue:
        return InsertValue(operands[0], operands[1], module_.IndicesOf(shape.extra));
      case Opcode::kSelect:
        if (const auto truth = module_.AsUnsigned(operands[0])) return operands[*truth != 0 ? 1 : 2];
        return types_.IsVector(module_.TypeOf(operands[0])) ? EachLane(shape, operands) : Value();
      default:
        break;
    }
    const Opcode opcode = shape.opcode;
    if (!IsBinary(opcode) && !IsCast(opcode) && !IsCompare(opcode) && opcode != Opcode::kFNeg) return {};
    return types_.IsVector(shape.type) ? EachLane(shape, operands) : Scalar(shape, operands);
  }

 private:
  bool IsFoldable(TypeId type) const {
    return types_.IsInt(type) ? types_.width(type) <= kMaxFoldedWidth
                              : type == kHalf || type == kFloat || type == kDouble;
  }

  std::optional<Bits> BitsOf(Value value) const {
    if (!value.is_constant() || !IsFoldable(module_.TypeOf(value))) return std::nullopt;
    const Constant constant = module_.constants[value];
    if (constant.kind == ConstantKind::kInt || constant.kind == ConstantKind::kFloat) return constant.bits;
    if (constant.kind != ConstantKind::kWide) return std::nullopt;
    const std::vector<uint64_t> words = module_.WordsOf(value);
    return absl::MakeUint128(words[1], words[0]);
  }

  Value Number(TypeId type, std::optional<Bits> bits) {
    if (!bits) return Undefined(type);
    return module_.FromWords(type, {absl::Uint128Low64(*bits), absl::Uint128High64(*bits)});
  }

  Value Undefined(TypeId type) { return unfixed_ == Unfixed::kLeave ? Value() : module_.Undef(type); }
  bool Leaves(Bits float_bits, uint32_t width) const {
    return unfixed_ == Unfixed::kLeave && IsNanOrDenormal(float_bits, width);
  }

  Value Real(TypeId type, double number) {
    const Bits bits = FromDouble(number, types_.width(type));
    return Leaves(bits, types_.width(type)) ? Value() : Number(type, bits);
  }

  Value Scalar(const Inst& shape, absl::Span<const Value> operands) {
    const std::optional<Bits> left = BitsOf(operands.front());
    const std::optional<Bits> right = BitsOf(operands.back());
    if (!left || !right || !IsFoldable(shape.type)) return {};
    const Opcode opcode = shape.opcode;
    const TypeId from = module_.TypeOf(operands[0]);
    const uint32_t width = types_.width(from);
    if (opcode == Opcode::kFNeg) return Number(from, *left ^ Bits(1) << (width - 1));
    if (types_.IsFloat(from) && (Leaves(*left, width) || Leaves(*right, width))) return {};
    if (IsCast(opcode)) return Convert(opcode, *left, width, shape.type);
    if (IsIntBinary(opcode)) return Number(from, IntBinary(opcode, *left, *right, width));
    if (opcode == Opcode::kICmp) return module_.Bool(CompareInts(shape.predicate(), *left, *right, width));
    const double first = ToDouble(*left, width);
    const double second = ToDouble(*right, width);
    if (opcode == Opcode::kFCmp) return module_.Bool(CompareFloats(shape.predicate(), first, second));
    const double result = FloatBinary(opcode, first, second);
    // Which NaN arithmetic yields differs between hosts.
    return Real(from, std::isnan(result) ? std::fabs(std::nan("")) : result);
  }

  Value Convert(Opcode opcode, Bits bits, uint32_t width, TypeId to) {
    switch (opcode) {
      case Opcode::kTrunc:
      case Opcode::kZExt:
        return Number(to, bits);
      case Opcode::kSExt:
        return Number(to, Extend(bits, width));
      case Opcode::kFPToUI:
      case Opcode::kFPToSI:
        return Number(to, FloatToInt(ToDouble(bits, width), types_.width(to), opcode == Opcode::kFPToSI));
      case Opcode::kFPTrunc:
      case Opcode::kFPExt:
        return Real(to, ToDouble(bits, width));
      default:
        break;
    }
    const bool is_negative = opcode == Opcode::kSIToFP && IsNegative(bits, width);
    const double magnitude = IntToFloat(is_negative ? Magnitude(bits, width) : bits, types_.width(to));
    const Bits result = FromDouble(is_negative ? -magnitude : magnitude, types_.width(to));
    return std::isinf(ToDouble(result, types_.width(to))) ? Undefined(to) : Number(to, result);
  }

  Value MemberOf(Value constant, uint64_t index) {
    return constant.is_constant() ? module_.MemberOf(constant, index) : Value();
  }

  // None if `member` gives none for some index.
  template <typename Member>
  Value Build(TypeId type, Member member) {
    if (types_.MemberCount(type) > kMaxFoldedMembers) return {};
    std::vector<Value> members(types_.MemberCount(type));
    for (size_t index = 0; index < members.size(); ++index) {
      members[index] = member(index);
      if (!members[index]) return {};
    }
    return module_.Aggregate(type, members);
  }

  Value EachLane(const Inst& shape, absl::Span<const Value> operands) {
    Inst scalar = shape;
    scalar.type = types_.element(shape.type);
    return Build(shape.type, [&](size_t lane) {
      absl::InlinedVector<Value, 3> lanes;
      for (const Value operand : operands) lanes.push_back(MemberOf(operand, lane));
      return std::count(lanes.begin(), lanes.end(), Value()) == 0 ? Fold(scalar, lanes) : Value();
    });
  }

  Value BitCast(Value value, TypeId to) {
    const TypeId from = module_.TypeOf(value);
    if (!IsFoldable(types_.ScalarOf(to)) || types_.BitsOf(to) > kMaxFoldedWidth) return {};
    Bits all = 0;
    for (uint64_t lane = 0; lane < std::max<uint64_t>(types_.LanesOf(from), 1); ++lane) {
      const std::optional<Bits> bits = BitsOf(types_.IsVector(from) ? MemberOf(value, lane) : value);
      if (!bits) return {};
      all |= *bits << static_cast<int>(lane * types_.width(types_.ScalarOf(from)));
    }
    if (!types_.IsVector(to)) return Number(to, all);
    const TypeId element = types_.element(to);
    return Build(to,
                 [&](size_t lane) { return Number(element, all >> static_cast<int>(lane * types_.width(element))); });
  }

  Value ExtractElement(Value vector, Value lane, TypeId type) {
    const std::optional<uint64_t> index = module_.AsUnsigned(lane);
    if (!index) return {};
    return *index < types_.length(module_.TypeOf(vector)) ? MemberOf(vector, *index) : Undefined(type);
  }

  Value InsertElement(Value vector, Value element, Value lane) {
    const TypeId type = module_.TypeOf(vector);
    const std::optional<uint64_t> index = module_.AsUnsigned(lane);
    if (!index) return {};
    if (*index >= types_.length(type)) return Undefined(type);
    return Build(type, [&](size_t at) { return at == *index ? element : MemberOf(vector, at); });
  }

  Value Shuffle(absl::Span<const Value> operands, TypeId type) {
    const uint64_t count = types_.length(module_.TypeOf(operands[0]));
    return Build(type, [&](size_t lane) {
      const std::optional<uint64_t> source = module_.AsUnsigned(MemberOf(operands[2], lane));
      if (!source) return module_.Undef(types_.element(type));
      return MemberOf(operands[*source < count ? 0 : 1], *source % count);
    });
  }

  Value ExtractValue(Value aggregate, absl::Span<const uint32_t> indices) {
    for (const uint32_t index : indices) aggregate = MemberOf(aggregate, index);
    return aggregate;
  }

  Value InsertValue(Value aggregate, Value member, absl::Span<const uint32_t> indices) {
    if (indices.empty()) return member;
    return Build(module_.TypeOf(aggregate), [&](size_t at) {
      const Value old = MemberOf(aggregate, at);
      return old && at == indices[0] ? InsertValue(old, member, indices.subspan(1)) : old;
    });
  }

  Module& module_;
  const TypePool& types_;
  Unfixed unfixed_;
};

}  // namespace

Value FoldOperation(Module& module, const Inst& shape, absl::Span<const Value> operands, Unfixed unfixed) {
  const auto is_known = [](Value operand) { return operand.is_constant_or_global(); };
  if (operands.empty() || !std::all_of(operands.begin(), operands.end(), is_known)) return {};
  return Folder(module, unfixed).Fold(shape, operands);
}

Value FoldedIfNumber(Module& module, Value value) {
  if (!module.Is(value, ConstantKind::kExpression)) return value;
  const Constant expression = module.constants[value];
  if (!IsCast(expression.opcode) && !IsIntBinary(expression.opcode)) return value;
  if (module.types.BitsOf(expression.type) == 0) return value;
  const Value folded = FoldOperation(module, {.opcode = expression.opcode, .type = expression.type},
                                     module.constants.operands(value).ToVector());
  return folded ? folded : value;
}

}  // namespace dxilkit::ir
