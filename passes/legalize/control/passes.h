// The passes that give control flow and calls the forms that DXIL allows.
#pragma once

#include "passes/support/pass.h"

namespace dxilkit::passes {

PassFunction IsolateDeadEnds, ResolveCodePointers, EliminateTailRecursion, ExitAtTraps, InlineSignatureUsers,
    MakeReducible;
WorkTest MayHaveDeadEnds, HasCodePointers, HasRecursion, HasTraps, HasIrreducibleLoops;

ir::GlobalId DeclareTrap(ir::Module& module);

}  // namespace dxilkit::passes
