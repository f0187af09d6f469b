// What must hold when the interpreter runs any sound module.
#pragma once

#include <string>

#include "ir/module.h"

namespace dxilkit::fuzz {

// Runs a compute shader briefly, on small buffers. It may fail, but must return.
void DispatchBriefly(const ir::Module& module);

// `after` is a changed copy of `before`. Says how a function that had one defined result has changed it, or nothing.
std::string FindChangedResult(const ir::Module& before, const ir::Module& after);

}  // namespace dxilkit::fuzz
