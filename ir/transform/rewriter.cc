#include "ir/transform/rewriter.h"

#include <algorithm>

#include "ir/analysis/cfg.h"

namespace dxilkit::ir {

Rewriter::~Rewriter() noexcept(false) {
  if (std::uncaught_exceptions() == exceptions_at_start_) Flush();
}

void Rewriter::Walk::Iterator::Settle() {
  const std::vector<InstId>& ids = walk_->ids_;
  while (index_ < ids.size() && walk_->rewriter_->body().IsErased(ids[index_])) ++index_;
  if (index_ < ids.size()) walk_->rewriter_->InsertBefore(ids[index_]);
}

Rewriter::Walk Rewriter::All() { return Over(body().AllInsts()); }

Rewriter::Walk Rewriter::All(Opcode opcode) {
  std::vector<InstId> ids;
  for (const BlockId block : body().blocks()) {
    for (const InstId id : body().insts(block)) {
      if (body()[id].opcode == opcode) ids.push_back(id);
    }
  }
  return Over(std::move(ids));
}

Rewriter::Walk Rewriter::AllInDominanceOrder() {
  if (body().entry() == body().last_block()) return All();
  const Cfg cfg(body());
  std::vector<InstId> ids;
  ids.reserve(body().inst_id_count());
  const auto add = [&](BlockId block) {
    for (const InstId id : body().insts(block)) ids.push_back(id);
  };
  for (const BlockId block : cfg.reverse_post_order()) add(block);
  for (const BlockId block : body().blocks()) {
    if (!cfg.IsReachable(block)) add(block);
  }
  return Over(std::move(ids));
}

std::optional<InstView> Rewriter::Match(Value value, Opcode opcode) {
  const InstId id = Resolve(value).inst();
  return id && body()[id].opcode == opcode ? std::optional(View(id)) : std::nullopt;
}

void Rewriter::ReplaceUses(Value local, Value replacement) {
  replacement = Resolve(replacement);
  if (replacement == local) return;
  forwarding_.Set(local, replacement);
  needs_sweep_ = true;
}

void Rewriter::Replace(InstId id, Value replacement) {
  replacement = Resolve(replacement);
  // Only unreachable code can define a value as itself.
  if (replacement == Value(id)) replacement = module().Undef(body()[id].type);
  ReplaceUses(id, replacement);
  if (const StringId name = body().name(id); name && replacement.is_inst() && !body().name(replacement)) {
    body().SetName(id, StringId());
    body().SetName(replacement, name);
  }
  Erase(id);
}

void Rewriter::Erase(InstId id) {
  StepPast(id);
  body().Erase(id);
  needs_sweep_ = true;
}

void Rewriter::CopyAnnotations(InstId from, InstId to) {
  Function& function = body();
  function.SetLocation(to, function.location(from));
  function.SetPosition(to, function.position(from));
  const absl::Span<const Attachment> attachments = function.attachments(from);
  for (const Attachment attachment : std::vector(attachments.begin(), attachments.end()))
    function.SetAttachment(to, attachment);
}

BlockId Rewriter::SplitBlock(InstId first) {
  Function& function = body();
  const BlockId head = function[first].block;
  const BlockId tail = function.NewBlock();
  function.PlaceBlock(tail, head);
  for (InstId id = first; id;) {
    const InstId next = function[id].next;
    function.Move(id, tail, InstId());
    id = next;
  }
  if (const InstId terminator = function.TerminatorOf(tail)) {
    Values successors = View(terminator).operands();
    std::sort(successors.begin(), successors.end());
    successors.erase(std::unique(successors.begin(), successors.end()), successors.end());
    for (const Value successor : successors) {
      if (successor.is_block()) RetargetPhis(successor.block(), head, tail);
    }
  }
  InsertAtEnd(head);
  return tail;
}

void Rewriter::RetargetPhis(BlockId block, BlockId from, BlockId to) {
  for (const InstId id : body().insts(block)) {
    if (body()[id].opcode != Opcode::kPhi) break;
    const absl::Span<Value> operands = body().MutableOperands(id);
    std::replace(operands.begin(), operands.end(), Value(from), Value(to));
  }
}

Value Rewriter::Settled(Value operand) {
  if (!operand.is_wrapped()) return Resolve(operand);
  const Value value = Resolve(operand.Unwrapped());
  if (!value.is_inst() || !body().IsErased(value.inst())) return module().AsMetadataOperand(value);
  return module().AsMetadataOperand(module().Undef(TypeOf(value)));
}

void Rewriter::Flush() {
  if (!needs_sweep_) return;
  for (Value& operand : body().operand_pool()) operand = Settled(operand);
  // The table stays, so that an id which the pass still holds goes on resolving.
  needs_sweep_ = !forwarding_.empty();
}

}  // namespace dxilkit::ir
