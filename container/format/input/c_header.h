// The C header that `dxc -Fh` writes: a listing under #if 0, then the container as an array.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace dxilkit::container {

// Goes by the first word, with which no listing starts.
bool LooksLikeCHeader(std::string_view text);

// The bytes of the first array.
absl::StatusOr<std::string> ReadCHeader(std::string_view text);

// `listing` may be empty. Fails unless `variable` is a C identifier.
absl::StatusOr<std::string> WriteCHeader(std::string_view bytes, std::string_view variable, std::string_view listing);

}  // namespace dxilkit::container
