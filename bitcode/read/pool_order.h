// Finds out whether a module's constant pools were written in order of first use, which its bitcode does not state.
#pragma once

#include <span>
#include <vector>

#include "bitcode/read/reader_state.h"

namespace dxilkit::bitcode {

// A sorted pool gives itself away within a few constants, after which nothing more is looked at.
class PoolOrderObserver {
 public:
  explicit PoolOrderObserver(const ir::Module& module) : module_(module) {}

  // `values` may include globals and locals, which are passed over.
  void ObserveModule(std::span<const TypedValue> values, std::span<const ir::Value> wrapped_by_metadata);
  void ObserveBody(std::span<const TypedValue> values, const ir::Function& body);

  // Some pool had an order to speak of, and every pool was in order of first use.
  bool found_unsorted() const { return matches_ && saw_several_; }

 private:
  void StartPool(std::span<const TypedValue> values);
  void Meet(ir::Value value);

  const ir::Module& module_;
  Pool<ir::Value> pool_;
  size_t next_ = 0;
  Pool<bool> is_met_;  // By constant.
  bool matches_ = true;
  bool saw_several_ = false;
};

}  // namespace dxilkit::bitcode
