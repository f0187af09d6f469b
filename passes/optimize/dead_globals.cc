#include "passes/optimize/dead_globals.h"

#include "ir/transform/remap.h"
#include "passes/optimize/passes.h"

namespace dxilkit::passes {
namespace {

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

}  // namespace

std::vector<GlobalId> AllGlobals(const ir::Module& module) {
  std::vector<GlobalId> all = module.variables;
  all.insert(all.end(), module.functions.begin(), module.functions.end());
  all.insert(all.end(), module.aliases.begin(), module.aliases.end());
  return all;
}

std::vector<Value> ValuesInNamedMetadata(const ir::Module& module, std::string_view prefix) {
  std::vector<Value> values;
  std::vector<bool> is_seen(module.metadata.size());
  std::vector<ir::MdId> nodes;
  for (const ir::NamedMetadata& named : module.named_metadata) {
    if (module.strings[named.name].starts_with(prefix))
      nodes.insert(nodes.end(), named.operands.begin(), named.operands.end());
  }
  while (!nodes.empty()) {
    const ir::MdId node = nodes.back();
    nodes.pop_back();
    if (!node || is_seen[node.index()]) continue;
    is_seen[node.index()] = true;
    if (const Value value = module.metadata.value(node)) values.push_back(value);
    for (const ir::MdId operand : module.metadata.operands(node)) nodes.push_back(operand);
  }
  return values;
}

absl::Status RemoveDeadGlobals(ir::Module& module, PassContext&) {
  std::vector<GlobalId> dead = AllGlobals(module);
  Reach reach(module);
  for (const GlobalId id : dead) {
    if (!module[id].is_declaration() && !ir::IsLocal(module[id].linkage)) reach.Add(id);
  }
  for (const std::string_view prefix : {"dx.", "hlsl."}) {
    for (const Value value : ValuesInNamedMetadata(module, prefix)) reach.Add(value);
  }
  reach.Close();
  std::erase_if(dead, [&](GlobalId id) { return reach.Has(id); });
  ir::RemoveGlobals(module, dead);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
