// Writing fixed and variable-width numbers as a run of bits.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>

#include "absl/base/attributes.h"
#include "bitcode/stream/abbreviations.h"
#include "bitcode/stream/format.h"

namespace dxilkit::bitcode {

inline constexpr uint8_t kNotChar6 = 0xFF;
inline constexpr std::array<uint8_t, 256> kChar6Codes = [] {
  std::array<uint8_t, 256> codes{};
  codes.fill(kNotChar6);
  for (size_t i = 0; i < kChar6Alphabet.size(); ++i) {
    codes[static_cast<uint8_t>(kChar6Alphabet[i])] = static_cast<uint8_t>(i);
  }
  return codes;
}();

// For each number of up to two chunks: those chunks, and above them their width.
inline constexpr unsigned kPairBits = 2 * kOperandVbr;
inline constexpr std::array<uint16_t, 1024> kVbr6Pairs = [] {
  constexpr unsigned kContinues = 1 << (kOperandVbr - 1);
  std::array<uint16_t, 1024> pairs{};
  for (unsigned value = 0; value < pairs.size(); ++value) {
    const unsigned two_chunks =
        kPairBits << kPairBits | value / kContinues << kOperandVbr | kContinues | value % kContinues;
    pairs[value] = static_cast<uint16_t>(value < kContinues ? kOperandVbr << kPairBits | value : two_chunks);
  }
  return pairs;
}();

// Writes into room that its owner has made, with a word to spare. A sink is three words, so hot loops work on a local
// copy that stays in registers.
class BitSink {
 public:
  // The byte being filled.
  char* position() const { return next_; }
  void MoveTo(char* position) { next_ = position; }

  // `width` is at most 56, and `value` fits it.
  void Write(uint64_t value, unsigned width) {
    Add(value, width);
    Flush();
  }

  // Writes the low `width` bits, at most 64.
  void WriteFixed(uint64_t value, unsigned width) {
    if (width > kWordBits) [[unlikely]] {
      Write(value & Mask(kWordBits), kWordBits);
      value >>= kWordBits;
      width -= kWordBits;
    }
    Write(value & Mask(width), width);
  }

  // `width` is from 2 to 64.
  void WriteVbr(uint64_t value, unsigned width) {
    const uint64_t continues = uint64_t{1} << (width - 1);
    for (; value >= continues; value >>= width - 1) WriteFixed(value | continues, width);
    WriteFixed(value, width);
  }

  // Nearly every operand is one of these. It goes two chunks at a time.
  void WriteVbr6(uint64_t value) {
    for (; value >= kVbr6Pairs.size(); value >>= 2 * (kOperandVbr - 1)) {
      Write((kVbr6Pairs[value % kVbr6Pairs.size()] | kVbr6Continues) & Mask(kPairBits), kPairBits);
    }
    const unsigned entry = kVbr6Pairs[static_cast<size_t>(value)];
    Write(entry & Mask(kPairBits), entry >> kPairBits);
  }

  // Four short numbers at a time.
  ABSL_ATTRIBUTE_ALWAYS_INLINE void WriteVbr6s(std::span<const uint64_t> values) {
    const uint64_t* next = values.data();
    for (const uint64_t* const end = next + values.size(); next != end;) {
      if (end - next < 4 || !IsShort(next[0] | next[1] | next[2] | next[3])) {
        WriteVbr6(*next++);
        continue;
      }
      for (int i = 0; i < 4; ++i) AddShortVbr6(static_cast<uint32_t>(*next++));
      Flush();
    }
  }

  // For several small fields in a row: up to 56 bits may be added before a Flush.
  void Add(uint64_t value, unsigned width) {
    pending_ |= value << pending_bits_;
    pending_bits_ += width;
  }
  static constexpr bool IsShort(uint64_t value) { return value < kVbr6Pairs.size(); }
  void AddShortVbr6(uint32_t value) { Add(kVbr6Pairs[value] & Mask(kPairBits), kVbr6Pairs[value] >> kPairBits); }
  void Flush() {
    std::memcpy(next_, &pending_, sizeof pending_);
    next_ += pending_bits_ / 8;
    pending_ >>= pending_bits_ & ~7U;
    pending_bits_ %= 8;
  }

  // The elements of an array.
  ABSL_ATTRIBUTE_ALWAYS_INLINE void WriteArray(Field element, std::span<const uint64_t> values) {
    constexpr unsigned kNarrow = 8;
    constexpr size_t kNarrowPerFlush = 7;
    if (element == Field::Vbr(kOperandVbr)) return WriteVbr6s(values);
    const bool is_char6 = element.encoding == Field::kChar6;
    if (!is_char6 && (element.encoding != Field::kFixed || element.value > kNarrow)) {
      for (const uint64_t value : values) WriteScalar(element, value);
      return;
    }
    const unsigned width = is_char6 ? kChar6Width : static_cast<unsigned>(element.value);
    for (size_t first = 0; first < values.size(); first += kNarrowPerFlush) {
      for (const uint64_t value : values.subspan(first, std::min(kNarrowPerFlush, values.size() - first)))
        Add((is_char6 ? kChar6Codes[static_cast<uint8_t>(value)] : value) & Mask(width), width);
      Flush();
    }
  }

  // Writes nothing for a literal.
  ABSL_ATTRIBUTE_ALWAYS_INLINE void WriteScalar(Field field, uint64_t value) {
    const auto width = static_cast<unsigned>(field.value);
    if (field.encoding == Field::kChar6) return WriteFixed(kChar6Codes[static_cast<uint8_t>(value)], kChar6Width);
    if (field.encoding == Field::kFixed) return WriteFixed(value, width);
    if (field.encoding == Field::kLiteral || width == 0) return;
    if (width == kOperandVbr) return WriteVbr6(value);
    WriteVbr(value, width);
  }

  // `start` is where the stream began.
  void AlignToWord(const char* start) {
    const auto used = static_cast<unsigned>((next_ - start) % 4) * 8 + pending_bits_;
    Write(0, (kWordBits - used) % kWordBits);
  }

 private:
  char* next_ = nullptr;
  uint64_t pending_ = 0;
  unsigned pending_bits_ = 0;
};

}  // namespace dxilkit::bitcode
