#include "ir/dxil/edit/resource_edits.h"

#include <algorithm>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/support/hash_map.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"
#include "ir/transform/remap.h"
#include "ir/transform/rewriter.h"

namespace dxilkit::dxil {
namespace {

// Calls `visit(function, call, op, resource)` for each createHandle and createHandleFromBinding that the table
// declares.
template <typename Visit>
void ForEachBoundHandle(const ir::Module& module, const ResourceIndex& index, Visit visit) {
  for (const ir::GlobalId function : module.functions) {
    ForEachOp(module, function, [&](const ir::InstView& call, const OpInfo& info) {
      if (const Resource* resource = index.NamedBy(call, info.op)) visit(function, call, info.op, *resource);
    });
  }
}

// Erases the instructions that nothing uses and `may_go` allows, and then those that only they used.
template <typename Predicate>
void EraseUnused(ir::Module& module, ir::GlobalId function, Predicate may_go) {
  ir::Rewriter rewriter(module, function);
  std::vector<ir::InstId> candidates = rewriter.body().AllInsts();
  std::vector<uint32_t> use_counts(rewriter.body().inst_id_count());
  const auto for_each_used = [&](ir::InstId user, auto visit) {
    for (const ir::Value operand : rewriter.body().operands(user)) {
      if (operand.is_inst() && !operand.is_wrapped()) visit(operand.inst());
    }
  };
  for (const ir::InstId id : candidates) for_each_used(id, [&](ir::InstId used) { ++use_counts[used.index()]; });
  while (!candidates.empty()) {
    const ir::InstId id = candidates.back();
    candidates.pop_back();
    if (use_counts[id.index()] != 0 || rewriter.body().IsErased(id) || !may_go(rewriter.View(id))) continue;
    for_each_used(id, [&](ir::InstId used) {
      if (--use_counts[used.index()] == 0) candidates.push_back(used);
    });
    rewriter.Erase(id);
  }
}

// Shifts the registers that one function's handles name.
class HandleMover {
 public:
  HandleMover(ir::Module& module, ir::GlobalId function) : builder_(module, function) {}

  void Move(ir::InstId call, Op op, const Resource& from, const Resource& to) {
    const size_t operand = op == Op::kCreateHandle ? CreateHandleCall::kSlot : HandleFromBindingCall::kSlot;
    builder_.InsertBefore(call);
    const ir::Value slot = Shifted(builder_.body().operands(call)[operand], to.lower_bound - from.lower_bound);
    builder_.body().SetOperand(call, operand, slot);
    if (op == Op::kCreateHandleFromBinding) {
      // The struct type stays the call's own, which need not be the one that has the usual name.
      const ir::TypeId type = builder_.TypeOf(builder_.body().operands(call)[HandleFromBindingCall::kBinding]);
      if (const ir::Value binding = BindingConstant(builder_.module(), BindingOf(to), type)) {
        builder_.body().SetOperand(call, HandleFromBindingCall::kBinding, binding);
      }
    }
  }

  void EraseOldSums() {
    if (old_sums_.empty()) return;
    EraseUnused(builder_.module(), builder_.function_id(),
                [&](const ir::InstView& inst) { return old_sums_.Get(inst.id()) != 0; });
  }

 private:
  // A variable register is usually the range's first plus an index, so the shift joins that sum.
  ir::Value Shifted(ir::Value slot, uint32_t shift) {
    ir::Module& module = builder_.module();
    if (shift == 0) return slot;
    if (const std::optional<uint64_t> number = module.AsUnsigned(slot)) {
      return module.Int32(static_cast<uint32_t>(*number) + shift);
    }
    if (slot.is_inst() && builder_.body()[slot.inst()].opcode == ir::Opcode::kAdd) {
      const auto terms = builder_.body().operands(slot.inst());
      if (const std::optional<uint64_t> first = module.AsUnsigned(terms[1])) {
        old_sums_.Set(slot.inst(), 1);
        shift += static_cast<uint32_t>(*first);
        slot = terms[0];
      }
    }
    return shift == 0 ? slot : builder_.Binary(ir::Opcode::kAdd, slot, module.Int(builder_.TypeOf(slot), shift));
  }

  ir::Builder builder_;
  SideTable<ir::InstId, uint8_t> old_sums_;
};

// Whether it only makes or passes on a handle, or finds the variable that a library's handle comes from.
bool OnlyMakesHandle(const ir::Module& module, HandleResolver& handles, ir::GlobalId function,
                     const ir::InstView& inst) {
  const bool is_call = inst.opcode() == ir::Opcode::kCall;
  const bool may_carry_handle = module.types.IsStruct(inst.type()) || module.types.IsPointer(inst.type());
  return may_carry_handle && (!is_call || IsOpCall(inst)) &&
         handles.Resolve(function, inst.value()).resource != nullptr;
}

}  // namespace

std::optional<Register> ParseRegister(std::string_view text) {
  std::string lower;
  for (const unsigned char letter : text) {
    if (!absl::ascii_isspace(letter)) lower += absl::ascii_tolower(letter);
  }
  text = std::string_view(lower).substr(lower.starts_with("cb") ? 1 : 0);
  Register result;
  for (const ResourceClass resource_class : kResourceClasses) {
    if (text.starts_with(RegisterLetter(resource_class))) result.resource_class = resource_class;
  }
  if (result.resource_class == ResourceClass::kInvalid) return std::nullopt;
  text.remove_prefix(1);
  if (!ConsumeNumber(text, result.slot)) return std::nullopt;
  const bool has_space = ConsumePrefix(text, ",space") || ConsumePrefix(text, ":space");
  if (has_space && !ConsumeNumber(text, result.space)) return std::nullopt;
  return text.empty() ? std::optional(result) : std::nullopt;
}

absl::StatusOr<const Resource*> FindResource(const ResourceTable& table, std::string_view name_or_register) {
  const std::vector<const Resource*> all = table.InBindingOrder();
  for (const Resource* resource : all) {
    if (!resource->name.empty() && resource->name == name_or_register) return resource;
  }
  const std::optional<Register> wanted = ParseRegister(name_or_register);
  if (!wanted)
    return Error("no resource is named \"{}\", and that is no register such as t0 or u1,space2", name_or_register);
  for (const Resource& resource : table.Of(wanted->resource_class)) {
    if (resource.is_allocated() && resource.space == wanted->space && resource.Covers(wanted->slot)) return &resource;
  }
  return Error("no resource is bound at {}", RegisterName(wanted->resource_class, wanted->slot, wanted->space));
}

absl::Status CheckRegistersAreFree(const ResourceTable& table, const Resource& resource) {
  if (!resource.is_allocated()) return absl::OkStatus();
  if (resource.range_size == 0 || resource.upper_bound() < resource.lower_bound) {
    return Error("{} cannot span {} registers", Describe(resource), resource.range_size);
  }
  for (const Resource& other : table.Of(resource.resource_class)) {
    if (other.id == resource.id || !other.is_allocated() || other.space != resource.space) continue;
    if (other.Covers(resource.lower_bound) || resource.Covers(other.lower_bound)) {
      return Error("{} would overlap {}", Describe(resource), Describe(other));
    }
  }
  return absl::OkStatus();
}

absl::Status MoveResource(ir::Module& module, const Metadata& as_read, uint32_t id, const Register& destination) {
  const ResourceIndex index(module, as_read.resources);
  const Resource* from = index.WithId(destination.resource_class, id);
  if (from == nullptr) return Error("the module has no {} with id {}", ClassName(destination.resource_class), id);
  if (destination.slot == kUnallocated) return Error("{} is not a register number", destination.slot);
  ResourceTable moved = as_read.resources;
  Resource& to = moved.Of(from->resource_class)[from - as_read.resources.Of(from->resource_class).data()];
  to.lower_bound = destination.slot;
  to.space = destination.space;
  RETURN_IF_ERROR(CheckRegistersAreFree(as_read.resources, to));
  MoveResources(module, as_read, moved);
  return absl::OkStatus();
}

void MoveResources(ir::Module& module, const Metadata& as_read, const ResourceTable& moved) {
  const ResourceIndex index(module, as_read.resources);
  for (const ir::GlobalId function : module.Definitions()) {
    HandleMover mover(module, function);
    ForEachOp(module, function, [&](const ir::InstView& call, const OpInfo& info) {
      const Resource* from = index.NamedBy(call, info.op);
      if (from == nullptr) return;
      const Resource& to = moved.Of(from->resource_class)[from - as_read.resources.Of(from->resource_class).data()];
      if (BindingOf(to) != BindingOf(*from)) mover.Move(call.id(), info.op, *from, to);
    });
    mover.EraseOldSums();
  }
  Metadata metadata = as_read;
  for (const ResourceClass resource_class : kResourceClasses) {
    const std::vector<Resource>& places = moved.Of(resource_class);
    for (size_t i = 0; i < places.size(); ++i) {
      metadata.resources.Of(resource_class)[i].lower_bound = places[i].lower_bound;
      metadata.resources.Of(resource_class)[i].space = places[i].space;
    }
  }
  WriteMetadata(module, metadata, &as_read);
}

ResourceTable RemoveUnusedResources(ir::Module& module, const Metadata& as_read) {
  HandleResolver handles(module, as_read.resources);
  for (const ir::GlobalId function : module.Definitions()) {
    EraseUnused(module, function,
                [&](const ir::InstView& inst) { return OnlyMakesHandle(module, handles, function, inst); });
  }
  HashSet<const Resource*> with_handles;
  ForEachBoundHandle(module, handles.index(), [&](ir::GlobalId, const ir::InstView&, Op, const Resource& resource) {
    with_handles.insert(&resource);
  });
  const std::vector<bool> used_globals = ir::FindUsedGlobals(module);

  Metadata metadata = as_read;
  metadata.resources = {};
  ResourceTable removed;
  std::vector<ir::GlobalId> symbols;
  for (const Resource* resource : as_read.resources.InBindingOrder()) {
    const ir::GlobalId symbol = GlobalBehind(module, resource->symbol);
    const bool is_used = with_handles.contains(resource) || (symbol && used_globals[symbol.index()]);
    (is_used ? metadata.resources : removed).Of(resource->resource_class).push_back(*resource);
    if (!is_used && symbol && handles.index().WithSymbol(symbol) == resource) symbols.push_back(symbol);
  }
  WriteMetadata(module, metadata, &as_read);
  if (!symbols.empty()) ir::RemoveGlobals(module, symbols);
  return removed;
}

bool RenumberResources(ir::Module& module, ResourceTable& table) {
  const auto place_of = [&](const Resource& resource) {
    return static_cast<uint32_t>(&resource - table.Of(resource.resource_class).data());
  };
  const std::vector<const Resource*> all = table.InBindingOrder();
  if (std::all_of(all.begin(), all.end(),
                  [&](const Resource* resource) { return resource->id == place_of(*resource); })) {
    return false;
  }
  ForEachBoundHandle(module, ResourceIndex(module, table),
                     [&](ir::GlobalId function, const ir::InstView& call, Op op, const Resource& resource) {
                       if (op != Op::kCreateHandle) return;
                       module[function].body.SetOperand(call.id(), CreateHandleCall::kRangeId,
                                                        module.Int32(place_of(resource)));
                     });
  for (std::vector<Resource>& list : table.lists) {
    for (Resource& resource : list) resource.id = place_of(resource);
  }
  return true;
}

}  // namespace dxilkit::dxil
