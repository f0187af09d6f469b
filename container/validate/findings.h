// From a report to what users get: the findings of a validation, or warnings.
#pragma once

#include "container/format/notes.h"
#include "dxilkit/validation.h"
#include "passes/validate/report.h"

namespace dxilkit::container {

// `module` is the one that the faults are in; it may be null if none has a place. `debug`, which may be null too, is
// that module with its debug info.
Validation ToValidation(passes::Report report, const ir::Module* module, const ir::Module* debug,
                        std::string file_name);

// A warning for each fault worth showing that is no error.
void WarnOfFaults(const passes::Report& report, const ir::Module& module, Notes& notes);

}  // namespace dxilkit::container
