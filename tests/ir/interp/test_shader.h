// Small compute shaders around a few lines of code.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "ir/interp/shader/run.h"

namespace dxilkit::testing {

using Words = std::vector<uint32_t>;

// The code may use %id, the flattened thread id, and the handles %raw (u0), %pairs (u1: structured, 8 bytes), %typed
// (u2: two floats), %input (t0: raw), %constants (b0) and %texture (t1). `H` stands for the type of a handle.
struct TestShader {
  std::string_view code;
  std::string_view threads = "i32 1, i32 1, i32 1";
  std::string_view globals;
  std::string_view properties;  // More tags of the entry point, each after a comma.
};

absl::StatusOr<ir::Module> ModuleOf(const TestShader& shader);
absl::Status Dispatch(const TestShader& shader, Buffers& buffers, const DispatchOptions& options = {});
// The code defines %r, an i32, which each thread writes to its word of u0.
absl::StatusOr<Words> ResultsOf(TestShader shader, size_t thread_count, const DispatchOptions& options = {},
                                Buffers buffers = {});

inline BufferSlot Uav(uint32_t number) { return {.number = number}; }
std::string BytesOf(const Words& words);
Words WordsOf(std::string_view bytes);

}  // namespace dxilkit::testing
