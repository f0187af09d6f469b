// Text that was saved as UTF-16, as PowerShell does.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace dxilkit::container {

// Of either byte order.
bool HasUtf16Mark(std::string_view bytes);

// Drops the mark. An unpaired surrogate is encoded like any other unit, since a comment may hold anything.
absl::StatusOr<std::string> Utf16ToUtf8(std::string_view bytes);

// UTF-8 text may start with a mark too.
std::string_view WithoutUtf8Mark(std::string_view text);

}  // namespace dxilkit::container
