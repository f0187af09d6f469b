// Running a pixel, vertex or compute shader on the CPU. docs/running.md says what it computes.
//
// Ownership: the caller owns the resources. They change in place, and gain those that a seed has made up.
// Errors: they name the instruction and the thread or pixel. The resources then hold what had been written so far.
// Threads: several may run one Shader at once, each with its own resources.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "dxilkit/run_data.h"
#include "dxilkit/shader.h"

namespace dxilkit {

namespace detail {
struct NamesState;
}  // namespace detail

// A compute shader has no outputs but its resources.
absl::StatusOr<StageOutputs> RunShader(const Shader& shader, const RunOptions& options, BoundResources& resources);

// Runs both on copies of the same resources, with random ones for whatever is not given, and compares their outputs and
// all that they write. A pixel shader's target has 16 by 16 pixels unless the options say otherwise.
absl::StatusOr<Comparison> CompareShaders(const Shader& first, const Shader& second, const RunOptions& options = {},
                                          const BoundResources& resources = {}, const CompareOptions& compare = {});

// From what a shader's source calls things to slots and bytes. It keeps no reference to the shader.
class ShaderNames {
 public:
  static absl::StatusOr<ShaderNames> Of(const Shader& shader);
  // "t0", "s1,space2" or "heap7".
  static std::optional<BufferSlot> ParseRegister(std::string_view text);

  // A register, or a name such as "scene" or "layers[2]".
  absl::StatusOr<BufferSlot> SlotOf(std::string_view resource) const;
  // True for all of the heap.
  bool Declares(const BufferSlot& slot) const;
  // One that holds the slot's element type without loss; four floats if that is not known.
  TexelFormat FormatOf(const BufferSlot& slot) const;
  // `member` is like "Post.exposure", "exposure" or "Lights.spot[1].color", and `values` like "1,0.5,0": all components
  // of a scalar or vector, a matrix row by row, or one or more elements of an array. Without reflection, "b0+12" names
  // a byte, from which each value takes a word: a float if the shader reads one there or it has a point.
  absl::StatusOr<std::vector<ConstantSetting>> Set(std::string_view member, std::string_view values) const;

 private:
  ShaderNames() = default;

  std::shared_ptr<const detail::NamesState> state_;
};

}  // namespace dxilkit
