// The three modules of a container come from one: the debug module (ILDB) as it is, reflection (STAT) from it after
// StripDebugInfo, and the program (DXIL) after StripReflection as well.
#pragma once

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "ir/module.h"

namespace dxilkit::dxil {

// It has a compile unit or an instruction with a location.
bool HasDebugInfo(const ir::Module& module);

// Removes locations, llvm.dbg.* calls, declarations and metadata, the embedded sources and the debug module flags.
// It takes any module, modern ones too.
void StripDebugInfo(ir::Module& module);

// It has resource names outside a library, or struct annotations.
bool HasReflection(const ir::Module& module);

// Removes the names of blocks, instructions and, outside libraries, resources; annotations; and unused variables.
absl::Status StripReflection(ir::Module& module);

// The module of the STAT part: validator version 0.0, dx.counters, and declarations in place of definitions.
// `module` should have no debug info.
absl::StatusOr<ir::Module> MakeReflectionModule(const ir::Module& module);

}  // namespace dxilkit::dxil
