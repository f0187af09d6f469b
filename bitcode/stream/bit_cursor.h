// Reading fixed and variable-width numbers from a run of bits.
#pragma once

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
  explicit BitCursor(std::string_view bytes) : data_(bytes.data()), size_(bytes.size()) {}

  uint64_t position() const { return position_; }
  uint64_t size_in_bits() const { return size_ * 8; }
  bool overran() const { return position_ > size_in_bits(); }
  uint64_t bits_left() const { return overran() ? 0 : size_in_bits() - position_; }
  // A variable-width number had more than 64 bits. The cursor has then also overrun.
  bool met_overlong_number() const { return position_ >= kOverlongPosition; }

  void Skip(uint64_t bits) { position_ += bits; }
  void AlignToWord() { position_ = (position_ + kWordBits - 1) / kWordBits * kWordBits; }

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
    const uint64_t continues = uint64_t{1} << (width - 1);
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += width - 1) {
      const uint64_t chunk = ReadWide(width);
      value |= (chunk & (continues - 1)) << shift;
      if ((chunk & continues) == 0) return value;
    }
    position_ = kOverlongPosition;
    return 0;
  }

  // Nearly every operand is one of these. Up to four chunks are decoded with no branch on their number.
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

 private:
  static constexpr unsigned kPeekBits = 56;
  static constexpr uint64_t kOverlongPosition = uint64_t{1} << 62;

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

  static uint64_t LastBytes(const char* data, uint64_t size, uint64_t first);

  const char* data_;
  uint64_t size_;
  uint64_t position_ = 0;
};

}  // namespace dxilkit::bitcode
