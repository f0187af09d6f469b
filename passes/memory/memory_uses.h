// Every use of memory, sorted by the root that its pointer was derived from and with its offset from there.
#pragma once

#include <cstdint>
#include <vector>

#include "absl/functional/function_ref.h"
#include "passes/memory/offset.h"
#include "passes/memory/storage_rules.h"

namespace dxilkit::passes {

enum class ObjectKind : uint8_t {
  kOwned,    // An alloca or variable that may be given any type.
  kTyped,    // Someone else's memory, of a stated type.
  kUntyped,  // Someone else's memory behind an opaque pointer. `type` is a hint, or none.
  kNothing,  // null or undef.
};

struct Object {
  ObjectKind kind = ObjectKind::kNothing;
  ir::GlobalId function;  // None for a global.
  ir::Value root;
  ir::TypeId type;  // None for an alloca of variable size.
  uint32_t address_space = 0;
  absl::InlinedVector<uint32_t, 6> accesses;  // Ascending.
};

enum class AccessKind : uint8_t {
  kLoad,
  kStore,
  kAtomic,
  kBulk,      // memcpy, memmove or memset.
  kLifetime,  // A marker.
  kEscape,    // Any other use of the pointer.
};

struct Access {
  bool moves_value() const {
    return kind == AccessKind::kLoad || kind == AccessKind::kStore || kind == AccessKind::kAtomic;
  }

  AccessKind kind = AccessKind::kEscape;
  uint32_t object = 0;
  ir::GlobalId function;
  ir::InstId inst;
  uint32_t operand = 0;
  ir::TypeId type;                // Of the value that moves; else of the pointer.
  uint32_t stated_alignment = 0;  // 0 if it states none.
  // The offset counts from the start of a variable. From any other pointer it says nothing of alignment.
  bool starts_at_variable = false;
  Offset offset;
};

struct Derivation {
  ir::InstId inst;  // A GEP or cast.
  uint32_t object = 0;
};

struct FunctionUses {
  ir::GlobalId function;
  Range accesses;
  std::vector<Derivation> derivations;
};

struct MemoryUses {
  // Of the roots that `wants` accepts. The function that it is given is none for a global.
  MemoryUses(const StorageRules& rules, absl::FunctionRef<bool(ir::GlobalId function, ir::Value root)> wants);

  absl::Span<const Access> In(const FunctionUses& uses) const {
    return absl::MakeSpan(accesses).subspan(uses.accesses.start, uses.accesses.size);
  }

  std::vector<Object> objects;
  std::vector<Access> accesses;  // In layout order.
  std::vector<FunctionUses> functions;
};

// What is known to divide the offset of `size` bytes that lie `distance` into an access. A stated alignment counts only
// up to that size, since clang overstates the alignment of vectors.
uint64_t KnownAlignment(const Access& access, uint64_t distance, uint64_t size);
// The same of their address, taking a variable to be aligned. Of another pointer, only what the access states is known.
uint64_t AddressAlignment(const Access& access, uint64_t distance, uint64_t size);

}  // namespace dxilkit::passes
