// Two's-complement integers of any width, written for plainness rather than speed. Operands have equal widths.
#pragma once

#include <cstdint>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "ir/interp/cell.h"

namespace dxilkit::interp {

class Integer {
 public:
  Integer(uint32_t width, uint64_t low_word);
  static Integer AllOnes(uint32_t width) { return ~Integer(width, 0); }
  static Integer SignedMin(uint32_t width) { return Integer(width, 1) << (width - 1); }
  // From the `bits`, or another field, of as many cells as the width needs.
  static Integer Read(const Cell* cells, uint32_t width, uint64_t Cell::*field = &Cell::bits);
  void Write(Cell* cells) const;
  void Write(Cell* cells, const Integer& undefined) const;

  uint32_t width() const { return width_; }
  uint64_t low_word() const { return words_[0]; }
  // The unsigned value, or `limit` if that is less.
  uint32_t AtMost(uint32_t limit) const;
  bool Bit(uint32_t index) const { return (words_[index / kCellBits] >> index % kCellBits & 1) != 0; }
  void SetBit(uint32_t index) { words_[index / kCellBits] |= uint64_t{1} << index % kCellBits; }
  bool is_zero() const { return SignificantBits() == 0; }
  bool is_negative() const { return Bit(width_ - 1); }
  uint32_t SignificantBits() const;
  uint32_t TrailingZeros() const;
  uint32_t CountOnes() const;

  Integer Resized(uint32_t width, bool is_signed) const;
  // Whether cutting it to `width` bits keeps its value.
  bool Fits(uint32_t width, bool is_signed) const;
  Integer Magnitude() const { return is_negative() ? -*this : *this; }
  bool IsLess(const Integer& other, bool is_signed) const;
  // Quotient and remainder, rounding towards zero. The divisor is not zero.
  std::pair<Integer, Integer> Divide(const Integer& divisor, bool is_signed) const;
  Integer ShiftRight(uint32_t amount, bool is_signed) const;

  Integer operator~() const;
  Integer operator-() const { return ~*this + Integer(width_, 1); }
  Integer operator+(const Integer& other) const;
  Integer operator-(const Integer& other) const { return *this + -other; }
  Integer operator*(const Integer& other) const;
  Integer operator&(const Integer& other) const;
  Integer operator|(const Integer& other) const { return *this ^ other ^ (*this & other); }
  Integer operator^(const Integer& other) const;
  Integer operator<<(uint32_t amount) const;
  bool operator==(const Integer& other) const { return words_ == other.words_; }

 private:
  Integer& ClearSpareBits();
  uint64_t WordOrZero(size_t index) const { return index < words_.size() ? words_[index] : 0; }

  uint32_t width_;
  absl::InlinedVector<uint64_t, 2> words_;
};

}  // namespace dxilkit::interp
