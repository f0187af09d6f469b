// The rules for the declarations, signatures and attributes of functions.
#include <algorithm>

#include "ir/dxil/analysis/object_types.h"
#include "ir/intrinsics.h"
#include "passes/support/legal_names.h"
#include "passes/support/legal_types.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

// A payload or a callable's parameter, then the attributes of a hit.
size_t RayParameterCount(ShaderKind stage) {
  if (stage == ShaderKind::kAnyHit || stage == ShaderKind::kClosestHit) return 2;
  return stage == ShaderKind::kMiss || stage == ShaderKind::kCallable ? 1 : 0;
}

class FunctionChecker {
 public:
  FunctionChecker(const Subject& subject, absl::Span<const GlobalUse> uses)
      : subject_(subject), module_(subject.module), types_(module_.types), report_(subject.report), uses_(uses) {}

  void Check(GlobalId id) {
    const ir::Global& function = module_[id];
    if (function.align.code() > ir::Align::kMaxCode37)
      report_.Add(Rule::kBitcodeValid, id, "its alignment is more than LLVM 3.7 allows");
    function.is_declaration() ? CheckDeclaration(id) : CheckDefinition(id);
    const bool is_built_in =
        function.is_declaration() && (dxil::IsOpFunction(module_, id) || ir::IsIntrinsic(module_.NameOf(id)));
    if (!is_built_in && subject_.is_finished) CheckObjects(id);
    CheckAttributes(id, /*checks_strings=*/!subject_.is_library() && !(is_built_in && subject_.origin.is_dxil));
  }

 private:
  void CheckDeclaration(GlobalId id) {
    const std::string_view name = module_.NameOf(id);
    const bool is_marker = IsLifetimeMarker(name);
    const bool is_debug_info = name == "llvm.dbg.value" || name == "llvm.dbg.declare";
    const GlobalUse& use = uses_[id.index()];
    const bool has_its_address_taken = use.is_operand || use.is_in_constant || use.is_named_by_global;
    if (is_marker && has_its_address_taken)
      return report_.Add(Rule::kBitcodeValid, id, "an intrinsic may only be called");
    if ((is_marker && subject_.AtLeast(6)) || (is_debug_info && !subject_.is_finished)) return;
    const Place place = use.is_called ? use.first : Place(id);
    const bool is_operation = dxil::IsOpFunction(module_, id) && !types_.parameters(module_[id].value_type).empty();
    const bool is_finished_library = subject_.is_library() && subject_.origin.is_dxil;
    if (ir::IsIntrinsic(name) && !is_finished_library) {
      is_marker ? report_.Add(Rule::kDeclDxilFnExtern, place, "lifetime markers need shader model 6.6")
                : report_.Add(Rule::kDeclDxilFnExtern, place, "DXIL has no intrinsic @{}", name);
    } else if (!is_operation && !subject_.is_library() && subject_.origin.has_entry) {
      report_.Add(Rule::kDeclDxilFnExtern, place, "@{} has no body, which only a library allows", name);
    } else if (!use.is_used) {
      report_.Add(Rule::kDeclUsedExternalFunction, id, "nothing calls this declaration; remove it");
    } else if (has_its_address_taken || !use.is_called) {
      report_.Add(Rule::kDeclFnIsCalled, id, "a declared function may only be called");
    }
  }

  void CheckDefinition(GlobalId id) {
    const ir::Global& function = module_[id];
    if (!function.attachments.empty()) report_.Add(Rule::kMetaUsed, id, "DXIL has no metadata on functions");
    if (types_[function.value_type].is_variadic) report_.Add(Rule::kStrictGlobal, id, "DXIL has no variadic functions");
    if (dxil::IsOpFunction(module_, id)) report_.Add(Rule::kStrictGlobal, id, "an operation cannot have a body");
    if (!subject_.Spend(types_.members(function.value_type).size())) return;
    const LegalTypes legal(subject_.target, subject_.origin.is_dxil);
    for (const TypeId type : types_.members(function.value_type)) {
      const bool is_modern =
          (types_.IsPointer(type) && !types_.pointee(type)) || types_.kind(type) == ir::TypeKind::kTarget;
      if (!is_modern && !legal.IsIllegalInt(types_, types_.ScalarOf(type))) continue;
      report_.Add(is_modern ? Rule::kBitcodeValid : Rule::kStrictType, id,
                  "its signature has the type {}, which DXIL lacks", subject_.Spell(type));
      break;
    }
    const Role& role = subject_.RoleOf(id);
    if (role.is_shader()) CheckShaderSignature(id, role);
    if (!subject_.origin.has_entry || subject_.is_library()) return;
    for (TypeId type : types_.parameters(function.value_type)) {
      type = Referent(type);
      while (types_.IsArray(type)) type = types_.element(type);
      if (types_.IsStruct(type))
        return report_.Add(Rule::kDeclFnFlattenParam, id, "only a library may have struct parameters; inline it");
    }
  }

  TypeId Referent(TypeId type) const {
    return types_.IsPointer(type) && types_.pointee(type) ? types_.pointee(type) : type;
  }

  void CheckShaderSignature(GlobalId id, const Role& role) {
    const TypeId type = module_[id].value_type;
    if (types_.result(type) != ir::kVoid)
      report_.Add(Rule::kDeclShaderReturnVoid, id, "an entry point returns void, not {}",
                  subject_.Spell(types_.result(type)));
    const Slice<TypeId> parameters = types_.parameters(type);
    const size_t wanted = RayParameterCount(role.stage);
    if (parameters.size() != wanted) {
      const Rule rule = wanted == 0                  ? Rule::kFlowFunctionCall
                        : parameters.size() > wanted ? Rule::kDeclExtraArgs
                                                     : Rule::kDeclShaderMissingArg;
      report_.Add(rule, id, "a {} shader takes {} parameter(s), but this has {}", dxil::StageName(role.stage), wanted,
                  parameters.size());
    }
    for (size_t index = 0; index < std::min(wanted, parameters.size()); ++index) {
      const TypeId value = Referent(parameters[index]);
      const bool is_attributes = index == 1;
      if (!types_.IsStruct(value)) {
        const Rule rule = role.stage == ShaderKind::kCallable ? Rule::kDeclParamStruct
                          : is_attributes                     ? Rule::kDeclAttrStruct
                                                              : Rule::kDeclPayloadStruct;
        report_.Add(rule, id, "parameter {} must point to a struct, not to {}", index, subject_.Spell(value));
      }
      const uint32_t stated =
          (is_attributes ? role.entry->ray_attribute_size : role.entry->ray_payload_size).value_or(0);
      if (subject_.is_finished && stated < subject_.layout.AllocSize(value)) {
        report_.Add(Rule::kSmRayShaderPayloadSize, *role.entry, "states {} bytes for its {}, but {} has {}", stated,
                    is_attributes ? "attributes" : "payload", subject_.Spell(value), subject_.layout.AllocSize(value));
      }
    }
  }

  void CheckObjects(GlobalId id) {
    for (const TypeId type : types_.members(module_[id].value_type)) {
      if (!subject_.Spend(1)) return;
      if (ir::IsPredefined(type)) continue;
      if (leads_to_object_.empty()) leads_to_object_ = dxil::FindTypesWithObjects(module_);
      if (!leads_to_object_[type.index()]) continue;
      return report_.Add(Rule::kDeclResourceInFnSig, id, "its signature has {}, which is or holds an object; inline it",
                         subject_.Spell(type));
    }
  }

  void CheckAttributes(GlobalId id, bool checks_strings) {
    for (const ir::AttrSlot slot : module_.attributes[module_[id].attributes]) {
      if (!subject_.Spend(module_.attributes[slot.set].size())) return;
      for (const ir::Attribute attribute : module_.attributes[slot.set]) {
        const std::string_view key = module_.strings[attribute.key];
        if (attribute.kind == ir::AttrKind::kModern)
          return report_.Add(Rule::kBitcodeValid, id, "DXIL has no attribute {}", key);
        if (attribute.kind != ir::AttrKind::kString || slot.slot != ir::kFunctionSlot || !checks_strings) continue;
        if (!IsDxilStringAttribute(key))
          return report_.Add(Rule::kDeclFnAttribute, id, "DXIL has no attribute {}", key);
        const std::string_view text = module_.strings[attribute.text];
        if (key == "fp32-denorm-mode" && text != "any" && text != "ftz" && text != "preserve")
          report_.Add(Rule::kDeclFnAttribute, id, "{} is \"{}\", not any, ftz or preserve", key, text);
      }
    }
  }

  const Subject& subject_;
  const ir::Module& module_;
  const ir::TypePool& types_;
  Report& report_;
  absl::Span<const GlobalUse> uses_;
  std::vector<bool> leads_to_object_;
};

}  // namespace

void CheckFunctions(const Subject& subject, absl::Span<const GlobalUse> uses) {
  FunctionChecker checker(subject, uses);
  for (const GlobalId function : subject.module.functions) checker.Check(function);
}

}  // namespace dxilkit::passes
