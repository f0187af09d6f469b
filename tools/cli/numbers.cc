#include "tools/cli/numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

namespace dxilkit::cli {
namespace {

float HalfToFloat(uint64_t bits) {
  const auto exponent = static_cast<int>(bits >> 10 & 31);
  const auto fraction = static_cast<float>(bits & 1023);
  const float special =
      fraction == 0 ? std::numeric_limits<float>::infinity() : std::numeric_limits<float>::quiet_NaN();
  const float magnitude = exponent == 31  ? special
                          : exponent == 0 ? std::ldexp(fraction, -24)
                                          : std::ldexp(fraction + 1024, exponent - 25);
  return (bits >> 15) != 0 ? -magnitude : magnitude;
}

template <typename Number>
std::string As(uint64_t bits) {
  return fmt::format("{}", static_cast<Number>(bits));
}

struct NumberType {
  std::string_view name;
  size_t size;
  std::string (*format)(uint64_t bits);
};

constexpr NumberType kNumberTypes[] = {
    {"uint", 4, As<uint32_t>},
    {"int", 4, As<int32_t>},
    {"float", 4, [](uint64_t bits) { return fmt::format("{}", std::bit_cast<float>(static_cast<uint32_t>(bits))); }},
    {"hex", 4, [](uint64_t bits) { return fmt::format("0x{:08x}", bits); }},
    {"uint16", 2, As<uint16_t>},
    {"int16", 2, As<int16_t>},
    {"half", 2, [](uint64_t bits) { return fmt::format("{}", HalfToFloat(bits)); }},
    {"uint64", 8, As<uint64_t>},
    {"int64", 8, As<int64_t>},
    {"double", 8, [](uint64_t bits) { return fmt::format("{}", std::bit_cast<double>(bits)); }},
};

const NumberType* FindNumberType(std::string_view name) {
  const auto* const found = std::find_if(std::begin(kNumberTypes), std::end(kNumberTypes),
                                         [&](const NumberType& type) { return type.name == name; });
  return found != std::end(kNumberTypes) ? found : nullptr;
}

}  // namespace

std::optional<uint64_t> ParseCount(std::string_view digits) {
  uint64_t count = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), count);
  return error == std::errc() && end == digits.data() + digits.size() ? std::optional(count) : std::nullopt;
}

std::optional<std::vector<double>> ParseNumbers(std::string_view text, char separator) {
  std::vector<double> numbers;
  while (true) {
    const std::string_view word = text.substr(0, text.find(separator));
    const auto [end, error] =
        std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back(), std::chars_format::general);
    if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
    if (word.size() == text.size()) return numbers;
    text.remove_prefix(word.size() + 1);
  }
}

bool IsNumberType(std::string_view type) { return FindNumberType(type) != nullptr; }

std::string FormatNumbers(std::string_view bytes, std::string_view type, uint64_t count) {
  const NumberType& number = *FindNumberType(type);
  std::string text;
  for (; count != 0 && bytes.size() >= number.size; --count, bytes.remove_prefix(number.size)) {
    uint64_t bits = 0;
    for (size_t byte = 0; byte < number.size; ++byte) bits |= uint64_t{static_cast<uint8_t>(bytes[byte])} << 8 * byte;
    text += ' ' + number.format(bits);
  }
  return text;
}

}  // namespace dxilkit::cli
