#include "ir/text/numbers.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

#include "absl/numeric/int128.h"
#include "ir/floats.h"
#include "ir/support/bits.h"
#include "ir/support/scan.h"
#include "ir/text/characters.h"

namespace dxilkit::text {
namespace {

using ir::TypeKind;
using Words = std::vector<uint64_t>;

constexpr int kWordDigits = 16;
// Each word gives under 20 decimal digits.
constexpr size_t kMaxDecimalWords = kMaxDecimalDigits / 20;

char HexFloatLetter(TypeKind kind) {
  switch (kind) {
    case TypeKind::kHalf:
      return 'H';
    case TypeKind::kX86Fp80:
      return 'K';
    case TypeKind::kFp128:
      return 'L';
    case TypeKind::kPpcFp128:
      return 'M';
    default:
      return '\0';
  }
}

void Negate(Words& words) {
  bool carry = true;
  for (uint64_t& word : words) {
    word = ~word + (carry ? 1 : 0);
    carry = carry && word == 0;
  }
}

void TrimZeros(Words& words) {
  while (!words.empty() && words.back() == 0) words.pop_back();
}

void PutDecimal(Output& out, Words words) {
  constexpr uint64_t kGroup = 1'000'000'000'000'000'000;
  constexpr int kGroupDigits = 18;
  std::string reversed;
  while (!words.empty()) {
    uint64_t remainder = 0;
    for (size_t i = words.size(); i-- > 0;) {
      const absl::uint128 dividend = absl::MakeUint128(remainder, words[i]);
      words[i] = absl::Uint128Low64(dividend / kGroup);
      remainder = absl::Uint128Low64(dividend) - words[i] * kGroup;
    }
    TrimZeros(words);
    for (int digit = 0; digit < kGroupDigits && (remainder != 0 || !words.empty()); ++digit, remainder /= 10) {
      reversed += static_cast<char>('0' + remainder % 10);
    }
  }
  out.Put(reversed.empty() ? "0" : std::string(reversed.rbegin(), reversed.rend()));
}

std::optional<Words> ReadDecimalWords(std::string_view digits) {
  if (digits.empty() || digits.size() > kMaxDecimalDigits) return std::nullopt;
  Words words{0};
  for (const char digit : digits) {
    if (!IsDigit(digit)) return std::nullopt;
    auto carry = static_cast<uint64_t>(digit - '0');
    for (uint64_t& word : words) {
      const absl::uint128 product = absl::uint128(word) * 10 + carry;
      word = absl::Uint128Low64(product);
      carry = absl::Uint128High64(product);
    }
    if (carry != 0) words.push_back(carry);
  }
  return words;
}

// `words` are zero, and enough.
bool ReadHexDigits(std::string_view digits, uint64_t* words) {
  for (size_t left = digits.size(); left > 0; ++words) {
    const size_t count = std::min<size_t>(left, kWordDigits);
    left -= count;
    const char* const end = digits.data() + left + count;
    if (std::from_chars(end - count, end, *words, 16).ptr != end) return false;
  }
  return !digits.empty();
}

std::optional<Words> ReadHexWords(std::string_view digits) {
  Words words((digits.size() + kWordDigits - 1) / kWordDigits);
  return ReadHexDigits(digits, words.data()) ? std::optional(std::move(words)) : std::nullopt;
}

// Whether a number that no float can hold is too large, and not too small.
bool IsHuge(std::string_view text) {
  const std::string_view mantissa = text.substr(0, text.find_first_of("eE"));
  std::string_view power = text.substr(std::min(text.size(), mantissa.size() + 1));
  if (power.starts_with('+')) power.remove_prefix(1);
  int32_t exponent = 0;
  if (std::from_chars(power.data(), power.data() + power.size(), exponent).ec == std::errc::result_out_of_range) {
    return !power.starts_with('-');
  }
  const auto point = static_cast<int64_t>(std::min(mantissa.find('.'), mantissa.size()));
  return point - static_cast<int64_t>(mantissa.find_first_of("123456789")) + exponent > 0;
}

template <typename Real>
std::optional<Real> ReadReal(std::string_view text) {
  const bool is_negative = text.starts_with('-');
  if (is_negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || !(IsDigit(text[0]) || text[0] == '.')) return std::nullopt;
  Real real = 0;
  const auto result = FromChars(text.data(), text.data() + text.size(), real);
  if (result.ptr != text.data() + text.size()) return std::nullopt;
  if (result.ec == std::errc::result_out_of_range) real = IsHuge(text) ? std::numeric_limits<Real>::infinity() : 0;
  return is_negative ? -real : real;
}

}  // namespace

void PutFloat(Output& out, uint64_t bits, uint32_t width) {
  if (width == 16) {
    out.Put("0xH");
    return out.PutHex(bits, 4);
  }
  const uint64_t double_bits = ir::WidenToDoubleBits(bits, width);
  const auto number = std::bit_cast<double>(double_bits);
  if (std::isfinite(number)) {
    constexpr int kPrecision = 6;
    char buffer[32];
    const char* end = std::to_chars(buffer, std::end(buffer), number, std::chars_format::scientific, kPrecision).ptr;
    const std::string_view text(buffer, static_cast<size_t>(end - buffer));
    if (ReadDecimalFloat(text, 64) == double_bits) return out.Put(text);
  }
  out.Put("0x");
  out.PutHex(double_bits, 1);
}

void PutWideFloat(Output& out, TypeKind kind, const Words& words) {
  out.Put("0x", HexFloatLetter(kind));
  if (kind == TypeKind::kX86Fp80) out.PutHex(words[1], 4);
  out.PutHex(words[0], kWordDigits);
  if (kind != TypeKind::kX86Fp80) out.PutHex(words[1], kWordDigits);
}

void PutWideInteger(Output& out, Words words, uint32_t width) {
  Words magnitude = words;
  const int64_t top = SignExtend(words.back(), (width - 1) % 64 + 1);
  magnitude.back() = static_cast<uint64_t>(top);
  if (top < 0) Negate(magnitude);
  TrimZeros(magnitude);
  if (magnitude.size() <= kMaxDecimalWords) {
    if (top < 0) out.Put('-');
    return PutDecimal(out, std::move(magnitude));
  }
  TrimZeros(words);
  out.Put("u0x");
  for (size_t i = words.size(); i-- > 0;) out.PutHex(words[i], kWordDigits);
}

std::optional<uint64_t> ReadDecimalFloat(std::string_view text, uint32_t width) {
  if (width == 32) {
    // Not by way of a double, which would round twice.
    const std::optional<float> real = ReadReal<float>(text);
    return real ? std::optional<uint64_t>(std::bit_cast<uint32_t>(*real)) : std::nullopt;
  }
  const std::optional<double> real = ReadReal<double>(text);
  return real ? std::optional(ir::NarrowFromDoubleBits(std::bit_cast<uint64_t>(*real), width)) : std::nullopt;
}

std::optional<FloatWords> ReadHexFloat(std::string_view text, TypeKind kind, uint32_t width) {
  text.remove_prefix(2);
  const bool has_letter = HexFloatLetter(kind) != '\0' && text.starts_with(HexFloatLetter(kind));
  if (has_letter) text.remove_prefix(1);
  FloatWords words{};
  if (text.size() * 4 > (has_letter ? width : 64) || !ReadHexDigits(text, words.data())) return std::nullopt;
  // The 128-bit ones are written low word first.
  if (has_letter) return width == 128 ? FloatWords{words[1], words[0]} : words;
  if (width > 64) return std::nullopt;
  const uint64_t bits = ir::NarrowFromDoubleBits(words[0], width);
  return ir::WidenToDoubleBits(bits, width) == words[0] ? std::optional(FloatWords{bits}) : std::nullopt;
}

std::optional<Words> ReadWideInteger(std::string_view text, uint32_t width) {
  const size_t word_count = (size_t{width} + 63) / 64;
  const bool is_signed_hex = text.starts_with("s0x");
  const bool is_hex = is_signed_hex || text.starts_with("u0x");
  const bool is_negative = text.starts_with('-');
  std::optional<Words> words = is_hex ? ReadHexWords(text.substr(3)) : ReadDecimalWords(text.substr(is_negative));
  if (!words) return std::nullopt;
  if (is_signed_hex) TrimZeros(*words);
  // The highest bit that is set counts as the sign.
  const bool extends_sign = is_signed_hex && !words->empty();
  if (extends_sign) words->back() |= ~LowBits(UINT64_MAX, static_cast<uint32_t>(std::bit_width(words->back())));
  words->resize(word_count, extends_sign ? UINT64_MAX : 0);
  if (is_negative) Negate(*words);
  return words;
}

}  // namespace dxilkit::text
