// The classes of characters in the text, independent of locale.
#pragma once

#include <array>
#include <cstdint>

namespace dxilkit::text {

enum CharacterClass : uint8_t {
  kDigit = 1 << 0,
  kWordCharacter = 1 << 1,     // In keywords: letters, digits and `_`.
  kBareCharacter = 1 << 2,     // In names that print without quotes: also `-` and `.`.
  kNameCharacter = 1 << 3,     // In names that parse without quotes: also `$`.
  kPlainCharacter = 1 << 4,    // Stands for itself between quotes.
  kEndsPatternStart = 1 << 5,  // Where operands tend to begin.
};

inline constexpr std::array<uint8_t, 256> kCharacterClasses = [] {
  std::array<uint8_t, 256> classes{};
  for (int c = ' '; c <= '~'; ++c) {
    const bool digit = c >= '0' && c <= '9';
    const bool word = digit || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    const bool bare = word || c == '-' || c == '.';
    classes[c] =
        static_cast<uint8_t>((digit ? kDigit : 0) | (word ? kWordCharacter : 0) | (bare ? kBareCharacter : 0) |
                             (bare || c == '$' ? kNameCharacter : 0) | (c != '"' && c != '\\' ? kPlainCharacter : 0));
  }
  for (const int c : {'%', '(', ',', '\n'}) classes[c] |= kEndsPatternStart;
  return classes;
}();

constexpr bool Is(char c, CharacterClass wanted) { return (kCharacterClasses[static_cast<uint8_t>(c)] & wanted) != 0; }
constexpr bool IsDigit(char c) { return static_cast<unsigned>(c - '0') < 10; }

// -1 if `c` is not a hex digit.
constexpr int HexValue(char c) {
  if (IsDigit(c)) return c - '0';
  if (c >= 'a' && c <= 'f') return c - 'a' + 10;
  return c >= 'A' && c <= 'F' ? c - 'A' + 10 : -1;
}

}  // namespace dxilkit::text
