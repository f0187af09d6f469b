// The types that stand for HLSL's objects: resources, streams, node records and the dx.types structs.
#pragma once

#include <vector>

#include "ir/module.h"

namespace dxilkit::dxil {

// They are known by their names.
bool IsObjectType(const ir::Module& module, ir::TypeId type);

// By type id, whether it is such a type or leads to one through fields, elements and pointers.
std::vector<bool> FindTypesWithObjects(const ir::Module& module);

}  // namespace dxilkit::dxil
