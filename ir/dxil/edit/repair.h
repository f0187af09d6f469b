// Making what a module states about its code follow that code.
#pragma once

#include <string>
#include <vector>

#include "ir/dxil/analysis/requirements.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/module.h"

namespace dxilkit::dxil {

// Updates the DXIL version, resource ids, sizes, unused globals, flags, signature masks and the dependency tables as
// DXC would derive them, and returns one line for each change. The module must pass ir::Verify. What cannot be derived,
// such as a store to an undeclared output, is left for passes/validate to report. `known` are the requirements
// under `as_read`, if they are at hand.
std::vector<std::string> RepairModule(ir::Module& module, const Metadata& as_read, const Requirements* known = nullptr);

}  // namespace dxilkit::dxil
