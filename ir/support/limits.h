// The one way to refuse input that passes a limit.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "dxilkit/limits.h"

namespace dxilkit {

// "<subject> exceeds the limit <name> (<value>)", where `name` is the field of Limits.
std::string LimitMessage(std::string_view subject, std::string_view name, uint64_t value);
absl::Status LimitError(std::string_view subject, std::string_view name, uint64_t value);

}  // namespace dxilkit
