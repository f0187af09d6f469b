// Handles, of dxilkit/analysis.h.
#include "ir/dxil/analysis/handles.h"

#include "container/reflect/bindings.h"
#include "dxilkit/analysis.h"
#include "tools/api/code_state.h"

namespace dxilkit {

using detail::CodeState;

struct Handles::Tables {
  struct Entry {
    uint32_t binding;
    Value index;
    bool is_from_heap;
    bool is_ambiguous;
  };

  std::shared_ptr<const CodeState> state;
  std::vector<ReflectedBinding> bindings;
  HashMap<Value, Entry> entries;
};

namespace {

// None unless the instruction makes a handle from an index, or annotates one that is made so.
ir::Value IndexBehind(const ir::Module& module, ir::GlobalId function, ir::InstView call) {
  if (dxil::IsOp(call, dxil::Op::kAnnotateHandle)) {
    const ir::InstId source = dxil::AccessCall{call}.handle().inst();
    if (source) call = ir::InstView(module, module[function], source);
  }
  if (dxil::IsOp(call, dxil::Op::kCreateHandle)) return call.operand(dxil::CreateHandleCall::kSlot);
  if (dxil::IsOp(call, dxil::Op::kCreateHandleFromBinding)) return call.operand(dxil::HandleFromBindingCall::kSlot);
  return dxil::IsOp(call, dxil::Op::kCreateHandleFromHeap) ? call.operand(dxil::HandleFromHeapCall::kIndex)
                                                           : ir::Value();
}

}  // namespace

Handles::Handles(const Code& code) {
  const auto tables = std::make_shared<Tables>();
  tables_ = tables;
  tables->state = CodeState::Of(code);
  const CodeState& state = *tables->state;
  const absl::StatusOr<dxil::ResourceTable> resources = state.NamedResources();
  state.Fail("Handles", resources.status());
  if (!resources.ok()) return;
  state.Flush();
  const ir::Module& module = state.module();
  const bool native_16bit = dxil::TargetOf(module).native_16bit;
  const ir::TypeId handle_type = module.types.FindStruct(module.strings.Find(dxil::kHandleTypeName));
  dxil::HandleResolver resolver(module, *resources);
  HashMap<std::pair<const dxil::Resource*, uint64_t>, uint32_t> known;
  for (const ir::GlobalId function : module.functions) {
    ir::ForEachInst(module, function, [&](const ir::InstView& inst) {
      if (inst.type() != handle_type) return;
      const dxil::HandleInfo info = resolver.Resolve(function, inst.value());
      if (!info.properties) return;
      const auto [binding, is_new] = known.try_emplace(
          {info.resource, std::bit_cast<uint64_t>(info.properties->Encode())}, tables->bindings.size());
      if (is_new)
        tables->bindings.push_back(container::ReflectBinding(module, info.resource, *info.properties, native_16bit));
      const Value index = state.Public(IndexBehind(module, function, inst), function);
      tables->entries.emplace(state.Public(inst.value(), function),
                              {binding->second, index, info.is_from_heap, info.is_ambiguous});
    });
  }
}

std::optional<Handles::Target> Handles::TargetOf(Value handle) const {
  const CodeState& state = *tables_->state;
  const auto found = tables_->entries.find(state.Public(state.Inner(handle), CodeState::OwnerOf(handle)));
  std::optional<Target> target;
  if (found == tables_->entries.end()) return target;
  // In place, as a binding is slow to move.
  const Tables::Entry& entry = found->second;
  target.emplace().resource = tables_->bindings[entry.binding];
  target->index = entry.index;
  target->is_from_heap = entry.is_from_heap;
  target->is_ambiguous = entry.is_ambiguous;
  return target;
}

}  // namespace dxilkit
