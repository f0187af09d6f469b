// A set of a wave's lanes, each of which is one thread.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "ir/support/bits.h"

namespace dxilkit::interp {

inline constexpr uint32_t kMaxLanes = 128;
inline constexpr uint32_t kQuadSize = 4;

class LaneSet {
 public:
  class Iterator;

  LaneSet() = default;
  static LaneSet Below(uint32_t end) {
    return {LowBits(UINT64_MAX, std::min(end, kHalf)), LowBits(UINT64_MAX, end - std::min(end, kHalf))};
  }
  static LaneSet Only(uint32_t lane) {
    const uint64_t bit = uint64_t{1} << lane % kHalf;
    return lane < kHalf ? LaneSet(bit, 0) : LaneSet(0, bit);
  }

  bool empty() const { return (low_ | high_) == 0; }
  uint32_t size() const { return static_cast<uint32_t>(std::popcount(low_) + std::popcount(high_)); }
  bool Has(uint32_t lane) const { return (From(lane) & 1) != 0; }
  // A bit for each lane of the quad that `lane` is in.
  uint32_t QuadOf(uint32_t lane) const { return static_cast<uint32_t>(From(lane - lane % kQuadSize) & 0xF); }
  // These two need a lane in the set.
  uint32_t front() const { return low_ != 0 ? std::countr_zero(low_) : kHalf + std::countr_zero(high_); }
  uint32_t back() const {
    return static_cast<uint32_t>(high_ != 0 ? kHalf + std::bit_width(high_) : std::bit_width(low_)) - 1;
  }

  LaneSet operator|(LaneSet other) const { return {low_ | other.low_, high_ | other.high_}; }
  LaneSet operator&(LaneSet other) const { return {low_ & other.low_, high_ & other.high_}; }
  LaneSet operator-(LaneSet other) const { return {low_ & ~other.low_, high_ & ~other.high_}; }
  LaneSet& operator|=(LaneSet other) { return *this = *this | other; }
  LaneSet& operator-=(LaneSet other) { return *this = *this - other; }
  bool operator==(const LaneSet&) const = default;

  // Those of its lanes for which `holds(lane)`.
  template <typename Test>
  LaneSet Where(Test holds) const {
    LaneSet kept;
    for (uint64_t rest = low_; rest != 0; rest &= rest - 1) {
      const int lane = std::countr_zero(rest);
      kept.low_ |= uint64_t{holds(static_cast<uint32_t>(lane))} << lane;
    }
    for (uint64_t rest = high_; rest != 0; rest &= rest - 1) {
      const int lane = std::countr_zero(rest);
      kept.high_ |= uint64_t{holds(kHalf + static_cast<uint32_t>(lane))} << lane;
    }
    return kept;
  }

  // An iterator has a copy, so the set may change meanwhile.
  Iterator begin() const;
  Iterator end() const;

 private:
  static constexpr uint32_t kHalf = kMaxLanes / 2;
  LaneSet(uint64_t low, uint64_t high) : low_(low), high_(high) {}
  uint64_t From(uint32_t lane) const { return (lane < kHalf ? low_ : high_) >> lane % kHalf; }

  uint64_t low_ = 0;
  uint64_t high_ = 0;
};

class LaneSet::Iterator {
 public:
  explicit Iterator(LaneSet rest) : rest_(rest) {}
  uint32_t operator*() const { return rest_.front(); }
  void operator++() {
    if (rest_.low_ != 0) {
      rest_.low_ &= rest_.low_ - 1;
    } else {
      rest_.high_ &= rest_.high_ - 1;
    }
  }
  bool operator==(const Iterator&) const = default;

 private:
  LaneSet rest_;
};

inline LaneSet::Iterator LaneSet::begin() const { return Iterator(*this); }
inline LaneSet::Iterator LaneSet::end() const { return Iterator({}); }

}  // namespace dxilkit::interp
