// What a compute shader is run on, and how. See compute.h.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace dxilkit {

// Each element of an array of resources has its own.
struct BufferSlot {
  // "t0", "u1,space2", "b0", or "heap7" for ResourceDescriptorHeap[7].
  static absl::StatusOr<BufferSlot> Parse(std::string_view text);
  friend auto operator<=>(const BufferSlot&, const BufferSlot&) = default;

  char letter = 'u';  // 't', 'u', 'b', or 'h' for the heap.
  uint32_t number = 0;
  uint32_t space = 0;
};

struct Buffer {
  std::string bytes;     // A typed buffer holds its element type's components, tightly packed.
  uint32_t counter = 0;  // The hidden counter of a structured UAV.
};
using Buffers = std::map<BufferSlot, Buffer>;

struct DispatchOptions {
  std::array<uint32_t, 3> groups{1, 1, 1};
  // A power of two from 4 to 128. With 0, what the shader's [WaveSize] asks for, else 32.
  uint32_t wave_size = 0;
  // Instructions, summed over all threads.
  uint64_t max_steps = uint64_t{1} << 30;
  // Variables, stacks and values of one thread group.
  uint64_t max_memory_bytes = uint64_t{1} << 30;
  // Memory that was never written, and `undef`, read as zero. Otherwise it is an error when such a value decides a
  // branch or an address or is written to a buffer.
  bool undefined_is_zero = false;
  // Which compute shader of a library; may stay empty if there is only one.
  std::string entry;
};

}  // namespace dxilkit
