#include "ir/function.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace dxilkit::ir {
namespace {

size_t PlaceOfKind(absl::Span<const Attachment> attachments, uint32_t kind) {
  const Attachment* const at = std::lower_bound(attachments.begin(), attachments.end(), kind,
                                                [](Attachment other, uint32_t sought) { return other.kind < sought; });
  return static_cast<size_t>(at - attachments.begin());
}

// Returns how many are left.
uint32_t EditList(absl::Span<Attachment> list, AttachmentEdit edit) {
  Attachment* end = list.begin();
  for (const Attachment old : list) {
    *end = edit(old);
    if (end->node) ++end;
  }
  std::sort(list.begin(), end, [](Attachment left, Attachment right) { return left.kind < right.kind; });
  return static_cast<uint32_t>(end - list.begin());
}

}  // namespace

void EditAttachments(std::vector<Attachment>& attachments, AttachmentEdit edit) {
  if (!attachments.empty()) attachments.resize(EditList(absl::MakeSpan(attachments), edit));
}

void SetAttachment(std::vector<Attachment>& attachments, Attachment attachment) {
  const auto at = attachments.begin() + static_cast<ptrdiff_t>(PlaceOfKind(attachments, attachment.kind));
  if (at == attachments.end() || at->kind != attachment.kind) {
    if (attachment.node) attachments.insert(at, attachment);
  } else if (attachment.node) {
    *at = attachment;
  } else {
    attachments.erase(at);
  }
}

MdId FindAttachment(absl::Span<const Attachment> attachments, uint32_t kind) {
  const size_t place = PlaceOfKind(attachments, kind);
  return place < attachments.size() && attachments[place].kind == kind ? attachments[place].node : MdId();
}

std::vector<BlockId> Function::AllBlocks() const {
  std::vector<BlockId> all;
  all.reserve(blocks_.size());
  for (const BlockId block : blocks()) all.push_back(block);
  return all;
}

std::vector<InstId> Function::AllInsts() const {
  std::vector<InstId> all(CountInsts());
  InstId* next = all.data();
  for (const BlockId block : blocks()) {
    for (InstId id = (*this)[block].first; id; id = (*this)[id].next) *next++ = id;
  }
  all.resize(static_cast<size_t>(next - all.data()));
  return all;
}

void Function::SetOperands(InstId id, absl::Span<const Value> operands) {
  Inst& inst = (*this)[id];
  if (operands.size() <= inst.operands.size) {
    for (size_t index = 0; index < operands.size(); ++index) operands_[inst.operands.start + index] = operands[index];
    inst.operands.size = static_cast<uint32_t>(operands.size());
  } else {
    inst.operands = AppendRange(operands_, operands);
  }
  inst.has_spare_operands = 0;
}

void Function::AddOperand(InstId id, Value operand) {
  static constexpr uint32_t kLeastRoom = 4;
  const auto room_for = [](uint32_t size) { return std::max(kLeastRoom, std::bit_ceil(size)); };
  Inst& inst = (*this)[id];
  const uint32_t size = inst.operands.size;
  if (!inst.has_spare_operands || size == room_for(size)) {
    inst.operands = AppendRange(operands_, OperandSpan(inst));
    operands_.resize(inst.operands.start + room_for(size + 1));
    inst.has_spare_operands = 1;
  }
  operands_[inst.operands.start + inst.operands.size++] = operand;
}

BlockId Function::NewBlock() {
  const auto id = NextId<BlockId>(blocks_);
  blocks_.push_back({.label = BlockLabel(id.index()), .labeled = id});
  return id;
}

void Function::UnlinkBlock(BlockId block) {
  Block& node = blocks_[block.index()];
  if (!node.is_placed) return;
  LinkAfter(node.previous) = node.next;
  LinkBefore(node.next) = node.previous;
  node.is_placed = false;
}

void Function::PlaceBlock(BlockId block, BlockId after) {
  if (block == after) return;
  UnlinkBlock(block);
  Block& node = blocks_[block.index()];
  node.previous = after;
  node.next = std::exchange(LinkAfter(after), block);
  node.is_placed = true;
  LinkBefore(node.next) = block;
}

void Function::EraseBlock(BlockId block) {
  for (const InstId id : insts(block)) Erase(id);
  UnlinkBlock(block);
}

BlockId Function::SplitBlock(InstId first) {
  const BlockId head_id = BlockOf(first);
  const BlockId tail_id = NewBlock();
  PlaceBlock(tail_id, head_id);
  Block& head = blocks_[head_id.index()];
  Block& tail = blocks_[tail_id.index()];
  tail.first = first;
  tail.last = std::exchange(head.last, std::exchange((*this)[first].previous, InstId()));
  LinkAfter(head.last, head) = InstId();

  // The longer part keeps the label that its instructions have.
  InstId in_tail = first;
  for (InstId in_head = head.first; in_head && in_tail; in_head = (*this)[in_head].next)
    in_tail = (*this)[in_tail].next;
  if (in_tail) {
    std::swap(head.label, tail.label);
    std::swap(blocks_[head.label.index()].labeled, blocks_[tail.label.index()].labeled);
  }
  const Block& shorter = in_tail ? head : tail;
  for (InstId id = shorter.first; id; id = (*this)[id].next) (*this)[id].label = shorter.label;
  return tail_id;
}

InstId Function::Insert(BlockId block, InstId before, const Inst& inst, absl::Span<const Value> operands) {
  assert(!before || BlockOf(before) == block);
  Block& owner = blocks_[block.index()];
  const InstId previous = LinkBefore(before, owner);
  const InstId id = Create(inst, operands, previous, before, owner.label);
  LinkBefore(before, owner) = LinkAfter(previous, owner) = id;
  return id;
}

void Function::Move(InstId id, BlockId block, InstId before) {
  if (id == before) return;
  assert(!before || BlockOf(before) == block);
  Erase(id);
  Block& owner = blocks_[block.index()];
  Inst& inst = (*this)[id];
  inst.previous = std::exchange(LinkBefore(before, owner), id);
  inst.next = before;
  inst.label = owner.label;
  --erased_count_;
  LinkAfter(inst.previous, owner) = id;
}

void Function::Erase(InstId id) {
  Inst& inst = (*this)[id];
  if (!inst.label) return;
  Block& owner = blocks_[BlockOf(id).index()];
  LinkAfter(inst.previous, owner) = inst.next;
  LinkBefore(inst.next, owner) = inst.previous;
  inst.label = BlockLabel();
  ++erased_count_;
}

void Function::SetName(Value local, StringId name) {
  if (local.is_inst()) inst_names_.Set(local.inst(), name);
  if (local.is_block()) block_names_.Set(local.block(), name);
  if (local.is_argument()) argument_names_.Set(ArgumentId(local.index()), name);
}

void Function::ClearInstAndBlockNames() {
  inst_names_.Clear();
  block_names_.Clear();
}

void Function::SetAttachment(InstId id, Attachment attachment) {
  if (attachment.kind == 0) return SetLocation(id, attachment.node);
  if (attachment_list_of_.Get(id) == 0) {
    if (!attachment.node) return;
    attachment_lists_.push_back({});
    attachment_list_of_.Set(id, static_cast<uint32_t>(attachment_lists_.size()));
  }
  Range& list = attachment_lists_[attachment_list_of_.Get(id) - 1];
  const absl::Span<Attachment> old(attachments_.data() + list.start, list.size);
  const size_t place = PlaceOfKind(old, attachment.kind);
  if (place < old.size() && old[place].kind == attachment.kind) {
    old[place] = attachment;
    if (attachment.node) return;
    std::copy(old.begin() + place + 1, old.end(), old.begin() + place);
    --list.size;
  } else if (attachment.node) {
    if (old.end() != attachments_.end()) list = AppendRange<Attachment>(attachments_, old);
    attachments_.push_back(attachment);
    Attachment* const at = attachments_.data() + list.start + place;
    std::copy_backward(at, attachments_.end() - 1, attachments_.end());
    *at = attachment;
    ++list.size;
  }
}

void Function::EditAttachments(AttachmentEdit edit) {
  for (Range& list : attachment_lists_) list.size = EditList({attachments_.data() + list.start, list.size}, edit);
}

void Function::Reserve(size_t insts, size_t operands, size_t blocks) {
  insts_.reserve(insts);
  operands_.reserve(operands);
  blocks_.reserve(blocks);
}

void Function::Clear() {
  insts_.clear();
  operands_.clear();
  blocks_.clear();
  attachment_lists_.clear();
  attachments_.clear();
  first_block_ = last_block_ = BlockId();
  erased_count_ = 0;
  ClearInstAndBlockNames();
  argument_names_.Clear();
  locations_.Clear();
  positions_.Clear();
  text_numbers_.Clear();
  attachment_list_of_.Clear();
}

}  // namespace dxilkit::ir
