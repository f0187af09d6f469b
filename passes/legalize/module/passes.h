// The passes that work on a module as a whole.
#pragma once

#include "passes/legalize/module/linkage.h"
#include "passes/support/pass.h"
#include "passes/validate/legality.h"

namespace dxilkit::passes {

PassFunction DowngradeAttributes, DowngradeMetadata, DowngradeDebugInfo, StripDebug;
WorkTest HasModernAttributes, HasModernDebugInfo;

inline constexpr Pass kModulePasses[] = {
    {"finalize-linkage", "Make internal what is neither entry nor export, and remove what is dead", FinalizeLinkage},
    {"remove-dead-globals", "Remove unused declarations, and unused internal functions and variables",
     RemoveDeadGlobals},
    {"downgrade-attributes", "Give attributes their LLVM 3.7 forms, or drop them", DowngradeAttributes,
     HasModernAttributes},
    {"downgrade-metadata", "Keep the metadata that DXIL allows, in the forms that it allows", DowngradeMetadata},
    {"downgrade-debug-info", "Convert debug info to LLVM 3.7's", DowngradeDebugInfo, HasModernDebugInfo},
    {"strip-debug", "Remove all debug info", StripDebug},
    {.name = "check-legality",
     .summary = "Fail unless the code is legal DXIL",
     .run = CheckLegality,
     .only_reads = true},
};

}  // namespace dxilkit::passes
