// Running a shader's units of work, with the results that they give one after the other.
//
// With threads, stretches of units run at once, each on a journal, and take effect in their order. From the first that
// fails, or has read what an earlier one wrote, the rest runs on one thread.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "ir/interp/shader/op_runner.h"

namespace dxilkit::interp {

struct Work {
  const Entry* entry = nullptr;
  Rules rules;
  Supply supply;
  uint32_t wave_size = 0;
  uint64_t units = 0;
  uint32_t threads_per_unit = 0;
  std::function<std::unique_ptr<Stage>(OpRunner&)> make_stage;
};

absl::Status RunUnits(const Work& work, const RunOptions& options);

}  // namespace dxilkit::interp
