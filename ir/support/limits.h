// The most that each limit may be, and the one way to refuse input that passes one.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "dxilkit/limits.h"

namespace dxilkit {

// Every limit that comes through the API passes here.
Limits Bounded(Limits limits);

// "<subject> exceeds the limit <name> (<value>)", where `name` is the field of Limits.
std::string LimitMessage(std::string_view subject, std::string_view name, uint64_t value);
ABSL_ATTRIBUTE_COLD absl::Status LimitError(std::string_view subject, std::string_view name, uint64_t value);

}  // namespace dxilkit
