// The blocks of a function that have instructions, in layout order, while an editor adds and erases those. A change
// takes logarithmic time.
#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "ir/function.h"
#include "ir/support/running_totals.h"

namespace dxilkit::detail {

class FilledBlocks {
 public:
  explicit FilledBlocks(const ir::Function& body);
  // The set's order points back here.
  FilledBlocks(const FilledBlocks&) = delete;
  FilledBlocks& operator=(const FilledBlocks&) = delete;

  // Finds new blocks and instructions itself. `left` is a block that may have lost one.
  void NoteChange(const ir::Function& body, ir::BlockId left);
  // As Function::AllInsts, but it passes no empty block.
  std::vector<ir::InstId> AllInsts(const ir::Function& body) const;
  size_t size() const { return filled_.size(); }

 private:
  using Layout = RunningTotals<0>;
  struct Order {
    bool operator()(ir::BlockId early, ir::BlockId late) const;
    const FilledBlocks* blocks;
  };

  void Enter(const ir::Function& body, ir::BlockId block);
  void Review(const ir::Function& body, ir::BlockId block);

  Layout layout_;
  SideTable<ir::BlockId, Layout::Row> rows_;
  std::set<ir::BlockId, Order> filled_{Order{this}};
  uint32_t block_count_;
  uint32_t inst_count_;
};

}  // namespace dxilkit::detail
