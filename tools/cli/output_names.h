// What the output of each of many inputs is called.
#pragma once

#include <string>

#include "tools/cli/input_walk.h"
#include "tools/cli/tool.h"

namespace dxilkit::cli {

// Standard output if there is no output folder; a device, such as NUL, takes all.
std::string OutputOf(const CommonOptions& options, const Tool& tool, const InputFile& input);

// A file beside a container's output that a program may go on loading in its place: `a.cso` beside a new `a.dxil`.
// Empty if there is none.
std::string FindNamesake(const CommonOptions& options, const Tool& tool, const InputFile& input);

}  // namespace dxilkit::cli
