// Shorthands for the tests of the parser and printer.
#pragma once

#include <string>
#include <string_view>

#include "ir/text/parser.h"
#include "ir/text/printer.h"
#include "tests/support/files.h"
#include "tests/support/status.h"

namespace dxilkit::text {

using testing::ErrorOf;
using ::testing::HasSubstr;
using testing::ReadData;

inline std::string Print(const ir::Module& module) {
  std::string text;
  EXPECT_OK(PrintModule(module, {}, text));
  return text;
}

// The text as it prints after parsing, or else the error.
inline std::string Reprint(std::string_view text, const ParseOptions& options = {}) {
  const absl::StatusOr<ir::Module> module = ParseModule(text, options);
  return module.ok() ? Print(*module) : ErrorOf(module);
}

// A function of these lines, as it prints.
inline std::string InFunction(std::string_view lines) {
  return "\ndefine void @f() {\n" + std::string(lines) + "\n}\n";
}

inline std::string Repeat(std::string_view text, size_t times) {
  std::string repeated;
  for (size_t i = 0; i < times; ++i) repeated += text;
  return repeated;
}

}  // namespace dxilkit::text
