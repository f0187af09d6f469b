// What LLVM 3.7 does to a constant expression beyond arithmetic: undef operands, identities, and the normal form of
// casts and GEPs over globals.
#include <algorithm>
#include <vector>

#include "ir/fold.h"
#include "ir/typing.h"

namespace dxilkit::ir {
namespace {

Value Cast(Module& module, Opcode opcode, Value value, TypeId type) {
  return FoldExpression(module, {.opcode = opcode, .type = type}, {value});
}

Value Gep(Module& module, TypeId element, uint32_t flags, absl::Span<const Value> operands) {
  const TypeId type = GepType(module, element, operands, [&](Value operand) { return module.TypeOf(operand); });
  if (!type) return {};
  return FoldExpression(module, {.opcode = Opcode::kGep, .flags = flags, .type = type, .extra = element.index()},
                        operands);
}

bool IsExpression(const Module& module, Value value, Opcode opcode) {
  return module.Is(value, ConstantKind::kExpression) && module.constants[value].opcode == opcode;
}

bool AllZero(const Module& module, absl::Span<const Value> values) {
  return std::all_of(values.begin(), values.end(), [&](Value value) { return module.IsZero(value); });
}

// None for an opaque pointer, and for any other type.
TypeId PointeeOf(const Module& module, TypeId type) {
  return module.types.IsPointer(type) ? module.types.pointee(type) : TypeId();
}

// A cast to a pointer to an object's first member is spelled as a GEP.
Value AsGepOfFirstMember(Module& module, Value pointer, TypeId to) {
  const TypeId object = PointeeOf(module, module.TypeOf(pointer));
  const TypeId wanted = PointeeOf(module, to);
  if (!object || !wanted || module.types[wanted].is_opaque) return {};
  std::vector<Value> operands = {pointer, module.Int32(0)};
  for (TypeId member = object; member != wanted; operands.push_back(module.Int32(0))) {
    // Nesting has not been checked yet, so a struct may contain itself.
    if (operands.size() > Limits().max_nesting) return {};
    const bool is_sequence = module.types.IsArray(member) || module.types.IsVector(member);
    member = is_sequence ? module.types.element(member) : module.types.MemberAt(member, 0);
    if (!member) return {};
  }
  return Gep(module, object, kInBounds, operands);
}

Value MergeIntegerCasts(Module& module, Opcode inner, Opcode outer, Value source, TypeId to) {
  const bool inner_extends = inner == Opcode::kZExt || inner == Opcode::kSExt;
  if (inner == outer || (inner == Opcode::kZExt && outer == Opcode::kSExt)) return Cast(module, inner, source, to);
  if (!inner_extends || outer != Opcode::kTrunc) return {};
  if (module.TypeOf(source) == to) return source;
  const bool grows = module.types.BitsOf(module.TypeOf(source)) < module.types.BitsOf(to);
  return Cast(module, grows ? inner : outer, source, to);
}

Value MergeCasts(Module& module, Opcode outer, Value operand, TypeId to) {
  const Constant middle = module.constants[operand];
  const Opcode inner = middle.opcode;
  const Value source = module.constants.operands(operand)[0];
  const TypeId from = module.TypeOf(source);
  const auto as_one = [&](Opcode opcode) {
    return IsValidCast(module.types, opcode, from, to) ? Cast(module, opcode, source, to) : Value();
  };
  if (IsIntResize(inner) && IsIntResize(outer)) return MergeIntegerCasts(module, inner, outer, source, to);
  if (inner == Opcode::kAddrSpaceCast && outer == inner) return from == to ? source : as_one(outer);
  if (inner == Opcode::kBitCast && (outer == inner || module.types.IsPointer(from))) {
    return outer == Opcode::kAddrSpaceCast && PointeeOf(module, middle.type) == PointeeOf(module, to) ? Value()
                                                                                                      : as_one(outer);
  }
  if (outer == Opcode::kBitCast && (inner == Opcode::kIntToPtr || inner == Opcode::kAddrSpaceCast))
    return as_one(inner);
  if (inner == Opcode::kPtrToInt && outer == Opcode::kTrunc) return as_one(inner);
  if (inner == Opcode::kPtrToInt && outer == Opcode::kIntToPtr && middle.type == kI64) return as_one(Opcode::kBitCast);
  return {};
}

Value SimplifyCast(Module& module, Opcode opcode, Value operand, TypeId to) {
  const TypeId from = module.TypeOf(operand);
  if (from == to) return operand;
  if (module.Is(operand, ConstantKind::kUndef)) {
    const bool is_bounded =
        opcode == Opcode::kZExt || opcode == Opcode::kSExt || opcode == Opcode::kUIToFP || opcode == Opcode::kSIToFP;
    return is_bounded ? module.Zero(to) : module.Undef(to);
  }
  if (module.IsZero(operand) && opcode != Opcode::kAddrSpaceCast && to != PrimitiveType(TypeKind::kX86Mmx)) {
    return module.Zero(to);
  }
  if (module.Is(operand, ConstantKind::kExpression) && IsCast(module.constants[operand].opcode)) {
    if (const Value merged = MergeCasts(module, opcode, operand, to)) return merged;
  }
  if (opcode == Opcode::kBitCast) return AsGepOfFirstMember(module, operand, to);
  const TypeId pointee = PointeeOf(module, to);
  if (opcode != Opcode::kAddrSpaceCast || !pointee || pointee == PointeeOf(module, from)) return {};
  // The pointee changes first, and then the address space.
  const TypeId middle = module.types.Pointer(pointee, module.types.address_space(from));
  return module.Expression({.opcode = opcode, .type = to}, {Cast(module, Opcode::kBitCast, operand, middle)});
}

// Sums of indices of two types are 64 bits wide.
Value AddIndices(Module& module, Value first, Value second) {
  const TypeId type = module.TypeOf(first) == module.TypeOf(second) ? module.TypeOf(first) : kI64;
  return module.Int(type,
                    static_cast<uint64_t>(*module.AsSigned(first)) + static_cast<uint64_t>(*module.AsSigned(second)));
}

// Whether a GEP that steps the result of `inner` can add the step to its last index.
bool CanAbsorbStep(Module& module, Value inner, Value step) {
  const std::vector<Value> operands = module.constants.operands(inner).ToVector();
  const std::optional<int64_t> count = module.AsSigned(step);
  if (!count || !module.AsSigned(operands.back())) return false;
  if (operands.size() == 2) return true;
  const TypeId holder = GepElementType(module, module.constants[inner].element_type(),
                                       absl::MakeConstSpan(operands).subspan(1, operands.size() - 2));
  if (module.types.IsStruct(holder) || *count < 0) return false;
  return module.types.length(holder) == 0 || static_cast<uint64_t>(*count) < module.types.length(holder);
}

Value MergeGeps(Module& module, const Inst& shape, absl::Span<const Value> operands) {
  const Constant inner = module.constants[operands[0]];
  std::vector<Value> merged = module.constants.operands(operands[0]).ToVector();
  if (merged.size() < 2) return {};
  if (!module.IsZero(operands[1])) {
    if (!CanAbsorbStep(module, operands[0], operands[1])) return {};
    merged.back() = AddIndices(module, merged.back(), operands[1]);
  }
  merged.insert(merged.end(), operands.begin() + 2, operands.end());
  return Gep(module, inner.element_type(), inner.flags & shape.flags, merged);
}

// A cast between arrays of one element type is looked through.
Value SkipArrayCast(Module& module, const Inst& shape, absl::Span<const Value> operands) {
  std::vector<Value> uncast(operands.begin(), operands.end());
  uncast[0] = module.constants.operands(operands[0])[0];
  const TypeId array = PointeeOf(module, module.TypeOf(uncast[0]));
  const TypePool& types = module.types;
  if (operands.size() < 3 || !module.IsZero(operands[1]) || !array || !types.IsArray(array)) return {};
  if (!types.IsArray(shape.element_type()) || types.element(array) != types.element(shape.element_type())) return {};
  return Gep(module, array, shape.flags, uncast);
}

// Carries each index that passes the end of its array into the one before. False if one cannot be, or is no number.
bool CarryIndices(Module& module, TypeId element, std::vector<Value>& operands) {
  std::vector<TypeId> holders = {TypeId(), TypeId(), element};
  for (size_t at = 2; at + 1 < operands.size(); ++at) {
    const bool is_struct = module.types.IsStruct(holders[at]);
    holders.push_back(is_struct ? module.types.MemberAt(holders[at], module.AsUnsigned(operands[at]).value_or(0))
                                : module.types.element(holders[at]));
  }
  bool all_inside = module.AsSigned(operands[1]).has_value();
  for (size_t at = operands.size() - 1; at >= 2; --at) {
    const std::optional<int64_t> index = module.AsSigned(operands[at]);
    all_inside &= index.has_value();
    if (!index || module.types.IsStruct(holders[at])) continue;
    const uint64_t length = module.types.length(holders[at]);
    if (*index <= 0 || length == 0 || static_cast<uint64_t>(*index) < length) continue;
    const std::optional<int64_t> before = module.AsSigned(operands[at - 1]);
    if (!before || (at > 2 && module.types.IsStruct(holders[at - 1]))) {
      all_inside = false;
      continue;
    }
    operands[at - 1] = module.Int(kI64, static_cast<uint64_t>(*before) + static_cast<uint64_t>(*index) / length);
    operands[at] = module.Int(module.TypeOf(operands[at]), static_cast<uint64_t>(*index) % length);
  }
  return all_inside;
}

// Inside a variable, or just past its end.
bool StaysInBounds(const Module& module, absl::Span<const Value> operands) {
  const GlobalId global = operands[0].global();
  if (!global || !module[global].is_variable() || module[global].linkage == Linkage::kExternWeak) return false;
  return module.IsZero(operands[1]) || (module.AsUnsigned(operands[1]) == 1 && AllZero(module, operands.subspan(2)));
}

Value SimplifyGep(Module& module, Inst shape, absl::Span<const Value> operands) {
  const Value pointer = operands[0];
  if (!module.types.IsPointer(shape.type)) return {};
  if (operands.size() == 1 || (operands.size() == 2 && module.IsZero(operands[1]))) return pointer;
  // The other rules are about pointee types, and modern text is kept as written.
  if (!module.types.pointee(shape.type)) return {};
  if (module.Is(pointer, ConstantKind::kUndef)) return module.Undef(shape.type);
  if (AllZero(module, operands)) return module.Zero(shape.type);
  const Value shorter = IsExpression(module, pointer, Opcode::kGep)       ? MergeGeps(module, shape, operands)
                        : IsExpression(module, pointer, Opcode::kBitCast) ? SkipArrayCast(module, shape, operands)
                                                                          : Value();
  if (shorter) return shorter;
  std::vector<Value> normal(operands.begin(), operands.end());
  if (CarryIndices(module, shape.element_type(), normal) && StaysInBounds(module, normal)) shape.flags |= kInBounds;
  return module.Expression(shape, normal);
}

// Undef takes whichever value makes the result simplest.
Value BinaryOfUndef(Module& module, const Inst& shape, Value left, Value right) {
  const bool right_is_undef = module.Is(right, ConstantKind::kUndef);
  const Value zero = module.Zero(shape.type);
  const Value undef = module.Undef(shape.type);
  switch (shape.opcode) {
    case Opcode::kXor:
      return left == right ? zero : undef;
    case Opcode::kAdd:
    case Opcode::kSub:
      return undef;
    case Opcode::kAnd:
      return left == right ? undef : zero;
    case Opcode::kOr:
      return left == right ? undef : module.SignedInt(shape.type, -1);
    case Opcode::kMul:
      return left == right || module.AsUnsigned(right_is_undef ? left : right).value_or(0) % 2 == 1 ? undef : zero;
    case Opcode::kUDiv:
    case Opcode::kSDiv:
      if (module.AsUnsigned(right) == 1) return undef;
      [[fallthrough]];
    default:
      return right_is_undef || module.IsZero(right) ? undef : zero;
  }
}

// `right` is a number and `left` is not.
Value BinaryIdentity(Module& module, const Inst& shape, Value left, Value right) {
  const bool is_zero = module.IsZero(right);
  const bool is_one = module.AsUnsigned(right) == 1;
  const bool is_all_ones = module.AsSigned(right) == -1;
  switch (shape.opcode) {
    case Opcode::kMul:
      return is_zero ? right : is_one ? left : Value();
    case Opcode::kAnd:
      return is_zero ? right : is_all_ones ? left : Value();
    case Opcode::kOr:
      return is_zero ? left : is_all_ones ? right : Value();
    case Opcode::kUDiv:
    case Opcode::kSDiv:
      return is_zero ? module.Undef(shape.type) : is_one ? left : Value();
    case Opcode::kURem:
    case Opcode::kSRem:
      return is_zero ? module.Undef(shape.type) : is_one ? module.Zero(shape.type) : Value();
    case Opcode::kAdd:
    case Opcode::kSub:
    case Opcode::kXor:
      return is_zero ? left : Value();
    default:
      return {};
  }
}

Value SimplifyBinary(Module& module, const Inst& shape, Value left, Value right) {
  if (module.Is(left, ConstantKind::kUndef) || module.Is(right, ConstantKind::kUndef)) {
    return BinaryOfUndef(module, shape, left, right);
  }
  if (module.Is(right, ConstantKind::kInt)) return BinaryIdentity(module, shape, left, right);
  const Opcode opcode = shape.opcode;
  if (!IsCommutative(opcode) || !module.Is(left, ConstantKind::kInt)) return {};
  return FoldExpression(module, {.opcode = opcode, .type = shape.type}, {right, left});
}

// A global in the default address space is not null unless it is weak.
Value SimplifyCompare(Module& module, const Inst& shape, Value left, Value right) {
  const Predicate predicate = shape.predicate();
  if (shape.type != kI1) return {};
  if (predicate == Predicate::kFalse || predicate == Predicate::kTrue)
    return module.Bool(predicate == Predicate::kTrue);
  if (predicate != Predicate::kEq && predicate != Predicate::kNe) return {};
  if (module.Is(left, ConstantKind::kUndef) || module.Is(right, ConstantKind::kUndef)) return module.Undef(kI1);
  if (left == right) return module.Bool(predicate == Predicate::kEq);
  const auto is_unique = [&](Value value) {
    if (!value.is_global()) return module.IsZero(value);
    const Global& global = module[value.global()];
    return global.kind != GlobalKind::kAlias && global.linkage != Linkage::kExternWeak;
  };
  return is_unique(left) && is_unique(right) ? module.Bool(predicate == Predicate::kNe) : Value();
}

Value SimplifySelect(const Module& module, absl::Span<const Value> operands) {
  if (module.Is(operands[1], ConstantKind::kUndef))
    return operands[module.Is(operands[0], ConstantKind::kUndef) ? 1 : 2];
  if (module.Is(operands[0], ConstantKind::kUndef)) return operands[2];
  return module.Is(operands[2], ConstantKind::kUndef) || operands[1] == operands[2] ? operands[1] : Value();
}

Value Simplify(Module& module, const Inst& shape, absl::Span<const Value> operands) {
  const Opcode opcode = shape.opcode;
  if (opcode == Opcode::kGep) return SimplifyGep(module, shape, operands);
  if (opcode == Opcode::kSelect) return SimplifySelect(module, operands);
  if (IsCast(opcode)) return SimplifyCast(module, opcode, operands[0], shape.type);
  if (IsCompare(opcode)) return SimplifyCompare(module, shape, operands[0], operands[1]);
  return IsIntBinary(opcode) ? SimplifyBinary(module, shape, operands[0], operands[1]) : Value();
}

// Without a data layout LLVM does not know how lanes lie in a wider number.
bool NeedsLayout(const Module& module, const Inst& shape, Value operand) {
  return shape.opcode == Opcode::kBitCast &&
         module.types.LanesOf(module.TypeOf(operand)) != module.types.LanesOf(shape.type);
}

}  // namespace

Value FoldExpression(Module& module, const Inst& shape, absl::Span<const Value> operands) {
  // The span may lie in the pool, which is about to grow.
  const absl::InlinedVector<Value, 4> copy(operands.begin(), operands.end());
  Value folded;
  if (!NeedsLayout(module, shape, copy[0])) folded = FoldOperation(module, shape, copy, Unfixed::kFoldAsLlvm);
  if (!folded) folded = Simplify(module, shape, copy);
  return folded ? folded : module.Expression(shape, copy);
}

}  // namespace dxilkit::ir
