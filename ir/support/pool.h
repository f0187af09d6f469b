// The growing array behind the IR's tables.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <type_traits>
#include <utility>

#include "absl/base/attributes.h"
#include "absl/types/span.h"

namespace dxilkit {

// What pools of all types share, so that growing is compiled once and stays out of hot loops.
class PoolMemory {
 protected:
  PoolMemory() = default;
  PoolMemory(PoolMemory&& other) noexcept { Swap(other); }
  PoolMemory& operator=(PoolMemory&& other) noexcept {
    PoolMemory(std::move(other)).Swap(*this);
    return *this;
  }
  ~PoolMemory() {
    if (data_ != nullptr) ::operator delete(data_);
  }

  // They throw std::bad_alloc past 2^32 elements. Grow at least doubles the room.
  void Reallocate(size_t capacity, size_t element_bytes);
  void Grow(size_t more, size_t element_bytes);
  void Copy(const PoolMemory& other, size_t element_bytes);

  void* data_ = nullptr;
  uint32_t size_ = 0;
  uint32_t capacity_ = 0;

 private:
  void Swap(PoolMemory& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }
};

// A std::vector of plain data that takes two words, appends a run with one check, and whose copies have the exact size.
template <typename T>
class Pool : private PoolMemory {
 public:
  using value_type = T;
  using const_iterator = const T*;

  Pool() = default;
  explicit Pool(size_t count, T value = T()) { assign(count, value); }
  Pool(const Pool& other) : PoolMemory() { *this = other; }
  // It keeps the room that it has.
  Pool& operator=(const Pool& other) {
    if (this != &other) Copy(other, kElementBytes);
    return *this;
  }
  Pool(Pool&&) noexcept = default;
  Pool& operator=(Pool&&) noexcept = default;
  ~Pool() { static_assert(std::is_trivially_copyable_v<T>); }

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() { return static_cast<T*>(data_); }
  const T* data() const { return static_cast<const T*>(data_); }
  T* begin() { return data(); }
  T* end() { return data() + size_; }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }
  T& operator[](size_t index) { return const_cast<T&>(std::as_const(*this)[index]); }
  const T& operator[](size_t index) const {
    assert(index < size_);
    return data()[index];
  }
  T& back() { return (*this)[size_ - 1]; }
  const T& back() const { return (*this)[size_ - 1]; }

  // Adds `count` elements for the caller to fill, and returns the first.
  ABSL_ATTRIBUTE_ALWAYS_INLINE T* Extend(size_t count) {
    if (count > capacity_ - size_) [[unlikely]]
      Grow(count, kElementBytes);
    T* const first = end();
    size_ += static_cast<uint32_t>(count);
    return first;
  }
  ABSL_ATTRIBUTE_ALWAYS_INLINE T& emplace_back(T item) { return *std::construct_at(Extend(1), item); }
  ABSL_ATTRIBUTE_ALWAYS_INLINE void push_back(T item) { emplace_back(item); }
  void CutAt(const T* new_end) { size_ = static_cast<uint32_t>(new_end - data()); }
  void pop_back() { --size_; }

  // `items` may lie inside the pool.
  ABSL_ATTRIBUTE_ALWAYS_INLINE void Append(absl::Span<const T> items) {
    if (items.size() > capacity_ - size_) [[unlikely]]
      return GrowAndAppend(items);
    T* next = end();
    size_ += static_cast<uint32_t>(items.size());
    for (const T& item : items) std::construct_at(next++, item);
  }

  void clear() { size_ = 0; }
  void reserve(size_t count) {
    if (count > capacity_) Reallocate(count, kElementBytes);
  }
  void resize(size_t count, T value = T()) {
    if (count > size_) {
      const size_t more = count - size_;
      std::uninitialized_fill_n(Extend(more), more, value);
    }
    size_ = static_cast<uint32_t>(count);
  }
  void assign(size_t count, T value) {
    clear();
    reserve(count);
    resize(count, value);
  }

 private:
  static constexpr size_t kElementBytes = sizeof(T);  // NOLINT(bugprone-sizeof-expression): T may be a pointer.

  ABSL_ATTRIBUTE_NOINLINE void GrowAndAppend(absl::Span<const T> items) {
    Pool grown;
    grown.Grow(2 * size() + items.size(), kElementBytes);
    if (!empty()) std::memcpy(grown.Extend(size()), data(), size() * kElementBytes);
    std::uninitialized_copy(items.begin(), items.end(), grown.Extend(items.size()));
    *this = std::move(grown);
  }
};

}  // namespace dxilkit
