// Which types the target allows in memory, and the ways in which memory can fall short of that.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/data_layout.h"
#include "ir/dxil/metadata/target.h"
#include "ir/inst_view.h"
#include "ir/support/hash_map.h"

namespace dxilkit::passes {

inline constexpr uint32_t kThreadLocalSpace = 0;
// Of the table of constants in a shader that was converted from DXBC. The validator does not allow it.
inline constexpr uint32_t kImmediateConstantSpace = 5;

using Defects = uint32_t;
struct Defect {
  enum : Defects {
    kNestedArray = 1U << 0,
    kVector = 1U << 1,
    kIllegalWidth = 1U << 2,
    kByteGep = 1U << 3,  // Or any other address that is not reached by indexing the whole object at its own type.
    kStoredPointer = 1U << 4,
    kAggregateAccess = 1U << 5,
    kOpaquePointer = 1U << 6,
    kBulkIntrinsic = 1U << 7,
    kGroupSharedFlow = 1U << 8,  // A groupshared pointer that is no chain of GEPs from one global.
    kAny = (1U << 9) - 1,
  };
};

class StorageRules {
 public:
  StorageRules(ir::Module& module, const dxil::Target& target);

  ir::Module& module() const { return module_; }
  const ir::DataLayout& layout() const { return layout_; }

  // A number that may be loaded and stored.
  bool IsLegalNumber(ir::TypeId type) const;
  // A resource handle or the like: it has no bytes to speak of, and only ever moves whole.
  bool IsHandle(ir::TypeId type) const;
  // Whether one load or store may move a vector, array or struct of this type.
  bool MovesWhole(ir::TypeId type) const;

  // DXC ends an object's lifetime below shader model 6.6 by storing undef or zero to all of it.
  bool IsLifetimeStore(const ir::InstView& inst) const;

  Defects OfObject(ir::TypeId type) const;
  Defects OfAccess(ir::TypeId type) const;
  Defects OfPointerCast(ir::TypeId from_pointee, ir::TypeId to_pointee) const;

  // The type with its outer arrays, and illegal vectors in them, joined into one dimension; the bytes stay in place.
  ir::TypeId Flatten(ir::TypeId type) const;
  // A type of the same size whose numbers lie in the same places: illegal vectors become arrays, and other illegal
  // fields join the padding, which becomes i32s. None if that does not make it legal.
  ir::TypeId Rebuild(ir::TypeId type) const;
  // What is left when all outer arrays are taken off.
  ir::TypeId ElementOf(ir::TypeId type) const;
  // Whether each lane of a vector has whole bytes of its own, unlike those of <4 x i1>.
  bool HasAddressableLanes(ir::TypeId vector) const;
  // Bytes that belong to no number.
  bool HasPadding(ir::TypeId type) const { return (FactsOf(type) & kPadded) != 0; }

 private:
  static constexpr uint32_t kPadded = 1U << 30;
  static constexpr uint32_t kKnown = 1U << 31;
  // The defects of a type anywhere inside an object, and the two bits above.
  uint32_t FactsOf(ir::TypeId type) const;
  uint32_t ComputeFacts(ir::TypeId type) const;
  bool AllowsVector(ir::TypeId vector) const;
  ir::TypeId RebuildStruct(ir::TypeId type) const;
  // None unless `bytes` make whole words.
  ir::TypeId WordsFor(uint64_t bytes) const;

  ir::Module& module_;
  ir::DataLayout layout_;
  dxil::Target target_;
  // The module says that it is DXIL already, so its i1 and min-precision i16 are meant as the validator takes them.
  bool is_dxil_;
  HashSet<ir::TypeId> lowered_resources_;  // What a library that is not DXIL yet makes handles of.
  mutable SideTable<ir::TypeId, uint32_t> facts_;
  mutable SideTable<ir::TypeId, ir::TypeId> rebuilt_structs_;  // void where there is none.
};

}  // namespace dxilkit::passes
