// The rules about the parts that follow from a module: they are there, and are what it gives.
#pragma once

#include "container/format/container.h"
#include "dxilkit/limits.h"
#include "ir/dxil/analysis/requirements.h"
#include "passes/validate/report.h"

namespace dxilkit::container {

// Also checks a library's subobjects, which RDAT holds.
void CheckDerivedParts(const Container& container, const ir::Module& module, const dxil::Metadata& metadata,
                       dxil::Requirements requirements, const Limits& limits, passes::Report& report);

}  // namespace dxilkit::container
