// Finding the loads, or the stores, of neighbouring bytes that may run as one. Loads move up to the first of them, and
// stores down to the last.
#pragma once

#include <cstdint>
#include <vector>

#include "absl/functional/function_ref.h"
#include "passes/legalize/memory/words.h"
#include "passes/memory/memory_uses.h"

namespace dxilkit::passes {

struct WordRun {
  WordAccess bytes;
  std::vector<const Access*> members;
  const Access* place = nullptr;  // Where all of them run.
};

// Among the accesses of one function to the objects that `is_in_words` accepts, by index. Each run has several members,
// and some member that is not an aligned word.
std::vector<WordRun> FindWordRuns(const StorageRules& rules, const MemoryUses& uses, const FunctionUses& function,
                                  absl::FunctionRef<bool(uint32_t object)> is_in_words);

}  // namespace dxilkit::passes
