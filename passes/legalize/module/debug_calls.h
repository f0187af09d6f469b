// Modern debug records, which the parser reads as calls, become the two debug intrinsics of LLVM 3.7.
#pragma once

#include "ir/module.h"

namespace dxilkit::passes {

// A variable whose place 3.7 cannot describe is said to have none there.
void DowngradeDebugCalls(ir::Module& module);

}  // namespace dxilkit::passes
