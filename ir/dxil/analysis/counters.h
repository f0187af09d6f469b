// The instruction statistics of dx.counters.
#pragma once

#include <vector>

#include "ir/dxil/metadata/metadata.h"
#include "ir/module.h"

namespace dxilkit::dxil {

// Sorted by name, without those that are zero.
std::vector<Counter> CountInstructions(const ir::Module& module);

}  // namespace dxilkit::dxil
