// A module's entry points and where its code is, which only a search among its named metadata, declarations and empty
// blocks would give.
#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <vector>

#include "ir/module.h"
#include "tools/api/filled_blocks.h"

namespace dxilkit::detail {

class FunctionIndex {
 public:
  explicit FunctionIndex(const ir::Module& module);

  // After each change to a function's code. `left` is a block that may have lost an instruction.
  void NoteChange(const ir::Module& module, ir::GlobalId function, ir::BlockId left) {
    if (function != dense_function_ || IsSparse(module[function].body)) Review(module, function, left);
  }
  void AddEntryPoint(ir::GlobalId function) { entry_points_.push_back(function); }

  // Places in Module::functions.
  const std::set<uint32_t>& with_code() const { return with_code_; }
  const std::vector<ir::GlobalId>& entry_points() const { return entry_points_; }
  // Null where a walk over all blocks costs little more.
  const FilledBlocks* FilledBlocksOf(ir::GlobalId function) const {
    return function.index() < filled_blocks_.size() ? filled_blocks_[function.index()].get() : nullptr;
  }

 private:
  static bool IsSparse(const ir::Function& body) { return body.block_id_count() > 8 * body.CountInsts(); }
  void AddNewFunctions(const ir::Module& module);
  void Review(const ir::Module& module, ir::GlobalId function, ir::BlockId left);

  uint32_t function_count_ = 0;
  SideTable<ir::GlobalId, uint32_t> places_;
  std::set<uint32_t> with_code_;
  std::vector<ir::GlobalId> entry_points_;
  std::vector<std::unique_ptr<FilledBlocks>> filled_blocks_;  // By function.
  ir::GlobalId dense_function_;                               // The last changed, if it has code and needs none.
};

}  // namespace dxilkit::detail
