// Checks that a module is sound IR, modern or not; whether it is legal DXIL is another question. It checks:
// - types of instructions, constants and initializers;
// - that every block ends in its only terminator, and nothing branches to the entry;
// - that phis come first and have one value for each incoming edge;
// - that every operand exists and its definition dominates the use;
// - that switch cases differ, and that no metadata is left undefined.
#pragma once

#include "ir/diagnostic.h"
#include "ir/module.h"

namespace dxilkit::ir {

// The second is for a caller that knows each instruction to have passed CheckTypes.
enum class Typing : uint8_t { kChecked, kTrusted };

Diagnostics FindFaults(const Module& module, Typing typing = Typing::kChecked);
inline absl::Status Verify(const Module& module) { return ToStatus(module, FindFaults(module)); }

}  // namespace dxilkit::ir
