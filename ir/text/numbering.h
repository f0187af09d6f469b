// What a listing lists and how it numbers it: structs, unnamed globals, attribute groups, metadata nodes and locals.
// The orders are those of DXC's walks, and follow from the module alone.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/module.h"
#include "ir/text/output.h"

namespace dxilkit::text {

inline constexpr uint32_t kNoNumber = UINT32_MAX;

// Ids in the order first met, and each one's place in that order.
template <typename IdType>
class Sequence {
 public:
  explicit Sequence(size_t id_count) : numbers_(id_count, kNoNumber) {}
  // False if it was there.
  bool Add(IdType id) {
    if (numbers_[id.index()] != kNoNumber) return false;
    numbers_[id.index()] = static_cast<uint32_t>(ids_.size());
    ids_.push_back(id);
    return true;
  }
  void Reserve() { ids_.reserve(numbers_.size()); }
  uint32_t operator[](IdType id) const { return numbers_[id.index()]; }
  const Pool<IdType>& ids() const { return ids_; }

 private:
  Pool<uint32_t> numbers_;
  Pool<IdType> ids_;
};

struct Numbering {
  explicit Numbering(const ir::Module& module);

  Sequence<ir::TypeId> unnamed_structs;
  Pool<ir::TypeId> named_structs;
  Sequence<ir::GlobalId> unnamed_globals;
  Sequence<ir::AttrSetId> attribute_groups;
  Sequence<ir::MdId> nodes;
};

// One function's unnamed locals as they print, such as `%12`, by id. Empty for the others.
struct LocalNumbering {
  void Number(const ir::Module& module, const ir::Global& function);
  const ShortText& operator[](ir::Value local) const {
    return (local.is_inst() ? insts : local.is_block() ? blocks : arguments)[local.index()];
  }

  Pool<ShortText> arguments;
  Pool<ShortText> blocks;
  Pool<ShortText> insts;
};

}  // namespace dxilkit::text
