// memcpy, memmove and memset as loads and stores of the types that the memory holds.
#pragma once

#include <functional>

#include "absl/functional/function_ref.h"
#include "passes/memory/storage_rules.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

struct ExpansionOptions {
  // Leaves those alone that need a loop, and moves pointers as pointers, not as their bits.
  bool is_for_promotion = false;
  // A call with a side whose root this accepts is written out up to a far greater length.
  std::function<bool(ir::GlobalId function, ir::Value root)> avoids_loops_for;
};

// The calls of which `wants` accepts the destination or source. Returns whether there was one.
absl::StatusOr<bool> ExpandBulkIntrinsics(const StorageRules& rules, PassContext& context,
                                          absl::FunctionRef<bool(ir::GlobalId function, ir::Value root)> wants,
                                          const ExpansionOptions& options = {});

}  // namespace dxilkit::passes
