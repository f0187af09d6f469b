#include "ir/transform/remap.h"

#include <algorithm>
#include <string>

#include "ir/analysis/reached_values.h"
#include "ir/inst_view.h"

namespace dxilkit::ir {
namespace {

// Serves both const and mutable globals.
template <typename GlobalType, typename Visit>
void ForEachConstantOf(GlobalType& global, Visit visit) {
  for (auto* value : {&global.initializer, &global.prefix, &global.prologue, &global.personality}) {
    if (*value) visit(*value);
  }
}

template <typename Visit>
void ForEachGlobal(const Module& module, Visit visit) {
  for (const auto* list : {&module.variables, &module.functions, &module.aliases}) {
    // By index, since `visit` may add globals; those are not visited.
    for (size_t index = 0, count = list->size(); index < count; ++index) visit((*list)[index]);
  }
}

void EditAllAttachments(Module& module, AttachmentEdit edit) {
  ForEachGlobal(module, [&](GlobalId id) {
    EditAttachments(module[id].attachments, edit);
    module[id].body.EditAttachments(edit);
  });
}

// Mends the references from outside the pool. Only a value can move to null, and only operands of calls name values.
void RemapMetadataUsers(Module& module, absl::Span<const MdId> moved) {
  for (NamedMetadata& named : module.named_metadata) {
    for (MdId& operand : named.operands) operand = operand ? moved[operand.index()] : operand;
  }
  EditAllAttachments(module, [&](Attachment old) { return Attachment{old.kind, moved[old.node.index()]}; });
  for (const GlobalId id : module.functions) {
    Function& body = module[id].body;
    for (Value& operand : body.operand_pool()) {
      if (!operand.is_metadata() || operand.index() >= moved.size()) continue;
      operand = moved[operand.index()] ? moved[operand.index()] : module.metadata.Tuple({});
    }
    for (uint32_t index = 0; body.has_locations() && index < body.inst_id_count(); ++index) {
      if (const MdId location = body.location(InstId(index))) body.SetLocation(InstId(index), moved[location.index()]);
    }
  }
}

class ConstantMapper {
 public:
  ConstantMapper(Module& module, absl::FunctionRef<Value(Value)> map)
      : module_(module), map_(map), constants_(module.constants.size()), globals_(module.global_id_count()) {}

  Value Map(Value value) {
    if (!value.is_constant_or_global()) return value;
    const Pool<Value>& memo = value.is_global() ? globals_ : constants_;
    if (value.index() >= memo.size()) return value;
    return memo[value.index()] ? memo[value.index()] : MapNew(value);
  }

 private:
  ABSL_ATTRIBUTE_NOINLINE Value MapNew(Value value) {
    const Value mapped = map_(value.is_global() ? value : WithMappedOperands(value));
    return (value.is_global() ? globals_ : constants_)[value.index()] = mapped;
  }

  Value WithMappedOperands(Value constant) {
    const Slice<Value> operands = module_.constants.operands(constant);
    if (operands.empty()) return constant;
    Values mapped;
    for (const Value operand : operands) mapped.push_back(Map(operand));
    if (operands.span() == absl::MakeConstSpan(mapped)) return constant;
    return module_.Rebuild(constant, module_.TypeOf(constant), mapped);
  }

  Module& module_;
  absl::FunctionRef<Value(Value)> map_;
  Pool<Value> constants_;
  Pool<Value> globals_;
};

// Which constants, by index, mention a removed global.
std::vector<bool> FindOrphanedConstants(const Module& module) {
  std::vector<bool> orphaned(module.constants.size());
  for (uint32_t index = 0; index < orphaned.size(); ++index) {
    for (const Value operand : module.constants.operands(ConstantPool::At(index)).span()) {
      if (operand.is_global() ? module[operand.global()].is_removed : orphaned[operand.index()]) orphaned[index] = true;
    }
  }
  return orphaned;
}

}  // namespace

void MergeEqualMetadata(Module& module) {
  const std::vector<MdId> moved = module.metadata.MergeEqual();
  if (!moved.empty()) RemapMetadataUsers(module, moved);
}

void MapConstants(Module& module, absl::FunctionRef<Value(Value)> map) {
  ConstantMapper mapper(module, map);
  const size_t metadata_count = module.metadata.size();
  ForEachGlobal(module, [&](GlobalId id) {
    ForEachConstantOf(module[id], [&](Value& value) { value = mapper.Map(value); });
    Function& body = module[id].body;
    for (const BlockId block : body.blocks()) {
      for (const InstId inst : body.insts(block)) {
        for (Value& operand : body.MutableOperands(inst)) operand = mapper.Map(operand);
      }
    }
  });
  bool has_changed = false;
  for (uint32_t index = 0; index < metadata_count; ++index) {
    const Value value = module.metadata.value(MdId(index));
    const Value mapped = mapper.Map(value);
    if (mapped == value) continue;
    module.metadata.DefineValue(MdId(index), mapped);
    has_changed = true;
  }
  if (has_changed) MergeEqualMetadata(module);
}

void RemoveGlobals(Module& module, absl::Span<const GlobalId> globals) {
  if (globals.empty()) return;
  for (const GlobalId id : globals) {
    module.Rename(id, "");
    Global& global = module[id];
    global = {{.kind = global.kind, .type = global.type, .value_type = global.value_type, .is_removed = true}};
  }
  for (auto* list : {&module.variables, &module.functions, &module.aliases}) {
    std::erase_if(*list, [&](GlobalId id) { return module[id].is_removed; });
  }

  const std::vector<bool> orphaned = FindOrphanedConstants(module);
  std::vector<MdId> moved(module.metadata.size());
  bool has_changed = false;
  for (uint32_t index = 0; index < moved.size(); ++index) {
    const Value value = module.metadata.value(MdId(index));
    if (value.is_global() ? module[value.global()].is_removed : value.is_constant() && orphaned[value.index()]) {
      module.metadata.DefineValue(MdId(index), module.Undef(kI1));
      has_changed = true;
    } else {
      moved[index] = MdId(index);
    }
  }
  if (!has_changed) return;
  module.metadata.RemapOperands(moved);
  RemapMetadataUsers(module, moved);
  MergeEqualMetadata(module);
}

std::vector<bool> FindUsedGlobals(const Module& module) {
  ReachedValues reached(module);
  ForEachGlobal(module, [&](GlobalId id) { reached.AddUsesOf(module[id]); });
  std::vector<bool> used(module.global_id_count());
  while (const GlobalId global = reached.TakeNewGlobal()) used[global.index()] = true;
  return used;
}

void RemoveUnusedGlobals(Module& module, std::vector<GlobalId> candidates) {
  if (candidates.empty()) return;
  const std::vector<bool> is_used = FindUsedGlobals(module);
  std::erase_if(candidates, [&](GlobalId global) { return is_used[global.index()]; });
  RemoveGlobals(module, candidates);
}

void ReorderAttachmentKinds(Module& module, absl::Span<const std::string_view> names) {
  std::vector<std::string_view> old_names;
  for (uint32_t kind = 0; kind < module.attachment_kind_count(); ++kind)
    old_names.push_back(module.AttachmentKindName(kind));
  module.ResetAttachmentKinds();
  for (const std::string_view name : names) module.AttachmentKind(name);
  std::vector<uint32_t> new_kinds;
  new_kinds.reserve(old_names.size());
  for (const std::string_view name : old_names) new_kinds.push_back(module.AttachmentKind(name));
  EditAllAttachments(module, [&](Attachment old) { return Attachment{new_kinds[old.kind], old.node}; });
}

}  // namespace dxilkit::ir
