#include "ir/support/intern_table.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace dxilkit {

const char Hasher::kSeed = 0;

Hasher& Hasher::AddBytes(std::string_view bytes) {
  uint64_t word = 0;
  Add(bytes.size());
  if (bytes.size() < sizeof word) {
    for (const char byte : bytes) word = word << 8 | static_cast<uint8_t>(byte);
    return Add(word);
  }
  const size_t last = bytes.size() - sizeof word;
  for (size_t at = 0; at < last; at += sizeof word) {
    std::memcpy(&word, bytes.data() + at, sizeof word);
    Add(word);
  }
  std::memcpy(&word, bytes.data() + last, sizeof word);
  return Add(word);
}

void InternTable::Reserve(size_t entries) {
  const size_t slot_count = std::bit_ceil(entries * 3 / 2 + 2);
  if (slot_count > slots_.size()) Rehash(slot_count);
}

void InternTable::Clear() {
  std::fill(slots_.begin(), slots_.end(), Slot());
  size_ = 0;
}

void InternTable::Grow() { Rehash(std::max<size_t>(32, slots_.size() * 2)); }

void InternTable::Rehash(size_t slot_count) {
  const Pool<Slot> old = std::exchange(slots_, Pool<Slot>(slot_count));
  for (const Slot slot : old) {
    if (slot.index != kAbsent) slots_[Probe(slot.hash, [](uint32_t) { return false; })] = slot;
  }
}

}  // namespace dxilkit
