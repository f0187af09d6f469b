// Changing one function. Replacing all uses of a value is one table entry; views resolve operands as they read them,
// and one sweep, in Flush or the destructor, writes the replacements into the function.
#pragma once

#include <exception>
#include <vector>

#include "ir/inst_view.h"
#include "ir/transform/builder.h"

namespace dxilkit::ir {

class Rewriter : public Builder {
 public:
  using Builder::Builder;
  // The sweep can run out of memory.
  ~Rewriter() noexcept(false);

  // Walks a snapshot: it skips what has been erased since, never meets what has been created since, and puts the
  // insertion point before each instruction that it yields.
  class Walk {
   public:
    class Iterator {
     public:
      Iterator(const Walk* walk, size_t index) : walk_(walk), index_(index) { Settle(); }
      InstView operator*() const { return walk_->rewriter_->View(walk_->ids_[index_]); }
      void operator++() {
        ++index_;
        Settle();
      }
      bool operator==(const Iterator& other) const { return index_ == other.index_; }

     private:
      void Settle() {
        const std::vector<InstId>& ids = walk_->ids_;
        while (index_ < ids.size() && walk_->rewriter_->body().IsErased(ids[index_])) ++index_;
        if (index_ < ids.size()) walk_->rewriter_->InsertBefore(ids[index_]);
      }
      const Walk* walk_;
      size_t index_;
    };
    Walk(Rewriter* rewriter, std::vector<InstId> ids) : rewriter_(rewriter), ids_(std::move(ids)) {}
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, ids_.size()}; }

   private:
    Rewriter* rewriter_;
    std::vector<InstId> ids_;
  };

  // In layout order.
  Walk All();
  Walk All(Opcode opcode) {
    return AllWhere([opcode](const Inst& inst) { return inst.opcode == opcode; });
  }
  template <typename Test>
  Walk AllWhere(Test test) {
    const Function& function = body();
    std::vector<InstId> ids;
    for (const BlockId block : function.blocks()) {
      for (InstId id = function[block].first; id; id = function[id].next) {
        if (test(function[id])) ids.push_back(id);
      }
    }
    return Over(std::move(ids));
  }
  // Definitions before their uses, but for phis. Unreachable blocks come last, in layout order.
  Walk AllInDominanceOrder();
  Walk Over(std::vector<InstId> ids) { return {this, std::move(ids)}; }

  InstView View(InstId id) { return {module(), function(), id, &forwarding_}; }
  Forwarding& forwarding() { return forwarding_; }
  // The instruction that defines `value`, if it is one with this opcode.
  std::optional<InstView> Match(Value value, Opcode opcode);
  Value Resolve(Value value) { return forwarding_.Resolve(value); }
  // With the replacements so far written in. Good until the function changes.
  absl::Span<const Value> ResolvedOperands(InstId id) {
    const absl::Span<Value> operands = body().MutableOperands(id);
    for (Value& operand : operands) operand = Resolve(operand);
    return operands;
  }

  // Every use of an instruction or argument, later ones too, becomes one of `replacement`, which may have another type
  // if the pass mends all users. `replacement` must not itself use `local`.
  void ReplaceUses(Value local, Value replacement);
  // ReplaceUses and Erase. An unnamed instruction that replaces a named one takes its name.
  void Replace(InstId id, Value replacement);
  // Uses as metadata become undef; other uses must go too before the sweep.
  void Erase(InstId id) {
    StepPast(id);
    body().Erase(id);
    needs_sweep_ = true;
  }
  void SetOperand(InstId id, size_t index, Value value) { body().SetOperand(id, index, value); }
  // Copies attachments, location and position.
  void CopyAnnotations(InstId from, InstId to);

  // Moves `first` and what follows it into a new block after the old one, which is left without a terminator, and
  // mends the successors' phis. The insertion point is the old block's end. It costs the shorter of the two parts.
  BlockId SplitBlock(InstId first);
  // Makes the phis of `block` name `to` where they named `from`.
  void RetargetPhis(BlockId block, BlockId from, BlockId to);

  // Needed before anything reads the function other than through this rewriter's views.
  void Flush();
  // The same for an instruction's first `count` operands and its last, which may be a callee.
  void Flush(InstId id, size_t count);
  // Spares the destructor its sweep, for a function that has just been flushed or will be thrown away.
  void Abandon() { needs_sweep_ = false; }

 private:
  Value SettledMetadata(Value wrapped);

  Forwarding forwarding_;
  bool needs_sweep_ = false;
  int exceptions_at_start_ = std::uncaught_exceptions();
};

}  // namespace dxilkit::ir
