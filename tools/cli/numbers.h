// Numbers on the command line, and buffers as lists of numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dxilkit::cli {

inline constexpr std::string_view kNumberTypeNames =
    "uint, int, float, hex, uint16, int16, half, uint64, int64, double";

std::optional<uint64_t> ParseCount(std::string_view digits);

// Such as "1,-2.5,1e3". Nothing unless there is a number between all separators.
std::optional<std::vector<double>> ParseNumbers(std::string_view text, char separator);

bool IsNumberType(std::string_view type);

// At most `count` little-endian numbers, each after a space. Floats get the fewest digits that read back the same.
std::string FormatNumbers(std::string_view bytes, std::string_view type, uint64_t count);

}  // namespace dxilkit::cli
