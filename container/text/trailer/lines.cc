#include "container/text/trailer/lines.h"

#include <algorithm>
#include <utility>

#include "absl/strings/escaping.h"
#include "container/format/bytes.h"
#include "container/format/hash.h"
#include "container/text/trailer/syntax.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

namespace syntax = trailer_syntax;

constexpr size_t kNowhere = std::string_view::npos;

constexpr bool IsSpace(char c) { return c == '\n' || IsLineBlank(c); }

bool IsKeywordInAnyCase(std::string_view word) {
  return std::any_of(std::begin(syntax::kKeywords), std::end(syntax::kKeywords),
                     [&](std::string_view keyword) { return EqualsIgnoreCase(word, keyword); });
}

// Lines that are not read, for one reason.
struct Strays {
  void Add(size_t offset) { first = count++ == 0 ? offset : first; }

  size_t first = 0;
  size_t count = 0;
};

}  // namespace

// Offsets only grow, so no line is counted twice.
uint32_t TrailerLines::LineNumberAt(size_t offset) {
  const std::string_view before = text_.substr(0, offset);
  for (size_t end = 0; (end = before.find('\n', counted_offset_)) != kNowhere; counted_offset_ = end + 1)
    ++counted_line_;
  return counted_line_;
}

size_t TrailerLines::NextLineStart(size_t offset) const {
  const size_t end = text_.find('\n', offset);
  return end == kNowhere ? text_.size() : end + 1;
}

std::optional<size_t> TrailerLines::AfterMark(size_t start, std::string_view mark) const {
  start = SkipLineBlanks(text_, start);
  return text_.substr(start).starts_with(mark) ? std::optional(start + mark.size()) : std::nullopt;
}

void TrailerLines::Fail(std::string_view cause) {
  if (!status_.ok()) return;
  const size_t start = word_start_ == 0 ? 0 : text_.rfind('\n', word_start_ - 1) + 1;
  const std::string_view line = text_.substr(start, text_.find('\n', start) - start);
  const size_t offset = word_start_ - start;
  status_ =
      absl::InvalidArgumentError(MessageInText(file_name_, LineNumberAt(word_start_), offset + 1, cause, line, offset));
}

bool TrailerLines::FindBeginning(Notes& notes) {
  std::optional<size_t> beginning;
  bool is_open = false;
  Strays respaced;
  Strays outside;
  for (size_t comment = 0; status_.ok() && (comment = text_.find(';', comment)) != kNowhere; ++comment) {
    const size_t mark = SkipLineBlanks(text_, comment + 1);
    if (mark == text_.size() || (text_[mark] != syntax::kEntryMark[1] && text_[mark] != syntax::kBodyMark[1])) continue;
    size_t start = comment;
    while (start > 0 && IsLineBlank(text_[start - 1])) --start;
    if (start > 0 && text_[start - 1] != '\n') continue;

    cursor_ = mark + 1;
    const bool is_body = text_[mark] == syntax::kBodyMark[1];
    const std::string_view word = !is_body && HasWord() ? Word("") : "";
    if (mark != comment + 1) {
      // "; @name is a global" and "; | a table |" are ordinary comments.
      if (is_body ? is_open : IsKeywordInAnyCase(word) && word_start_ != mark + 1) respaced.Add(comment);
    } else if (word == syntax::kBegin) {
      if (beginning) Fail("a second trailer begins here");
      beginning = cursor_;
      is_open = true;
    } else if (word == syntax::kEnd) {
      // Going on without it would silently drop the root signature and all else.
      if (!std::exchange(is_open, false)) Fail("a trailer ends here, but its first line is missing");
    } else if (!is_open && (is_body || IsKeywordInAnyCase(word))) {
      outside.Add(comment);
    }
  }

  const auto warn = [&](const Strays& strays, std::string_view cause) {
    if (strays.count == 0) return;
    const auto line = 1 + std::count(text_.begin(), text_.begin() + static_cast<ptrdiff_t>(strays.first), '\n');
    notes.Warn("{} trailer line(s), from line {} on, are passed over: {}", strays.count, line, cause);
  };
  warn(respaced, "there is a blank after the ';' of their mark");
  warn(outside, "they are not between ';@ dxilkit-trailer' and ';@ end-of-trailer'");
  cursor_ = beginning.value_or(0);
  return beginning && status_.ok();
}

void TrailerLines::ExpectNoMoreWords() {
  if (HasWord()) Fail(fmt::format("unexpected '{}' in the trailer", Word("")));
}

bool TrailerLines::NextEntry() {
  ExpectNoMoreWords();
  for (size_t start = NextLineStart(cursor_); status_.ok() && start < text_.size(); start = NextLineStart(start)) {
    if (const std::optional<size_t> after = AfterMark(start, syntax::kEntryMark)) {
      cursor_ = *after;
      return true;
    }
    if (const std::optional<size_t> after = AfterMark(start, syntax::kBodyMark)) {
      word_start_ = *after - syntax::kBodyMark.size();
      Fail("the trailer entry above this line takes no body");
    }
  }
  Fail(fmt::format("the trailer is cut off after this entry: '{} {}' is missing", syntax::kEntryMark, syntax::kEnd));
  return false;
}

bool TrailerLines::HasWord() const {
  const size_t start = SkipLineBlanks(text_, cursor_);
  return status_.ok() && start < text_.size() && text_[start] != '\n' && text_[start] != ';';
}

std::string_view TrailerLines::Word(std::string_view what) {
  if (!HasWord()) {
    word_start_ = cursor_;
    Fail(fmt::format("expected {}", what));
    return {};
  }
  word_start_ = SkipLineBlanks(text_, cursor_);
  const size_t quoted_end = text_[word_start_] == '"' ? text_.find_first_of("\"\r\n", word_start_ + 1) : word_start_;
  for (cursor_ = std::min(quoted_end, text_.size()); cursor_ < text_.size() && !IsSpace(text_[cursor_]);) ++cursor_;
  return text_.substr(word_start_, cursor_ - word_start_);
}

uint32_t TrailerLines::Number(std::string_view what, uint32_t greatest) {
  const std::optional<uint32_t> number = ParseWhole<uint32_t>(Word(what));
  if (number && *number <= greatest) return *number;
  Fail(fmt::format("expected {}", what));
  return 0;
}

std::string TrailerLines::QuotedString() {
  constexpr std::string_view kWhat = "a name in double quotes";
  std::string_view word = Word(kWhat);
  if (word.size() < 2 || !word.starts_with('"') || !word.ends_with('"')) {
    Fail(fmt::format("expected {}", kWhat));
    return {};
  }
  word = word.substr(1, word.size() - 2);
  std::string bytes;
  for (size_t escape = 0; (escape = word.find('\\')) != kNowhere; word.remove_prefix(escape + 3)) {
    const std::optional<std::string> byte = FromHex(word.substr(escape + 1, 2));
    if (!byte || byte->empty()) {
      Fail("a backslash in a name needs two hex digits after it");
      return {};
    }
    bytes.append(word.substr(0, escape)).append(*byte);
  }
  return bytes.append(word);
}

std::string TrailerLines::ReadBody() {
  ExpectNoMoreWords();
  std::string body;
  size_t skipped_lines = 0;
  for (size_t start = NextLineStart(cursor_); start < text_.size() && !AfterMark(start, syntax::kEntryMark);
       start = NextLineStart(start)) {
    const std::optional<size_t> after = AfterMark(start, syntax::kBodyMark);
    if (after) {
      cursor_ = std::min(text_.find('\n', *after), text_.size());
      body.append(skipped_lines, '\n').append(*after - start, ' ').append(text_.substr(*after, cursor_ - *after));
      skipped_lines = 0;
    }
    ++skipped_lines;
  }
  return body;
}

TrailerLines::Body TrailerLines::TextBody() {
  const TextOrigin origin{.file_name = file_name_, .line = LineNumberAt(word_start_) + 1};
  return {ReadBody(), origin};
}

std::string TrailerLines::EncodedBody() {
  const std::optional<std::string> fingerprint = FromHex(Word("a fingerprint of the bytes"));
  const std::string encoded = ReadBody();  // Abseil passes over its blanks and line ends.
  std::string bytes;
  if (!absl::Base64Unescape(encoded, &bytes) || FromHex(Fingerprint(Md5(bytes))) != fingerprint) {
    Fail("the encoded bytes below this line are damaged; they are not for editing");
  }
  return bytes;
}

}  // namespace dxilkit::container
