// The body of a function: its instructions and blocks, their order, and side tables that are empty until used.
// Ids are never reused, and inserting and erasing take constant time. References and spans into the pools do not
// survive an insertion; ids, Slices and InstViews do.
#pragma once

#include <cstdint>
#include <vector>

#include "absl/functional/function_ref.h"
#include "ir/inst.h"
#include "ir/support/id.h"
#include "ir/support/slice.h"
#include "ir/value.h"

namespace dxilkit::ir {

struct Block {
  InstId first;
  InstId last;
  BlockId previous;
  BlockId next;
  BlockLabel label;
  BlockId labeled;         // The block whose label has this one's index.
  bool is_placed = false;  // False before it is placed and after it is erased.
};

struct Attachment {
  uint32_t kind = 0;  // See Module::AttachmentKind.
  MdId node;
  friend bool operator==(Attachment, Attachment) = default;
};
// Keeps the list sorted by kind, one node to a kind. No node removes the kind.
void SetAttachment(std::vector<Attachment>& attachments, Attachment attachment);
MdId FindAttachment(absl::Span<const Attachment> attachments, uint32_t kind);

// Returns what takes an attachment's place. One with no node is dropped, and the rest are put in order again.
using AttachmentEdit = absl::FunctionRef<Attachment(Attachment)>;
void EditAttachments(std::vector<Attachment>& attachments, AttachmentEdit edit);

// Walks a linked list in a pool. The current element may be erased or moved, and elements inserted before it; one
// inserted right after it is not visited.
template <typename IdType, typename Node>
class ListRange {
 public:
  class Iterator {
   public:
    Iterator(const Pool<Node>* pool, IdType id) : pool_(pool) { MoveTo(id); }
    IdType operator*() const { return current_; }
    void operator++() { MoveTo(next_); }
    bool operator==(const Iterator& other) const { return current_ == other.current_; }

   private:
    void MoveTo(IdType id) {
      current_ = id;
      if (id) next_ = (*pool_)[id.index()].next;
    }
    const Pool<Node>* pool_;
    IdType current_;
    IdType next_;
  };

  ListRange(const Pool<Node>& pool, IdType first) : pool_(&pool), first_(first) {}
  Iterator begin() const { return {pool_, first_}; }
  Iterator end() const { return {pool_, IdType()}; }

 private:
  const Pool<Node>* pool_;
  IdType first_;
};

class Function {
 public:
  // A declaration has no blocks.
  bool empty() const { return !first_block_; }
  BlockId entry() const { return first_block_; }
  BlockId last_block() const { return last_block_; }
  ListRange<BlockId, Block> blocks() const { return {blocks_, first_block_}; }
  ListRange<InstId, Inst> insts(BlockId block) const { return {insts_, blocks_[block.index()].first}; }
  // Snapshots in layout order.
  std::vector<BlockId> AllBlocks() const;
  std::vector<InstId> AllInsts() const;
  size_t CountInsts() const { return insts_.size() - erased_count_; }
  // Bounds for tables indexed by id; erased entries count.
  size_t inst_id_count() const { return insts_.size(); }
  size_t block_id_count() const { return blocks_.size(); }

  const Inst& operator[](InstId id) const { return insts_[id.index()]; }
  // For changing opcode, code, flags, type and extra in place.
  Inst& operator[](InstId id) { return insts_[id.index()]; }
  const Block& operator[](BlockId id) const { return blocks_[id.index()]; }
  bool IsErased(InstId id) const { return !insts_[id.index()].label; }
  // None once it is erased.
  BlockId BlockOf(InstId id) const {
    return IsErased(id) ? BlockId() : blocks_[insts_[id.index()].label.index()].labeled;
  }
  // None if the block does not end in one.
  InstId TerminatorOf(BlockId block) const {
    const InstId last = (*this)[block].last;
    return last && IsTerminator((*this)[last].opcode) ? last : InstId();
  }

  Slice<Value> operands(InstId id) const { return {operands_, insts_[id.index()].operands}; }
  absl::Span<const Value> OperandSpan(const Inst& inst) const {
    return {operands_.data() + inst.operands.start, inst.operands.size};
  }
  absl::Span<Value> MutableOperands(InstId id) {
    const Range range = insts_[id.index()].operands;
    return {operands_.data() + range.start, range.size};
  }
  void SetOperand(InstId id, size_t index, Value value) { MutableOperands(id)[index] = value; }
  void SetOperands(InstId id, absl::Span<const Value> operands);
  // Amortized constant time; for phis and switches.
  void AddOperand(InstId id, Value operand);
  // Calls `visit(const Inst&)` for each instruction, in the order of their ids.
  template <typename Visit>
  void ForEachInstById(Visit visit) const {
    for (const Inst& inst : insts_) {
      if (inst.label) visit(inst);
    }
  }
  // Calls `visit(Value)` for each operand of theirs.
  template <typename Visit>
  void ForEachOperand(Visit visit) const {
    ForEachInstById([&](const Inst& inst) {
      for (const Value operand : OperandSpan(inst)) visit(operand);
    });
  }
  // Every operand slot, those of erased instructions included.
  absl::Span<Value> operand_pool() { return absl::MakeSpan(operands_); }
  absl::Span<const Value> operand_pool() const { return operands_; }

  // A block that has an id but no place yet.
  BlockId NewBlock();
  // Places a block, or moves it, after `after`; with none, first.
  void PlaceBlock(BlockId block, BlockId after);
  BlockId AddBlock() {
    const BlockId block = NewBlock();
    PlaceBlock(block, last_block_);
    return block;
  }
  // Erases its instructions too. Branches and phis that name it are the caller's to mend.
  void EraseBlock(BlockId block);

  // Moves `first` and what follows it into a new block after its own. It costs the shorter of the two parts.
  BlockId SplitBlock(InstId first);

  ABSL_ATTRIBUTE_ALWAYS_INLINE InstId Append(BlockId block, const Inst& inst, absl::Span<const Value> operands) {
    Block& owner = blocks_[block.index()];
    const InstId id = Create(inst, operands, owner.last, InstId(), owner.label);
    LinkAfter(owner.last, owner) = id;
    owner.last = id;
    return id;
  }
  // In both, no `before` means the end of the block. Move also revives an erased instruction.
  InstId Insert(BlockId block, InstId before, const Inst& inst, absl::Span<const Value> operands);
  void Move(InstId id, BlockId block, InstId before);
  // The instruction stays readable under its id.
  void Erase(InstId id);

  // Of an instruction, argument or block. Names are unique within a function; the caller sees to that.
  StringId name(Value local) const {
    if (local.is_inst()) return inst_names_.Get(InstId(local.index()));
    if (local.is_block()) return block_names_.Get(BlockId(local.index()));
    return local.is_argument() ? argument_names_.Get(ArgumentId(local.index())) : StringId();
  }
  // By id, up to the last that has one.
  absl::Span<const StringId> inst_names() const { return inst_names_.entries(); }
  void SetName(Value local, StringId name);
  bool has_names() const { return !inst_names_.empty() || !argument_names_.empty() || !block_names_.empty(); }
  // Argument names stay.
  void ClearInstAndBlockNames();

  // The `!dbg` attachment: a DILocation node.
  MdId location(InstId id) const { return locations_.Get(id); }
  void SetLocation(InstId id, MdId location) { locations_.Set(id, location); }
  bool has_locations() const { return !locations_.empty(); }
  void ClearLocations() { locations_.Clear(); }

  // All other attachments, by ascending kind.
  Slice<Attachment> attachments(InstId id) const {
    const uint32_t list = attachment_list_of_.Get(id);
    return {attachments_, list == 0 ? Range() : attachment_lists_[list - 1]};
  }
  // A list moves when it grows, unless it was the last to do so. So give an instruction all of its own in a row.
  void SetAttachment(InstId id, Attachment attachment);
  bool has_attachments() const { return !attachment_lists_.empty(); }
  // In no particular order, those of erased instructions included.
  void EditAttachments(AttachmentEdit edit);

  TextPosition position(InstId id) const { return positions_.Get(id); }
  void SetPosition(InstId id, TextPosition position) { positions_.Set(id, position); }

  // The number that the parsed text gave an unnamed instruction, plus one; for messages.
  uint32_t text_number(InstId id) const { return text_numbers_.Get(id); }
  void SetTextNumber(InstId id, uint32_t number_plus_one) { text_numbers_.Set(id, number_plus_one); }

  void Reserve(size_t insts, size_t operands, size_t blocks);
  // Keeps the room, so that a reader can build in one scratch function and keep exact-size copies.
  void Clear();

 private:
  using ArgumentId = Id<struct ArgumentTag>;
  // The link that leads on from, or back from, a neighbour. With no neighbour, it is the list's own first or last.
  InstId& LinkAfter(InstId inst, Block& owner) { return inst ? insts_[inst.index()].next : owner.first; }
  InstId& LinkBefore(InstId inst, Block& owner) { return inst ? insts_[inst.index()].previous : owner.last; }
  BlockId& LinkAfter(BlockId block) { return block ? blocks_[block.index()].next : first_block_; }
  BlockId& LinkBefore(BlockId block) { return block ? blocks_[block.index()].previous : last_block_; }
  void UnlinkBlock(BlockId block);
  // Field by field: a copy of the whole would wait for the small stores that the caller has just made.
  ABSL_ATTRIBUTE_ALWAYS_INLINE InstId Create(const Inst& inst, absl::Span<const Value> operands, InstId previous,
                                             InstId next, BlockLabel label) {
    const auto id = NextId<InstId>(insts_);
    const Opcode opcode = inst.opcode;
    const uint32_t code = inst.code;
    const uint32_t flags = inst.flags;
    const TypeId type = inst.type;
    const uint32_t extra = inst.extra;
    const Range range = AppendRange(operands_, operands);
    new (insts_.Extend(1)) Inst{opcode, code, flags, 0, type, extra, range, previous, next, label};
    return id;
  }

  Pool<Inst> insts_;
  Pool<Value> operands_;
  Pool<Block> blocks_;
  BlockId first_block_;
  BlockId last_block_;
  uint32_t erased_count_ = 0;
  SideTable<InstId, StringId> inst_names_;
  SideTable<ArgumentId, StringId> argument_names_;
  SideTable<BlockId, StringId> block_names_;
  SideTable<InstId, MdId> locations_;
  SideTable<InstId, TextPosition> positions_;
  SideTable<InstId, uint32_t> text_numbers_;
  SideTable<InstId, uint32_t> attachment_list_of_;  // Index + 1.
  Pool<Range> attachment_lists_;
  Pool<Attachment> attachments_;
};

}  // namespace dxilkit::ir
