// Running a compute shader on the CPU. A const module may be run from several threads at once, each with its own
// buffers.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <string>

#include "absl/status/status.h"
#include "ir/dxil/metadata/enums.h"
#include "ir/module.h"

namespace dxilkit::interp {

// A register, such as t3 in space 1. Each element of an array of resources has its own.
struct Register {
  dxil::ResourceClass resource_class = dxil::ResourceClass::kUAV;
  uint32_t number = 0;
  uint32_t space = 0;
  // `number` is an index into ResourceDescriptorHeap, and the other fields keep their defaults.
  bool is_heap = false;
  auto operator<=>(const Register&) const = default;
};

struct Buffer {
  // A typed buffer holds its element type's components, tightly packed. The size never changes.
  std::string bytes;
  // The hidden counter of a structured UAV.
  uint32_t counter = 0;
};
using Buffers = std::map<Register, Buffer>;

struct DispatchOptions {
  std::array<uint32_t, 3> groups{1, 1, 1};
  // A power of two from 4 to 128. With 0, what the shader's [WaveSize] asks for, else 32.
  uint32_t wave_size = 0;
  // Instructions, summed over all threads of the dispatch.
  uint64_t max_steps = uint64_t{1} << 30;
  // Variables, stacks and values of one thread group.
  uint64_t max_memory_bytes = uint64_t{1} << 30;
  // Memory that was never written, and `undef`, read as zero. Otherwise it is an error when such a value decides a
  // branch or an address or is written to a buffer.
  bool undefined_is_zero = false;
  // Which compute shader of a library; may stay empty if there is only one.
  std::string entry;
};

// Runs all groups, one after the other, on a module that passes ir::Verify. A register needs a buffer only if the
// shader accesses it. Errors name the instruction and the thread; the buffers then hold what had been written so far.
absl::Status Dispatch(const ir::Module& module, const DispatchOptions& options, Buffers& buffers);

}  // namespace dxilkit::interp
