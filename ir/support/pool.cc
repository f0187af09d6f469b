#include "ir/support/pool.h"

#include <new>

namespace dxilkit {

void PoolMemory::Reallocate(size_t capacity, size_t element_bytes) {
  if (capacity > UINT32_MAX || uint64_t{capacity} * element_bytes > SIZE_MAX / 2) throw std::bad_alloc();
  const size_t bytes = capacity * element_bytes;
  void* const grown = ::operator new(bytes);
  if (data_ != nullptr) {
    std::memcpy(grown, data_, size_ * element_bytes);
    ::operator delete(data_);
  }
  data_ = grown;
  capacity_ = static_cast<uint32_t>(capacity);
}

ABSL_ATTRIBUTE_NOINLINE void PoolMemory::Grow(size_t more, size_t element_bytes) {
  constexpr size_t kLeastCapacity = 16;
  Reallocate(std::max({size_ + more, 2 * size_t{size_}, kLeastCapacity}), element_bytes);
}

void PoolMemory::Copy(const PoolMemory& other, size_t element_bytes) {
  if (other.size_ > capacity_) Reallocate(other.size_, element_bytes);
  size_ = other.size_;
  if (size_ != 0) std::memcpy(data_, other.data_, size_ * element_bytes);
}

}  // namespace dxilkit
