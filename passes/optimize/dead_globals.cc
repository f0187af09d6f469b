#include "passes/optimize/dead_globals.h"

#include "ir/analysis/reached_values.h"
#include "ir/transform/remap.h"
#include "passes/optimize/passes.h"

namespace dxilkit::passes {

std::vector<GlobalId> AllGlobals(const ir::Module& module) {
  std::vector<GlobalId> all;
  all.reserve(module.global_id_count());
  all.insert(all.end(), module.variables.begin(), module.variables.end());
  all.insert(all.end(), module.functions.begin(), module.functions.end());
  all.insert(all.end(), module.aliases.begin(), module.aliases.end());
  return all;
}

std::vector<Value> ValuesInNamedMetadata(const ir::Module& module, std::initializer_list<std::string_view> prefixes) {
  Pool<ir::MdId> nodes;
  for (const ir::NamedMetadata& named : module.named_metadata) {
    for (const std::string_view prefix : prefixes) {
      if (module.strings[named.name].starts_with(prefix)) nodes.Append(named.operands);
    }
  }
  std::vector<Value> values;
  Pool<bool> is_seen(nodes.empty() ? 0 : module.metadata.size());
  while (!nodes.empty()) {
    const ir::MdId node = nodes.back();
    nodes.pop_back();
    if (!node || std::exchange(is_seen[node.index()], true)) continue;
    const Value value = module.metadata.value(node);
    if (value.is_global() || (value.is_constant() && module.constants[value].has_operands())) values.push_back(value);
    nodes.Append(module.metadata.operands(node).span());
  }
  return values;
}

absl::Status RemoveDeadGlobals(ir::Module& module, PassContext&) {
  std::vector<GlobalId> dead = AllGlobals(module);
  ir::ReachedValues reached(module);
  for (const GlobalId id : dead) {
    if (!module[id].is_declaration() && !ir::IsLocal(module[id].linkage)) reached.Add(id);
  }
  for (const Value value : ValuesInNamedMetadata(module, {"dx.", "hlsl."})) reached.Add(value);
  // The last global cannot lead to another.
  size_t unreached = dead.size();
  for (GlobalId id; (id = reached.TakeNewGlobal()) && --unreached != 0;) reached.AddUsesOf(module[id]);
  std::erase_if(dead, [&](GlobalId id) { return reached.Has(id); });
  ir::RemoveGlobals(module, dead);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
