// Taking words and numbers off short strings. Nothing here depends on the locale.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>
#include <type_traits>

#include "absl/strings/charconv.h"
#include "absl/strings/match.h"

namespace dxilkit {

// Some builds of abseil have a string_view of their own.
inline bool EqualsIgnoreCase(std::string_view a, std::string_view b) {
  return absl::EqualsIgnoreCase({a.data(), a.size()}, {b.data(), b.size()});
}

inline bool ConsumePrefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// The blanks that may stand inside a line.
constexpr bool IsLineBlank(char c) { return c == ' ' || c == '\t' || c == '\r'; }

// The offset of the first other character from `offset` on, or the size.
constexpr size_t SkipLineBlanks(std::string_view text, size_t offset) {
  while (offset < text.size() && IsLineBlank(text[offset])) ++offset;
  return offset;
}

// What comes before the first separator, or everything. The separator is consumed too.
inline std::string_view TakeUntil(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), piece.size() + 1));
  return piece;
}

// Counts from 0. Empty past the last.
inline std::string_view PieceAt(std::string_view text, char separator, size_t index) {
  for (; index > 0; --index) TakeUntil(text, separator);
  return TakeUntil(text, separator);
}

// std::from_chars, but for floats in a standard library that lacks them, as Emscripten's does.
template <typename Number, typename... Base>
auto FromChars(const char* first, const char* end, Number& number, Base... base) {
#ifndef __cpp_lib_to_chars
  if constexpr (std::is_floating_point_v<Number>) {
    return absl::from_chars(first, end, number);
  } else
#endif
    return std::from_chars(first, end, number, base...);
}

// False if `text` starts with no number, or with one that does not fit. `base` is that of std::from_chars.
template <typename Number, typename... Base>
bool ConsumeNumber(std::string_view& text, Number& number, Base... base) {
  const auto [end, error] = FromChars(text.data(), text.data() + text.size(), number, base...);
  text.remove_prefix(end - text.data());
  return error == std::errc();
}

// Nothing unless all of `text` is one number that fits.
template <typename Number, typename... Base>
std::optional<Number> ParseWhole(std::string_view text, Base... base) {
  Number number{};
  return ConsumeNumber(text, number, base...) && text.empty() ? std::optional(number) : std::nullopt;
}

}  // namespace dxilkit
