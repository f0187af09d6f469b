// A fact about each instruction and argument of each function of a module.
#pragma once

#include "ir/module.h"
#include "ir/support/pool.h"

namespace dxilkit::ir {

// Entries start as T(), and so read those of values that are newer than the table.
template <typename T>
class LocalTable {
 public:
  explicit LocalTable(const Module& module) : functions_(module.global_id_count()) {
    size_t count = 0;
    for (const GlobalId id : module.functions) {
      const Global& function = module[id];
      if (function.body.empty()) continue;
      functions_[id.index()] = {count, function.body.inst_id_count(),
                                module.types.parameters(function.value_type).size()};
      count += functions_[id.index()].insts + functions_[id.index()].arguments;
    }
    entries_.resize(count);
  }

  T Get(GlobalId function, Value local) const {
    if (function.index() >= functions_.size() || local.is_wrapped()) return T();
    const Extent& extent = functions_[function.index()];
    return local.index() < (local.is_inst() ? extent.insts : extent.arguments) ? entries_[SlotOf(extent, local)] : T();
  }
  // The value must not be newer than the table.
  T& At(GlobalId function, Value local) { return entries_[SlotOf(functions_[function.index()], local)]; }

 private:
  struct Extent {
    size_t start = 0;
    size_t insts = 0;
    size_t arguments = 0;
  };

  static size_t SlotOf(const Extent& extent, Value local) {
    return extent.start + local.index() + (local.is_inst() ? 0 : extent.insts);
  }

  Pool<Extent> functions_;
  Pool<T> entries_;
};

}  // namespace dxilkit::ir
