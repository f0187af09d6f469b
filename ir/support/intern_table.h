// A hash set of pool indices. The pool holds the contents, so a module copies without fixing up pointers.
#pragma once

#include <cstdint>
#include <string_view>

#include "ir/support/pool.h"

namespace dxilkit {

class Hasher {
 public:
  Hasher& Add(uint64_t word) {
    state_ = (state_ ^ word) * 0x9E3779B97F4A7C15;
    state_ ^= state_ >> 32;
    return *this;
  }
  Hasher& Add(uint32_t high, uint32_t low) { return Add(uint64_t{high} << 32 | low); }
  Hasher& AddBytes(std::string_view bytes);
  uint32_t Finish() const { return static_cast<uint32_t>(state_ * 0xD6E8FEB86659FD93 >> 32); }

 private:
  // Its address varies between runs, so that an input cannot be prepared to collide.
  static const char kSeed;
  uint64_t state_ = reinterpret_cast<uintptr_t>(&kSeed);
};

class InternTable {
 public:
  static constexpr uint32_t kAbsent = UINT32_MAX;

  // `equals(index)` compares a candidate with what is wanted.
  template <typename Equals>
  uint32_t Find(uint32_t hash, Equals equals) const {
    return slots_.empty() ? kAbsent : slots_[Probe(hash, equals)].index;
  }

  // Returns the index of an equal entry, or records and returns `next_index`, which the caller then fills.
  template <typename Equals>
  uint32_t FindOrInsert(uint32_t hash, uint32_t next_index, Equals equals) {
    if (size_t{size_} * 3 >= slots_.size() * 2) Grow();
    Slot& slot = slots_[Probe(hash, equals)];
    if (slot.index == kAbsent) {
      slot = {hash, next_index};
      ++size_;
    }
    return slot.index;
  }

  void Reserve(size_t entries);
  void Clear();

 private:
  struct Slot {
    uint32_t hash = 0;
    uint32_t index = kAbsent;
  };

  template <typename Equals>
  size_t Probe(uint32_t hash, Equals equals) const {
    const size_t mask = slots_.size() - 1;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
      const Slot slot = slots_[at];
      if (slot.index == kAbsent || (slot.hash == hash && equals(slot.index))) return at;
    }
  }
  void Grow();
  void Rehash(size_t slot_count);

  Pool<Slot> slots_;
  uint32_t size_ = 0;
};

}  // namespace dxilkit
