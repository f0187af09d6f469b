#include "container/format/root_signature/scanner.h"

#include <algorithm>
#include <optional>

#include "container/format/bytes.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"
#include "ir/text/characters.h"

namespace dxilkit::container {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";
// How much of a token, and of a line on either side of the fault, a message shows.
constexpr size_t kShownBytes = 80;

bool IsInWord(char c) { return text::Is(c, text::kBareCharacter) || c == '+'; }

size_t TokenSize(std::string_view rest) {
  if (rest.empty()) return 0;
  if (rest[0] == '"') {
    const size_t end = std::min(rest.find_first_of("\"\n", 1), rest.size());
    return rest.substr(end).starts_with('"') ? end + 1 : end;
  }
  return std::max<size_t>(1, std::find_if_not(rest.begin(), rest.end(), IsInWord) - rest.begin());
}

std::string Displayed(std::string_view bytes) {
  std::string shown(bytes);
  for (char& c : shown) {
    if (c < ' ' || c > '~') c = kSpaces.find(c) == std::string_view::npos ? '?' : ' ';
  }
  return shown;
}

}  // namespace

void Scanner::Advance() {
  std::string_view rest = text_.substr(token_.data() + token_.size() - text_.data());
  rest.remove_prefix(std::min(rest.find_first_not_of(kSpaces), rest.size()));
  // The end is shown right after the last token, not on a line of its own.
  token_ = rest.empty() ? token_.substr(token_.size()) : rest.substr(0, TokenSize(rest));
}

std::string_view Scanner::Take() {
  const std::string_view taken = token_;
  Advance();
  return taken;
}

bool Scanner::Accept(std::string_view token) {
  if (!EqualsIgnoreCase(token_, token)) return false;
  Advance();
  return true;
}

void Scanner::Expect(std::string_view token) {
  if (!Accept(token)) FailExpecting(fmt::format("'{}'", token));
}

std::string Scanner::TakeString() {
  if (!token_.starts_with('"')) FailExpecting("a string");
  if (token_.size() < 2 || !token_.ends_with('"')) Fail(token_, "the string does not end on its line");
  if (!ok()) return {};
  std::string_view rest = Take().substr(1);
  std::string bytes;
  while (rest.size() > 1) {
    const bool is_escape = rest[0] == '\\';
    const std::optional<std::string> piece = is_escape ? FromHex(rest.substr(1, 2)) : std::string(1, rest[0]);
    if (!piece) {
      Fail(rest, "expected two hex digits after '\\'");
      break;
    }
    bytes += *piece;
    rest.remove_prefix(is_escape ? 3 : 1);
  }
  return bytes;
}

std::string Scanner::TakeName() {
  if (token_.starts_with('"')) return TakeString();
  if (token_.empty() || !IsInWord(token_[0])) FailExpecting("a name");
  return std::string(Take());
}

void Scanner::Fail(std::string_view token, std::string_view cause) {
  if (!ok()) return;
  const std::string_view before = text_.substr(0, token.data() - text_.data());
  const size_t column = before.size() - (before.rfind('\n') + 1);
  const std::string_view rest = text_.substr(before.size() - column);
  const std::string_view line = rest.substr(0, rest.find('\n', column));
  status_ = absl::InvalidArgumentError(MessageInText(origin_.file_name,
                                                     origin_.line + std::count(before.begin(), before.end(), '\n'),
                                                     origin_.column + column, cause, line, column));
  token_ = text_.substr(text_.size());
}

void Scanner::FailExpecting(std::string_view wanted) {
  const std::string found = token_.empty() ? "the end" : fmt::format("'{}'", Displayed(token_.substr(0, kShownBytes)));
  Fail(token_, fmt::format("expected {}, found {}", wanted, found));
}

std::string QuotedUnlessBare(std::string_view name) {
  return !name.empty() && std::all_of(name.begin(), name.end(), IsInWord) ? std::string(name) : Quoted(name);
}

}  // namespace dxilkit::container
