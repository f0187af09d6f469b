// All numbers of a module that no longer changes.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/text/numbering.h"

namespace dxilkit::text {

// It does not refer to the module, so it also fits a copy of that.
class FixedNumbering final : public Numbers {
 public:
  explicit FixedNumbering(const ir::Module& module);

  uint32_t Of(ir::GlobalId function, ir::Value local) const override { return locals_[function.index()][local]; }
  uint32_t Of(ir::TypeId type) const override { return shared_.unnamed_structs[type]; }
  uint32_t Of(ir::GlobalId global) const override { return shared_.unnamed_globals[global]; }
  uint32_t Of(ir::AttrSetId group) const override { return shared_.attribute_groups[group]; }
  uint32_t Of(ir::MdId node) const override { return shared_.nodes[node]; }

 private:
  Numbering shared_;
  std::vector<LocalTable<uint32_t>> locals_;  // By function.
};

}  // namespace dxilkit::text
