// The modules inside a container: finding, reading and replacing them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "container/format/container.h"
#include "container/format/input/input.h"
#include "dxilkit/limits.h"
#include "ir/module.h"

namespace dxilkit::container {

// The part whose module stands for the shader: ILDB, else DXIL.
std::optional<PartCode> MainPart(const Container& container);

bool IsPreDxil(const Container& container);
// Says what a container without a main part is instead.
absl::Status NoModuleError(const Container& container, InputKind kind);

// The part must be there. Errors name it.
absl::StatusOr<ir::Module> ReadPartModule(const Container& container, PartCode code, const Limits& limits);
// Nothing if there is no STAT part, or it is not a module.
absl::StatusOr<std::optional<ir::Module>> ReadReflectionModule(const Container& container, const Limits& limits);

// Where `bitcode` stands in a program part's data, if it is the part's own but for zeros after it.
std::optional<size_t> FindBitcode(std::string_view data, std::string_view bitcode);

// Replaces a part's data. A shader hash that was that of the part's old bitcode becomes that of the new.
void ReplaceProgram(Container& container, PartCode code, std::string data);
// The same for new bitcode under the old header. A part that holds this bitcode already stays as it is, padding and
// all. Returns whether the part changed.
absl::StatusOr<bool> ReplaceBitcode(Container& container, PartCode code, std::string_view bitcode);

}  // namespace dxilkit::container
