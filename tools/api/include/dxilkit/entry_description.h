// Describing an entry point, and its inputs and outputs.
// These are plain values that own their contents: copy them freely, between threads too. Editor reports their faults.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "dxilkit/code.h"
#include "dxilkit/resources.h"
#include "dxilkit/stage_properties.h"

namespace dxilkit {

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

// Where the type, columns or rows are left as they are here, a system value has its own: SV_Depth is one float, and
// SV_TessFactor has a row for each edge.
struct ElementDescription {
  std::string semantic;  // With its index: "TEXCOORD1", "SV_Target".
  Scalar type = Scalar::kFloat;
  uint32_t columns = 4;
  uint32_t rows = 1;
  Interpolation interpolation = Interpolation::kDefault;
  uint32_t stream = 0;  // Of a geometry shader's output.
  // A patch constant, or a mesh shader's output for each primitive. System values that can only be those need not say.
  bool is_per_patch_or_primitive = false;
};

// Of a library.
struct EntryDescription {
  std::string name;
  std::string stage;  // As in HLSL's [shader]: "compute", "pixel", "raygeneration", "closesthit"... but not "node".
  std::array<uint32_t, 3> thread_counts{1, 1, 1};
  StageProperties properties;
  // Named structs, for the ray-tracing stages that have them. The function's arguments point to them.
  Type payload;
  Type attributes;
};

}  // namespace dxilkit
