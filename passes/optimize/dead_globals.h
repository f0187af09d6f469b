// Which globals a module must keep.
#pragma once

#include <string_view>
#include <vector>

#include "ir/module.h"

namespace dxilkit::passes {

std::vector<ir::GlobalId> AllGlobals(const ir::Module& module);
// The globals, and constants that may hold one, that named metadata with these prefixes refers to at any depth.
std::vector<ir::Value> ValuesInNamedMetadata(const ir::Module& module,
                                             std::initializer_list<std::string_view> prefixes);

}  // namespace dxilkit::passes
