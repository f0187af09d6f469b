// The DXIL operations that take a texture and a sampler: samples, gathers, levels of detail and sampler feedback.
#pragma once

#include <cstdint>

#include "absl/status/status.h"
#include "ir/dxil/ops/ops.h"
#include "ir/interp/shader/bindings.h"
#include "ir/interp/wave.h"

namespace dxilkit::interp {

// Where an operation has each argument, counting from the opcode; 0 if it has none.
struct SampleArguments {
  static bool AreOf(const dxil::OpInfo& op);
  static SampleArguments Of(const dxil::OpInfo& op);

  // All before `coordinates` are handles, and the last two of them the texture and the sampler.
  uint32_t coordinates = 0;
  uint32_t offsets = 0;
  uint32_t offset_count = 0;
  uint32_t reference = 0;
  uint32_t bias = 0;
  uint32_t level = 0;
  uint32_t gradients = 0;
  uint32_t clamp = 0;
  uint32_t channel = 0;
};

// Performs the wave's step in lanes that have the same handles.
absl::Status Sample(const dxil::OpInfo& op, const SampleArguments& arguments, Wave& wave, LaneSet lanes,
                    Bindings& bindings, Program& program);

}  // namespace dxilkit::interp
