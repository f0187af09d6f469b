// What an instruction may do besides computing its result from its operands. Every pass asks here.
#pragma once

#include <vector>

#include "ir/module.h"

namespace dxilkit::ir {

struct Effects {
  bool reads : 1 = false;          // Its result depends on memory.
  bool writes : 1 = false;         // It may change what others read.
  bool must_run : 1 = false;       // Even if nothing uses its result.
  bool is_convergent : 1 = false;  // Its result depends on which threads run it together, or how they came.
  bool is_distinct : 1 = false;    // No other instruction can stand in for it.
};

inline constexpr Effects kAnyEffects = {.reads = true, .writes = true, .must_run = true, .is_distinct = true};

// A snapshot of what the attributes of a module's functions promise.
class EffectTable {
 public:
  explicit EffectTable(const Module& module);

  Effects Of(const Function& body, InstId id) const {
    const Inst& inst = body[id];
    switch (inst.opcode) {
      case Opcode::kCall: {
        const Value callee = body.OperandSpan(inst).back();
        return callee.is_global() ? of_global_[callee.index()] : kAnyEffects;
      }
      case Opcode::kLoad:
        if (inst.Has(kVolatile) || inst.atomic().ordering != Ordering::kNotAtomic) return kAnyEffects;
        return {.reads = true};
      case Opcode::kStore:
      case Opcode::kFence:
      case Opcode::kCmpXchg:
      case Opcode::kAtomicRmw:
      case Opcode::kVaArg:
      case Opcode::kInvoke:
        return kAnyEffects;
      case Opcode::kAlloca:
        return {.is_distinct = true};
      case Opcode::kPhi:
        return {.is_convergent = true};
      default:
        const bool is_control = IsTerminator(inst.opcode) || inst.opcode == Opcode::kLandingPad;
        return {.must_run = is_control, .is_distinct = is_control};
    }
  }

 private:
  std::vector<Effects> of_global_;
};

}  // namespace dxilkit::ir
