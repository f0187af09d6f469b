// The part of repair that makes stated sizes, and the counter flag, follow types and code.
#pragma once

#include <string>
#include <vector>

#include "ir/dxil/metadata/metadata.h"

namespace dxilkit::dxil {

// Sizes only grow: a larger one is valid, and may be what the other stage has. It changes `metadata` and the
// annotations of handles, and appends a line for each change.
void RepairSizes(ir::Module& module, Metadata& metadata, std::vector<std::string>& changes);

}  // namespace dxilkit::dxil
