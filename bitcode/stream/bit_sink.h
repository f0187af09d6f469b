// Writing fixed and variable-width numbers as a run of bits.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "bitcode/stream/format.h"

namespace dxilkit::bitcode {

// Writes into room that its owner has made, with a word to spare. A sink is three words, so hot loops work on a local
// copy that stays in registers.
class BitSink {
 public:
  // The byte being filled.
  char* position() const { return next_; }
  void MoveTo(char* position) { next_ = position; }

  // `width` is at most 56, and `value` fits it.
  void Write(uint64_t value, unsigned width) {
    pending_ |= value << pending_bits_;
    pending_bits_ += width;
    std::memcpy(next_, &pending_, sizeof pending_);
    next_ += pending_bits_ / 8;
    pending_ >>= pending_bits_ & ~7U;
    pending_bits_ %= 8;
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

  // Nearly every operand is one of these. Up to four chunks are encoded with no branch on their number.
  void WriteVbr6(uint64_t value) {
    if (value >> 20 != 0) [[unlikely]]
      return WriteVbr(value, kOperandVbr);
    const uint64_t pairs = (value & 0x003FF) | (value & 0xFFC00) << 2;
    const uint64_t chunks = (pairs & 0x01F01F) | (pairs & 0x3E03E0) << 1;
    const unsigned followed = kOperandVbr * (unsigned{value >> 5 != 0} + (value >> 10 != 0) + (value >> 15 != 0));
    Write(chunks | (kVbr6Continues & Mask(followed)), followed + kOperandVbr);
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
