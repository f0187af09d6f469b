// What dxil-run's command line asks for, before any shader gives its names a meaning.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dxilkit/run.h"
#include "tools/cli/command_line.h"
#include "tools/run/pictures.h"

namespace dxilkit::cli {

inline constexpr std::string_view kCounterWord = "counter";

struct RunFlags {
  void Declare(Command& command);

  std::string groups, size, seed, max_steps, entry, other, rounds, tolerance;
  uint64_t wave_size = 0;
  bool undefined_is_zero = false;
  bool keep_denormals = false;
  std::vector<std::string> stage_inputs, inputs, zeros, counters, textures, samplers, formats, constants, outputs,
      prints;
};

// NAME=VALUE, where the name is a register, a resource or a semantic.
template <typename Value>
struct Named {
  std::string name;
  Value value;
};

struct RunPlan {
  struct BufferSource {
    std::string file;  // Empty for zeros.
    std::string bytes;
    size_t zeros = 0;
  };
  struct TextureSource {
    std::string file;  // Empty for a colour, whose sizes are in the picture.
    Texture::Color color{0, 0, 0, 1};
    Picture picture;
  };
  struct Print {
    std::string type;
    uint64_t count = UINT64_MAX;
  };

  // Fails with the cause of bad usage.
  static absl::StatusOr<RunPlan> Parse(const RunFlags& flags);
  absl::Status ReadFiles();

  RunOptions options;
  std::vector<Named<BufferSource>> buffers;
  std::vector<Named<uint32_t>> counters;
  std::vector<Named<TextureSource>> textures;
  std::vector<Named<Sampler>> samplers;
  std::vector<Named<FormatFacts>> formats;
  std::vector<Named<std::string>> constants;
  std::vector<Named<std::string>> outputs;
  std::vector<Named<Print>> prints;
  std::string other_file;  // To compare with.
  std::string other_bytes;
  CompareOptions compare;
};

}  // namespace dxilkit::cli
