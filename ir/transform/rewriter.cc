#include "ir/transform/rewriter.h"

#include <algorithm>

#include "ir/analysis/cfg.h"

namespace dxilkit::ir {

Rewriter::~Rewriter() noexcept(false) {
  if (std::uncaught_exceptions() == exceptions_at_start_) Flush();
}

Rewriter::Walk Rewriter::All() { return Over(body().AllInsts()); }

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

void Rewriter::CopyAnnotations(InstId from, InstId to) {
  Function& function = body();
  function.SetLocation(to, function.location(from));
  function.SetPosition(to, function.position(from));
  for (const Attachment attachment : function.attachments(from)) function.SetAttachment(to, attachment);
}

BlockId Rewriter::SplitBlock(InstId first) {
  Function& function = body();
  const BlockId head = function.BlockOf(first);
  const BlockId tail = function.SplitBlock(first);
  if (const InstId terminator = function.TerminatorOf(tail)) {
    Values successors;
    for (const Value operand : function.OperandSpan(function[terminator])) {
      if (operand.is_block()) successors.push_back(operand);
    }
    std::sort(successors.begin(), successors.end());
    successors.erase(std::unique(successors.begin(), successors.end()), successors.end());
    for (const Value successor : successors) RetargetPhis(successor.block(), head, tail);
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

Value Rewriter::SettledMetadata(Value wrapped) {
  const Value value = Resolve(wrapped.Unwrapped());
  if (!value.is_inst() || !body().IsErased(value.inst())) return module().AsMetadataOperand(value);
  return module().AsMetadataOperand(module().Undef(TypeOf(value)));
}

void Rewriter::Flush(InstId id, size_t count) {
  const absl::Span<Value> operands = body().MutableOperands(id);
  for (Value& operand : operands.subspan(0, count))
    operand = operand.is_wrapped() ? SettledMetadata(operand) : Resolve(operand);
  if (operands.size() > count) operands.back() = Resolve(operands.back());
}

void Rewriter::Flush() {
  if (!needs_sweep_) return;
  const absl::Span<Value> operands = body().operand_pool();
  forwarding_.ResolveAll(operands);
  uint32_t all_bits = 0;
  for (const Value operand : operands) all_bits |= operand.raw();
  if (Value::FromRaw(all_bits).is_wrapped()) {
    for (Value& operand : operands) {
      if (operand.is_wrapped()) operand = SettledMetadata(operand);
    }
  }
  // The table stays, so that an id which the pass still holds goes on resolving.
  needs_sweep_ = !forwarding_.empty();
}

}  // namespace dxilkit::ir
