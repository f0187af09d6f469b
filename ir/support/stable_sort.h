// A stable sort with one copy of its code. Each use of std::stable_sort adds several kilobytes to the library.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <vector>

#include "absl/functional/function_ref.h"

namespace dxilkit {

// The numbers below `count`, in order.
std::vector<uint32_t> StableOrder(size_t count, absl::FunctionRef<bool(uint32_t, uint32_t)> is_before);

template <typename Iterator, typename IsBefore>
void StableSort(Iterator first, Iterator end, IsBefore is_before) {
  if (std::is_sorted(first, end, is_before)) return;
  std::vector<std::iter_value_t<Iterator>> items(std::make_move_iterator(first), std::make_move_iterator(end));
  for (const uint32_t index :
       StableOrder(items.size(), [&](uint32_t a, uint32_t b) { return is_before(items[a], items[b]); })) {
    *first++ = std::move(items[index]);
  }
}

template <typename Items, typename KeyOf>
void StableSortBy(Items& items, KeyOf key_of) {
  StableSort(items.begin(), items.end(), [&](const auto& a, const auto& b) { return key_of(a) < key_of(b); });
}

}  // namespace dxilkit
