// Making a vertex, pixel or compute shader from nothing: declare its inputs, outputs and resources, emit its code with
// the members of Editor, and get a Shader that saves as a signed container. Signatures are packed as DXC packs them,
// and all metadata is derived.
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
  std::string profile;  // "vs_6_0" to "cs_6_10". From 6.6 on, handles are made from bindings and annotated.
  std::string entry = "main";
  std::array<uint32_t, 3> thread_counts{1, 1, 1};  // Compute shaders.
  bool native_16bit = false;                       // From 6.2 on.
  std::string validator_version;                   // Empty means 1.8, or the least that the shader model needs.
  std::string root_signature;                      // In HLSL's syntax; may be empty.
  Limits limits;
};

enum class Interpolation : uint8_t {
  kDefault,  // Linear for floats, constant for integers, and no perspective for SV_Position.
  kConstant,
  kLinear,
  kCentroid,
  kNoPerspective,
  kNoPerspectiveCentroid,
  kSample,
  kNoPerspectiveSample,
};

struct ElementDescription {
  std::string semantic;  // With its index: "TEXCOORD1", "SV_Target".
  Scalar type = Scalar::kFloat;
  uint32_t columns = 4;
  uint32_t rows = 1;
  Interpolation interpolation = Interpolation::kDefault;
};

class ShaderBuilder : public Editor {
 public:
  // The element's id in its signature.
  struct Input {
    uint32_t id = 0;
  };
  struct Output {
    uint32_t id = 0;
  };

  // The insertion point starts in the entry point's first block.
  explicit ShaderBuilder(const StageDescription& stage);

  // Elements take registers in the order in which they are added. System values that are in no signature, such as
  // SV_DispatchThreadID, are read with Op instead.
  Input AddInput(const ElementDescription& element);
  Output AddOutput(const ElementDescription& element);
  // `row` is an i32; by default 0.
  Value LoadInput(Input input, uint32_t column, Value row = {});
  void StoreOutput(Output output, uint32_t column, Value value, Value row = {});

  // Verifies the code and derives the metadata. The builder is then spent.
  absl::StatusOr<Shader> Finish() &&;
};

}  // namespace dxilkit
