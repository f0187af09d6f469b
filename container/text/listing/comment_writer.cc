#include "container/text/listing/comment_writer.h"

#include <algorithm>

#include "fmt/format.h"
#include "ir/support/status.h"

namespace dxilkit::container {

void CommentWriter::FormatLine(fmt::string_view format, fmt::format_args arguments) {
  if (full()) return;
  out_ += ';';
  const size_t start = out_.size();
  out_ += fmt::vformat(format, arguments);
  EscapeLineBreaks(out_, start);
  out_ += '\n';
}

void CommentWriter::Heading(std::string_view title) {
  Blank();
  Line(" {}", title);
  Blank();
}

void CommentWriter::Fault(std::string_view source, const absl::Status& status) {
  Line(" {} cannot be read: {}", source, MessageOf(status));
}

void EscapeLineBreaks(std::string& out, size_t start) {
  if (out.find('\n', start) == std::string::npos && out.find('\r', start) == std::string::npos) return;
  const std::string text = out.substr(start);
  out.resize(start);
  for (const char c : text) out += c == '\n' ? "\\0A" : c == '\r' ? "\\0D" : std::string_view(&c, 1);
}

std::string LeftAligned(std::string text, int64_t width) {
  text.resize(static_cast<size_t>(std::max(width, static_cast<int64_t>(text.size()))), ' ');
  return text;
}

}  // namespace dxilkit::container
