// The module of the STAT part: validator version 0.0, dx.counters, and declarations in place of definitions.
#pragma once

#include "container/build/retained.h"
#include "container/format/notes.h"

namespace dxilkit::container {

// `program` has metadata and no debug info. After an edit, `retained` gives the names and layouts that only the old
// STAT had, and `notes` hears of each layout that no longer fits its struct; otherwise both are null.
absl::StatusOr<ir::Module> BuildReflectionModule(const dxil::ShaderModule& program, const Retained* retained = nullptr,
                                                 Notes* notes = nullptr);

}  // namespace dxilkit::container
