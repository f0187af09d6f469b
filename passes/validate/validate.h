// The checks of a module, which must pass ir::Verify. docs/checks.md lists their rules. Those of a container's parts
// are in container/validate.
#pragma once

#include "ir/dxil/metadata/metadata.h"
#include "passes/support/pass.h"
#include "passes/validate/report.h"

namespace dxilkit::passes {

// Whether the code is legal DXIL: its instructions, types, control flow and globals.
void CheckLegalCode(const ir::Module& module, const dxil::Target& target, Origin origin, Report& report);
PassFunction CheckLegality;

// Whether its operations agree with its tables, which dxil::RepairModule should have mended, and those with themselves.
// With no `metadata`, only the signatures of operations are checked.
void CheckOperations(const ir::Module& module, const dxil::Metadata* metadata, Report& report);

// Both. A module that is no shader need not be legal.
void Validate(const ir::Module& module, const dxil::Metadata* metadata, Report& report);

}  // namespace dxilkit::passes
