// Listing the blocks and records of bitcode, without building a module.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "dxilkit/limits.h"

namespace dxilkit::bitcode {

// Appends a line for each block, abbreviation and record, with its bit offset. On failure, `out` holds all that came
// before the fault.
absl::Status DumpRecords(std::string_view bytes, const Limits& limits, std::string& out);

}  // namespace dxilkit::bitcode
