// Numbers that are more than a machine integer, to text and back: floats, and integers of any width.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "ir/text/output.h"
#include "ir/types.h"

namespace dxilkit::text {

// Decimal conversion takes quadratic time, so longer integers are written in hex, as `u0x...`.
inline constexpr size_t kMaxDecimalDigits = 5000;

using FloatWords = std::array<uint64_t, 2>;

// A half, float or double.
void PutFloat(Output& out, uint64_t bits, uint32_t width);
// The little-endian words of an x86_fp80, fp128 or ppc_fp128.
void PutWideFloat(Output& out, ir::TypeKind kind, const std::vector<uint64_t>& words);
// Signed.
void PutWideInteger(Output& out, std::vector<uint64_t> words, uint32_t width);

// The bits of the nearest half, float or double to `[+-]digits[.digits][e[+-]digits]`; nothing if it is not that.
std::optional<uint64_t> ReadDecimalFloat(std::string_view text, uint32_t width);
// The words of a float in hex: `0xH`, `0xK`, `0xL` or `0xM` as fits `kind`, or else `0x` and a double that it holds
// exactly. Nothing if it is not that.
std::optional<FloatWords> ReadHexFloat(std::string_view text, ir::TypeKind kind, uint32_t width);
// The low `width` bits or more of `[-]digits`, `u0x...` or `s0x...`; nothing if it is not that.
std::optional<std::vector<uint64_t>> ReadWideInteger(std::string_view text, uint32_t width);

}  // namespace dxilkit::text
