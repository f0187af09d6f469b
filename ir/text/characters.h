// The classes of characters in the text, independent of locale.
#pragma once

#include <array>
#include <cstdint>

namespace dxilkit::text {

enum CharacterClass : uint8_t {
  kBareCharacter = 1 << 0,     // In names that print without quotes: letters, digits, `_`, `-` and `.`.
  kNameCharacter = 1 << 1,     // In names that parse without quotes: also `$`.
  kPlainCharacter = 1 << 2,    // Stands for itself between quotes.
  kEndsPatternStart = 1 << 3,  // Where operands tend to begin.
};

inline constexpr std::array<uint8_t, 256> kCharacterClasses = [] {
  std::array<uint8_t, 256> classes{};
  for (int c = ' '; c <= '~'; ++c) {
    const bool is_letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    const bool bare = is_letter || (c >= '0' && c <= '9') || c == '_' || c == '-' || c == '.';
    classes[c] = static_cast<uint8_t>((bare ? kBareCharacter : 0) | (bare || c == '$' ? kNameCharacter : 0) |
                                      (c != '"' && c != '\\' ? kPlainCharacter : 0));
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
