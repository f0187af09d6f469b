// Works out from the code which outputs depend on which inputs and on the view id, with DXC's result: through
// operands, branches, calls and local or groupshared memory, but not through resources.
#pragma once

#include "ir/dxil/metadata/metadata.h"
#include "ir/dxil/metadata/view_id.h"
#include "ir/module.h"

namespace dxilkit::dxil {

// For an entry point that is not in a library. The module must pass ir::Verify.
ViewIdState DeriveViewIdState(const ir::Module& module, ShaderKind stage, const EntryPoint& entry);

}  // namespace dxilkit::dxil
