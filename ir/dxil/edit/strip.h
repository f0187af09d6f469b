// The three modules of a container come from one: the debug module (ILDB) as it is, reflection (STAT) from it after
// StripDebugInfo, and the program (DXIL) after StripReflection as well.
#pragma once

#include "absl/status/status.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/module.h"

namespace dxilkit::dxil {

// It has a compile unit or an instruction with a location.
bool HasDebugInfo(const ir::Module& module);

// Removes locations, llvm.dbg.* calls, declarations and metadata, the embedded sources and the debug module flags.
// It takes any module, modern ones too.
void StripDebugInfo(ir::Module& module);

// All but a library's resources and its list of constructors.
void RemoveUnusedVariables(ir::Module& module, const Metadata& metadata);

// It has resource names outside a library, or struct annotations.
bool HasReflection(const Metadata& metadata);
// Removes the names of blocks, instructions and, outside libraries, resources; annotations; and unused variables.
void StripReflection(ir::Module& module, const Metadata& as_read);

}  // namespace dxilkit::dxil
