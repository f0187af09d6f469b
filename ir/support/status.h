// Making and passing on errors.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>

#include "absl/base/attributes.h"
#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace dxilkit {

// Spells control characters as \XX, but for those in `kept`. A name from the input could otherwise break a line or
// drive a terminal.
std::string Printable(std::string_view text, std::string_view kept = "");

// Of a checked fmt::format_string.
template <typename Format>
fmt::string_view TextOf(const Format& format) {
#if FMT_VERSION >= 100000
  return format.get();
#else
  return format;
#endif
}

ABSL_ATTRIBUTE_COLD absl::Status FormatError(fmt::string_view format, fmt::format_args arguments);

// An INVALID_ARGUMENT status: the input is at fault. Its message is one printable line.
template <typename... Arguments>
ABSL_ATTRIBUTE_COLD absl::Status Error(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  return FormatError(TextOf(format), fmt::make_format_args(arguments...));
}

// The same failure as NOT_FOUND: what was asked for is well formed, but the input lacks it.
inline absl::Status NotFound(const absl::Status& failure) { return absl::NotFoundError(failure.message()); }

// Some builds of abseil have a string_view of their own.
inline std::string_view MessageOf(const absl::Status& status) {
  return {status.message().data(), status.message().size()};
}

// "file:line:column: error: cause", then the part of the line around `offset`, and below it a caret.
std::string MessageInText(std::string_view file_name, uint64_t line_number, uint64_t column, std::string_view cause,
                          std::string_view line, size_t offset);

// Turns a failure's "cause" into "<place>: cause", keeping its code.
absl::Status At(std::string_view place, const absl::Status& status);

// A copy. A path that calls a cold function is compiled for size, and the paths of failure are much of our code.
ABSL_ATTRIBUTE_COLD absl::Status PassOn(const absl::Status& failure);

}  // namespace dxilkit

#define DXILKIT_JOIN_TOKENS(a, b) a##b
#define DXILKIT_JOIN(a, b) DXILKIT_JOIN_TOKENS(a, b)

// `failure_` is no reference: the expression may be a part of a temporary.
#define RETURN_IF_ERROR(expression)                                                               \
  do {                                                                                            \
    /* NOLINTNEXTLINE(performance-unnecessary-copy-initialization) */                             \
    if (absl::Status failure_ = (expression); !failure_.ok()) return ::dxilkit::PassOn(failure_); \
  } while (false)

#define ASSIGN_OR_RETURN(target, expression)                                                                     \
  auto DXILKIT_JOIN(result_, __LINE__) = (expression);                                                           \
  if (!DXILKIT_JOIN(result_, __LINE__).ok()) return ::dxilkit::PassOn(DXILKIT_JOIN(result_, __LINE__).status()); \
  target = *std::move(DXILKIT_JOIN(result_, __LINE__))
