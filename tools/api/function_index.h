// A module's entry points and definitions, which only a search among its named metadata and declarations would give.
#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "ir/module.h"

namespace dxilkit::detail {

class FunctionIndex {
 public:
  explicit FunctionIndex(const ir::Module& module);

  // An editor may append functions, and give any a body.
  void AddDefinition(const ir::Module& module, ir::GlobalId function);
  void AddEntryPoint(const ir::Module& module, ir::GlobalId function);

  // Places in Module::functions.
  const std::set<uint32_t>& definitions() const { return definitions_; }
  const std::vector<ir::GlobalId>& entry_points() const { return entry_points_; }

 private:
  void AddNewFunctions(const ir::Module& module);

  uint32_t function_count_ = 0;
  SideTable<ir::GlobalId, uint32_t> places_;
  std::set<uint32_t> definitions_;
  std::vector<ir::GlobalId> entry_points_;
};

}  // namespace dxilkit::detail
