// Typed 32-bit ids, and tables indexed by them.
#pragma once

#include <compare>
#include <cstdint>
#include <utility>
#include <vector>

#include "ir/support/pool.h"

namespace dxilkit {

// An index into one pool. The default id names nothing and tests false.
template <typename Tag>
class Id {
 public:
  constexpr Id() = default;
  constexpr explicit Id(uint32_t index) : index_(index) {}

  constexpr uint32_t index() const { return index_; }
  constexpr explicit operator bool() const { return index_ != kNone; }
  friend constexpr auto operator<=>(Id, Id) = default;

  template <typename Hash>
  friend Hash AbslHashValue(Hash state, Id id) {
    return Hash::combine(std::move(state), id.index_);
  }

 private:
  static constexpr uint32_t kNone = UINT32_MAX;
  uint32_t index_ = kNone;
};

// The id that the next element of `pool` will have.
template <typename IdType, typename List>
IdType NextId(const List& pool) {
  return IdType(static_cast<uint32_t>(pool.size()));
}

// An optional fact about each id. It takes no memory until one is set; the rest read as T().
template <typename IdType, typename T>
class SideTable {
 public:
  T Get(IdType id) const { return id.index() < entries_.size() ? entries_[id.index()] : T(); }

  void Set(IdType id, T value) {
    if (id.index() >= entries_.size()) {
      if (value == T()) return;
      entries_.resize(size_t{id.index()} + 1);
    }
    entries_[id.index()] = value;
  }

  // True only if nothing is set.
  bool empty() const { return entries_.empty(); }
  void Clear() { entries_.clear(); }
  void Reserve(size_t ids) { entries_.reserve(ids); }
  // By id; those past its end are not set.
  absl::Span<const T> entries() const { return entries_; }

  auto begin() { return entries_.begin(); }
  auto end() { return entries_.end(); }

 private:
  Pool<T> entries_;
};

}  // namespace dxilkit
