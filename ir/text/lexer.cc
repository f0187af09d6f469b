#include "ir/text/lexer.h"

#include <algorithm>
#include <charconv>

#include "ir/diagnostic.h"
#include "ir/support/limits.h"
#include "ir/support/stable_sort.h"
#include "ir/support/status.h"

namespace dxilkit::text {
namespace {

constexpr bool IsBlank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v'; }

Mark SkipBlanks(Mark at) {
  while (IsBlank(*at)) ++at;
  return at;
}

Mark EndOfString(Mark quote) {
  Mark end = quote + 1;
  while (*end != '"' && *end != '\n') ++end;
  return end;
}

}  // namespace

Lexer::Lexer(std::string_view text)
    : cursor_(text.data()), last_(text.data() + text.size() - 1), first_(text.data()), line_start_(text.data()) {
  SkipSpaceAndComments();
}

Mark Lexer::EndOfLine(Mark at) const {
  return static_cast<Mark>(std::memchr(at, '\n', static_cast<size_t>(last_ - at) + 1));
}

void Lexer::SkipSpaceAndComments() {
  Mark at = cursor_;
  bool starts_line = false;
  bool has_label = false;
  while (static_cast<uint8_t>(*at) <= ' ' || *at == ';') {
    if (*at == ' ') {
      ++at;
    } else if (*at == '\n' && at != last_) {
      line_start_ = ++at;
      ++line_;
      starts_line = true;
      if (at[0] == ' ' && at[1] == ' ') at += 2;
    } else if (*at == ';') {
      if (starts_line && ReadLabelComment(at)) has_label = true;
      at = EndOfLine(at);
    } else if (IsBlank(*at)) {
      ++at;
    } else {
      break;
    }
  }
  cursor_ = at;
  if (has_label) label_comment_end_ = at;
}

bool Lexer::IsFirstTokenFrom(Mark at) const {
  while (at < cursor_ && (IsBlank(*at) || *at == '\n' || *at == ';')) at = *at == ';' ? EndOfLine(at) : at + 1;
  return at == cursor_;
}

bool Lexer::ReadLabelComment(Mark semicolon) {
  constexpr std::string_view kStart = "<label>:";
  Mark at = SkipBlanks(semicolon + 1);
  if (*at != '<' || !std::string_view(at, static_cast<size_t>(last_ - at)).starts_with(kStart)) return false;
  at = SkipBlanks(at + kStart.size());
  uint64_t number = 0;
  if (!ScanShortNumber(at, number) || number >= UINT32_MAX) return false;
  label_comment_ = static_cast<uint32_t>(number);
  return true;
}

void Lexer::SkipLine() { SkipTo(EndOfLine(cursor_)); }

uint64_t Lexer::TakeLongNumber(uint64_t max) {
  Mark end = cursor_;
  uint64_t number = 0;
  const bool fits = ScanShortNumber(end, number) || std::from_chars(cursor_, end, number).ec == std::errc();
  if (end == cursor_) {
    FailExpected("a number");
  } else if (!fits || number > max) {
    Fail(cursor_, "this number is too large: the most is {}", max);
  } else {
    SkipTo(end);
    return number;
  }
  return 0;
}

std::string_view Lexer::Unescape(std::string_view text) {
  size_t escape = text.find('\\');
  if (escape == std::string_view::npos) return text;
  unescaped_.clear();
  for (; escape != std::string_view::npos; escape = text.find('\\')) {
    unescaped_.append(text.substr(0, escape));
    text.remove_prefix(escape + 1);
    const bool is_hex = text.size() >= 2 && HexValue(text[0]) >= 0 && HexValue(text[1]) >= 0;
    unescaped_ += is_hex ? static_cast<char>(HexValue(text[0]) * 16 + HexValue(text[1])) : '\\';
    text.remove_prefix(is_hex ? 2 : text.starts_with('\\') ? 1 : 0);
  }
  return unescaped_.append(text);
}

std::string_view Lexer::TakeStringAt(Mark quote) {
  if (*quote != '"') {
    FailExpected("a string");
    return {};
  }
  const Mark end = EndOfString(quote);
  if (*end != '"') {
    Fail(quote, "this string does not end on its line");
    return {};
  }
  SkipTo(end + 1);
  return Unescape({quote + 1, static_cast<size_t>(end - quote - 1)});
}

std::string_view Lexer::TakeNameAt(Mark at, bool allow_escapes) {
  const Mark start = cursor_;
  std::string_view name;
  if (*at == '"' && !allow_escapes) {
    name = TakeStringAt(at);
  } else {
    Mark end = EndOfRun(at, kNameCharacter);
    while (allow_escapes && *end == '\\') end = EndOfRun(end + 1, kNameCharacter);
    name = {at, static_cast<size_t>(end - at)};
    if (allow_escapes) name = Unescape(name);
    SkipTo(end);
  }
  if (name.empty()) Fail(start, "a name is missing here");
  return name;
}

std::string Lexer::TakeBracketed(char opening, char closing) {
  std::string text;
  size_t depth = 1;
  for (Mark at = SkipBlanks(cursor_ + 1); *at != '\n' && *at != ';';) {
    if (*at == opening) ++depth;
    if (*at == closing && --depth == 0) {
      if (text.ends_with(' ')) text.pop_back();
      SkipTo(at + 1);
      return text;
    }
    const Mark end = *at == '"' ? EndOfString(at) : at;
    if (*end == '\n') break;
    text += IsBlank(*at) ? " " : std::string_view(at, end + 1);
    at = IsBlank(*at) ? SkipBlanks(at) : end + 1;
  }
  Fail(cursor_, "this '{}' is not closed on its line", opening);
  return {};
}

bool Lexer::IsAtQuotedLabel() const {
  if (*cursor_ != '"') return false;
  const Mark end = EndOfString(cursor_);
  return *end == '"' && end[1] == ':';
}

void Lexer::Latch(Mark at, fmt::string_view format, fmt::format_args arguments) {
  Report(at, fmt::vformat(format, arguments));
  failed_ = true;
  cursor_ = last_;
}

void Lexer::FailExpected(std::string_view what, bool quoted) {
  constexpr size_t kLongestShown = 40;
  const std::string_view quote = quoted ? "'" : "";
  std::string found = "the end of the text";
  if (*cursor_ > ' ' && *cursor_ <= '~') {
    const bool goes_on = Is(*cursor_, kNameCharacter) || std::strchr("%@!#", *cursor_) != nullptr;
    const auto size = goes_on ? static_cast<size_t>(EndOfRun(cursor_ + 1, kNameCharacter) - cursor_) : 1;
    found = fmt::format("'{}'", std::string_view(cursor_, std::min(size, kLongestShown)));
  } else if (!AtEnd()) {
    found = fmt::format("the byte 0x{:02X}", static_cast<uint8_t>(*cursor_));
  }
  Fail(cursor_, "expected {}{}{}, but found {}", quote, what, quote, found);
}

void Lexer::FailLimit(Mark at, std::string_view subject, std::string_view limit, uint64_t value) {
  if (failed_) return;
  Fail(at, "{}", LimitMessage(subject, limit, value));
  passed_limit_ = true;
  Stop();
}

void Lexer::Stop() {
  failed_ = stopped_ = true;
  cursor_ = last_;
}

void Lexer::Report(Mark at, std::string message) {
  if (CanGoOn()) errors_.push_back({at, std::move(message)});
}

void Lexer::WithdrawErrorAt(Mark at) {
  if (!stopped_ && errors_.size() > 1 && errors_.back().at == at) errors_.pop_back();
}

bool Lexer::CanGoOn() const { return !stopped_ && errors_.size() < ir::kMaxDiagnostics; }

bool Lexer::Resume(Mark statement) {
  if (!CanGoOn()) Stop();
  if (stopped_) return false;
  failed_ = false;
  SkipTo(EndOfLine(statement));
  return true;
}

absl::Status Lexer::ToStatus(std::string_view file_name) {
  StableSort(errors_.begin(), errors_.end(), [](const Error& a, const Error& b) { return a.at < b.at; });
  std::string message;
  Mark line_start = first_;
  Mark line_end = EndOfLine(first_);
  size_t line = 1;
  for (const Error& error : errors_) {
    for (; line_end < error.at; ++line) {
      line_start = line_end + 1;
      line_end = EndOfLine(line_start);
    }
    const auto offset = static_cast<size_t>(error.at - line_start);
    if (!message.empty()) message += '\n';
    message += MessageInText(file_name, line, offset + 1, error.message, {line_start, line_end}, offset);
  }
  return passed_limit_ ? absl::ResourceExhaustedError(message) : absl::InvalidArgumentError(message);
}

}  // namespace dxilkit::text
