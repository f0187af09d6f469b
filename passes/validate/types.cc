// Which types memory may have.
#include "ir/dxil/ops/op_types.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {

bool TypeRules::CheckStorage(TypeId type, const Place& place) {
  const ir::TypePool& types = subject_.module.types;
  const TypeId pointee = types.IsPointer(type) ? types.pointee(type) : TypeId();
  const TypeId held = pointee ? pointee : type;
  Verdict verdict = types.IsArray(held) && types.IsArray(types.element(held))
                        ? Verdict{true, Rule::kTypesNoMultiDim, "an array has only one dimension; flatten it"}
                        : AsMember(held);
  const auto is_refused = [&] { return verdict.reason != nullptr && RowOf(verdict.rule).level == Level::kError; };
  if (pointee && !is_refused()) verdict = {true, Rule::kStrictType, "memory cannot hold a pointer"};
  if (verdict.reason == nullptr) return true;
  subject_.report.Add(verdict.rule, place, "DXIL does not allow the type {} here: {}", subject_.Spell(type),
                      verdict.reason);
  return !is_refused();
}

TypeRules::Verdict TypeRules::AsMember(TypeId type) {
  if (!verdicts_[type.index()].is_known) {
    verdicts_[type.index()] = Judge(type);
    verdicts_[type.index()].is_known = true;
  }
  return verdicts_[type.index()];
}

TypeRules::Verdict TypeRules::Judge(TypeId type) {
  const ir::TypePool& types = subject_.module.types;
  // Of a library, DXC's validator takes any type that it does not look into.
  const Rule unknown_type = subject_.is_library() ? Rule::kStrictType : Rule::kTypesDefined;
  switch (types.kind(type)) {
    case ir::TypeKind::kHalf:
    case ir::TypeKind::kFloat:
    case ir::TypeKind::kDouble:
      return {};
    case ir::TypeKind::kInt:
      if (ir::IsPredefined(type)) return {};
      return {.rule = Rule::kTypesIntWidth, .reason = "its integers have 1, 16, 32 or 64 bits"};
    case ir::TypeKind::kPointer:
      return {.rule = Rule::kTypesNoPtrToPtr, .reason = "memory cannot hold a pointer"};
    case ir::TypeKind::kArray:
      if (types.IsPointer(types.element(type))) return {.rule = unknown_type, .reason = "memory cannot hold a pointer"};
      return AsMember(types.element(type));
    case ir::TypeKind::kVector:
      if (subject_.is_library() || (subject_.AtLeast(9) && types.length(type) > 1))
        return {.rule = Rule::kStrictType, .reason = AsMember(types.element(type)).reason};
      return {.rule = Rule::kTypesNoVector,
              .reason = "vectors need a library, or shader model 6.9 and two or more lanes"};
    case ir::TypeKind::kStruct:
      return JudgeStruct(type);
    default:
      return {.rule = unknown_type, .reason = "it has no such type"};
  }
}

TypeRules::Verdict TypeRules::JudgeStruct(TypeId type) {
  const ir::TypePool& types = subject_.module.types;
  const std::string_view name = subject_.module.strings[types[type].name];
  if (name == dxil::kHandleTypeName || name == dxil::kHitObjectTypeName || name.starts_with(dxil::kMatrixTypePrefix))
    return {};
  if (name.starts_with("dx.")) {
    return {.rule = Rule::kDeclDxilNsReserved, .reason = "dx.* structs are for the calls of operations"};
  }
  Verdict worst;
  for (const TypeId field : types.members(type)) {
    const Verdict verdict = AsMember(field);
    if (verdict.reason == nullptr) continue;
    if (RowOf(verdict.rule).level == Level::kError) return verdict;
    worst = verdict;
  }
  return worst;
}

}  // namespace dxilkit::passes
