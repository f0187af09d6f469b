#include "ir/support/stable_sort.h"

#include <numeric>

namespace dxilkit {

std::vector<uint32_t> StableOrder(size_t count, absl::FunctionRef<bool(uint32_t, uint32_t)> is_before) {
  std::vector<uint32_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), is_before);
  return order;
}

}  // namespace dxilkit
