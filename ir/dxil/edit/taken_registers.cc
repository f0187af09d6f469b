#include "ir/dxil/edit/taken_registers.h"

#include <algorithm>
#include <iterator>

namespace dxilkit::dxil {

void TakenRegisters::Take(uint32_t first, uint32_t last) {
  auto after = runs_.upper_bound(last);
  while (after != runs_.begin() && uint64_t{std::prev(after)->second} + 1 >= first) {
    first = std::min(first, std::prev(after)->first);
    last = std::max(last, std::prev(after)->second);
    after = runs_.erase(std::prev(after));
  }
  runs_.emplace_hint(after, first, last);
}

bool TakenRegisters::HasAnyOf(uint32_t first, uint32_t last) const {
  const auto after = runs_.upper_bound(last);
  return after != runs_.begin() && std::prev(after)->second >= first;
}

uint64_t TakenRegisters::FirstFree(uint32_t count) {
  uint64_t& free = first_free_[count];
  auto run = runs_.upper_bound(static_cast<uint32_t>(std::min<uint64_t>(free, UINT32_MAX)));
  if (run != runs_.begin()) --run;
  for (; run != runs_.end() && free + count > run->first; ++run) free = std::max(free, uint64_t{run->second} + 1);
  return free;
}

}  // namespace dxilkit::dxil
