// The validation of a module. rules.inc lists the rules; those of a container's parts are in container/validate.
#pragma once

#include "ir/dxil/shader_module.h"
#include "passes/support/pass.h"
#include "passes/validate/report.h"

namespace dxilkit::passes {

// The whole validation of a container's DXIL part. `metadata` is the module's view, or null if it cannot be read. The
// module has passed ir::Verify. `known` are its requirements under that view, if they are at hand.
void ValidateProgram(const ir::Module& module, const dxil::Metadata* metadata, Report& report,
                     const dxil::Requirements* known = nullptr);
// The same for a module that is not packed yet: debug info, a root signature and subobjects will move to other parts.
void ValidateModule(const ir::Module& module, const dxil::Metadata* metadata, Report& report,
                    const dxil::Requirements* known = nullptr);
// A module with debug info must state the version of it that DXC reads.
void CheckDebugVersion(const ir::Module& module, Report& report);
// Adds what ir::Verify finds, and says whether that is nothing.
bool CheckSoundness(const ir::Module& module, Report& report);

// Direct3D 12 loads no library of shader model 6.1, 6.2 or 6.x.
bool IsOnlyForTheLinker(const dxil::ShaderModel& model);

// What saving asks of a module. One that is no shader, and a library that only a linker can use, get only the checks
// of their operations and tables.
void ValidateForSaving(const dxil::ShaderModule& shader, Report& report);

// Parts of the whole, for passes. Whether the code is legal DXIL: instructions, types, control flow and globals.
void CheckLegalCode(const ir::Module& module, Origin origin, Report& report, bool trusts_loops = false);
// Whether operations agree with the tables, and those with themselves. With no `metadata`, only their declarations.
void CheckOperations(const ir::Module& module, const dxil::Metadata* metadata, Report& report);

PassFunction CheckLegality;
PassFunction Validate;

}  // namespace dxilkit::passes
