// Carrying out dxil-run's plan on one shader.
#pragma once

#include <cstdint>

#include "tools/cli/tool.h"
#include "tools/run/plan.h"

namespace dxilkit::cli {

// A lone input gets the `jobs` threads, and a progress bar.
absl::Status RunJob(const RunPlan& plan, uint64_t jobs, Task& task);

}  // namespace dxilkit::cli
