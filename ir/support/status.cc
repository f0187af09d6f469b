#include "ir/support/status.h"

#include <algorithm>

#include "absl/strings/ascii.h"

namespace dxilkit {

std::string Printable(std::string_view text, std::string_view kept) {
  const auto byte = [&](size_t i) { return static_cast<uint8_t>(i < text.size() ? text[i] : ' '); };
  // UTF-8's forms of U+0080 to U+009F, which terminals obey too.
  const auto starts_high_control = [&](size_t i) { return byte(i) == 0xC2 && (byte(i + 1) & 0xE0) == 0x80; };
  std::string printable;
  for (size_t i = 0; i < text.size(); ++i) {
    const bool is_control = byte(i) < ' ' || byte(i) == 0x7F || starts_high_control(i) || starts_high_control(i - 1);
    if (is_control && kept.find(text[i]) == std::string_view::npos) {
      printable += fmt::format("\\{:02X}", byte(i));
    } else {
      printable += text[i];
    }
  }
  return printable;
}

absl::Status FormatError(fmt::string_view format, fmt::format_args arguments) {
  return absl::InvalidArgumentError(Printable(fmt::vformat(format, arguments)));
}

std::string MessageInText(std::string_view file_name, uint64_t line_number, uint64_t column, std::string_view cause,
                          std::string_view line, size_t offset) {
  constexpr size_t kContext = 120;
  while (line.size() > offset && absl::ascii_isspace(static_cast<uint8_t>(line.back()))) line.remove_suffix(1);
  const size_t start = offset > kContext ? offset - kContext : 0;
  std::string shown = start > 0 ? "..." : "";
  std::string indent(shown.size(), ' ');
  // One character for each byte, so that the caret stays in its place.
  for (size_t i = start; i < std::min(line.size(), offset + kContext); ++i) {
    const char c = line[i];
    shown += c == '\t' || (c >= ' ' && c <= '~') ? c : '?';
    if (i < offset) indent += c == '\t' ? '\t' : ' ';
  }
  if (line.size() > offset + kContext) shown += "...";
  return fmt::format("{}{}{}:{}: error: {}\n{}\n{}^", Printable(file_name), file_name.empty() ? "" : ":", line_number,
                     column, Printable(cause), shown, indent);
}

absl::Status PassOn(const absl::Status& failure) { return failure; }

absl::Status At(std::string_view place, const absl::Status& status) {
  if (status.ok()) return status;
  return {status.code(), fmt::format("{}: {}", Printable(place), MessageOf(status))};
}

}  // namespace dxilkit
