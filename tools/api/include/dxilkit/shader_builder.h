// Making a shader or a library from nothing: declare its inputs, outputs and resources and emit its code with the
// members of Editor, and get a Shader that saves as a signed container. Signatures are packed as DXC packs them, and
// all metadata is derived.
//
// Ownership: a builder owns its shader until Finish. Errors: as in editor.h; Finish reports the first fault.
// Threads: one at a time.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "dxilkit/editor.h"
#include "dxilkit/shader.h"

namespace dxilkit {

struct StageDescription {
  std::string profile;         // Such as "ps_6_0", "ms_6_5" or "lib_6_6". From 6.6 on, handles are annotated.
  std::string entry = "main";  // A library gets its entry points from AddEntryPoint.
  std::array<uint32_t, 3> thread_counts{1, 1, 1};  // Compute, mesh and amplification shaders.
  bool native_16bit = false;                       // From 6.2 on.
  std::string validator_version;                   // Empty means 1.8, or the least that the shader model needs.
  std::string root_signature;                      // In HLSL's syntax; may be empty.
  Limits limits;
  StageProperties properties;
};

class ShaderBuilder : public Editor {
 public:
  // The insertion point starts in the entry point's first block.
  explicit ShaderBuilder(const StageDescription& stage);

  // Verifies the code and derives the metadata. The builder is then spent.
  absl::StatusOr<Shader> Finish() &&;
  // The shader keeps the options as if it had been loaded with them, but for the limits.
  absl::StatusOr<Shader> Finish(const LoadOptions& options) &&;
};

}  // namespace dxilkit
