// Describing a new entry point in DXIL's terms.
#pragma once

#include "dxilkit/entry_description.h"
#include "ir/dxil/metadata/metadata.h"

namespace dxilkit::detail {

// Adds the function, with one empty block and these parameters, and a hull shader's second one. `description.stage`
// plays no part.
absl::StatusOr<dxil::EntryPoint> MakeEntryPoint(ir::Module& module, const dxil::ShaderModel& model,
                                                dxil::ShaderKind stage, const EntryDescription& description,
                                                absl::Span<const ir::TypeId> parameters = {});

}  // namespace dxilkit::detail
