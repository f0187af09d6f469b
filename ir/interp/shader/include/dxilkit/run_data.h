// What a pixel, vertex or compute shader is run on, and what it gives. See run.h.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dxilkit/buffers.h"
#include "dxilkit/textures.h"

namespace dxilkit {

// A slot is needed only if the run accesses it.
struct BoundResources {
  Buffers buffers;
  // For typed buffers whose format is not their element type.
  std::map<BufferSlot, TexelFormat> buffer_formats;
  std::map<BufferSlot, Texture> textures;
  // The letter is 's', or 'h' for the heap of samplers. These take the place of the root signature's static ones.
  std::map<BufferSlot, Sampler> samplers;
};

struct StageInput {
  // One to four; the rest are as in (0, 0, 0, 1). Those of SV_Position belong to the first pixel.
  std::vector<double> values;
  // In place of values: the pixel's centre, from 0 to 1 across the target.
  bool is_uv = false;
};

// Bytes for a part of a constant buffer. Its other bytes are those that are bound, else random ones or zeros.
struct ConstantSetting {
  BufferSlot slot{.letter = 'b'};
  uint32_t offset = 0;
  std::string bytes;
};

struct RunOptions {
  std::string entry;                              // Which shader of a library; may stay empty if there is only one.
  std::optional<std::array<uint32_t, 3>> groups;  // Of a compute shader; by default one.
  std::optional<std::array<uint32_t, 2>> size;    // Of a pixel shader's target; by default one pixel.
  std::map<std::string, StageInput> inputs;       // By semantic, such as "TEXCOORD1", in either letter case.
  std::vector<ConstantSetting> constants;
  // With a seed, what the shader needs and was not given is made up. Otherwise that is an error.
  std::optional<uint64_t> seed;

  // A power of two from 4 to 128. With 0, what the shader's [WaveSize] asks for, else 32.
  uint32_t wave_size = 0;
  // Instructions, summed over all threads. By default each group, or wave of pixels, may take 2^30.
  std::optional<uint64_t> max_steps;
  // Variables, stacks and values of one group or wave of pixels.
  uint64_t max_memory_bytes = uint64_t{1} << 30;
  bool undefined_is_zero = false;  // As in DispatchOptions.
  // What becomes of float denormals where the shader asks neither to preserve nor to flush them.
  bool keep_denormals = false;

  // The library starts no thread. To use several, give a function that calls `work` on as many as it likes, waits for
  // them all, and passes on any std::bad_alloc. The results are the same without it.
  std::function<void(const std::function<void()>& work)> on_threads;
  // Counts groups or waves of pixels, on the caller's thread.
  std::function<void(uint64_t done, uint64_t total)> on_progress;
};

struct StageOutput {
  std::string semantic;  // With its index, as in "SV_Target0".
  Texture values;        // A texel for each pixel, with 32 bits for each component. What was not written is zero.
};

struct StageOutputs {
  // In either letter case; an index of 0 may be left out. Null if there is none.
  const Texture* Find(std::string_view semantic) const;

  std::vector<StageOutput> list;
  std::vector<uint8_t> is_discarded;  // By pixel, row after row. The outputs of such a pixel are zero.
};

struct CompareOptions {
  // Each has the next seed. One is enough if nothing has to be made up.
  uint32_t rounds = 16;
  // Floats may differ by this part of their size, or of 1 if they are smaller.
  double tolerance = 0;
};

struct Comparison {
  // The first, such as "SV_Target0.y at 3,0: 0.25 against 0.5". Empty if there is none.
  std::string difference;
  uint64_t seed = 0;    // Of the round that shows it.
  uint32_t rounds = 0;  // Those that were compared.
  // Rounds on whose inputs the first shader stopped at a fault, and the first such fault.
  uint32_t skipped_rounds = 0;
  absl::Status skipped_for;
};

}  // namespace dxilkit
