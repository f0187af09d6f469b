#include "passes/legalize/memory/word_runs.h"

#include <algorithm>
#include <utility>

#include "ir/support/stable_sort.h"
#include "passes/memory/shape.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

// These keep the searches for a group and for an overlap short.
constexpr size_t kMaxOpenGroups = 8;
constexpr size_t kMaxGroupSize = 128;

// Accesses of one object at known distances from each other, none of which meets an earlier store among them.
struct Group {
  const Access* first = nullptr;
  std::vector<const Access*> loads;
  std::vector<const Access*> stores;
};

bool HaveSameVariables(const Offset& left, const Offset& right) {
  return std::ranges::equal(left.terms, right.terms, [](const Term& one, const Term& other) {
    return one.value == other.value && one.scale == other.scale;
  });
}

// Nobody can see in what pieces a thread moves its own memory, so there `volatile` only keeps an access from going.
bool MayJoinRun(const ir::Module& module, const InstView& access) {
  return access.inst().is_plain_access() ||
         (access.inst().atomic().ordering == ir::Ordering::kNotAtomic &&
          module.types.address_space(access.operand_type(access.pointer_index())) == kThreadLocalSpace);
}

// By instruction: a number that changes wherever code that is not listed may read or write an object.
SideTable<InstId, uint32_t> NumberStretches(const ir::Module& module, const ir::Global& function) {
  SideTable<InstId, uint32_t> stretches;
  uint32_t stretch = 0;
  for (const BlockId block : function.body.blocks()) {
    ++stretch;
    for (const InstId id : function.body.insts(block)) {
      const Opcode opcode = function.body[id].opcode;
      const bool is_access = opcode == Opcode::kLoad || opcode == Opcode::kStore;
      if (is_access && MayJoinRun(module, {module, function, id})) {
        stretches.Set(id, stretch);
      } else if (is_access || opcode == Opcode::kCall || opcode == Opcode::kFence || opcode == Opcode::kAtomicRmw ||
                 opcode == Opcode::kCmpXchg) {
        ++stretch;
      }
    }
  }
  return stretches;
}

class RunFinder {
 public:
  RunFinder(const StorageRules& rules, const MemoryUses& uses, const ir::Global& function)
      : rules_(rules), uses_(uses), function_(function) {}

  std::vector<WordRun> Find(absl::Span<const Access* const> accesses) {
    const SideTable<InstId, uint32_t> stretches = NumberStretches(rules_.module(), function_);
    uint32_t stretch = 0;
    for (const Access* access : accesses) {
      const uint32_t own = stretches.Get(access->inst);
      const bool is_number = rules_.module().types.IsInt(access->type) || rules_.module().types.IsFloat(access->type);
      const bool can_move =
          own != 0 && is_number && !IsOutside(rules_, uses_.objects[access->object], *access, {access->type});
      if (std::exchange(stretch, own) != own || !can_move) CloseWhere([](const Group&) { return true; });
      if (can_move) Add(*access);
    }
    CloseWhere([](const Group&) { return true; });
    return std::move(runs_);
  }

 private:
  int64_t EndOf(const Access& access) const {
    return access.offset.constant + static_cast<int64_t>(rules_.layout().StoreSize(access.type));
  }

  // HLSL has no bytes, so their stated alignment is not one that clang has overstated.
  uint64_t AlignmentOf(const Access& access) const {
    return KnownAlignment(access, 0, access.type == ir::kI8 ? kWordBytes : rules_.layout().StoreSize(access.type));
  }

  void Add(const Access& access) {
    const bool is_store = access.kind == AccessKind::kStore;
    const auto overlaps = [&](const Access* store) {
      return store->offset.constant < EndOf(access) && access.offset.constant < EndOf(*store);
    };
    const auto is_own = [&](const Group& group) {
      return group.first->object == access.object && HaveSameVariables(group.first->offset, access.offset);
    };
    CloseWhere([&](const Group& group) {
      if (!is_own(group)) return group.first->object == access.object && (is_store || !group.stores.empty());
      return group.loads.size() + group.stores.size() == kMaxGroupSize || std::ranges::any_of(group.stores, overlaps);
    });
    auto group = std::ranges::find_if(open_, is_own);
    if (group == open_.end()) {
      const Access* oldest = open_.size() == kMaxOpenGroups ? open_[0].first : nullptr;
      CloseWhere([&](const Group& other) { return other.first == oldest; });
      group = open_.insert(open_.end(), {&access});
    }
    (is_store ? group->stores : group->loads).push_back(&access);
  }

  void CloseWhere(absl::FunctionRef<bool(const Group&)> test) {
    for (size_t index = open_.size(); index-- > 0;) {
      if (!test(open_[index])) continue;
      // The bytes of a short gap lie in the words that are loaded anyway.
      CutIntoRuns(open_[index].loads, kWordBytes - 1);
      CutIntoRuns(open_[index].stores, 0);
      open_.erase(open_.begin() + static_cast<ptrdiff_t>(index));
    }
  }

  void CutIntoRuns(std::vector<const Access*>& accesses, int64_t max_gap) {
    if (accesses.size() < 2) return;
    StableSortBy(accesses, [](const Access* access) { return access->offset.constant; });
    for (size_t first = 0, next = 0; first < accesses.size(); first = next) {
      int64_t end = EndOf(*accesses[first]);
      for (next = first + 1; next < accesses.size() && accesses[next]->offset.constant <= end + max_gap; ++next)
        end = std::max(end, EndOf(*accesses[next]));
      if (next - first > 1) AddRun(absl::MakeSpan(accesses).subspan(first, next - first), end);
    }
  }

  void AddRun(absl::Span<const Access*> members, int64_t end) {
    const auto is_aligned = [&](const Access* access) { return AlignmentOf(*access) >= kWordBytes; };
    const auto is_word = [&](const Access* access) {
      return is_aligned(access) && rules_.layout().StoreSize(access->type) % kWordBytes == 0;
    };
    if (std::ranges::all_of(members, is_word)) return;
    const Access& lowest = *members[0];
    WordAccess bytes{lowest.offset, AlignmentOf(lowest)};
    if (const auto* aligned = std::ranges::find_if(members, is_aligned); aligned != members.end()) {
      const uint64_t distance =
          static_cast<uint64_t>(lowest.offset.constant) - static_cast<uint64_t>((*aligned)->offset.constant);
      bytes = {lowest.offset.Plus(0 - distance % kWordBytes), kWordBytes};
    }
    bytes.size = static_cast<uint32_t>(end - bytes.offset.constant);
    for (const Access* member : members) bytes.flags |= function_.body[member->inst].flags & ir::kVolatile;
    const auto [first, last] = std::ranges::minmax(members);
    runs_.push_back({bytes, {members.begin(), members.end()}, lowest.kind == AccessKind::kLoad ? first : last});
  }

  const StorageRules& rules_;
  const MemoryUses& uses_;
  const ir::Global& function_;
  std::vector<Group> open_;
  std::vector<WordRun> runs_;
};

}  // namespace

std::vector<WordRun> FindWordRuns(const StorageRules& rules, const MemoryUses& uses, const FunctionUses& function,
                                  absl::FunctionRef<bool(uint32_t object)> is_in_words) {
  std::vector<const Access*> accesses;
  for (const Access& access : uses.In(function)) {
    if (access.moves_value() && is_in_words(access.object)) accesses.push_back(&access);
  }
  if (accesses.size() < 2) return {};
  return RunFinder(rules, uses, rules.module()[function.function]).Find(accesses);
}

}  // namespace dxilkit::passes
