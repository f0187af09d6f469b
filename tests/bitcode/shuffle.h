// A copy of a module in which every id is different.
#pragma once

#include <random>

#include "ir/module.h"

namespace dxilkit::testing {

// Types, constants, attributes, metadata, globals, blocks and instructions are each made in a random order.
ir::Module WithShuffledIds(const ir::Module& module, std::mt19937_64& random);

}  // namespace dxilkit::testing
