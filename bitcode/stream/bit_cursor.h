// Reading fixed and variable-width numbers from a run of bits.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "bitcode/stream/format.h"

namespace dxilkit::bitcode {

// Reading never fails: bits past the end are zero, and the caller tests `overran` once per record. A cursor is three
// words, so hot loops work on a local copy that stays in registers.
class BitCursor {
 public:
  static constexpr unsigned kPeekBits = 56;

  explicit BitCursor(std::string_view bytes) : data_(bytes.data()), size_(bytes.size()) {}

  uint64_t position() const { return position_; }
  uint64_t size_in_bits() const { return size_ * 8; }
  bool overran() const { return position_ > size_in_bits(); }
  uint64_t bits_left() const { return overran() ? 0 : size_in_bits() - position_; }
  // A variable-width number had more than 64 bits. The cursor has then also overrun.
  bool met_overlong_number() const { return position_ >= kOverlongPosition; }

  void MoveTo(const BitCursor& copy) { position_ = copy.position_; }
  void Skip(uint64_t bits) { position_ += bits; }
  void AlignToWord() { position_ = (position_ + kWordBits - 1) / kWordBits * kWordBits; }

  // At least kPeekBits of the result are meaningful.
  uint64_t Peek() const {
    const uint64_t byte = position_ / 8;
    uint64_t word = 0;
    if (byte + sizeof word <= size_) [[likely]] {
      std::memcpy(&word, data_ + byte, sizeof word);
    } else {
      word = LastBytes(data_, size_, byte);
    }
    return word >> (position_ % 8);
  }

  // `width` is at most 56.
  uint64_t Read(unsigned width) {
    const uint64_t value = Peek() & Mask(width);
    position_ += width;
    return value;
  }

  // `width` is at most 64.
  uint64_t ReadWide(unsigned width) {
    if (width <= kPeekBits) [[likely]]
      return Read(width);
    const uint64_t low = Read(kWordBits);
    return low | Read(width - kWordBits) << kWordBits;
  }

  // `width` is from 2 to 64.
  uint64_t ReadVbr(unsigned width) {
    if (const uint64_t window = Peek(); width <= kPeekBits && (window >> (width - 1) & 1) == 0) {
      position_ += width;
      return window & Mask(width);
    }
    const Number number = DecodeVbr(data_, size_, position_, width);
    position_ = number.end;
    return number.value;
  }

  // Up to four chunks are decoded with no branch on their number.
  uint64_t ReadVbr6() {
    const uint64_t window = Peek();
    const auto last_chunks = static_cast<uint32_t>(~window & kVbr6Continues & Mask(4 * kOperandVbr));
    if (last_chunks == 0) [[unlikely]]
      return ReadVbr(kOperandVbr);
    position_ += static_cast<unsigned>(std::countr_zero(last_chunks)) + 1;
    const uint64_t chunks = window & (last_chunks ^ (last_chunks - 1));
    const uint64_t pairs = (chunks & 0x01F01F) | (chunks >> 1 & 0x3E03E0);
    return (pairs & 0x003FF) | (pairs >> 2 & 0xFFC00);
  }

  // The same, for a number whose length is easy to predict, such as a record's code.
  uint64_t ReadShortVbr6() {
    const uint64_t window = Peek();
    if ((window & kVbr6Continues & Mask(kOperandVbr)) != 0) return ReadVbr6();
    position_ += kOperandVbr;
    return window & Mask(kPayloadBits);
  }

  // Fills the range with numbers of `width` bits, from 1 to 56, several to a load.
  void ReadMany(uint64_t* next, const uint64_t* end, unsigned width) {
    const auto per_load = static_cast<ptrdiff_t>(kPeekBits / width);
    while (next != end) {
      const ptrdiff_t count = std::min(per_load, end - next);
      uint64_t window = Peek();
      position_ += static_cast<uint64_t>(count) * width;
      for (const uint64_t* const last = next + count; next != last; window >>= width) *next++ = window & Mask(width);
    }
  }

  // The operands of most records. All numbers that end within eight chunks come from one load.
  void ReadVbr6s(uint64_t* next, const uint64_t* end) {
    while (next != end) {
      const uint64_t window = Peek();
      const uint64_t payloads = JoinPayloads(window);
      // The top payload bit of each chunk that ends a number.
      uint64_t ends = JoinPayloads((~window & kVbr6Continues) >> 1);
      if (ends == 0) [[unlikely]] {
        *next++ = ReadVbr(kOperandVbr);
        continue;
      }
      unsigned used = 0;
      do {
        *next++ = (payloads & (ends ^ (ends - 1))) >> used;
        used = static_cast<unsigned>(std::countr_zero(ends)) + 1;
        ends &= ends - 1;
      } while (next != end && ends != 0);
      position_ += used + used / kPayloadBits;
    }
  }

 private:
  static constexpr uint64_t kOverlongPosition = uint64_t{1} << 62;

  static constexpr unsigned kPayloadBits = kOperandVbr - 1;

  // The low five bits of each of eight 6-bit chunks, side by side.
  static uint64_t JoinPayloads(uint64_t chunks) {
    const uint64_t pairs = (chunks & 0x01F'01F'01F'01F) | (chunks >> 1 & 0x3E0'3E0'3E0'3E0);
    const uint64_t fours = (pairs & 0x0003FF'0003FF) | (pairs >> 2 & 0x0FFC00'0FFC00);
    return (fours & 0xFFFFF) | (fours >> 24 << 20);
  }

  // These are out of line and take no cursor, which would force that cursor into memory.
  struct Number {
    uint64_t value;
    uint64_t end;
  };
  static Number DecodeVbr(const char* data, uint64_t size, uint64_t position, unsigned width);
  static uint64_t LastBytes(const char* data, uint64_t size, uint64_t first);

  const char* data_;
  uint64_t size_;
  uint64_t position_ = 0;
};

}  // namespace dxilkit::bitcode
