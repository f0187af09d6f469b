// Cutting an object that is only accessed at constant offsets into slots, each of which can become one variable.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "passes/memory/memory_uses.h"
#include "passes/memory/pieces.h"

namespace dxilkit::passes {

struct Slot {
  uint64_t offset = 0;
  uint64_t size = 0;
  ir::TypeId type;
};

using Slots = absl::InlinedVector<Slot, 4>;

// By ascending offset. Every number that is accessed covers whole slots, and a vector is one slot if nothing accesses
// a part of it. Nothing if the object has to stay in memory.
std::optional<Slots> CutIntoSlots(const StorageRules& rules, const Pieces& pieces, const MemoryUses& uses,
                                  const Object& object);

}  // namespace dxilkit::passes
