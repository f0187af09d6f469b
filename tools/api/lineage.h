// Telling the ids of one shader from those of another. Each id carries the mark that its shader had when it was given
// out. Every change adds a mark, so a copy accepts the ids from before it was made, and none from after.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <tuple>

#include "absl/hash/hash.h"
#include "ir/support/hash_map.h"

namespace dxilkit::detail {

class Lineage {
 public:
  // That of the default ids, and of the types that are the same in every shader.
  static constexpr uint32_t kUnmarked = 0;

  Lineage() { Renew(); }

  uint32_t mark() const { return mark_; }
  bool Has(uint32_t mark) const { return mark == mark_ || earlier_->contains(mark); }

  void Extend() {
    earlier_ = std::make_shared<HashSet<uint32_t>>(*earlier_);
    earlier_->insert(mark_);
    Renew();
  }
  // Voids the ids that were given out since Extend. There is no global counter; no two lineages that are renewed share
  // both the address of their marks and the time.
  void Renew() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
    const std::tuple seed(earlier_.get(), now, mark_);
    mark_ = std::max(static_cast<uint32_t>(absl::Hash<decltype(seed)>()(seed)), kUnmarked + 1);
  }

 private:
  uint32_t mark_ = kUnmarked;
  // Copies share them, since each Code has one.
  std::shared_ptr<HashSet<uint32_t>> earlier_ = std::make_shared<HashSet<uint32_t>>();
};

}  // namespace dxilkit::detail
