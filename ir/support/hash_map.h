// Hash containers for the library. Abseil's are left corrupt when an allocation fails, and running out of memory must
// be an error for our embedders. These also iterate in an order that depends only on the insertions and erasures made.
// As with abseil's, inserting or erasing invalidates iterators and references.
#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/hash/hash.h"
#include "ir/support/pool.h"

namespace dxilkit {

template <typename Key, typename Mapped>
class HashMap {
 public:
  using Entry = std::pair<Key, Mapped>;
  using key_type = Key;
  using iterator = Entry*;
  using const_iterator = const Entry*;

  size_t size() const { return entries_.size(); }
  bool empty() const { return entries_.empty(); }
  iterator begin() { return entries_.data(); }
  iterator end() { return begin() + size(); }
  const_iterator begin() const { return entries_.data(); }
  const_iterator end() const { return begin() + size(); }

  iterator find(const Key& key) { return begin() + IndexOf(key); }
  const_iterator find(const Key& key) const { return begin() + IndexOf(key); }
  bool contains(const Key& key) const { return IndexOf(key) != size(); }
  // The key must be present.
  const Mapped& at(const Key& key) const {
    assert(contains(key));
    return find(key)->second;
  }
  Mapped& at(const Key& key) { return const_cast<Mapped&>(std::as_const(*this).at(key)); }

  // Leaves an existing entry as it is. The flag says whether the entry is new.
  template <typename... Arguments>
  std::pair<iterator, bool> try_emplace(const Key& key, Arguments&&... arguments) {
    if (2 * size() >= slots_.size()) Rehash(std::max(kLeastSlots, 2 * slots_.size()));
    const uint32_t hash = HashOf(key);
    Slot& slot = slots_[Probe(key, hash)];
    if (slot.index != kAbsent) return {begin() + slot.index, false};
    if (entries_.capacity() == 0) entries_.reserve(kLeastSlots / 2);
    entries_.emplace_back(std::piecewise_construct, std::forward_as_tuple(key),
                          std::forward_as_tuple(std::forward<Arguments>(arguments)...));
    slot = {hash, static_cast<uint32_t>(size() - 1)};
    return {end() - 1, true};
  }
  std::pair<iterator, bool> emplace(const Key& key, Mapped mapped) { return try_emplace(key, std::move(mapped)); }
  Mapped& operator[](const Key& key) { return try_emplace(key).first->second; }

  // The last entry takes the erased one's place.
  void erase(iterator entry) {
    const auto index = static_cast<uint32_t>(entry - begin());
    Vacate(Probe(entry->first, HashOf(entry->first)));
    if (index != size() - 1) {
      slots_[Probe(entries_.back().first, HashOf(entries_.back().first))].index = index;
      *entry = std::move(entries_.back());
    }
    entries_.pop_back();
  }
  size_t erase(const Key& key) {
    const iterator entry = find(key);
    if (entry == end()) return 0;
    erase(entry);
    return 1;
  }

  // Erases the entry, and returns what it held.
  std::optional<Mapped> Take(const Key& key) {
    const iterator entry = find(key);
    if (entry == end()) return std::nullopt;
    std::optional<Mapped> taken = std::move(entry->second);
    erase(entry);
    return taken;
  }

  // Takes time in proportion to the entries, not to the most that there ever were.
  void clear() {
    entries_.clear();
    slots_.clear();
  }
  void reserve(size_t count) {
    entries_.reserve(count);
    if (2 * count > slots_.size()) Rehash(std::bit_ceil(2 * count));
  }

 private:
  static constexpr uint32_t kAbsent = UINT32_MAX;
  static constexpr size_t kLeastSlots = 16;
  struct Slot {
    uint32_t hash = 0;
    uint32_t index = kAbsent;
  };

  static uint32_t HashOf(const Key& key) { return static_cast<uint32_t>(absl::Hash<Key>()(key)); }
  size_t Wrap(size_t at) const { return at & (slots_.size() - 1); }

  // The slot that holds `key`, or the free one where it belongs.
  size_t Probe(const Key& key, uint32_t hash) const {
    size_t at = Wrap(hash);
    while (slots_[at].index != kAbsent && !(slots_[at].hash == hash && entries_[slots_[at].index].first == key))
      at = Wrap(at + 1);
    return at;
  }
  size_t IndexOf(const Key& key) const {
    return empty() ? 0 : std::min<size_t>(slots_[Probe(key, HashOf(key))].index, size());
  }

  // Moves later slots of the run back, so that no search stops early at the hole.
  void Vacate(size_t hole) {
    for (size_t at = Wrap(hole + 1); slots_[at].index != kAbsent; at = Wrap(at + 1)) {
      if (Wrap(at - slots_[at].hash) >= Wrap(at - hole)) slots_[std::exchange(hole, at)] = slots_[at];
    }
    slots_[hole] = Slot();
  }

  void Rehash(size_t slot_count) {
    const Pool<Slot> old = std::exchange(slots_, Pool<Slot>(slot_count));
    for (const Slot slot : old) {
      if (slot.index == kAbsent) continue;
      size_t at = Wrap(slot.hash);
      while (slots_[at].index != kAbsent) at = Wrap(at + 1);
      slots_[at] = slot;
    }
  }

  std::vector<Entry> entries_;
  Pool<Slot> slots_;
};

template <typename Key>
class HashSet {
 public:
  size_t size() const { return map_.size(); }
  bool empty() const { return map_.empty(); }
  bool contains(const Key& key) const { return map_.contains(key); }
  // Whether the key is new.
  bool insert(const Key& key) { return map_.try_emplace(key).second; }
  void erase(const Key& key) { map_.erase(key); }
  void clear() { map_.clear(); }

 private:
  struct Nothing {};
  HashMap<Key, Nothing> map_;
};

}  // namespace dxilkit
