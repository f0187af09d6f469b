// Checks that a shader's code agrees with its own tables. It is not all of DXC's validator; it finds:
// - malformed dx.* metadata, overlapping registers and overlapping signature elements;
// - handles, inputs and outputs that the tables lack or that disagree with them;
// - operations with a wrong signature, or that the stage or shader model does not allow.
#pragma once

#include "ir/diagnostic.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/module.h"

namespace dxilkit::passes {

// The module must pass ir::Verify. Run dxil::RepairModule first, which mends stale resource ids. Without dx.* metadata
// only the signatures of operations are checked.
ir::Diagnostics ValidateShader(const ir::Module& module, const dxil::Metadata* metadata);
ir::Diagnostics ValidateShader(const ir::Module& module);

}  // namespace dxilkit::passes
