// Putting all the objects that one class of pointers can reach side by side, so that a pointer is only an offset.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ir/support/hash_map.h"
#include "passes/memory/address.h"
#include "passes/memory/pointer_classes.h"

namespace dxilkit::passes {

// A pointer is the integer (bias + its offset in `base`) / granule.
struct Arena {
  std::vector<Source> sources;
  ir::Value base;   // None if the class has no object.
  ir::TypeId type;  // Of a new base.
  std::vector<ir::TypeId> fields;
  uint64_t bias = 0;  // Keeps the first byte apart from null.
  uint64_t granule = 1;
  bool is_exposed = false;
};

class MergedObjects {
 public:
  MergedObjects(const StorageRules& rules, const PointerClasses& classes) : rules_(rules), classes_(classes) {}

  // Makes an arena for each class that flows and has one of `defects`, unless someone else's memory is in the way.
  // Objects that several functions reach become one variable, which is sound only if nothing recurses.
  absl::Status Build(Defects defects);
  bool empty() const { return arenas_.empty(); }
  // The offset of some alloca may reach another call, which must then mean the same alloca by it.
  bool shares_allocas() const { return shares_allocas_; }

  // Null if the class has none.
  const Arena* ArenaOf(ClassId id) const {
    const uint32_t number = numbers_.Get(id);
    return number == 0 ? nullptr : &arenas_[number - 1];
  }
  // Where a source lies in its arena's base. Nothing for any other value.
  std::optional<uint64_t> PlaceOf(ir::GlobalId function, ir::Value root) const;

  // Once nothing refers to the old objects: moves their initializers over and removes them.
  absl::Status Finish();

 private:
  bool CanMerge(const PointerClass& facts, const Arena& arena) const;
  absl::Status LayOut(const PointerClass& facts, Arena& arena);
  void MakeBase(const PointerClass& facts, Arena& arena);
  bool MayRunAgain(const Source& source);
  ABSL_ATTRIBUTE_COLD absl::Status Refuse(const Source& source, std::string reason) const;

  const StorageRules& rules_;
  const PointerClasses& classes_;
  std::vector<Arena> arenas_;
  SideTable<ClassId, uint32_t> numbers_;  // Index + 1.
  HashMap<std::pair<ir::GlobalId, ir::Value>, uint64_t> places_;
  HashMap<ir::GlobalId, std::vector<bool>> blocks_in_loops_;
  bool shares_allocas_ = false;
};

}  // namespace dxilkit::passes
