#include "passes/legalize/module/linkage.h"

#include <vector>

#include "ir/transform/remap.h"

namespace dxilkit::passes {
namespace {

using ir::GlobalId;
using ir::Linkage;
using ir::Value;

// Marks globals, and all that their bodies and initializers refer to.
class Reach {
 public:
  explicit Reach(const ir::Module& module)
      : module_(module), has_global_(module.global_id_count()), has_constant_(module.constants.size()) {}

  bool Has(GlobalId global) const { return has_global_[global.index()]; }

  void Add(Value value) {
    if (!value.is_constant_or_global()) return;
    std::vector<bool>::reference is_marked = (value.is_global() ? has_global_ : has_constant_)[value.index()];
    if (!is_marked) pending_.push_back(value);
    is_marked = true;
  }

  // What named metadata with this prefix refers to.
  void AddNamed(std::string_view prefix) {
    std::vector<bool> is_seen(module_.metadata.size());
    std::vector<ir::MdId> nodes;
    for (const ir::NamedMetadata& named : module_.named_metadata) {
      if (module_.strings[named.name].starts_with(prefix))
        nodes.insert(nodes.end(), named.operands.begin(), named.operands.end());
    }
    while (!nodes.empty()) {
      const ir::MdId node = nodes.back();
      nodes.pop_back();
      if (!node || is_seen[node.index()]) continue;
      is_seen[node.index()] = true;
      Add(module_.metadata.value(node));
      for (const ir::MdId operand : module_.metadata.operands(node)) nodes.push_back(operand);
    }
  }

  void Close() {
    while (!pending_.empty()) {
      const Value value = pending_.back();
      pending_.pop_back();
      if (value.is_global()) {
        AddReferences(module_[value.global()]);
      } else {
        for (const Value operand : module_.constants.operands(value)) Add(operand);
      }
    }
  }

 private:
  void AddReferences(const ir::Global& global) {
    for (const Value value : {global.initializer, global.prefix, global.prologue, global.personality}) Add(value);
    for (const ir::BlockId block : global.body.blocks()) {
      for (const ir::InstId id : global.body.insts(block)) {
        for (const Value operand : global.body.OperandSpan(global.body[id])) Add(operand);
      }
    }
  }

  const ir::Module& module_;
  std::vector<bool> has_global_;
  std::vector<bool> has_constant_;
  std::vector<Value> pending_;
};

std::vector<GlobalId> AllGlobals(const ir::Module& module) {
  std::vector<GlobalId> all = module.variables;
  all.insert(all.end(), module.functions.begin(), module.functions.end());
  all.insert(all.end(), module.aliases.begin(), module.aliases.end());
  return all;
}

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

absl::Status RemoveDeadGlobals(ir::Module& module, PassContext&) {
  std::vector<GlobalId> dead = AllGlobals(module);
  Reach reach(module);
  for (const GlobalId id : dead) {
    if (!module[id].is_declaration() && !ir::IsLocal(module[id].linkage)) reach.Add(id);
  }
  reach.AddNamed("dx.");
  reach.AddNamed("hlsl.");
  reach.Close();
  std::erase_if(dead, [&](GlobalId id) { return reach.Has(id); });
  if (!dead.empty()) ir::RemoveGlobals(module, dead);
  return absl::OkStatus();
}

absl::Status FinalizeLinkage(ir::Module& module, PassContext& context) {
  // What a DXIL library shows, variables too, is what it is linked by.
  if (context.origin().is_dxil && context.target().is_library()) return RemoveDeadGlobals(module, context);
  ResolveAliases(module, context.options().limits.max_nesting);
  // Entries and resources.
  Reach listed(module);
  listed.AddNamed("dx.entryPoints");
  listed.AddNamed("dx.resources");
  for (const GlobalId id : AllGlobals(module)) {
    ir::Global& global = module[id];
    const bool is_keep_list = module.NameOf(id) == "llvm.used" || module.NameOf(id) == "llvm.compiler.used";
    if (global.linkage == Linkage::kAppending && !is_keep_list) continue;
    const bool stays_external = global.is_declaration() || (listed.Has(id) && !ir::IsLocal(global.linkage)) ||
                                (global.is_function() && IsExported(module, id, context));
    SetLinkage(global, stays_external ? Linkage::kExternal : Linkage::kInternal);
  }
  module.comdats.clear();
  return RemoveDeadGlobals(module, context);
}

}  // namespace dxilkit::passes
