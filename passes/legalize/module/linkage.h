// Which globals a module must keep, and which it shows to others.
#pragma once

#include "passes/support/pass.h"

namespace dxilkit::passes {

// Removes the declarations, and the definitions with local linkage, that nothing else needs.
PassFunction RemoveDeadGlobals;
// Makes internal what is neither entry nor export, and then removes what is dead.
PassFunction FinalizeLinkage;

}  // namespace dxilkit::passes
