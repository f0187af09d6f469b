// GoogleTest's own regular expressions have no classes on Windows.
#pragma once

#include <gmock/gmock.h>

#include <string>

namespace dxilkit::testing {

// In std::regex's default syntax.
::testing::Matcher<const std::string&> HasMatchOf(const std::string& pattern);

}  // namespace dxilkit::testing
