// The typing rule of each instruction and constant: CheckTypes of ir/typing.h.
#include "ir/typing.h"

namespace dxilkit::ir {
namespace {

// Null, or the cause.
using Fault = const char*;
constexpr Fault Unless(bool holds, Fault cause) { return holds ? nullptr : cause; }
constexpr Fault kWrongCount = "it has the wrong number of operands";
constexpr Fault kWrongResult = "its result has the wrong type";

class TypeChecker {
 public:
  // With no function, the operands are constants.
  TypeChecker(const Module& module, const Global* function, const Inst& inst, absl::Span<const Value> operands)
      : module_(module), types_(module.types), function_(function), inst_(inst), operands_(operands) {}

  Fault Check() const {
    if ((inst_.flags & ~InfoOf(inst_.opcode).all_flags) != 0) return "it has a flag that does not apply to it";
    if (IsBinary(inst_.opcode)) return Binary();
    if (IsCast(inst_.opcode)) return Cast();
    switch (inst_.opcode) {
      case Opcode::kCall:
        return Call(operands_.size() - 1);
      case Opcode::kExtractValue:
        return ExtractValue();
      case Opcode::kInsertValue:
        return InsertValue();
      case Opcode::kICmp:
      case Opcode::kFCmp:
        return Compare();
      case Opcode::kPhi:
        return Phi();
      case Opcode::kSelect:
        return Select();
      case Opcode::kAlloca:
        return Alloca();
      case Opcode::kLoad:
        return Load();
      case Opcode::kStore:
        return Store();
      case Opcode::kGep:
        return Gep();
      case Opcode::kCmpXchg:
        return CmpXchg();
      case Opcode::kAtomicRmw:
        return AtomicRmw();
      case Opcode::kFence:
        return Fence();
      case Opcode::kExtractElement:
        return ExtractElement();
      case Opcode::kInsertElement:
        return InsertElement();
      case Opcode::kShuffleVector:
        return ShuffleVector();
      case Opcode::kFNeg:
      case Opcode::kFreeze:
        return Unary();
      case Opcode::kVaArg:
        return Unless(Has(1) && types_.IsPointer(TypeAt(0)) && IsData(inst_.type),
                      "va_arg takes a pointer and yields a value");
      case Opcode::kLandingPad:
        return LandingPad();
      case Opcode::kInvoke:
        return Invoke();
      default:
        return inst_.type == kVoid ? Terminator() : kWrongResult;
    }
  }

 private:
  bool Has(size_t count) const { return operands_.size() == count; }
  TypeId TypeAt(size_t index) const {
    return function_ != nullptr ? module_.TypeOf(*function_, operands_[index]) : module_.TypeOf(operands_[index]);
  }
  bool IsBlock(size_t index) const { return operands_[index].is_block(); }
  bool IsData(TypeId type) const { return IsValidMember(types_, type); }
  bool IsIntLike(TypeId type) const { return types_.IsInt(types_.ScalarOf(type)); }
  bool IsFloatLike(TypeId type) const { return types_.IsFloat(types_.ScalarOf(type)); }
  bool IsBoolShapedLike(TypeId type, TypeId shape) const {
    return types_.ScalarOf(type) == kI1 && types_.LanesOf(type) == types_.LanesOf(shape);
  }
  Fault Yields(TypeId type) const { return Unless(inst_.type == type, kWrongResult); }

  Fault Binary() const {
    if (!Has(2)) return kWrongCount;
    const TypeId type = TypeAt(0);
    if (type != TypeAt(1)) return "the operands differ in type";
    if (IsIntBinary(inst_.opcode) && !IsIntLike(type)) return "the operands must be integers";
    if (IsFloatBinary(inst_.opcode) && !IsFloatLike(type)) return "the operands must be floating-point numbers";
    return Yields(type);
  }

  Fault Unary() const {
    if (!Has(1)) return kWrongCount;
    if (inst_.opcode == Opcode::kFNeg && !IsFloatLike(TypeAt(0))) return "the operand must be a floating-point number";
    return IsData(TypeAt(0)) ? Yields(TypeAt(0)) : "the operand must be a value";
  }

  Fault Cast() const {
    if (!Has(1)) return kWrongCount;
    return Unless(IsValidCast(types_, inst_.opcode, TypeAt(0), inst_.type),
                  "this cast cannot convert between these types");
  }

  Fault Compare() const {
    if (!Has(2)) return kWrongCount;
    const TypeId type = TypeAt(0);
    if (type != TypeAt(1)) return "the operands differ in type";
    const bool is_float = inst_.opcode == Opcode::kFCmp;
    if (!(is_float ? IsFloatPredicate(inst_.predicate()) : IsIntPredicate(inst_.predicate())))
      return "the predicate is unknown";
    if (is_float && !IsFloatLike(type)) return "the operands must be floating-point numbers";
    if (!is_float && !IsIntLike(type) && !types_.IsPointer(types_.ScalarOf(type)))
      return "the operands must be integers or pointers";
    return Unless(IsBoolShapedLike(inst_.type, type), kWrongResult);
  }

  Fault Select() const {
    if (!Has(3)) return kWrongCount;
    if (TypeAt(1) != TypeAt(2) || !IsData(TypeAt(1))) return "the two values must have one type";
    if (TypeAt(0) != kI1 && !IsBoolShapedLike(TypeAt(0), TypeAt(1)))
      return "the condition must be i1, or one i1 for each lane";
    return Yields(TypeAt(1));
  }

  Fault Phi() const {
    if (operands_.size() % 2 != 0) return kWrongCount;
    for (size_t index = 0; index < operands_.size(); index += 2) {
      if (TypeAt(index) != inst_.type) return "an incoming value has another type than the phi";
      if (!IsBlock(index + 1)) return "an incoming value must be followed by its block";
    }
    return Unless(IsData(inst_.type), kWrongResult);
  }

  Fault Call(size_t argument_count) const {
    if (operands_.empty()) return kWrongCount;
    const TypeId function_type = module_[inst_.call_info()].function_type;
    if (!types_.IsFunction(function_type) || !CanAccess(types_, TypeAt(operands_.size() - 1), function_type)) {
      return "the callee has another type than the call states";
    }
    const absl::Span<const TypeId> parameters = types_.parameters(function_type).span();
    if (argument_count < parameters.size()) return "the call has too few arguments";
    if (argument_count > parameters.size() && !types_[function_type].is_variadic)
      return "the call has too many arguments";
    bool fit = true;
    for (size_t index = 0; index < parameters.size(); ++index) fit &= TypeAt(index) == parameters[index];
    for (size_t index = parameters.size(); index < argument_count; ++index) fit &= IsData(TypeAt(index));
    return fit ? Yields(types_.result(function_type)) : "an argument has another type than its parameter";
  }

  Fault Invoke() const {
    const size_t count = operands_.size();
    if (count < 3 || !IsBlock(count - 3) || !IsBlock(count - 2)) return "invoke needs two target blocks";
    return Call(count - 3);
  }

  Fault LandingPad() const {
    for (const Value clause : operands_) {
      if (!clause.is_constant_or_global()) return "a clause must be a constant";
    }
    return Unless(IsData(inst_.type), kWrongResult);
  }

  Fault Alloca() const {
    if (!Has(1)) return kWrongCount;
    if (!IsData(inst_.element_type())) return "this type cannot be allocated";
    if (!types_.IsInt(TypeAt(0))) return "the count must be an integer";
    return Unless(CanAccess(types_, inst_.type, inst_.element_type()), kWrongResult);
  }

  Fault Access(size_t pointer, TypeId accessed) const {
    if (!types_.IsPointer(TypeAt(pointer))) return "the address must be a pointer";
    if (!CanAccess(types_, TypeAt(pointer), accessed)) return "the pointer points to another type than is accessed";
    return Unless(IsData(accessed), "this type cannot be in memory");
  }

  Fault Load() const {
    if (!Has(1)) return kWrongCount;
    const Ordering ordering = inst_.atomic().ordering;
    if (ordering == Ordering::kRelease || ordering == Ordering::kAcqRel) return "a load cannot release";
    return Access(0, inst_.type);
  }

  Fault Store() const {
    if (!Has(2)) return kWrongCount;
    const Ordering ordering = inst_.atomic().ordering;
    if (ordering == Ordering::kAcquire || ordering == Ordering::kAcqRel) return "a store cannot acquire";
    return inst_.type == kVoid ? Access(1, TypeAt(0)) : kWrongResult;
  }

  Fault Fence() const {
    if (!Has(0)) return kWrongCount;
    return AcquiresOrReleases(inst_.atomic().ordering) ? Yields(kVoid) : "a fence must acquire or release";
  }

  Fault CmpXchg() const {
    if (!Has(3)) return kWrongCount;
    if (TypeAt(1) != TypeAt(2)) return "the expected and the new value differ in type";
    if (!IsAtLeastMonotonic(inst_.atomic().ordering) || !IsAtLeastMonotonic(inst_.atomic().failure_ordering)) {
      return "the ordering must be at least monotonic";
    }
    const Type result = types_[inst_.type];
    const bool is_pair = result.kind == TypeKind::kStruct && !result.is_identified && !result.is_packed &&
                         types_.members(inst_.type).span() == absl::Span<const TypeId>({TypeAt(1), kI1});
    return is_pair ? Access(0, TypeAt(1)) : kWrongResult;
  }

  Fault AtomicRmw() const {
    if (!Has(2)) return kWrongCount;
    if (inst_.code >= std::size(kRmwOpKeywords)) return "the operation is unknown";
    if (!IsAtLeastMonotonic(inst_.atomic().ordering)) return "the ordering must be at least monotonic";
    return inst_.type == TypeAt(1) ? Access(0, TypeAt(1)) : kWrongResult;
  }

  Fault Gep() const {
    if (operands_.empty()) return kWrongCount;
    const TypeId pointer = types_.ScalarOf(TypeAt(0));
    if (!types_.IsPointer(pointer)) return "the base must be a pointer";
    if (!CanAccess(types_, pointer, inst_.element_type())) return "the base points to another type than is stated";
    uint64_t lanes = types_.LanesOf(TypeAt(0));
    for (size_t index = 1; index < operands_.size(); ++index) {
      if (!IsIntLike(TypeAt(index))) return "an index must be an integer";
      const uint64_t index_lanes = types_.LanesOf(TypeAt(index));
      if (index_lanes != 0 && lanes != 0 && index_lanes != lanes) return "the vector operands differ in length";
      if (index_lanes != 0) lanes = index_lanes;
    }
    const TypeId element = GepElementType(module_, inst_.element_type(), operands_.subspan(1));
    if (!element) return "the indices do not fit the type";
    const TypeId result = types_.ScalarOf(inst_.type);
    return Unless(CanAccess(types_, result, element) && types_.LanesOf(inst_.type) == lanes &&
                      types_.address_space(result) == types_.address_space(pointer),
                  kWrongResult);
  }

  TypeId SelectedMember() const {
    const TypeId aggregate = TypeAt(0);
    if (inst_.extra >= Module::kFirstIndexList)
      return AggregateMemberType(types_, aggregate, module_.IndicesOf(inst_.extra));
    return types_.IsAggregate(aggregate) ? types_.MemberAt(aggregate, inst_.extra) : TypeId();
  }

  Fault ExtractValue() const {
    if (!Has(1)) return kWrongCount;
    const TypeId member = SelectedMember();
    return member ? Yields(member) : "the indices do not fit the type";
  }

  Fault InsertValue() const {
    if (!Has(2)) return kWrongCount;
    const TypeId member = SelectedMember();
    if (!member) return "the indices do not fit the type";
    return member == TypeAt(1) ? Yields(TypeAt(0)) : "the value has another type than the member";
  }

  Fault Lane(size_t index) const {
    if (!types_.IsVector(TypeAt(0))) return "the first operand must be a vector";
    return Unless(types_.IsInt(TypeAt(index)), "the lane index must be an integer");
  }

  Fault ExtractElement() const {
    if (!Has(2)) return kWrongCount;
    if (const Fault fault = Lane(1)) return fault;
    return Yields(types_.element(TypeAt(0)));
  }

  Fault InsertElement() const {
    if (!Has(3)) return kWrongCount;
    if (const Fault fault = Lane(2)) return fault;
    return TypeAt(1) == types_.element(TypeAt(0)) ? Yields(TypeAt(0)) : "the value has another type than the lanes";
  }

  bool IsMaskBelow(Value mask, uint64_t bound) const {
    if (module_.IsZero(mask) || module_.IsUndefOrPoison(mask)) return true;
    const bool is_data = module_.Is(mask, ConstantKind::kData);
    if (!is_data && !module_.Is(mask, ConstantKind::kAggregate)) return false;
    for (uint64_t lane = 0; lane < types_.length(module_.TypeOf(mask)); ++lane) {
      if (!is_data && module_.IsUndefOrPoison(module_.constants.operands(mask)[lane])) continue;
      const uint64_t source = is_data ? module_.DataAt(mask, lane)
                                      : module_.AsUnsigned(module_.constants.operands(mask)[lane]).value_or(bound);
      if (source >= bound) return false;
    }
    return true;
  }

  Fault ShuffleVector() const {
    if (!Has(3)) return kWrongCount;
    if (!types_.IsVector(TypeAt(0)) || TypeAt(0) != TypeAt(1)) return "the inputs must be vectors of one type";
    if (!types_.IsVector(TypeAt(2)) || types_.element(TypeAt(2)) != kI32 ||
        !IsMaskBelow(operands_[2], 2 * types_.length(TypeAt(0)))) {
      return "the mask must be a constant vector of i32 that selects lanes of the inputs";
    }
    return Unless(types_.LanesOf(inst_.type) == types_.length(TypeAt(2)) &&
                      types_.element(inst_.type) == types_.element(TypeAt(0)),
                  kWrongResult);
  }

  Fault Terminator() const {
    if (function_ == nullptr) return "a terminator is no constant";
    switch (inst_.opcode) {
      case Opcode::kRet: {
        const TypeId result = types_.result(function_->value_type);
        return Unless(result == kVoid ? Has(0) : Has(1) && TypeAt(0) == result,
                      "the returned value does not fit the function's result type");
      }
      case Opcode::kBr:
        if (Has(1)) return Unless(IsBlock(0), "a target must be a block");
        if (!Has(3)) return kWrongCount;
        return TypeAt(0) == kI1 ? BlocksFrom(1, 1) : "the condition must be i1";
      case Opcode::kSwitch:
        return Switch();
      case Opcode::kIndirectBr:
        return !operands_.empty() && types_.IsPointer(TypeAt(0)) ? BlocksFrom(1, 1) : "the address must be a pointer";
      case Opcode::kResume:
        return Unless(Has(1) && IsData(TypeAt(0)), "resume takes one value");
      default:
        return Unless(Has(0), kWrongCount);
    }
  }

  Fault BlocksFrom(size_t first, size_t step) const {
    for (size_t index = first; index < operands_.size(); index += step) {
      if (!IsBlock(index)) return "a target must be a block";
    }
    return nullptr;
  }

  Fault Switch() const {
    if (operands_.empty() || operands_.size() % 2 != 0) return kWrongCount;
    if (!types_.IsInt(TypeAt(0))) return "the value must be an integer";
    for (size_t index = 2; index < operands_.size(); index += 2) {
      const bool is_number =
          module_.Is(operands_[index], ConstantKind::kInt) || module_.Is(operands_[index], ConstantKind::kWide);
      if (!is_number || TypeAt(index) != TypeAt(0)) return "a case must be an integer constant of the value's type";
    }
    return BlocksFrom(1, 2);
  }

  const Module& module_;
  const TypePool& types_;
  const Global* function_;
  const Inst& inst_;
  absl::Span<const Value> operands_;
};

Fault CheckAggregate(const Module& module, TypeId type, absl::Span<const Value> members) {
  if (members.size() != module.types.MemberCount(type))
    return "the constant has another number of members than its type";
  for (size_t index = 0; index < members.size(); ++index) {
    if (module.TypeOf(members[index]) != module.types.MemberAt(type, index))
      return "a member of the constant has the wrong type";
  }
  return nullptr;
}

}  // namespace

const char* CheckTypes(const Module& module, const Global& function, const Inst& inst,
                       absl::Span<const Value> operands) {
  return TypeChecker(module, &function, inst, operands).Check();
}

const char* CheckTypes(const Module& module, Value constant) {
  const Constant shape = module.constants[constant];
  const absl::Span<const Value> operands = module.constants.operands(constant).span();
  if (shape.kind == ConstantKind::kAggregate) return CheckAggregate(module, shape.type, operands);
  if (shape.kind != ConstantKind::kExpression) return nullptr;
  const Inst inst{
      .opcode = shape.opcode, .code = shape.code, .flags = shape.flags, .type = shape.type, .extra = shape.extra};
  return TypeChecker(module, nullptr, inst, operands).Check();
}

}  // namespace dxilkit::ir
