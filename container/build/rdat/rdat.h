// The RDAT part: what the runtime needs to know of a library's resources, functions and subobjects.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "container/format/subobjects/subobject.h"
#include "dxilkit/limits.h"
#include "ir/dxil/analysis/requirements.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/module.h"

namespace dxilkit::container {

// The bytes that the module's validator version expects.
absl::StatusOr<std::string> BuildRdat(const ir::Module& module, const dxil::Metadata& metadata,
                                      std::span<const Subobject> subobjects, const Limits& limits = {},
                                      const dxil::Requirements* known = nullptr);

}  // namespace dxilkit::container
