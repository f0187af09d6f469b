#include "passes/optimize/slots.h"

#include <algorithm>
#include <tuple>

#include "ir/support/stable_sort.h"

namespace dxilkit::passes {
namespace {

// An aggregate with more members than this is better off in memory.
constexpr uint64_t kMaxPiecesOfAccess = 1024;
// A wider number is not put together from slots, which keeps the work for one access constant.
constexpr uint64_t kMaxJoinedBytes = 16;

bool StartsBefore(const Slot& a, const Slot& b) { return std::tie(a.offset, a.size) < std::tie(b.offset, b.size); }

// Calls `visit` for each run of `sorted` whose members overlap.
template <typename Visit>
void ForEachOverlappingRun(absl::Span<const Slot> sorted, Visit visit) {
  for (size_t first = 0; first < sorted.size();) {
    size_t end = first + 1;
    for (uint64_t reach = sorted[first].offset + sorted[first].size; end < sorted.size() && sorted[end].offset < reach;
         ++end) {
      reach = std::max(reach, sorted[end].offset + sorted[end].size);
    }
    visit(sorted.subspan(first, end - first));
    first = end;
  }
}

bool AreAllAlike(absl::Span<const Slot> run) {
  return std::all_of(run.begin(), run.end(),
                     [&](const Slot& slot) { return slot.offset == run[0].offset && slot.type == run[0].type; });
}

// Cuts overlapping numbers at all of their ends. False if one is a pointer or handle, which has no bits to share.
bool AddCuts(ir::TypePool& types, absl::Span<const Slot> run, Slots& slots) {
  std::vector<uint64_t> cuts;
  for (const Slot& part : run) {
    if (types.BitsOf(part.type) == 0 || part.size > kMaxJoinedBytes) return false;
    cuts.insert(cuts.end(), {part.offset, part.offset + part.size});
  }
  std::sort(cuts.begin(), cuts.end());
  cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
  for (size_t index = 0; index + 1 < cuts.size(); ++index) {
    Slot slot{cuts[index], cuts[index + 1] - cuts[index]};
    const auto same = std::lower_bound(run.begin(), run.end(), slot, StartsBefore);
    const bool is_float = same != run.end() && !StartsBefore(slot, *same) && types.IsFloat(same->type);
    slot.type = is_float ? same->type : types.Int(static_cast<uint32_t>(slot.size * kByteBits));
    slots.push_back(slot);
  }
  return true;
}

}  // namespace

std::optional<Slots> CutIntoSlots(const StorageRules& rules, const Pieces& pieces, const MemoryUses& uses,
                                  const Object& object) {
  ir::Module& module = rules.module();
  const auto add_to = [&](Slots& list) {
    return [&](Piece piece) {
      if (!list.empty() && list.back().offset == piece.offset && list.back().type == piece.type) return;
      list.push_back({piece.offset, std::max<uint64_t>(rules.layout().StoreSize(piece.type), 1), piece.type});
    };
  };
  Slots coarse;
  for (const uint32_t index : object.accesses) {
    const Access& access = uses.accesses[index];
    if (access.kind == AccessKind::kLifetime) continue;
    if ((access.kind != AccessKind::kLoad && access.kind != AccessKind::kStore) || !access.offset.is_constant() ||
        access.offset.constant < 0 || module[access.function].body[access.inst].Has(ir::kVolatile) ||
        pieces.Count(access.type) > kMaxPiecesOfAccess) {
      return std::nullopt;
    }
    pieces.ForEach(
        {access.type, static_cast<uint64_t>(access.offset.constant)},
        [&](Piece piece) { return module.types.IsVector(piece.type); }, add_to(coarse));
  }
  StableSort(coarse.begin(), coarse.end(), StartsBefore);
  Slots slots;
  bool is_possible = true;
  ForEachOverlappingRun(coarse, [&](absl::Span<const Slot> run) {
    if (AreAllAlike(run)) return slots.push_back(run[0]);
    Slots numbers;
    for (const Slot& part : run) pieces.ForEach({part.type, part.offset}, NeverWhole, add_to(numbers));
    StableSort(numbers.begin(), numbers.end(), StartsBefore);
    ForEachOverlappingRun(numbers, [&](absl::Span<const Slot> overlapping) {
      if (AreAllAlike(overlapping)) return slots.push_back(overlapping[0]);
      is_possible = is_possible && AddCuts(module.types, overlapping, slots);
    });
  });
  return is_possible ? std::optional(std::move(slots)) : std::nullopt;
}

}  // namespace dxilkit::passes
