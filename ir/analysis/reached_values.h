// Finding the globals that code and constants lead to.
#pragma once

#include "ir/module.h"
#include "ir/support/pool.h"

namespace dxilkit::ir {

class ReachedValues {
 public:
  explicit ReachedValues(const Module& module);

  // Any value. A constant brings its operands.
  void Add(Value value) {
    if (value.is_constant_or_global() && !is_reached_[SlotOf(value)]) AddNew(value);
  }
  // Its initializer and the like.
  void AddHeadOf(const Global& global);
  // Those, and the operands of its instructions.
  void AddUsesOf(const Global& global);

  bool Has(Value constant_or_global) const { return is_reached_[SlotOf(constant_or_global)]; }
  // Gives each global that has been reached once, and then none.
  GlobalId TakeNewGlobal();

 private:
  size_t SlotOf(Value value) const { return value.index() + (value.is_global() ? constant_count_ : 0); }
  void AddNew(Value value);

  const Module& module_;
  size_t constant_count_;
  Pool<bool> is_reached_;  // Constants, then globals.
  Pool<Value> pending_;
};

}  // namespace dxilkit::ir
