#include "ir/analysis/reached_values.h"

namespace dxilkit::ir {

ReachedValues::ReachedValues(const Module& module)
    : module_(module),
      constant_count_(module.constants.size()),
      is_reached_(constant_count_ + module.global_id_count()) {}

void ReachedValues::AddHeadOf(const Global& global) {
  for (const Value value : {global.initializer, global.prefix, global.prologue, global.personality}) Add(value);
}

void ReachedValues::AddUsesOf(const Global& global) {
  AddHeadOf(global);
  global.body.ForEachOperand([this](Value operand) { Add(operand); });
}

void ReachedValues::AddNew(Value value) {
  is_reached_[SlotOf(value)] = true;
  if (value.is_global() || module_.constants[value].has_operands()) pending_.push_back(value);
}

GlobalId ReachedValues::TakeNewGlobal() {
  while (!pending_.empty()) {
    const Value value = pending_.back();
    pending_.pop_back();
    if (value.is_global()) return value.global();
    for (const Value operand : module_.constants.operands(value).span()) Add(operand);
  }
  return {};
}

}  // namespace dxilkit::ir
