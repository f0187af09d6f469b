// A root signature as plain structs, and its binary form: the RTS0 part, versions 1.0 to 1.2.
// Every field is the word that is stored, so values that Direct3D would refuse still round-trip.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "dxilkit/root_signature.h"

namespace dxilkit::container {

enum class RootSignatureVersion : uint32_t { k1_0 = 1, k1_1 = 2, k1_2 = 3 };
using DescriptorRange = ReflectedRange;
using RangeType = ReflectedRange::Type;
using RootParameter = ReflectedRootParameter;
using RootParameterType = ReflectedRootParameter::Type;

inline constexpr uint32_t kUnboundedDescriptors = ReflectedRange::kUnbounded;
inline constexpr uint32_t kAppendOffset = ReflectedRange::kAppend;

// The defaults are HLSL's. Floats are bit patterns; otherwise it is laid out as ReflectedStaticSampler.
struct StaticSampler {
  uint32_t filter = 0x55;  // FILTER_ANISOTROPIC
  uint32_t address_u = 1;  // TEXTURE_ADDRESS_WRAP
  uint32_t address_v = 1;
  uint32_t address_w = 1;
  uint32_t mip_lod_bias = 0;
  uint32_t max_anisotropy = 16;
  uint32_t comparison = 4;    // COMPARISON_LESS_EQUAL
  uint32_t border_color = 2;  // STATIC_BORDER_COLOR_OPAQUE_WHITE
  uint32_t min_lod = 0;
  uint32_t max_lod = 0x7F7FFFFF;  // The greatest float.
  uint32_t first_register = 0;
  uint32_t space = 0;
  uint32_t visibility = 0;
  uint32_t flags = 0;  // From version 1.2.

  bool operator==(const StaticSampler&) const = default;
};

struct RootSignature {
  RootSignatureVersion version = RootSignatureVersion::k1_1;
  uint32_t flags = 0;
  std::vector<RootParameter> parameters;
  std::vector<StaticSampler> samplers;

  // It ignores where an empty list lies. `reach` gets how many bytes DXC wants there to be for those.
  static absl::StatusOr<RootSignature> Parse(std::string_view bytes, uint64_t* reach = nullptr);
  // Lays the pieces out as DXC does.
  std::string Serialize() const;

  bool operator==(const RootSignature&) const = default;
};

}  // namespace dxilkit::container
