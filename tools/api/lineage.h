// Telling the ids of one shader from those of another. Each id carries the mark that its shader had when it was given
// out. Every change adds a mark, so a copy accepts the ids from before it was made, and none from after.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <tuple>
#include <vector>

#include "absl/hash/hash.h"

namespace dxilkit::detail {

class Lineage {
 public:
  // That of the default ids, and of the types that are the same in every shader.
  static constexpr uint32_t kUnmarked = 0;

  Lineage() { Extend(); }

  uint32_t mark() const { return marks_.back(); }
  bool Has(uint32_t mark) const { return std::find(marks_.rbegin(), marks_.rend(), mark) != marks_.rend(); }

  void Extend() {
    marks_.push_back(kUnmarked);
    Renew();
  }
  // Voids the ids that were given out since Extend. There is no global counter; no two lineages share both their
  // address and the time.
  void Renew() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
    const std::tuple seed(marks_.data(), now, marks_.size(), marks_.back());
    marks_.back() = std::max(static_cast<uint32_t>(absl::Hash<decltype(seed)>()(seed)), kUnmarked + 1);
  }

 private:
  std::vector<uint32_t> marks_;
};

}  // namespace dxilkit::detail
