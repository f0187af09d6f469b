// The instructions and intrinsics that touch one thread's memory, or ask about it.
#pragma once

#include "ir/interp/memory.h"
#include "ir/interp/program.h"

namespace dxilkit::interp {

bool NeedsMemory(const Step& step);
// Whether Memory's shortcuts for a word serve it.
bool IsWordAccess(const Step& step, absl::Span<const Slot> operands, const Rules& rules);

// `operation` holds the values for `step`, which is one of `function`.
Fault AccessMemory(Program& program, Memory& memory, ir::GlobalId function, const Step& step,
                   const Operation& operation);

}  // namespace dxilkit::interp
