// A snapshot of who uses each instruction and argument of a function. Uses as metadata do not count.
#pragma once

#include <vector>

#include "ir/module.h"

namespace dxilkit::ir {

struct Use {
  InstId user;
  uint32_t operand = 0;
};

class Uses {
 public:
  Uses(const Module& module, GlobalId function);

  // In layout order. Empty for other kinds of value and for instructions newer than the snapshot.
  absl::Span<const Use> Of(Value value) const;

 private:
  // Arguments, then instructions; past the end for anything else.
  size_t SlotOf(Value value) const;

  size_t argument_count_;
  Pool<uint32_t> starts_;
  Pool<Use> uses_;
};

// By id: whether it has any use. Much quicker than Uses.
Pool<bool> FindUsedInsts(const Function& body);

}  // namespace dxilkit::ir
