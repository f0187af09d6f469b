#include "ir/interp/integer.h"

#include <algorithm>
#include <bit>

#include "absl/numeric/int128.h"

namespace dxilkit::interp {

Integer::Integer(uint32_t width, uint64_t low_word) : width_(width), words_((width + kCellBits - 1) / kCellBits) {
  words_[0] = LowBits(low_word, width);
}

Integer& Integer::ClearSpareBits() {
  words_.back() = LowBits(words_.back(), (width_ - 1) % kCellBits + 1);
  return *this;
}

Integer Integer::Read(const Cell* cells, uint32_t width, uint64_t Cell::*field) {
  Integer result(width, 0);
  for (uint64_t& word : result.words_) word = cells++->*field;
  return result;
}

void Integer::Write(Cell* cells) const {
  for (const uint64_t word : words_) *cells++ = {.bits = word};
}

void Integer::Write(Cell* cells, const Integer& undefined) const {
  for (size_t index = 0; index < words_.size(); ++index) {
    cells[index] = {.bits = words_[index] & ~undefined.words_[index], .undefined = undefined.words_[index]};
  }
}

uint32_t Integer::AtMost(uint32_t limit) const {
  return SignificantBits() > kCellBits ? limit : static_cast<uint32_t>(std::min<uint64_t>(words_[0], limit));
}

uint32_t Integer::SignificantBits() const {
  for (size_t index = words_.size(); index-- > 0;) {
    if (words_[index] != 0) return static_cast<uint32_t>(index * kCellBits + std::bit_width(words_[index]));
  }
  return 0;
}

uint32_t Integer::TrailingZeros() const {
  for (size_t index = 0; index < words_.size(); ++index) {
    if (words_[index] != 0) return static_cast<uint32_t>(index * kCellBits + std::countr_zero(words_[index]));
  }
  return width_;
}

uint32_t Integer::CountOnes() const {
  uint32_t count = 0;
  for (const uint64_t word : words_) count += std::popcount(word);
  return count;
}

Integer Integer::Resized(uint32_t width, bool is_signed) const {
  if (is_signed && is_negative()) return ~(~*this).Resized(width, false);
  Integer result(width, 0);
  for (size_t index = 0; index < result.words_.size(); ++index) result.words_[index] = WordOrZero(index);
  return result.ClearSpareBits();
}

bool Integer::Fits(uint32_t width, bool is_signed) const {
  if (!is_signed) return SignificantBits() <= width;
  return (is_negative() ? ~*this : *this).SignificantBits() < width;
}

bool Integer::IsLess(const Integer& other, bool is_signed) const {
  if (is_signed && is_negative() != other.is_negative()) return is_negative();
  return std::lexicographical_compare(words_.rbegin(), words_.rend(), other.words_.rbegin(), other.words_.rend());
}

std::pair<Integer, Integer> Integer::Divide(const Integer& divisor, bool is_signed) const {
  if (is_signed) {
    const auto [quotient, remainder] = Magnitude().Divide(divisor.Magnitude(), false);
    return {is_negative() != divisor.is_negative() ? -quotient : quotient, is_negative() ? -remainder : remainder};
  }
  if (width_ <= kCellBits) {
    return {Integer(width_, low_word() / divisor.low_word()), Integer(width_, low_word() % divisor.low_word())};
  }
  Integer quotient(width_, 0);
  Integer remainder = *this;
  for (uint32_t end = SignificantBits(); end >= divisor.SignificantBits(); --end) {
    const uint32_t place = end - divisor.SignificantBits();
    const Integer multiple = divisor << place;
    if (remainder.IsLess(multiple, false)) continue;
    remainder = remainder - multiple;
    quotient.SetBit(place);
  }
  return {quotient, remainder};
}

Integer Integer::ShiftRight(uint32_t amount, bool is_signed) const {
  if (is_signed && is_negative()) return ~(~*this).ShiftRight(amount, false);
  Integer result(width_, 0);
  for (size_t index = 0; index < words_.size(); ++index) {
    const size_t source = index + amount / kCellBits;
    const absl::uint128 pair = absl::MakeUint128(WordOrZero(source + 1), WordOrZero(source));
    result.words_[index] = absl::Uint128Low64(pair >> static_cast<int>(amount % kCellBits));
  }
  return result;
}

Integer Integer::operator<<(uint32_t amount) const {
  Integer result(width_, 0);
  for (size_t index = amount / kCellBits; index < words_.size(); ++index) {
    const size_t source = index - amount / kCellBits;
    const absl::uint128 pair = absl::MakeUint128(words_[source], source == 0 ? 0 : words_[source - 1]);
    result.words_[index] = absl::Uint128High64(pair << static_cast<int>(amount % kCellBits));
  }
  return result.ClearSpareBits();
}

Integer Integer::operator~() const {
  Integer result = *this;
  for (uint64_t& word : result.words_) word = ~word;
  return result.ClearSpareBits();
}

Integer Integer::operator+(const Integer& other) const {
  Integer result(width_, 0);
  absl::uint128 sum = 0;
  for (size_t index = 0; index < words_.size(); ++index) {
    sum = absl::uint128(absl::Uint128High64(sum)) + words_[index] + other.words_[index];
    result.words_[index] = absl::Uint128Low64(sum);
  }
  return result.ClearSpareBits();
}

Integer Integer::operator*(const Integer& other) const {
  Integer result(width_, 0);
  for (size_t left = 0; left < words_.size(); ++left) {
    absl::uint128 sum = 0;
    for (size_t right = 0; left + right < words_.size(); ++right) {
      uint64_t& word = result.words_[left + right];
      sum = absl::uint128(words_[left]) * other.words_[right] + word + absl::Uint128High64(sum);
      word = absl::Uint128Low64(sum);
    }
  }
  return result.ClearSpareBits();
}

Integer Integer::operator&(const Integer& other) const {
  Integer result = *this;
  for (size_t index = 0; index < words_.size(); ++index) result.words_[index] &= other.words_[index];
  return result;
}

Integer Integer::operator^(const Integer& other) const {
  Integer result = *this;
  for (size_t index = 0; index < words_.size(); ++index) result.words_[index] ^= other.words_[index];
  return result;
}

}  // namespace dxilkit::interp
