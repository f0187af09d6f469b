// The fuzz targets: for each way into the library, what must hold of any input, how to mutate one, and its seeds.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dxilkit/limits.h"
#include "tests/fuzz/mutators.h"

namespace dxilkit::fuzz {

// Small enough that a sanitized build reaches each limit quickly.
inline constexpr Limits kFuzzLimits{
    .max_decoded_operands = 1 << 20, .max_printed_bytes = 1 << 23, .max_pass_growth = 1 << 15};

struct Target {
  std::string_view name;
  // Aborts if a property fails. Returns whether the library accepted the input.
  bool (*run)(std::string_view input, const Limits& limits);
  void (*mutate)(std::string& input, Mutator& mutator);
  // The inputs that can be made of a file of any kind.
  std::vector<std::string> (*seeds_from)(std::string_view file);
};

std::span<const Target> AllTargets();
// Null if there is none.
const Target* FindTarget(std::string_view name);

}  // namespace dxilkit::fuzz
