#include "bitcode/read/pool_order.h"

#include "bitcode/numbering.h"

namespace dxilkit::bitcode {

void PoolOrderObserver::ObserveModule(std::span<const TypedValue> values,
                                      std::span<const ir::Value> wrapped_by_metadata) {
  StartPool(values);
  ForEachConstantOfGlobals(module_, [this](ir::GlobalId, ir::Value constant) { Meet(constant); });
  for (const ir::Value constant : wrapped_by_metadata) Meet(constant);
}

void PoolOrderObserver::ObserveBody(std::span<const TypedValue> values, const ir::Function& body) {
  if (!matches_) return;
  StartPool(values);
  for (uint32_t i = 0; i < body.inst_id_count() && matches_; ++i) {
    for (const ir::Value operand : body.OperandSpan(body[ir::InstId(i)])) Meet(operand);
  }
  for (const ir::Value constant : pool_) is_met_[constant.index()] = false;
}

void PoolOrderObserver::StartPool(std::span<const TypedValue> values) {
  pool_.clear();
  pool_.reserve(values.size());
  next_ = 0;
  for (const TypedValue& entry : values) {
    if (entry.value.is_constant()) pool_.push_back(entry.value);
  }
  saw_several_ |= pool_.size() > 1;
  is_met_.resize(module_.constants.size());
}

void PoolOrderObserver::Meet(ir::Value value) {
  if (!matches_ || !value.is_constant() || is_met_[value.index()]) return;
  for (const ir::Value operand : module_.constants.operands(value)) Meet(operand);
  is_met_[value.index()] = true;
  matches_ = matches_ && next_ < pool_.size() && pool_[next_++] == value;
}

}  // namespace dxilkit::bitcode
