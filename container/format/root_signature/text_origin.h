// Where a piece of text stands in the file that it was cut from, for error messages.
#pragma once

#include <cstdint>
#include <string_view>

namespace dxilkit::container {

// Errors read "file:line:column: error: cause", then the line and a caret.
struct TextOrigin {
  std::string_view file_name;  // May be empty.
  uint32_t line = 1;           // Of the piece's first line.
  uint32_t column = 1;         // Of the first byte of every line of the piece.
};

}  // namespace dxilkit::container
