// Creating instructions at an insertion point, with their result types worked out. It neither folds nor checks;
// operands must fit, and Verify says if they do not.
#pragma once

#include "ir/inst_view.h"
#include "ir/module.h"

namespace dxilkit::ir {

class Builder {
 public:
  Builder(Module& module, GlobalId function) : module_(module), function_id_(function), function_(module[function]) {}
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;

  Module& module() const { return module_; }
  TypePool& types() const { return module_.types; }
  GlobalId function_id() const { return function_id_; }
  Global& function() const { return function_; }
  Function& body() const { return function_.body; }
  TypeId TypeOf(Value value) const { return module_.TypeOf(function_, value); }
  // How many instructions this builder has made.
  uint64_t created() const { return created_; }

  // These two also make new instructions inherit that one's debug location and text position.
  void InsertBefore(InstId inst) {
    InheritFrom(inst);
    before_ = inst;
  }
  // After all phis, if `inst` is one.
  void InsertAfter(InstId inst);
  void InsertAtEnd(BlockId block);
  // After the block's phis.
  void InsertAtStart(BlockId block);
  // Where all users of an instruction or argument can see the result.
  void InsertAfterDefinition(Value local);
  void InheritFrom(InstId inst) {
    model_ = inst;
    location_.reset();
  }
  void SetLocation(MdId location) { location_ = location; }
  BlockId block() const { return before_ ? function_.body.BlockOf(before_) : block_; }

  Value Emit(const Inst& inst, absl::Span<const Value> operands);

  Value Binary(Opcode opcode, Value left, Value right, uint32_t flags = 0);
  // fneg, freeze.
  Value Unary(Opcode opcode, Value operand, uint32_t flags = 0);
  // A cast to the value's own type is the value.
  Value Cast(Opcode opcode, Value value, TypeId type);
  // trunc, zext or sext as the widths require.
  Value ResizeInt(Value value, TypeId type, bool is_signed);
  Value Compare(Predicate predicate, Value left, Value right, uint32_t flags = 0);
  Value Select(Value condition, Value if_true, Value if_false);
  // Goes after the phis of `block`, wherever the insertion point is.
  Value Phi(BlockId block, TypeId type);
  void AddIncoming(Value phi, Value value, BlockId from);
  Value Call(GlobalId callee, absl::Span<const Value> arguments, AttrListId attributes = {});

  // Goes at the start of the entry block, wherever the insertion point is.
  Value Alloca(TypeId type, Align align = {});
  Value Load(TypeId type, Value pointer, Align align = {}, uint32_t flags = 0);
  Value Store(Value value, Value pointer, Align align = {}, uint32_t flags = 0);
  Value Gep(TypeId source_element, Value pointer, absl::Span<const Value> indices, uint32_t flags = kInBounds);
  // Both are sequentially consistent.
  Value AtomicRmw(RmwOp op, Value pointer, Value value);
  Value CmpXchg(Value pointer, Value expected, Value desired);

  Value ExtractValue(Value aggregate, absl::Span<const uint32_t> indices);
  Value InsertValue(Value aggregate, Value member, absl::Span<const uint32_t> indices);
  Value ExtractElement(Value vector, Value lane);
  Value InsertElement(Value vector, Value element, Value lane);
  // For a vector or an aggregate. The member of a constant is a constant.
  Value MemberOf(Value whole, uint32_t index);
  Value WithMember(Value whole, Value member, uint32_t index);
  Value ShuffleVector(Value first, Value second, Value mask);

  Value Ret(Value value = {});
  Value Br(BlockId target);
  Value CondBr(Value condition, BlockId if_true, BlockId if_false);
  Value Switch(Value value, BlockId default_block);
  void AddCase(Value switch_inst, Value constant, BlockId target);

 protected:
  // Keeps the insertion point where it is when the instruction that marks it leaves.
  void StepPast(InstId leaving) {
    if (before_ != leaving || body().IsErased(leaving)) return;
    block_ = body().BlockOf(leaving);
    before_ = body()[leaving].next;
  }

 private:
  Value EmitAt(BlockId block, InstId before, const Inst& inst, absl::Span<const Value> operands);
  // Amortized constant time, as it resumes from the last phi that it saw.
  InstId EndOfPhis(BlockId block);

  Module& module_;
  GlobalId function_id_;
  Global& function_;
  BlockId block_;
  InstId before_;
  InstId model_;  // New instructions take its position, and its location unless there is `location_`.
  std::optional<MdId> location_;
  SideTable<BlockId, InstId> known_phi_;
  uint64_t created_ = 0;
};

}  // namespace dxilkit::ir
