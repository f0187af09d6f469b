// Which globals a module must keep.
#pragma once

#include <string_view>
#include <vector>

#include "ir/module.h"

namespace dxilkit::passes {

std::vector<ir::GlobalId> AllGlobals(const ir::Module& module);
// What the named metadata with this prefix refers to, at any depth.
std::vector<ir::Value> ValuesInNamedMetadata(const ir::Module& module, std::string_view prefix);

}  // namespace dxilkit::passes
