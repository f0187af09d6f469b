// The rules about a container's parts.
#pragma once

#include <optional>

#include "container/build/retained.h"
#include "container/format/notes.h"
#include "ir/dxil/analysis/requirements.h"
#include "passes/validate/report.h"

namespace dxilkit::container {

// Each part can be read and stands once, and the shader hash and the root signature fit the program.
void CheckIntegrity(const Container& container, const Limits& limits, passes::Report& report);

// The modules that the places of a container's faults refer to, as far as they can be read.
struct ExaminedModules {
  std::optional<dxil::ShaderModule> program;
  std::optional<ir::Module> debug;
};
// The whole validation of a container that holds a program or a root signature. It fails only past a limit.
absl::StatusOr<ExaminedModules> ValidateContainer(const Container& container, const Limits& limits,
                                                  passes::Report& report);

// Of that, the parts around a shader whose metadata can be read. `names` serve the messages.
void CheckParts(const Container& container, const dxil::ShaderModule& shader, const std::vector<ResourceName>& names,
                const Limits& limits, passes::Report& report);
// Of that, which parts there are.
void CheckPartList(const Container& container, const dxil::Metadata& metadata, passes::Report& report);

}  // namespace dxilkit::container
