#include "ir/analysis/uses.h"

#include <numeric>

namespace dxilkit::ir {

Uses::Uses(const Module& module, GlobalId function)
    : argument_count_(module.types.parameters(module[function].value_type).size()) {
  const Function& body = module[function].body;
  const auto for_each_use = [&](auto visit) {
    for (const BlockId block : body.blocks()) {
      for (const InstId id : body.insts(block)) {
        const absl::Span<const Value> operands = body.OperandSpan(body[id]);
        for (uint32_t index = 0; index < operands.size(); ++index) {
          if (operands[index].is_local() && !operands[index].is_wrapped())
            visit(SlotOf(operands[index]), Use{id, index});
        }
      }
    }
  };
  // Each start sits one slot late, and filling advances it to the next value's start.
  starts_.assign(argument_count_ + body.inst_id_count() + 2, 0);
  for_each_use([&](size_t slot, Use) { ++starts_[slot + 2]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  uses_.resize(starts_.back());
  for_each_use([&](size_t slot, Use use) { uses_[starts_[slot + 1]++] = use; });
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

}  // namespace dxilkit::ir
