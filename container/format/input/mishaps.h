// What other programs do to a listing. The parser would only say that a character is unexpected.
#pragma once

#include <string_view>

#include "absl/status/status.h"

namespace dxilkit::container {

// For text that does not parse: an error that names conflict markers, colour codes, a no-break space or RenderDoc's
// dialect, or OK if it has none of them.
absl::Status NameMishap(std::string_view text, std::string_view file_name);

}  // namespace dxilkit::container
