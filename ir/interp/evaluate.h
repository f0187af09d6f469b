// The instructions that compute a value from their operands alone, and so also every constant expression.
#pragma once

#include "ir/interp/cell.h"
#include "ir/interp/shapes.h"
#include "ir/module.h"

namespace dxilkit::interp {

// A GEP's bounds are the caller's to check.
Fault Evaluate(const Operation& operation, const ir::Module& module, Shapes& shapes, const Rules& rules);

}  // namespace dxilkit::interp
