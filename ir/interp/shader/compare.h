// Running two shaders on the same inputs, to find the first output that differs.
#pragma once

#include <array>

#include "absl/functional/function_ref.h"
#include "ir/interp/shader/run.h"

namespace dxilkit::interp {

// `blame` says which of the two, 0 or 1, a failure is of.
absl::StatusOr<Comparison> Compare(const std::array<const Runnable*, 2>& shaders, RunOptions options,
                                   const BoundResources& resources, const CompareOptions& compare,
                                   absl::FunctionRef<absl::Status(size_t, const absl::Status&)> blame);

}  // namespace dxilkit::interp
