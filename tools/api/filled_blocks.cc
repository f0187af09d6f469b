#include "tools/api/filled_blocks.h"

namespace dxilkit::detail {

bool FilledBlocks::Order::operator()(ir::BlockId early, ir::BlockId late) const {
  return blocks->layout_.Precedes(blocks->rows_.Get(early), blocks->rows_.Get(late));
}

FilledBlocks::FilledBlocks(const ir::Function& body)
    : block_count_(static_cast<uint32_t>(body.block_id_count())),
      inst_count_(static_cast<uint32_t>(body.inst_id_count())) {
  for (const ir::BlockId block : body.blocks()) Enter(body, block);
}

// A block that comes from a split may have taken all that the one before it had.
void FilledBlocks::Enter(const ir::Function& body, ir::BlockId block) {
  ir::BlockId previous = body[block].previous;
  while (previous && rows_.Get(previous) == 0) previous = body[previous].previous;
  rows_.Set(block, layout_.InsertAfter(previous ? rows_.Get(previous) : 0));
  Review(body, previous);
  Review(body, block);
}

void FilledBlocks::Review(const ir::Function& body, ir::BlockId block) {
  if (!block) return;
  if (body[block].first) {
    filled_.insert(block);
  } else if (const auto place = filled_.find(block); place != filled_.end()) {
    filled_.erase(place);
  }
}

void FilledBlocks::NoteChange(const ir::Function& body, ir::BlockId left) {
  while (block_count_ < body.block_id_count()) Enter(body, ir::BlockId(block_count_++));
  while (inst_count_ < body.inst_id_count()) Review(body, body.BlockOf(ir::InstId(inst_count_++)));
  Review(body, left);
}

std::vector<ir::InstId> FilledBlocks::AllInsts(const ir::Function& body) const {
  std::vector<ir::InstId> all;
  for (const ir::BlockId block : filled_) {
    for (const ir::InstId inst : body.insts(block)) all.push_back(inst);
  }
  return all;
}

}  // namespace dxilkit::detail
