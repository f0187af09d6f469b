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

// A snapshot of what the attributes of a module's functions promise.
class EffectTable {
 public:
  explicit EffectTable(const Module& module);

  Effects Of(const Function& body, InstId id) const {
    const Inst& inst = body[id];
    const bool only_computes = IsBinary(inst.opcode) || IsCast(inst.opcode) || IsCompare(inst.opcode) ||
                               MovesMembers(inst.opcode) || inst.opcode == Opcode::kGep ||
                               inst.opcode == Opcode::kSelect;
    return only_computes ? Effects() : OfOther(body, inst);
  }

 private:
  Effects OfOther(const Function& body, const Inst& inst) const;

  std::vector<Effects> of_global_;
};

}  // namespace dxilkit::ir
