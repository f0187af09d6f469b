// The modules inside a container: finding, reading and replacing them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "container/format/container.h"
#include "dxilkit/formats.h"
#include "ir/dxil/shader_module.h"

namespace dxilkit::container {

// The part whose module stands for the shader: ILDB, else DXIL.
std::optional<PartCode> MainPart(const Container& container);

bool IsPreDxil(const Container& container);
// Says what a container without a main part is instead.
absl::Status NoModuleError(const Container& container, InputKind kind);

// The part must be there. Errors name it.
absl::StatusOr<ir::Module> ReadPartModule(const Container& container, PartCode code, const Limits& limits);
// Null if there is no STAT part, or it is not a module.
using ReflectionModule = std::shared_ptr<const dxil::ShaderModule>;
absl::StatusOr<ReflectionModule> ReadReflectionModule(const Container& container, const Limits& limits);

// Whether they are the same but for zeros after `stored`.
bool HoldsBitcode(std::string_view stored, std::string_view bitcode);
// Where `bitcode` stands in a program part's data, if that holds it.
std::optional<size_t> FindBitcode(std::string_view data, std::string_view bitcode);

// Replaces a part's data. A shader hash that was that of the part's old bitcode becomes that of the new.
void ReplaceProgram(Container& container, PartCode code, std::string data);
// The same for new bitcode under the old header.
absl::Status ReplaceBitcode(Container& container, PartCode code, std::string_view bitcode);

}  // namespace dxilkit::container
