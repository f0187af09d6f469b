// A cursor over the text that always stands at the start of a token. The parser asks for what it expects, so no token
// is built or classified in advance.
//
// The text ends in a newline and no token holds one, so scanning needs no bounds check, and Peek gives a newline only
// at the end. The first error of a statement latches: it moves the cursor to the end, which ends every loop.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/base/attributes.h"
#include "absl/base/optimization.h"
#include "absl/status/status.h"
#include "ir/support/status.h"
#include "ir/text/characters.h"
#include "ir/value.h"

namespace dxilkit::text {

// A place in the text.
using Mark = const char*;

class Lexer {
 public:
  // `text` ends in a newline.
  explicit Lexer(std::string_view text);

  Mark mark() const { return cursor_; }
  // The final newline.
  Mark last() const { return last_; }
  ir::TextPosition position() const { return {line_, static_cast<uint32_t>(cursor_ - line_start_) + 1}; }
  char Peek() const { return *cursor_; }
  char PeekSecond() const { return AtEnd() ? '\n' : cursor_[1]; }
  bool AtEnd() const { return *cursor_ == '\n'; }

  // Goes on to the first token from `end` on.
  ABSL_ATTRIBUTE_ALWAYS_INLINE void SkipTo(Mark end) {
    if (*end == ' ') ++end;
    cursor_ = end;
    if (static_cast<uint8_t>(*end) <= ' ' || *end == ';') SkipSpaceAndComments();
  }
  void Skip(size_t characters) { SkipTo(cursor_ + characters); }

  bool IsFirstTokenFrom(Mark at) const;

  struct State {
    Mark cursor;
    Mark line_start;
    uint32_t line;
  };
  State state() const { return {cursor_, line_start_, line_}; }
  void Restore(State state) {
    cursor_ = state.cursor;
    line_start_ = state.line_start;
    line_ = state.line;
  }

  ABSL_ATTRIBUTE_ALWAYS_INLINE bool Try(char punctuation) {
    if (*cursor_ != punctuation) return false;
    Skip(1);
    return true;
  }
  void Expect(char punctuation) {
    if (ABSL_PREDICT_FALSE(!Try(punctuation))) FailExpected(std::string_view(&punctuation, 1), true);
  }

  static Mark EndOfRun(Mark at, CharacterClass characters) {
    while (Is(*at, characters)) ++at;
    return at;
  }
  std::string_view PeekRun(CharacterClass characters) const {
    return {cursor_, static_cast<size_t>(EndOfRun(cursor_, characters) - cursor_)};
  }
  std::string_view PeekWord() const { return PeekRun(kNameCharacter); }
  ABSL_ATTRIBUTE_ALWAYS_INLINE bool IsAt(std::string_view word) const {
    return *cursor_ == word[0] && static_cast<size_t>(last_ - cursor_) >= word.size() &&
           std::memcmp(cursor_, word.data(), word.size()) == 0 && !Is(cursor_[word.size()], kNameCharacter) &&
           cursor_[word.size()] != ':';
  }
  ABSL_ATTRIBUTE_ALWAYS_INLINE bool Try(std::string_view word) {
    if (!IsAt(word)) return false;
    Skip(word.size());
    return true;
  }
  void Expect(std::string_view word) {
    if (!Try(word)) FailExpected(word, true);
  }

  // Reads the digits at `at` and moves it past them. False if there are none, or too many to be sure of a fit.
  static bool ScanShortNumber(Mark& at, uint64_t& number) {
    constexpr size_t kSafeDigits = 18;
    const Mark start = at;
    number = 0;
    for (uint64_t digit = 0; (digit = static_cast<uint8_t>(*at) - uint64_t{'0'}) < 10; ++at)
      number = number * 10 + digit;
    return static_cast<size_t>(at - start) - 1 < kSafeDigits;
  }
  // If a number follows the sigil at `at`, and ends the name, reads it and moves `at` past it.
  static bool ScanNumberedName(Mark& at, uint32_t& number) {
    Mark end = at + 1;
    uint64_t wide = 0;
    if (!ScanShortNumber(end, wide) || wide >= UINT32_MAX || Is(*end, kNameCharacter)) return false;
    number = static_cast<uint32_t>(wide);
    at = end;
    return true;
  }
  uint64_t TakeNumber(uint64_t max) {
    Mark end = cursor_;
    uint64_t number = 0;
    if (ABSL_PREDICT_FALSE(!ScanShortNumber(end, number) || number > max)) return TakeLongNumber(max);
    SkipTo(end);
    return number;
  }
  // A run of the characters that numbers of any kind are made of.
  static Mark EndOfNumeral(Mark at) {
    while (Is(*at, kNameCharacter) || *at == '+') ++at;
    return at;
  }
  std::string_view PeekNumeral() const { return {cursor_, static_cast<size_t>(EndOfNumeral(cursor_) - cursor_)}; }
  // These two results last until the next of either.
  std::string_view TakeString() { return TakeStringAt(cursor_); }
  // A name with or without quotes, from `at` on. With `allow_escapes`, `\XX` may also stand outside quotes.
  std::string_view TakeNameAt(Mark at, bool allow_escapes = false);
  // The text inside the brackets that open at the cursor, on one line, with each run of blanks as one space.
  std::string TakeBracketed(char opening, char closing);
  void SkipLine();
  // Whether the string at the cursor is followed by a colon.
  bool IsAtQuotedLabel() const;

  // N, if the last `; <label>:N` that began a line stood right before the cursor's token.
  std::optional<uint32_t> LabelComment() const {
    return label_comment_end_ == cursor_ ? std::optional(label_comment_) : std::nullopt;
  }

  bool failed() const { return failed_; }
  template <typename... Arguments>
  ABSL_ATTRIBUTE_COLD void Fail(Mark at, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    if (!failed_) Latch(at, TextOf(format), fmt::make_format_args(arguments...));
  }
  // "expected <what>, but found ...".
  ABSL_ATTRIBUTE_COLD void FailExpected(std::string_view what, bool quoted = false);
  // Nothing after this is read.
  ABSL_ATTRIBUTE_COLD void FailLimit(Mark at, std::string_view subject, std::string_view limit, uint64_t value);
  void Stop();
  // Records an error without latching.
  ABSL_ATTRIBUTE_COLD void Report(Mark at, std::string message);
  // Forgets the latched error if it is at `at`.
  void WithdrawErrorAt(Mark at);
  // Unlatches and goes on after the line of `statement`. False if there have been too many errors.
  bool Resume(Mark statement);
  bool CanGoOn() const;
  bool has_errors() const { return !errors_.empty(); }
  absl::Status ToStatus(std::string_view file_name);

 private:
  struct Error {
    Mark at;
    std::string message;
  };

  void SkipSpaceAndComments();
  uint64_t TakeLongNumber(uint64_t max);
  Mark EndOfLine(Mark at) const;
  bool ReadLabelComment(Mark semicolon);
  std::string_view TakeStringAt(Mark quote);
  std::string_view Unescape(std::string_view text);
  void Latch(Mark at, fmt::string_view format, fmt::format_args arguments);

  Mark cursor_;
  Mark last_;
  Mark first_;
  Mark line_start_;
  uint32_t line_ = 1;
  uint32_t label_comment_ = 0;
  Mark label_comment_end_ = nullptr;
  bool failed_ = false;
  bool stopped_ = false;
  bool passed_limit_ = false;
  std::string unescaped_;
  std::vector<Error> errors_;
};

}  // namespace dxilkit::text
