#include "passes/legalize/memory/merged_objects.h"

#include <algorithm>

#include "ir/analysis/cfg.h"
#include "ir/diagnostic.h"
#include "ir/support/bits.h"
#include "ir/support/status.h"
#include "ir/transform/remap.h"
#include "ir/transform/rewriter.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

constexpr uint64_t kMaxGranule = 16;
constexpr uint64_t kLeastPlacement = 8;

bool IsOutsideEntry(const ir::Module& module, const Source& source) {
  if (!source.value.is_inst()) return false;
  const ir::Function& body = module[source.function].body;
  return body.BlockOf(source.value.inst()) != body.entry();
}

// By block: whether it lies between the two ends of a back edge in reverse post-order, as every block of a loop does.
std::vector<bool> FindBlocksInLoops(const ir::Function& body) {
  const ir::Cfg cfg(body);
  std::vector<bool> is_in_loop(cfg.block_id_count());
  uint32_t end = 0;
  for (const ir::BlockId block : cfg.reverse_post_order()) {
    for (const ir::BlockId from : cfg.predecessors(block)) {
      if (cfg.IsReachable(from)) end = std::max(end, cfg.OrderOf(from) + 1);
    }
    is_in_loop[block.index()] = cfg.OrderOf(block) < end;
  }
  return is_in_loop;
}

}  // namespace

bool MergedObjects::MayRunAgain(const Source& source) {
  const ir::Function& body = rules_.module()[source.function].body;
  std::vector<bool>& is_in_loop = blocks_in_loops_[source.function];
  if (is_in_loop.empty()) is_in_loop = FindBlocksInLoops(body);
  return is_in_loop[body.BlockOf(source.value.inst()).index()];
}

absl::Status MergedObjects::Refuse(const Source& source, std::string reason) const {
  const ir::Diagnostic fault{.global = source.function ? source.function : source.value.global(),
                             .inst = source.value.inst(),
                             .message = std::move(reason)};
  return ir::ToStatus(rules_.module(), {fault});
}

std::optional<uint64_t> MergedObjects::PlaceOf(ir::GlobalId function, Value root) const {
  const auto found = places_.find({root.is_local() ? function : ir::GlobalId(), root});
  return found == places_.end() ? std::nullopt : std::optional(found->second);
}

bool MergedObjects::CanMerge(const PointerClass& facts, const Arena& arena) const {
  if (facts.is_open) return false;

  if (std::all_of(arena.sources.begin(), arena.sources.end(), [](const Source& source) { return source.is_owned; })) {
    return true;
  }
  // One argument or declaration can be the base itself, as long as no one asks for its address or compares it to null.
  const Source& source = arena.sources[0];
  return arena.sources.size() == 1 && !source.value.is_inst() && !facts.is_exposed && !facts.meets_null &&
         (source.value.is_global() || !facts.crosses_calls);
}

absl::Status MergedObjects::Build(Defects defects) {
  std::vector<std::pair<ClassId, Arena>> candidates;
  SideTable<ClassId, uint32_t> candidate_numbers;
  for (uint32_t index = 0; index < classes_.id_count(); ++index) {
    const ClassId id(index);
    if (!classes_.IsClass(id) || !classes_[id].flows || !classes_.Has(id, defects)) continue;
    candidates.emplace_back(id, Arena());
    candidate_numbers.Set(id, static_cast<uint32_t>(candidates.size()));
  }
  for (const Source& source : classes_.sources()) {
    const uint32_t number = candidate_numbers.Get(classes_.Of(source.function, source.value));
    if (number != 0) candidates[number - 1].second.sources.push_back(source);
  }
  for (auto& [id, arena] : candidates) {
    if (!CanMerge(classes_[id], arena)) continue;
    RETURN_IF_ERROR(LayOut(classes_[id], arena));
    arenas_.push_back(std::move(arena));
    numbers_.Set(id, static_cast<uint32_t>(arenas_.size()));
  }
  return absl::OkStatus();
}

absl::Status MergedObjects::LayOut(const PointerClass& facts, Arena& arena) {
  ir::Module& module = rules_.module();
  const uint64_t byte = rules_.layout().AllocSize(ir::kI8);
  arena.granule = facts.is_exposed ? byte : std::clamp<uint64_t>(facts.granule, byte, kMaxGranule);
  arena.is_exposed = facts.is_exposed;
  arena.bias = facts.is_exposed || facts.meets_null ? kNullBias : 0;
  if (arena.sources.empty()) return absl::OkStatus();
  const Source& first = arena.sources[0];
  for (const Source& source : arena.sources) {
    shares_allocas_ |= source.value.is_inst() && (facts.crosses_calls || facts.is_exposed);
    if (IsOutsideEntry(module, source) && MayRunAgain(source)) {
      return Refuse(source, "an alloca in a loop makes a new object in each turn, so its pointer cannot be an offset");
    }
  }
  if (arena.sources.size() == 1 && (!first.value.is_inst() || !facts.spans_functions) &&
      !IsOutsideEntry(module, first)) {
    arena.base = first.value;
    places_[{first.function, first.value}] = 0;
    return absl::OkStatus();
  }
  uint64_t end = 0;
  for (const Source& source : arena.sources) {
    if (source.address_space != first.address_space) {
      return Refuse(source, "one pointer may reach this object and one in another address space");
    }
    TypeId type = source.function ? TypeId() : module[source.value.global()].value_type;
    ir::Align stated = source.function ? ir::Align() : module[source.value.global()].align;
    if (source.function) {
      const ir::InstView allocation(module, module[source.function], source.value.inst());
      if (!allocation.ConstantOperand(0)) return Refuse(source, "the size of an alloca must be a constant");
      type = AllocatedType(module, allocation);
      stated = allocation.inst().align();
    }
    const uint64_t visible = std::max(stated.bytes(), rules_.layout().AlignOf(type));
    const uint64_t place = RoundUp(end, std::max({kLeastPlacement, arena.granule, std::min(visible, kNullBias)}));
    if (end > 0) arena.fields.push_back(module.types.Array(ir::kI8, (place - end) / byte));
    arena.fields.push_back(type);
    places_[{source.function, source.value}] = place;
    end = SaturatingAdd(place, std::max(rules_.layout().AllocSize(type), byte));
    if (rules_.layout().AllocSize(type) == 0) arena.fields.back() = ir::kI8;
  }
  arena.type = arena.fields.size() == 1 ? arena.fields[0] : module.types.Struct(arena.fields, true);
  MakeBase(facts, arena);
  return absl::OkStatus();
}

void MergedObjects::MakeBase(const PointerClass& facts, Arena& arena) {
  ir::Module& module = rules_.module();
  const Source& first = arena.sources[0];
  const ir::Align align = ir::Align::FromBytes(std::max(kLeastPlacement, rules_.layout().AlignOf(arena.type)));
  const auto is_alloca = [](const Source& source) { return source.value.is_inst(); };
  if (!facts.spans_functions && std::all_of(arena.sources.begin(), arena.sources.end(), is_alloca)) {
    arena.base = ir::Builder(module, first.function).Alloca(arena.type, align);
    return;
  }

  const std::string_view name = first.function ? module.NameOf(first.function) : module.NameOf(first.value.global());
  const ir::GlobalId variable =
      module.AddVariable(module.UniqueName(fmt::format("{}.merged", name)), arena.type, first.address_space);
  module[variable].linkage = ir::Linkage::kInternal;
  module[variable].align = align;
  module[variable].is_constant = std::all_of(arena.sources.begin(), arena.sources.end(), [&](const Source& source) {
    return !source.function && module[source.value.global()].is_constant;
  });
  arena.base = variable;
}

absl::Status MergedObjects::Finish() {
  ir::Module& module = rules_.module();
  std::vector<ir::GlobalId> merged;
  for (const Arena& arena : arenas_) {
    if (!arena.type || !arena.base.is_global()) continue;
    // Objects and the padding between them take turns.
    std::vector<Value> members;
    for (const TypeId field : arena.fields) members.push_back(module.Undef(field));
    for (size_t index = 0; index < arena.sources.size(); ++index) {
      const ir::GlobalId variable = arena.sources[index].value.global();
      if (!variable) continue;
      merged.push_back(variable);
      const Value initializer = std::exchange(module[variable].initializer, Value());
      if (initializer && module.TypeOf(initializer) == arena.fields[2 * index]) members[2 * index] = initializer;
    }
    module[arena.base.global()].initializer = members.size() == 1 ? members[0] : module.Aggregate(arena.type, members);
  }
  if (merged.empty()) return absl::OkStatus();
  const std::vector<bool> is_used = ir::FindUsedGlobals(module);
  for (const ir::GlobalId variable : merged) {
    if (is_used[variable.index()]) {
      return Refuse({.value = variable}, "a constant uses the address of this variable in a way that has no offset");
    }
  }
  ir::RemoveGlobals(module, merged);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
