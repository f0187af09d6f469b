// Running a tool on many inputs, in parallel. What is written and printed does not depend on the number of threads.
#pragma once

#include "tools/cli/tool.h"

namespace dxilkit::cli {

// Returns the exit status.
int RunBatch(const CommandLine& command_line, const CommonOptions& options, const LoadOptions& load, const Tool& tool);

}  // namespace dxilkit::cli
