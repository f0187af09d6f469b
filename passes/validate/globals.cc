// The rules for variables, declarations, attributes and kinds of metadata.
#include <algorithm>
#include <string>

#include "ir/data_layout.h"
#include "ir/support/bits.h"
#include "ir/transform/remap.h"
#include "passes/support/legal_names.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

constexpr uint64_t kMaxGroupSharedBytes = 32 << 10;
constexpr uint64_t kMaxMeshGroupSharedBytes = 28 << 10;

class GlobalChecker {
 public:
  GlobalChecker(const Subject& subject, TypeRules& type_rules, absl::Span<const GlobalUse> uses)
      : subject_(subject), module_(subject.module), target_(subject.target), type_rules_(type_rules), uses_(uses) {}

  void Run() {
    for (const GlobalId variable : module_.variables) CheckVariable(variable);
    CheckGroupSharedSize();
    for (const GlobalId function : module_.functions) {
      module_[function].is_declaration() ? CheckDeclaration(function) : CheckDefinition(function);
      CheckAttributes(function);
      CheckAlignment(function);
    }
    for (const GlobalId alias : module_.aliases) Fail(alias, "DXIL has no aliases");
    for (const ir::NamedMetadata& named : module_.named_metadata) {
      const std::string_view name = module_.strings[named.name];
      if (!IsDxilNamedMetadata(name)) Fail({}, fmt::format("DXIL has no !{} metadata", name));
    }
    if (module_.HasNamed("dx.shaderModel") && module_.triple != dxil::kTriple) {
      Fail({}, fmt::format("the target triple must be {}", dxil::kTriple));
    }
  }

 private:
  void Fail(GlobalId global, std::string message) {
    subject_.report.Add({.global = global, .message = std::move(message)});
  }

  // At the first instruction that names it, if there is one.
  void FailAtUse(GlobalId global, std::string message) {
    if (subject_.report.is_full()) return;
    ir::Diagnostic fault{.global = global, .message = std::move(message)};
    for (const GlobalId function : module_.functions) {
      ir::ForEachInst(module_, function, [&](ir::InstView inst) {
        for (size_t index = 0; index < inst.operand_count() && !fault.inst; ++index) {
          if (inst.operand(index) != ir::Value(global)) continue;
          fault.global = function;
          fault.inst = inst.id();
        }
      });
    }
    subject_.report.Add(std::move(fault));
  }

  bool IsUsed(GlobalId global) {
    const GlobalUse use = uses_[global.index()];
    if (use.is_operand || use.is_called || use.is_in_constant) return true;
    if (is_used_anywhere_.empty()) is_used_anywhere_ = ir::FindUsedGlobals(module_);
    return is_used_anywhere_[global.index()];
  }

  bool IsGroupShared(GlobalId variable) const {
    return module_.types.address_space(module_[variable].type) == ir::kGroupSharedSpace;
  }

  void CheckAlignment(GlobalId id) {
    if (module_[id].align.code() > ir::Align::kMaxCode37) Fail(id, "its alignment is more than LLVM 3.7 allows");
  }

  void CheckVariable(GlobalId id) {
    const ir::Global& variable = module_[id];
    CheckAlignment(id);
    const bool is_static =
        variable.linkage == ir::Linkage::kInternal && module_.types.address_space(variable.type) == 0;
    if (!is_static && !IsGroupShared(id)) {
      const bool may_be_resource = target_.is_library() && (subject_.origin.is_dxil || variable.is_declaration());
      if (!may_be_resource &&
          (uses_[id.index()].is_operand || (uses_[id.index()].is_in_constant && !subject_.origin.is_dxil))) {
        FailAtUse(id, fmt::format("the variable @{} must be internal or groupshared to be used", module_.NameOf(id)));
      }
      return;
    }
    if (!IsUsed(id)) Fail(id, "an internal or groupshared variable must be used");
    if (const char* fault = type_rules_.StorageFault(variable.value_type)) {
      Fail(id, fmt::format("DXIL does not allow the type {} here: {}", ir::DescribeType(module_, variable.value_type),
                           fault));
    }
  }

  // A library's limit is for each entry, and from shader model 6.10 an entry may state its own.
  void CheckGroupSharedSize() {
    if (!subject_.origin.has_entry || target_.is_library() || target_.AtLeast(6, 10)) return;
    const uint64_t limit =
        target_.shader_model.kind == dxil::ShaderKind::kMesh ? kMaxMeshGroupSharedBytes : kMaxGroupSharedBytes;
    const ir::DataLayout layout(module_);
    uint64_t bytes = 0;
    for (const GlobalId variable : module_.variables) {
      if (IsGroupShared(variable)) bytes = SaturatingAdd(bytes, layout.AllocSize(module_[variable].value_type));
      if (bytes > limit)
        return Fail(variable,
                    fmt::format("groupshared memory reaches {} bytes here, and the limit is {}", bytes, limit));
    }
  }

  void CheckDeclaration(GlobalId function) {
    const std::string_view name = module_.NameOf(function);
    const bool is_marker = name == "llvm.lifetime.start" || name == "llvm.lifetime.end";
    if (name == "llvm.dbg.value" || name == "llvm.dbg.declare" || (is_marker && target_.AtLeast(6, 6))) return;
    const bool is_linked_later = target_.is_library() || !subject_.origin.has_entry;
    if (!IsUsed(function)) {
      Fail(function, "a declared function must be used");
    } else if (uses_[function.index()].is_operand || uses_[function.index()].is_in_constant) {
      Fail(function, "a declared function may only be called");
    } else if (is_marker) {
      FailAtUse(function, "lifetime markers need shader model 6.6");
    } else if (name.starts_with("llvm.") && !(target_.is_library() && subject_.origin.is_dxil)) {
      FailAtUse(function, fmt::format("DXIL has no intrinsic @{}", name));
    } else if (!is_linked_later && !dxil::IsOpFunction(module_, function)) {
      FailAtUse(function, fmt::format("@{} has no body, which only a library allows", name));
    }
  }

  void CheckDefinition(GlobalId id) {
    const ir::Global& function = module_[id];
    const ir::TypePool& types = module_.types;
    if (!function.attachments.empty()) Fail(id, "DXIL has no metadata on functions");
    if (types[function.value_type].is_variadic) Fail(id, "DXIL has no variadic functions");
    const LegalTypes legal(target_, subject_.origin.is_dxil);
    for (const ir::TypeId type : types.members(function.value_type)) {
      const bool is_opaque = types.IsPointer(type) && !types.pointee(type);
      if (is_opaque || types.kind(type) == ir::TypeKind::kTarget || legal.IsIllegalInt(types, types.ScalarOf(type))) {
        return Fail(id,
                    fmt::format("its signature has the type {}, which DXIL lacks", ir::DescribeType(module_, type)));
      }
    }
    if (!subject_.origin.has_entry || target_.is_library()) return;
    for (ir::TypeId type : types.parameters(function.value_type)) {
      if (types.IsPointer(type)) type = types.pointee(type);
      while (types.IsArray(type)) type = types.element(type);
      if (types.IsStruct(type)) return Fail(id, "only a library may have struct parameters");
    }
  }

  void CheckAttributes(GlobalId function) {
    for (const ir::AttrSlot slot : module_.attributes[module_[function].attributes]) {
      for (const ir::Attribute attribute : module_.attributes[slot.set]) {
        const std::string_view key = module_.strings[attribute.key];
        const bool is_foreign = attribute.kind == ir::AttrKind::kString && slot.slot == ir::kFunctionSlot &&
                                !target_.is_library() && !IsDxilStringAttribute(key);
        if (attribute.kind == ir::AttrKind::kModern || is_foreign)
          return Fail(function, fmt::format("DXIL has no attribute {}", key));
      }
    }
  }

  const Subject& subject_;
  const ir::Module& module_;
  const dxil::Target& target_;
  TypeRules& type_rules_;
  absl::Span<const GlobalUse> uses_;
  std::vector<bool> is_used_anywhere_;
};

// Outside a library, the first field of an entry's record is its function.
void CheckEntrySignature(const Subject& subject) {
  const ir::Module& module = subject.module;
  if (subject.target.is_library()) return;
  for (const ir::MdId entry : module.Named("dx.entryPoints")) {
    const GlobalId id = module.metadata.value(module.metadata.OperandOrNull(entry, 0)).global();
    if (!id || !module[id].is_function()) continue;
    const Slice<ir::TypeId> signature = module.types.members(module[id].value_type);
    if (signature.size() != 1 || signature[0] != ir::kVoid) {
      subject.report.Add({.global = id, .message = "an entry point takes no parameters and returns void"});
    }
  }
}

}  // namespace

void CheckGlobals(const Subject& subject, TypeRules& types, absl::Span<const GlobalUse> uses) {
  GlobalChecker(subject, types, uses).Run();
  CheckEntrySignature(subject);
}

}  // namespace dxilkit::passes
