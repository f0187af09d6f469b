// Running built-in and custom passes under the public options.
#pragma once

#include "container/shader.h"
#include "dxilkit/passes.h"
#include "ir/dxil/metadata/target.h"
#include "tools/api/lineage.h"

namespace dxilkit::detail {

absl::Status RunPasses(container::Shader& shader, const Lineage& lineage, std::string_view names,
                       const PassOptions& options, bool is_verified);

// Nothing for the empty text, which means the default.
absl::StatusOr<std::optional<dxil::Version>> ParseValidatorVersion(std::string_view text);

}  // namespace dxilkit::detail
