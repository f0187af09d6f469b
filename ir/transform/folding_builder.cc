#include "ir/transform/folding_builder.h"

#include <bit>
#include <utility>

#include "ir/floats.h"
#include "ir/fold.h"
#include "ir/support/bits.h"
#include "ir/typing.h"

namespace dxilkit::ir {
namespace {

// One simplification may lead to another, but only this often.
constexpr uint32_t kMaxDepth = 6;
constexpr uint32_t kMaxLookBack = 8;

}  // namespace

FoldingBuilder::FoldingBuilder(Builder& builder, Forwarding* forwarding)
    : builder_(builder),
      module_(builder.module()),
      forwarding_(forwarding),
      bits_(module_, builder.function(), forwarding, forwarding != nullptr ? kMaxLookBack : 0) {}

std::optional<InstView> FoldingBuilder::DefinitionOf(Value value) const {
  if (forwarding_ == nullptr || !value.is_inst()) return std::nullopt;
  return InstView(module_, builder_.function(), value.inst(), forwarding_);
}

std::optional<InstView> FoldingBuilder::Match(Value value, Opcode opcode) const {
  const std::optional<InstView> inst = DefinitionOf(forwarding_ != nullptr ? forwarding_->Resolve(value) : value);
  return inst && inst->opcode() == opcode ? inst : std::nullopt;
}

Value FoldingBuilder::Emit(const Inst& shape, absl::Span<const Value> operands) {
  const Value simpler = Simplify(shape, operands);
  return simpler ? simpler : builder_.Emit(shape, operands);
}

Value FoldingBuilder::Arithmetic(Opcode for_integers, Opcode for_floats, Value left, Value right) {
  const bool is_float = module_.types.IsFloat(module_.types.ScalarOf(TypeOf(left)));
  return is_float ? Binary(for_floats, left, right, fast_math_) : Binary(for_integers, left, right);
}

Value FoldingBuilder::Compare(Predicate predicate, Value left, Value right) {
  return Emit({.opcode = IsFloatPredicate(predicate) ? Opcode::kFCmp : Opcode::kICmp,
               .code = static_cast<uint32_t>(predicate),
               .flags = IsFloatPredicate(predicate) ? fast_math_ : 0,
               .type = CompareType(module_.types, TypeOf(left))},
              {left, right});
}

Value FoldingBuilder::Cast(Opcode opcode, Value value, TypeId scalar) {
  const TypeId type = module_.types.ShapedLike(TypeOf(value), scalar);
  return type == TypeOf(value) ? value : Emit({.opcode = opcode, .type = type}, {value});
}

Value FoldingBuilder::Resize(Value value, uint32_t width, bool is_signed) {
  const Opcode extension = is_signed ? Opcode::kSExt : Opcode::kZExt;
  return Cast(width < WidthOf(value) ? Opcode::kTrunc : extension, value, module_.types.Int(width));
}

Value FoldingBuilder::Reinterpret(Value value, TypeId type) {
  const auto cast = [&](Value from, TypeId to) {
    if (TypeOf(from) == to) return from;
    return module_.IsUndefOrPoison(from) ? module_.Zero(to) : Emit({.opcode = Opcode::kBitCast, .type = to}, {from});
  };
  const auto from = static_cast<uint32_t>(module_.types.BitsOf(TypeOf(value)));
  const auto to = static_cast<uint32_t>(module_.types.BitsOf(type));
  return cast(from == to ? value : Resize(cast(value, module_.types.Int(from)), to), type);
}

Value FoldingBuilder::FoldOrSimplify(const Inst& shape, absl::Span<const Value> operands) {
  const Opcode opcode = shape.opcode;
  const bool is_arithmetic = IsBinary(opcode) || IsCast(opcode) || IsCompare(opcode);
  if (!is_arithmetic && opcode != Opcode::kSelect) return FoldOperation(module_, shape, operands);
  Value defined[3];
  bool has_local = false;
  for (size_t index = 0; index < operands.size(); ++index) {
    const Value operand = operands[index];
    has_local |= operand.is_local();
    defined[index] = module_.IsUndefOrPoison(operand) ? module_.Zero(TypeOf(operand)) : operand;
  }
  if (const Value constant = has_local ? Value() : FoldOperation(module_, shape, {defined, operands.size()}))
    return constant;
  if (depth_ == kMaxDepth) return {};
  ++depth_;
  Value simpler;
  if (IsIntBinary(opcode)) simpler = SimplifyBinary(opcode, defined[0], defined[1]);
  if (IsFloatBinary(opcode) && shape.Has(kFast)) simpler = SimplifyFast(opcode, defined[0], defined[1]);
  if (IsCast(opcode)) simpler = SimplifyCast(opcode, defined[0], shape.type);
  if (opcode == Opcode::kICmp && shape.type == kI1) {
    simpler = SimplifyCompare(shape.predicate(), defined[0], defined[1]);
  }
  if (opcode == Opcode::kSelect) simpler = SimplifySelect(defined[0], defined[1], defined[2]);
  --depth_;
  return simpler;
}

Value FoldingBuilder::SimplifyBinary(Opcode opcode, Value left, Value right) {
  if (IsCommutative(opcode) && left.is_constant() && !module_.IsZero(right)) std::swap(left, right);
  if (left == right && (opcode == Opcode::kAnd || opcode == Opcode::kOr)) return left;
  if (left == right && (opcode == Opcode::kSub || opcode == Opcode::kXor)) return Like(left, 0);
  if (left.is_local() && right.is_local()) return opcode == Opcode::kOr ? JoinMasks(left, right) : Value();
  if (module_.IsZero(right)) {
    if (IsDivision(opcode)) return {};
    return opcode == Opcode::kMul || opcode == Opcode::kAnd ? right : left;
  }
  // On a GPU, zero divided by zero is all ones.
  if (module_.IsZero(left)) return IsShift(opcode) ? left : Value();
  const std::optional<uint64_t> number = module_.AsUnsigned(right);
  return number ? SimplifyWithNumber(opcode, left, *number) : Value();
}

// Bytes that were taken from one word and are put together again.
Value FoldingBuilder::JoinMasks(Value left, Value right) {
  const std::optional<InstView> first = Match(left, Opcode::kAnd);
  const std::optional<InstView> second = first ? Match(right, Opcode::kAnd) : std::nullopt;
  if (!second || first->operand(0) != second->operand(0) || !first->ConstantOperand(1) || !second->ConstantOperand(1))
    return {};
  return And(first->operand(0), Or(first->operand(1), second->operand(1)));
}

// `fast` rules out NaNs and infinities, and lets the sign of zero go.
Value FoldingBuilder::SimplifyFast(Opcode opcode, Value left, Value right) {
  if (IsCommutative(opcode) && left.is_constant()) std::swap(left, right);
  if (opcode == Opcode::kFSub && left == right) return module_.Zero(TypeOf(left));
  if (!module_.Is(right, ConstantKind::kFloat)) return {};
  const auto number = std::bit_cast<double>(WidenToDoubleBits(module_.constants[right].bits, WidthOf(right)));
  if (opcode == Opcode::kFAdd || opcode == Opcode::kFSub) return number == 0 ? left : Value();
  if (opcode == Opcode::kFMul && number == 0) return module_.Zero(TypeOf(left));
  return opcode != Opcode::kFRem && number == 1 ? left : Value();
}

Value FoldingBuilder::SimplifyWithNumber(Opcode opcode, Value left, uint64_t number) {
  const uint32_t width = WidthOf(left);
  if (IsShift(opcode)) return number < width ? SimplifyShift(opcode, left, static_cast<uint32_t>(number)) : Value();
  switch (opcode) {
    case Opcode::kAnd:
      return SimplifyMask(left, number);
    case Opcode::kMul:
    case Opcode::kUDiv:
    case Opcode::kSDiv:
      return number == 1 ? left : Value();
    case Opcode::kURem:
      return number == 1 ? Like(left, 0) : bits_.Of(left).maybe_ones < number ? left : Value();
    case Opcode::kSRem:
      return number == 1 ? Like(left, 0) : Value();
    case Opcode::kSub:
      return {};
    default:
      break;
  }
  if (opcode == Opcode::kOr && (bits_.Of(left).maybe_ones & ~number) == 0) return module_.Int(TypeOf(left), number);
  const std::optional<InstView> inner = Match(left, opcode);
  if (!inner || !inner->ConstantOperand(1)) return {};
  return Binary(opcode, inner->operand(0), Binary(opcode, inner->operand(1), module_.Int(TypeOf(left), number)));
}

Value FoldingBuilder::SideWithBits(Value value, uint64_t demanded) {
  const std::optional<InstView> both = Match(value, Opcode::kOr);
  if (!both) return {};
  for (const size_t side : {0, 1}) {
    if ((bits_.Of(both->operand(1 - side)).maybe_ones & demanded) == 0) return both->operand(side);
  }
  return {};
}

Value FoldingBuilder::SimplifyMask(Value value, uint64_t mask) {
  const TypeId type = TypeOf(value);
  const uint64_t maybe_ones = bits_.Of(value).maybe_ones;
  if ((maybe_ones & mask) == 0) return module_.Zero(type);
  if ((maybe_ones & ~mask) == 0) return value;
  if (const Value side = SideWithBits(value, mask)) return And(side, module_.Int(type, mask));
  const std::optional<InstView> inner = Match(value, Opcode::kAnd);
  if (!inner || !inner->ConstantOperand(1)) return {};
  return And(inner->operand(0), module_.Int(type, mask & *inner->ConstantOperand(1)));
}

Value FoldingBuilder::SimplifyShift(Opcode opcode, Value value, uint32_t count) {
  const uint32_t width = WidthOf(value);
  const uint64_t all = LowBits(UINT64_MAX, width);
  const uint64_t surviving = opcode == Opcode::kShl ? all >> count : all << count;
  const BitFacts facts = bits_.Of(value);
  if ((facts.maybe_ones & surviving) == 0) return Like(value, 0);
  if (opcode == Opcode::kAShr && facts.sign_bits == width) return value;
  if (const Value side = SideWithBits(value, surviving)) return Binary(opcode, side, Like(value, count));
  const std::optional<InstView> inner = DefinitionOf(value);
  // A mask that only clears what the shift loses.
  if (inner && inner->opcode() == Opcode::kAnd && (inner->ConstantOperand(1).value_or(0) & surviving) == surviving)
    return Binary(opcode, inner->operand(0), Like(value, count));
  // A field that goes back to where it was.
  const bool is_masked = inner && inner->opcode() == Opcode::kAnd && inner->ConstantOperand(1);
  const std::optional<InstView> lowered =
      opcode == Opcode::kShl ? Match(is_masked ? inner->operand(0) : value, Opcode::kLShr) : std::nullopt;
  if (lowered && lowered->ConstantOperand(1) == count)
    return And(lowered->operand(0),
               module_.Int(TypeOf(value), (is_masked ? *inner->ConstantOperand(1) : all) << count));
  if (!inner || !IsShift(inner->opcode()) || inner->ConstantOperand(1).value_or(width) >= width) return {};
  const Value source = inner->operand(0);
  const auto first = static_cast<uint32_t>(*inner->ConstantOperand(1));
  if (inner->opcode() == opcode && first + count < width) return Binary(opcode, source, Like(value, first + count));
  if (inner->opcode() != Opcode::kShl || opcode == Opcode::kShl || first != count) return {};
  if (opcode == Opcode::kLShr) return And(source, module_.Int(TypeOf(value), all >> count));
  return bits_.Of(source).sign_bits > count ? source : Value();
}

Value FoldingBuilder::SimplifyCast(Opcode opcode, Value value, TypeId type) {
  if (TypeOf(value) == type) return value;
  const std::optional<InstView> inner = DefinitionOf(value);
  if (!inner || module_.types.IsVector(type)) return {};
  if (opcode == Opcode::kBitCast && inner->opcode() == opcode && inner->operand_type(0) == type)
    return inner->operand(0);
  if (IsIntResize(opcode) && IsIntResize(inner->opcode())) return SimplifyResize(opcode, *inner, type);
  if (opcode != Opcode::kTrunc || !IsSmallInt(TypeOf(value))) return {};
  const uint32_t width = module_.types.width(type);
  const uint64_t kept = LowBits(UINT64_MAX, width);
  if ((bits_.Of(value).maybe_ones & kept) == 0) return module_.Zero(type);
  if (inner->opcode() == Opcode::kAnd && (inner->ConstantOperand(1).value_or(0) & kept) == kept) {
    return Resize(inner->operand(0), width);
  }
  const Value side = SideWithBits(value, kept);
  return side ? Resize(side, width) : Value();
}

Value FoldingBuilder::SimplifyResize(Opcode opcode, InstView inner, TypeId type) {
  const Value source = inner.operand(0);
  const uint32_t width = module_.types.width(type);
  if (inner.opcode() != Opcode::kTrunc) {
    if (inner.opcode() == Opcode::kSExt && opcode == Opcode::kZExt) return {};
    return Resize(source, width, inner.opcode() == Opcode::kSExt);
  }
  if (opcode == Opcode::kTrunc) return Resize(source, width);
  if (TypeOf(source) != type || !IsSmallInt(type)) return {};
  const uint32_t middle = module_.types.width(inner.type());
  if (opcode == Opcode::kZExt) return And(source, module_.Int(type, LowBits(UINT64_MAX, middle)));
  return bits_.Of(source).sign_bits > width - middle ? source : Value();
}

Value FoldingBuilder::SimplifyCompare(Predicate predicate, Value left, Value right) {
  if (left == right) {
    return module_.Bool(predicate == Predicate::kEq || predicate == Predicate::kUge || predicate == Predicate::kUle ||
                        predicate == Predicate::kSge || predicate == Predicate::kSle);
  }
  const std::optional<uint64_t> number = module_.AsUnsigned(right);
  if (!number) return {};
  const uint64_t maybe_ones = bits_.Of(left).maybe_ones;
  if (predicate == Predicate::kUlt || predicate == Predicate::kUge) {
    if (*number == 0 || maybe_ones < *number) return module_.Bool((*number == 0) == (predicate == Predicate::kUge));
  }
  const bool tests_sign =
      (predicate == Predicate::kSlt && *number == 0) || (predicate == Predicate::kSgt && right == Like(left, -1));
  if (const std::optional<InstView> shift = tests_sign ? Match(left, Opcode::kAShr) : std::nullopt)
    return Compare(predicate, shift->operand(0), right);
  if (!IsEquality(predicate)) return {};
  const bool is_equality = predicate == Predicate::kEq;
  if ((*number & ~maybe_ones) != 0) return module_.Bool(!is_equality);
  const std::optional<InstView> widened = Match(left, Opcode::kZExt);
  const Value truth = widened ? widened->operand(0) : left;
  if (TypeOf(truth) != kI1) return {};
  if ((*number == 1) == is_equality) return truth;
  return widened ? Not(truth) : Value();
}

Value FoldingBuilder::SimplifySelect(Value condition, Value if_true, Value if_false) {
  if (const auto truth = module_.AsUnsigned(condition)) return *truth != 0 ? if_true : if_false;
  if (if_true == if_false) return if_true;
  return if_true == module_.Bool(true) && if_false == module_.Bool(false) ? condition : Value();
}

}  // namespace dxilkit::ir
