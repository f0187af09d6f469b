// A growing pool whose elements never move. Unlike a std::deque, it is moved without allocating.
#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace dxilkit {

template <typename T>
class StablePool {
 public:
  StablePool() = default;
  StablePool(const StablePool& other) {
    elements_.reserve(other.size());
    for (const std::unique_ptr<T>& element : other.elements_) elements_.push_back(std::make_unique<T>(*element));
  }
  StablePool& operator=(const StablePool& other) { return *this = StablePool(other); }
  StablePool(StablePool&&) noexcept = default;
  StablePool& operator=(StablePool&&) noexcept = default;

  size_t size() const { return elements_.size(); }
  const T& operator[](size_t index) const { return *elements_[index]; }
  T& operator[](size_t index) { return *elements_[index]; }
  void push_back(T&& element) { elements_.push_back(std::make_unique<T>(std::move(element))); }

 private:
  std::vector<std::unique_ptr<T>> elements_;
};

}  // namespace dxilkit
