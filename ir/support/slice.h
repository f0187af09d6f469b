// Runs of elements inside a growing pool.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <vector>

#include "absl/base/attributes.h"
#include "absl/types/span.h"
#include "ir/support/pool.h"

namespace dxilkit {

struct Range {
  uint32_t start = 0;
  uint32_t size = 0;
};

// A view by index, so it and its iterators stay valid while the pool grows. It converts to absl::Span, which does not.
template <typename T>
class Slice {
 public:
  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = T;
    using difference_type = std::ptrdiff_t;
    using pointer = const T*;
    using reference = T;

    Iterator() = default;
    Iterator(const Pool<T>* pool, uint32_t index) : pool_(pool), index_(index) {}
    T operator*() const { return (*pool_)[index_]; }
    Iterator& operator++() {
      ++index_;
      return *this;
    }
    Iterator operator++(int) { return {pool_, index_++}; }
    bool operator==(const Iterator& other) const { return index_ == other.index_; }

   private:
    const Pool<T>* pool_ = nullptr;
    uint32_t index_ = 0;
  };
  using value_type = T;
  using const_iterator = Iterator;

  Slice(const Pool<T>& pool, Range range) : pool_(&pool), range_(range) {}

  size_t size() const { return range_.size; }
  bool empty() const { return range_.size == 0; }
  T operator[](size_t index) const {
    assert(index < range_.size);
    return (*pool_)[range_.start + index];
  }
  T back() const { return (*this)[size() - 1]; }
  Iterator begin() const { return {pool_, range_.start}; }
  Iterator end() const { return {pool_, range_.start + range_.size}; }
  Slice DropFront(uint32_t count) const { return {*pool_, {range_.start + count, range_.size - count}}; }

  const T* data() const { return pool_->data() + range_.start; }
  absl::Span<const T> span() const { return {data(), size()}; }
  std::vector<T> ToVector() const { return {data(), data() + size()}; }

 private:
  const Pool<T>* pool_;
  Range range_;
};

// `items` may lie inside `pool`.
template <typename T>
ABSL_ATTRIBUTE_ALWAYS_INLINE inline Range AppendRange(Pool<T>& pool, absl::Span<const T> items) {
  const Range range{static_cast<uint32_t>(pool.size()), static_cast<uint32_t>(items.size())};
  pool.Append(items);
  return range;
}

}  // namespace dxilkit
