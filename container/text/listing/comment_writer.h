// Writes the lines of a listing's header. Whatever the input puts into a line, it stays one comment.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "ir/dxil/metadata/enum_names.h"
#include "ir/support/status.h"

namespace dxilkit::container {

class CommentWriter {
 public:
  CommentWriter(std::string& out, uint64_t max_bytes) : out_(out), start_(out.size()), max_bytes_(max_bytes) {}

  // Puts `;` before the text and a newline after it. Does nothing once the writer is full.
  template <typename... Arguments>
  void Line(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    FormatLine(TextOf(format), fmt::make_format_args(arguments...));
  }
  void Blank() {
    if (!full()) out_ += ";\n";
  }
  // A title between blank lines.
  void Heading(std::string_view title);
  // Stands in for a section whose source is damaged.
  void Fault(std::string_view source, const absl::Status& status);

  // Makes the writer full at once if that much text cannot fit.
  void Announce(uint64_t bytes) { is_doomed_ = is_doomed_ || bytes > max_bytes_; }
  bool full() const { return is_doomed_ || out_.size() - start_ > max_bytes_; }

 private:
  void FormatLine(fmt::string_view format, fmt::format_args arguments);

  std::string& out_;
  size_t start_;
  uint64_t max_bytes_;
  bool is_doomed_ = false;
};

// Spells the line breaks in `out` from `start` on as \0A and \0D.
void EscapeLineBreaks(std::string& out, size_t start);

// Pads with spaces by counting bytes, as DXC does; fmt would count the columns of UTF-8.
std::string LeftAligned(std::string text, int64_t width);

using dxil::WordAt;

}  // namespace dxilkit::container
