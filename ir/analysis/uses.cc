#include "ir/analysis/uses.h"

#include <numeric>

namespace dxilkit::ir {

Uses::Uses(const Module& module, GlobalId function)
    : argument_count_(module.types.parameters(module[function].value_type).size()) {
  const Function& body = module[function].body;
  const auto is_use = [](Value operand) { return operand.is_local() && !operand.is_wrapped(); };
  // Each start sits one slot late, and filling advances it to the next value's start.
  starts_.assign(argument_count_ + body.inst_id_count() + 2, 0);
  body.ForEachOperand([&](Value operand) {
    if (is_use(operand)) ++starts_[SlotOf(operand) + 2];
  });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  uses_.Extend(starts_.back());
  for (const BlockId block : body.blocks()) {
    for (InstId id = body[block].first; id; id = body[id].next) {
      const absl::Span<const Value> operands = body.OperandSpan(body[id]);
      for (uint32_t index = 0; index < operands.size(); ++index) {
        if (is_use(operands[index])) uses_[starts_[SlotOf(operands[index]) + 1]++] = {id, index};
      }
    }
  }
}

size_t Uses::SlotOf(Value value) const {
  if (value.is_inst()) return argument_count_ + value.index();
  return value.is_argument() && value.index() < argument_count_ ? value.index() : starts_.size();
}

absl::Span<const Use> Uses::Of(Value value) const {
  const size_t slot = SlotOf(value);
  if (slot + 2 >= starts_.size()) return {};
  return {uses_.data() + starts_[slot], starts_[slot + 1] - starts_[slot]};
}

Pool<bool> FindUsedInsts(const Function& body) {
  Pool<bool> is_used(body.inst_id_count());
  body.ForEachOperand([&](Value operand) {
    if (operand.is_inst() && !operand.is_wrapped()) is_used[operand.index()] = true;
  });
  return is_used;
}

}  // namespace dxilkit::ir
