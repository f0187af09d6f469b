// Generated modules that give passes real work.
#pragma once

#include <string>
#include <string_view>

namespace dxilkit::bench {

// Each benchmark runs at both.
inline constexpr int kFewRounds = 500;
inline constexpr int kManyRounds = 5000;

// `name` is one of the table in pass_inputs.cc.
std::string PassInputText(std::string_view name, int rounds);

}  // namespace dxilkit::bench
