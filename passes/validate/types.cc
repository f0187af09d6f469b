// Which types memory may have.
#include "passes/validate/checks.h"

namespace dxilkit::passes {

const char* TypeRules::StorageFault(ir::TypeId type, bool is_member) {
  const ir::TypePool& types = subject_.module.types;
  if (!is_member && types.IsArray(type) && types.IsArray(types.element(type))) return "an array has only one dimension";
  if (!verdicts_[type.index()].is_known) verdicts_[type.index()] = {true, Judge(type)};
  return verdicts_[type.index()].fault;
}

const char* TypeRules::Judge(ir::TypeId type) {
  const ir::TypePool& types = subject_.module.types;
  const dxil::Target& target = subject_.target;
  switch (types.kind(type)) {
    case ir::TypeKind::kHalf:
    case ir::TypeKind::kFloat:
    case ir::TypeKind::kDouble:
      return nullptr;
    case ir::TypeKind::kInt:
      return ir::IsPredefined(type) ? nullptr : "its integers have 1, 16, 32 or 64 bits";
    case ir::TypeKind::kPointer:
      return "memory cannot hold a pointer";
    case ir::TypeKind::kArray:
      return StorageFault(types.element(type), true);
    case ir::TypeKind::kVector:
      if (target.is_library() || (target.AtLeast(6, 9) && types.length(type) > 1))
        return StorageFault(types.element(type), true);
      return "vectors need a library, or shader model 6.9 and two or more lanes";
    case ir::TypeKind::kStruct:
      if (subject_.module.strings[types[type].name].starts_with("dx.")) return nullptr;
      for (const ir::TypeId field : types.members(type)) {
        if (const char* fault = StorageFault(field, true)) return fault;
      }
      return nullptr;
    default:
      return "it has no such type";
  }
}

}  // namespace dxilkit::passes
