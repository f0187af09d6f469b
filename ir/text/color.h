// Syntax colours for a terminal.
#pragma once

#include <string>
#include <string_view>

namespace dxilkit::text {

// `listing` with ANSI colour codes added. Taking them out again gives `listing`; no colour outlasts its line.
std::string Colorize(std::string_view listing);

}  // namespace dxilkit::text
