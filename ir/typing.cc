#include "ir/typing.h"

namespace dxilkit::ir {
namespace {

bool IsOneOf(const TypePool& types, TypeId type, std::initializer_list<TypeKind> kinds) {
  for (const TypeKind kind : kinds) {
    if (types.kind(type) == kind) return true;
  }
  return false;
}

bool IsValidBitCast(const TypePool& types, TypeId from, TypeId to) {
  const TypeId from_scalar = types.ScalarOf(from);
  const TypeId to_scalar = types.ScalarOf(to);
  if (!types.IsPointer(from_scalar) || !types.IsPointer(to_scalar)) {
    return types.BitsOf(from) != 0 && types.BitsOf(from) == types.BitsOf(to);
  }
  return types.LanesOf(from) == types.LanesOf(to) && types.address_space(from_scalar) == types.address_space(to_scalar);
}

// The field that a constant i32, or a splat of one, selects.
std::optional<uint64_t> FieldIndex(const Module& module, Value index) {
  if (!index.is_constant() || module.types.ScalarOf(module.TypeOf(index)) != kI32) return std::nullopt;
  if (module.IsZero(index)) return 0;
  if (!module.Is(index, ConstantKind::kData)) return module.AsUnsigned(index);
  for (uint64_t lane = 1; lane < module.types.length(module.TypeOf(index)); ++lane) {
    if (module.DataAt(index, lane) != module.DataAt(index, 0)) return std::nullopt;
  }
  return module.DataAt(index, 0);
}

}  // namespace

bool IsValidPointee(const TypePool& types, TypeId type) {
  return !IsOneOf(types, type, {TypeKind::kVoid, TypeKind::kLabel, TypeKind::kMetadata, TypeKind::kToken});
}
bool IsValidMember(const TypePool& types, TypeId type) {
  return IsValidPointee(types, type) && !types.IsFunction(type);
}
bool IsValidLane(const TypePool& types, TypeId type) {
  return types.IsInt(type) || types.IsFloat(type) || types.IsPointer(type);
}
bool IsValidParameter(const TypePool& types, TypeId type) {
  return !IsOneOf(types, type, {TypeKind::kVoid, TypeKind::kFunction});
}
bool IsValidResult(const TypePool& types, TypeId type) {
  return !IsOneOf(types, type, {TypeKind::kFunction, TypeKind::kLabel, TypeKind::kMetadata});
}

bool IsValidCast(const TypePool& types, Opcode opcode, TypeId from, TypeId to) {
  if (opcode == Opcode::kBitCast) return IsValidBitCast(types, from, to);
  if (types.LanesOf(from) != types.LanesOf(to)) return false;
  from = types.ScalarOf(from);
  to = types.ScalarOf(to);
  switch (opcode) {
    case Opcode::kTrunc:
      return types.IsInt(from) && types.IsInt(to) && types.width(from) > types.width(to);
    case Opcode::kZExt:
    case Opcode::kSExt:
      return types.IsInt(from) && types.IsInt(to) && types.width(from) < types.width(to);
    case Opcode::kFPToUI:
    case Opcode::kFPToSI:
      return types.IsFloat(from) && types.IsInt(to);
    case Opcode::kUIToFP:
    case Opcode::kSIToFP:
      return types.IsInt(from) && types.IsFloat(to);
    case Opcode::kFPTrunc:
      return types.IsFloat(from) && types.IsFloat(to) && types.width(from) > types.width(to);
    case Opcode::kFPExt:
      return types.IsFloat(from) && types.IsFloat(to) && types.width(from) < types.width(to);
    case Opcode::kPtrToInt:
      return types.IsPointer(from) && types.IsInt(to);
    case Opcode::kIntToPtr:
      return types.IsInt(from) && types.IsPointer(to);
    case Opcode::kAddrSpaceCast:
      return types.IsPointer(from) && types.IsPointer(to) && types.address_space(from) != types.address_space(to);
    default:
      return false;
  }
}

bool CanAccess(const TypePool& types, TypeId pointer, TypeId accessed) {
  return types.IsPointer(pointer) && (!types.pointee(pointer) || types.pointee(pointer) == accessed);
}

TypeId CompareType(TypePool& types, TypeId operand) { return types.ShapedLike(operand, kI1); }

TypeId AggregateMemberType(const TypePool& types, TypeId aggregate, absl::Span<const uint32_t> indices) {
  if (indices.empty()) return {};
  for (const uint32_t index : indices) {
    if (!aggregate || !types.IsAggregate(aggregate)) return {};
    aggregate = types.MemberAt(aggregate, index);
  }
  return aggregate;
}

TypeId GepElementType(const Module& module, TypeId source_element, absl::Span<const Value> indices) {
  const TypePool& types = module.types;
  TypeId type = source_element;
  for (size_t level = 1; level < indices.size() && type; ++level) {
    if (types.IsStruct(type)) {
      const std::optional<uint64_t> field = FieldIndex(module, indices[level]);
      type = field ? types.MemberAt(type, *field) : TypeId();
    } else {
      type = types.IsArray(type) || types.IsVector(type) ? types.element(type) : TypeId();
    }
  }
  return type;
}

TypeId GepType(Module& module, TypeId source_element, absl::Span<const Value> operands,
               absl::FunctionRef<TypeId(Value)> type_of) {
  TypePool& types = module.types;
  if (operands.empty()) return {};
  const TypeId pointer = types.ScalarOf(type_of(operands[0]));
  const TypeId element = GepElementType(module, source_element, operands.subspan(1));
  if (!types.IsPointer(pointer) || !element) return {};
  const TypeId result = types.pointee(pointer) ? types.Pointer(element, types.address_space(pointer)) : pointer;
  for (const Value operand : operands) {
    if (types.IsVector(type_of(operand))) return types.ShapedLike(type_of(operand), result);
  }
  return result;
}

}  // namespace dxilkit::ir
