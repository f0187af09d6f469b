// Choosing the types in which a memcpy, memmove or memset moves its bytes. Any choice gives the right result; a good
// one lets the objects keep their shapes.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "passes/memory/memory_uses.h"
#include "passes/memory/pieces.h"

namespace dxilkit::passes {

// One call. A memset has no source.
struct BulkCall {
  const Access* destination = nullptr;
  const Access* source = nullptr;
};

// In layout order.
std::vector<BulkCall> FindBulkCalls(absl::Span<const Access> accesses);

class BulkPlanner {
 public:
  BulkPlanner(const StorageRules& rules, const MemoryUses& uses, bool keeps_pointers);

  // The pieces of the bytes from `begin` to `end` of the call. Nothing if there would be more than `most`.
  std::optional<std::vector<Piece>> Plan(const BulkCall& call, uint64_t begin, uint64_t end, size_t most) const;
  // The same for the first turn of a loop that moves `step` bytes in each.
  std::optional<std::vector<Piece>> PlanTurn(const BulkCall& call, uint64_t step, size_t most) const;
  // How many bytes a loop had best move in each turn.
  uint64_t PreferredStep(const BulkCall& call) const;
  // What divides the offset of a side, `distance` into the call.
  static uint64_t AlignmentAt(const Access& side, uint64_t distance);

 private:
  ir::TypeId ElementOf(const Access& side) const;
  bool StartsAtElement(const Access& side) const;
  std::optional<ir::ScalarAtOffset> ScalarAt(const Access& side, uint64_t distance) const;
  ir::TypeId MemberAt(const Access* side, uint64_t distance, uint64_t room) const;
  bool PrefersWords(const Access* side) const;
  bool MovesWord(const BulkCall& call, uint64_t distance, uint64_t room) const;
  ir::TypeId ChooseType(const BulkCall& call, uint64_t distance, uint64_t room) const;
  bool IsDeadPadding(const Access& side, uint64_t distance) const;
  bool IsPaddingEverRead() const;

  const StorageRules& rules_;
  const MemoryUses& uses_;
  bool keeps_pointers_;
  bool is_padding_read_;
};

}  // namespace dxilkit::passes
