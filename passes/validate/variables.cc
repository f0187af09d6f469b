// The rules for global variables and aliases.
#include "ir/dxil/analysis/handles.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

// The variables that stand for a library's resources, and whether their records name them through a cast.
HashMap<GlobalId, bool> FindResourceVariables(const Subject& subject) {
  HashMap<GlobalId, bool> variables;
  if (subject.metadata == nullptr || !subject.is_library()) return variables;
  for (const dxil::Resource* resource : subject.metadata->resources.InBindingOrder()) {
    const bool is_cast = !resource->symbol.is_global();
    if (!is_cast || subject.AtLeast(6)) variables[dxil::GlobalBehind(subject.module, resource->symbol)] |= is_cast;
  }
  return variables;
}

void CheckExternalVariable(const Subject& subject, GlobalId id, const GlobalUse& use) {
  const bool may_become_resource =
      subject.is_library() && subject.metadata == nullptr && subject.module[id].is_declaration();
  if (may_become_resource || !(use.is_operand || use.is_in_constant)) return;
  subject.report.Add(use.is_operand ? Rule::kDeclNotUsedExternal : Rule::kStrictGlobal, use.first,
                     "the variable @{} must be internal{} or groupshared to be used", subject.module.NameOf(id),
                     subject.is_library() ? ", a resource in !dx.resources" : "");
}

}  // namespace

void CheckVariables(const Subject& subject, TypeRules& types, absl::Span<const GlobalUse> uses) {
  const ir::Module& module = subject.module;
  const HashMap<GlobalId, bool> resources = FindResourceVariables(subject);
  for (const GlobalId id : module.variables) {
    const ir::Global& variable = module[id];
    if (variable.align.code() > ir::Align::kMaxCode37)
      subject.report.Add(Rule::kBitcodeValid, id, "its alignment is more than LLVM 3.7 allows");
    const uint32_t space = module.types.address_space(variable.type);
    const bool is_memory = space == ir::kGroupSharedSpace || (space == 0 && variable.linkage == ir::Linkage::kInternal);
    const auto resource = resources.find(id);
    const bool is_helper_flag =
        subject.is_library() && module.NameOf(id) == "dx.ishelper" && variable.value_type == ir::kI32;
    if (!is_memory && !is_helper_flag && resource == resources.end()) {
      CheckExternalVariable(subject, id, uses[id.index()]);
    } else if (!uses[id.index()].is_used && !(resource != resources.end() && resource->second)) {
      subject.report.Add(Rule::kDeclUsedInternal, id, "nothing uses this variable; remove it");
    }
    if (subject.is_finished && resource != resources.end() && uses[id.index()].is_named_by_global)
      subject.report.Add(Rule::kInstrResourceUser, id, "only instructions may use the variable of a resource");
    if (is_memory) types.CheckStorage(variable.value_type, id);
  }
  for (const GlobalId alias : module.aliases) subject.report.Add(Rule::kStrictGlobal, alias, "DXIL has no aliases");
}

}  // namespace dxilkit::passes
