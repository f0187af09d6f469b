// The passes that work on a module as a whole.
#pragma once

#include "passes/support/pass.h"

namespace dxilkit::passes {

PassFunction FinalizeLinkage, DowngradeAttributes, DowngradeMetadata, DowngradeDebugInfo, StripDebug;
WorkTest HasModernAttributes, HasModernDebugInfo;

// A loop hint or module flag that DXIL lacks.
bool HasModernMetadata(const ir::Module& module);

}  // namespace dxilkit::passes
