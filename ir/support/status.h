// Making and passing on errors.
#pragma once

#include <fmt/core.h>

#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace dxilkit {

absl::Status FormatError(fmt::string_view format, fmt::format_args arguments);

// An INVALID_ARGUMENT status: the input is at fault.
template <typename... Arguments>
absl::Status Error(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  return FormatError(format, fmt::make_format_args(arguments...));
}

// Some builds of abseil have a string_view of their own.
inline std::string_view MessageOf(const absl::Status& status) {
  return {status.message().data(), status.message().size()};
}

// Turns a failure's "cause" into "<place>: cause", keeping its code.
absl::Status At(std::string_view place, const absl::Status& status);

}  // namespace dxilkit

#define DXILKIT_JOIN_TOKENS(a, b) a##b
#define DXILKIT_JOIN(a, b) DXILKIT_JOIN_TOKENS(a, b)

#define RETURN_IF_ERROR(expression)                                            \
  do {                                                                         \
    if (absl::Status failure_ = (expression); !failure_.ok()) return failure_; \
  } while (false)

#define ASSIGN_OR_RETURN(target, expression)                                                  \
  auto DXILKIT_JOIN(result_, __LINE__) = (expression);                                        \
  if (!DXILKIT_JOIN(result_, __LINE__).ok()) return DXILKIT_JOIN(result_, __LINE__).status(); \
  target = *std::move(DXILKIT_JOIN(result_, __LINE__))
