// Which variables and functions the code of each function mentions, directly or inside constants and initializers.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "absl/status/status.h"
#include "dxilkit/limits.h"
#include "ir/data_layout.h"
#include "ir/module.h"

namespace dxilkit::container::rdat {

// Many functions may share one large constant or callee, so the walks stop at a limit: check status() at the end.
class GlobalUses {
 public:
  GlobalUses(const ir::Module& module, const Limits& limits);

  // Each once, in no particular order.
  std::span<const ir::GlobalId> Of(ir::GlobalId function) const { return uses_[function.index()]; }
  // Of the function and all that it reaches.
  uint32_t GroupSharedBytes(ir::GlobalId function);

  // False past the limit.
  bool Spend(size_t steps) { return (steps_ += steps) <= max_steps_; }
  absl::Status status() const;

 private:
  void Collect(ir::GlobalId function);
  // Queues a global, or a constant that holds one, unless this walk has met it.
  void Reach(ir::Value value);
  void StartWalk() { ++walk_; }

  const ir::Module& module_;
  ir::DataLayout layout_;
  std::vector<bool> holds_global_;  // By constant.
  std::vector<std::vector<ir::GlobalId>> uses_;
  std::vector<uint32_t> constant_walks_;  // The last walk that met each.
  std::vector<uint32_t> global_walks_;
  uint32_t walk_ = 0;
  std::vector<ir::Value> pending_;
  uint64_t steps_ = 0;
  uint64_t max_steps_;
};

}  // namespace dxilkit::container::rdat
