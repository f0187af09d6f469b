// The first line of a file test of passes, or of an input of their fuzz target, says what to run.
#pragma once

#include <string_view>

namespace dxilkit::testing {

inline constexpr std::string_view kPassesMark = "; PASSES: ";

// Empty if there is no such line.
constexpr std::string_view PassesOf(std::string_view file) {
  if (!file.starts_with(kPassesMark)) return {};
  return file.substr(0, file.find_first_of("\r\n")).substr(kPassesMark.size());
}

}  // namespace dxilkit::testing
