#include "tests/support/regex.h"

#include <regex>

namespace dxilkit::testing {
namespace {

MATCHER_P(ContainsMatchOf, pattern, "") { return std::regex_search(arg, std::regex(pattern)); }

}  // namespace

::testing::Matcher<const std::string&> HasMatchOf(const std::string& pattern) { return ContainsMatchOf(pattern); }

}  // namespace dxilkit::testing
