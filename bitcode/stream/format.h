// The constants of LLVM's bitstream format, which knows blocks, records and abbreviations but nothing of IR.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace dxilkit::bitcode {

static_assert(std::endian::native == std::endian::little, "bits are moved as little-endian words");

inline constexpr std::string_view kMagic = "BC\xC0\xDE";

// Each entry of a block starts with one of these, or with the id of an abbreviation.
inline constexpr uint32_t kEndBlock = 0;
inline constexpr uint32_t kEnterBlock = 1;
inline constexpr uint32_t kDefineAbbreviation = 2;
inline constexpr uint32_t kUnabbreviated = 3;
inline constexpr uint32_t kFirstAbbreviation = 4;

// The block that defines abbreviations for other blocks, and its record that says for which.
inline constexpr uint32_t kBlockInfoId = 0;
inline constexpr uint32_t kBlockInfoSetBlock = 1;

// Widths in bits of the format's own fields.
inline constexpr unsigned kWordBits = 32;
inline constexpr unsigned kTopLevelIdWidth = 2;
inline constexpr unsigned kBlockIdVbr = 8;
inline constexpr unsigned kIdWidthVbr = 4;
inline constexpr unsigned kFieldCountVbr = 5;
inline constexpr unsigned kLiteralVbr = 8;
inline constexpr unsigned kEncodingWidth = 3;
inline constexpr unsigned kFieldWidthVbr = 5;
inline constexpr unsigned kOperandVbr = 6;
inline constexpr unsigned kChar6Width = 6;

inline constexpr std::string_view kChar6Alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._";

// `width` is below 64.
constexpr uint64_t Mask(unsigned width) { return (uint64_t{1} << width) - 1; }

// The top bit of each of nine 6-bit chunks: set where another chunk follows.
inline constexpr uint64_t kVbr6Continues = 0x20'820'820'820'820;

}  // namespace dxilkit::bitcode
