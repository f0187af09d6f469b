// Which array of a C header is the shader.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "container/format/notes.h"

namespace dxilkit::container {

// The bytes of the array of that name or, with no name, of the first DXIL shader. `notes` then hears of the others.
absl::StatusOr<std::string> ChooseArray(std::string_view header, std::string_view name, Notes& notes);

}  // namespace dxilkit::container
