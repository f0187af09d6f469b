// The contents of dx.viewIdState: which outputs depend on which inputs and on the view id.
// A scalar is numbered 4 * row + column in its signature.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "ir/dxil/metadata/entry_point.h"
#include "ir/dxil/metadata/enums.h"

namespace dxilkit::dxil {

inline constexpr uint32_t kMaxSignatureScalars = kMaxSignatureRows * kColumnsPerRow;
using ScalarSet = std::bitset<kMaxSignatureScalars>;

// What the scalars of one signature or stream depend on.
struct Dependencies {
  uint32_t scalar_count = 0;
  ScalarSet on_view_id;
  std::vector<ScalarSet> on_input;  // For each input scalar, the scalars that depend on it.
  bool operator==(const Dependencies&) const = default;
};

struct ViewIdState {
  uint32_t input_count = 0;
  std::array<Dependencies, kMaxStreams> outputs;  // Only a geometry shader has more than the first.
  Dependencies patch_or_primitive;                // Hull and mesh shaders; a domain shader has only the count.
  std::vector<ScalarSet> outputs_on_patch;  // Domain shaders: for each patch constant, the outputs that depend on it.
  bool operator==(const ViewIdState&) const = default;
};

// The layout depends on the stage and on the shader flag kViewID.
absl::StatusOr<ViewIdState> DecodeViewIdState(std::span<const uint32_t> words, ShaderKind stage, bool uses_view_id);
std::vector<uint32_t> EncodeViewIdState(ViewIdState state, ShaderKind stage, bool uses_view_id);

}  // namespace dxilkit::dxil
