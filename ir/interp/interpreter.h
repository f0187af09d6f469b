// Calling one function of a module, modern or legal, in the reference interpreter. It is the judge of the passes, so it
// shares no code with the folder, and it reports what LLVM leaves undefined instead of picking a value.
#pragma once

#include <cstdint>
#include <string_view>

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "ir/module.h"

namespace dxilkit::interp {

struct CallOptions {
  uint64_t max_steps = uint64_t{1} << 26;
  uint64_t max_memory_bytes = uint64_t{1} << 30;
  // What `freeze` makes of undefined bits. A result that changes with it depends on a free choice.
  uint64_t frozen_bits = 0;
};

// Parameters and result are integers or floats of up to 64 bits, passed as bit patterns; void gives 0. Variables start
// from their initializers at each call. Undefined behaviour, and a result with poison or undefined bits, are errors
// that name the instruction. The module must pass ir::Verify.
absl::StatusOr<uint64_t> Call(const ir::Module& module, std::string_view function, absl::Span<const uint64_t> arguments,
                              const CallOptions& options = {});

}  // namespace dxilkit::interp
