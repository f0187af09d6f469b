// Whether a module's code is legal DXIL, by the rules of DXC's validator on:
// - instructions, their types and their operands (instructions.cc);
// - control flow and calls (control_flow.cc);
// - variables, declarations, attributes and kinds of metadata (legality.cc).
// Whether the code agrees with the shader's tables is for passes/validate/operations.h.
#pragma once

#include "ir/diagnostic.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

// The module must pass ir::Verify.
ir::Diagnostics FindIllegalCode(const ir::Module& module);

PassFunction CheckLegality;

}  // namespace dxilkit::passes
