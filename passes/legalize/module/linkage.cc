// Makes internal what is neither entry nor export, and then removes what is dead.
#include <vector>

#include "ir/transform/remap.h"
#include "passes/legalize/module/passes.h"
#include "passes/optimize/dead_globals.h"
#include "passes/optimize/passes.h"

namespace dxilkit::passes {
namespace {

using ir::Linkage;

bool HasFunctionAttribute(const ir::Module& module, GlobalId function, std::string_view key) {
  return module.FindAttribute(module[function].attributes, ir::kFunctionSlot, key).has_value();
}

bool IsExported(const ir::Module& module, GlobalId function, const PassContext& context) {
  if (HasFunctionAttribute(module, function, "hlsl.shader") || HasFunctionAttribute(module, function, "hlsl.export")) {
    return true;
  }
  const ir::Global& global = module[function];
  if (global.linkage != Linkage::kExternal && global.linkage != Linkage::kWeak && global.linkage != Linkage::kWeakOdr) {
    return false;
  }
  return context.target().is_library() ? global.visibility != ir::Visibility::kHidden : !context.origin().has_entry;
}

void SetLinkage(ir::Global& global, Linkage linkage) {
  global.linkage = linkage;
  global.visibility = ir::Visibility::kDefault;
  global.dll_storage = ir::DllStorage::kDefault;
  global.thread_local_mode = ir::ThreadLocal::kNo;
  global.is_dso_local = false;
  global.comdat = {};
  if (global.unnamed_addr == ir::UnnamedAddr::kLocal) global.unnamed_addr = ir::UnnamedAddr::kNo;
}

// An alias of an alias takes one sweep more, up to the limit on nesting.
void ResolveAliases(ir::Module& module, uint32_t max_sweeps) {
  bool has_replaced = !module.aliases.empty();
  for (uint32_t sweep = 0; sweep < max_sweeps && has_replaced; ++sweep) {
    has_replaced = false;
    const std::vector<bool> is_used = ir::FindUsedGlobals(module);
    ir::MapConstants(module, [&](Value value) {
      if (!value.is_global() || module[value.global()].kind != ir::GlobalKind::kAlias) return value;
      has_replaced = has_replaced || is_used[value.index()];
      return module[value.global()].initializer;
    });
  }
}

}  // namespace

absl::Status FinalizeLinkage(ir::Module& module, PassContext& context) {
  // What a DXIL library shows, variables too, is what it is linked by.
  if (context.origin().is_dxil && context.target().is_library()) return RemoveDeadGlobals(module, context);
  ResolveAliases(module, context.options().limits.max_nesting);
  SideTable<GlobalId, bool> is_listed;
  for (const Value value : ValuesInNamedMetadata(module, {"dx.entryPoints", "dx.resources"})) {
    if (value.is_global()) is_listed.Set(value.global(), true);
  }
  for (const GlobalId id : AllGlobals(module)) {
    ir::Global& global = module[id];
    const bool is_keep_list = module.NameOf(id) == "llvm.used" || module.NameOf(id) == "llvm.compiler.used";
    if (global.linkage == Linkage::kAppending && !is_keep_list) continue;
    const bool stays_external = global.is_declaration() || (is_listed.Get(id) && !ir::IsLocal(global.linkage)) ||
                                (global.is_function() && IsExported(module, id, context));
    SetLinkage(global, stays_external ? Linkage::kExternal : Linkage::kInternal);
  }
  module.comdats.clear();
  return RemoveDeadGlobals(module, context);
}

}  // namespace dxilkit::passes
