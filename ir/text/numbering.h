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
  // If `named_structs` may stay incomplete, it can pass over most of the code.
  explicit Numbering(const ir::Module& module, bool lists_named_structs = true);

  Sequence<ir::TypeId> unnamed_structs;
  Pool<ir::TypeId> named_structs;
  Sequence<ir::GlobalId> unnamed_globals;
  Sequence<ir::AttrSetId> attribute_groups;
  Sequence<ir::MdId> nodes;
};

// Whether an argument, block or instruction prints as a number.
inline bool IsNumbered(const ir::Function& body, ir::Value local) {
  return (!local.is_inst() || body[local.inst()].type != ir::kVoid) && !body.name(local);
}

// An entry for each argument, block and instruction of one function, by id.
template <typename T>
struct LocalTable {
  // Calls `make(entry, local, is_numbered)` in the order of the listing. All entries start as `blank`.
  template <typename Make>
  ABSL_ATTRIBUTE_ALWAYS_INLINE void Fill(const ir::Module& module, const ir::Global& function, T blank, Make make) {
    const ir::Function& body = function.body;
    arguments.assign(module.types.parameters(function.value_type).size(), blank);
    blocks.assign(body.block_id_count(), blank);
    insts.assign(body.inst_id_count(), blank);
    const bool has_names = body.has_names();
    const auto is_unnamed = [&](ir::Value local) { return !has_names || !body.name(local); };
    for (uint32_t index = 0; index < arguments.size(); ++index)
      make(arguments[index], ir::Value::Argument(index), is_unnamed(ir::Value::Argument(index)));
    for (const ir::BlockId block : body.blocks()) {
      make(blocks[block.index()], block, is_unnamed(block));
      for (ir::InstId id = body[block].first; id; id = body[id].next)
        make(insts[id.index()], id, body[id].type != ir::kVoid && is_unnamed(id));
    }
  }

  bool Has(ir::Value local) const { return local.index() < PoolOf(*this, local).size(); }
  T& operator[](ir::Value local) { return PoolOf(*this, local)[local.index()]; }
  const T& operator[](ir::Value local) const { return PoolOf(*this, local)[local.index()]; }

  Pool<T> arguments;
  Pool<T> blocks;
  Pool<T> insts;

 private:
  static auto& PoolOf(auto& table, ir::Value local) {
    return local.is_inst() ? table.insts : local.is_block() ? table.blocks : table.arguments;
  }
};

// One function's unnamed locals as they print, such as `%12`. Empty for the others.
struct LocalNumbering : LocalTable<ShortText> {
  void Number(const ir::Module& module, const ir::Global& function);
};

// All numbers at hand, for spelling single things. kNoNumber for what has a name, or is not in the listing.
class Numbers {
 public:
  virtual uint32_t Of(ir::GlobalId function, ir::Value local) const = 0;
  virtual uint32_t Of(ir::TypeId type) const = 0;
  virtual uint32_t Of(ir::GlobalId global) const = 0;
  virtual uint32_t Of(ir::AttrSetId group) const = 0;
  virtual uint32_t Of(ir::MdId node) const = 0;

 protected:
  ~Numbers() = default;
};

}  // namespace dxilkit::text
