// How each texel format stores its components, by Direct3D's rules of conversion.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "dxilkit/textures.h"

namespace dxilkit::interp {

// As a shader sees it: four floats' bits, or four integers.
using Texel = std::array<uint32_t, 4>;

struct FormatInfo {
  enum class Kind : uint8_t { kFloat, kUnorm, kSrgb, kSnorm, kSharedExponent, kUint, kSint };
  struct Channel {
    uint32_t shift = 0;
    uint32_t bits = 0;  // None if the format lacks it.
  };

  bool is_integer() const { return kind >= Kind::kUint; }
  // `stored` holds a texel's bytes. Missing components read as (0, 0, 0, 1).
  Texel Decode(const Texel& stored) const;
  Texel DecodeAt(const std::string& texels, size_t index) const;
  Texel Encode(const Texel& texel) const;
  // Clamped to the format's range, but not rounded to its precision.
  Texel FromColor(const Texture::Color& color) const;
  Texture::Color ToColor(const Texel& texel) const;

  TexelFormat format{};
  std::string_view name;
  uint32_t bytes = 0;
  Kind kind = Kind::kFloat;
  std::array<Channel, 4> channels{};
};

// Null for what is not supported.
const FormatInfo* FindFormat(TexelFormat format);
const FormatInfo* FindFormat(std::string_view name);
// 1 to 4 components of 32 bits: integers of that kind, or else floats.
const FormatInfo& WordFormat(FormatInfo::Kind kind, uint32_t components);

}  // namespace dxilkit::interp
