// Textures and samplers for running a shader. These are plain values that own their contents. See run.h.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace dxilkit {

// A DXGI_FORMAT. Those not named here work too, unless they are typeless, compressed or for video.
enum class TexelFormat : uint32_t {
  kRgba32Float = 2,
  kRgba32Uint = 3,
  kRgba32Sint = 4,
  kRgba16Unorm = 11,
  kRgba8Unorm = 28,
  kRgba8UnormSrgb = 29,
  kRgba8Uint = 30,
};

struct FormatFacts {
  // "R8G8B8A8_UNORM", in either letter case, with or without "DXGI_FORMAT_".
  static absl::StatusOr<FormatFacts> Named(std::string_view name);
  static absl::StatusOr<FormatFacts> Of(TexelFormat format);

  TexelFormat format{};
  std::string_view name;
  uint32_t bytes = 0;       // Of a texel.
  uint32_t components = 0;  // Up to the last that it has.
  bool is_integer = false;
  TexelFormat widened{};  // Holds the same components in 32 bits each.
};

struct Texture {
  using Color = std::array<double, 4>;
  static constexpr uint32_t kMaxSide = 16384;
  static constexpr uint64_t kMaxBytes = uint64_t{1} << 30;

  // What `bytes` must hold for this format and these sizes. Fails if they are impossible or past the limits.
  absl::StatusOr<uint64_t> ByteSize() const;
  // Makes `bytes` anew.
  absl::Status Fill(const Color& color);
  // Values that the format cannot hold are rounded and clamped.
  absl::StatusOr<Texture> ConvertedTo(TexelFormat other) const;

  TexelFormat format = TexelFormat::kRgba32Float;
  uint32_t width = 1;
  uint32_t height = 1;
  // With one mip, `depth` and `layers` stand for each other. A cube takes six layers, or one for all of its faces.
  uint32_t depth = 1;
  uint32_t layers = 1;
  uint32_t mips = 1;
  uint32_t samples = 1;
  // As in a DDS file, without gaps: by layer, mip, z, y, x and sample.
  std::string bytes;
};

// The enumerators have Direct3D's values.
struct Sampler {
  enum class Filter : uint8_t { kPoint, kLinear };
  enum class Address : uint8_t { kWrap = 1, kMirror, kClamp, kBorder, kMirrorOnce };
  enum class Comparison : uint8_t {
    kNever = 1,
    kLess,
    kEqual,
    kLessEqual,
    kGreater,
    kNotEqual,
    kGreaterEqual,
    kAlways
  };
  enum class Reduction : uint8_t { kAverage, kMinimum = 2, kMaximum };

  // Words such as "linear,clamp" or "point,wrap,border,border=1:0:0:1,less,max_lod=2". docs/running.md lists them.
  static absl::StatusOr<Sampler> Parse(std::string_view text);
  bool operator==(const Sampler&) const = default;

  Filter minify = Filter::kLinear;
  Filter magnify = Filter::kLinear;
  Filter mip = Filter::kLinear;
  uint32_t max_anisotropy = 1;  // Up to 16.
  std::array<Address, 3> address{Address::kClamp, Address::kClamp, Address::kClamp};
  Texture::Color border{};
  Comparison comparison = Comparison::kLessEqual;
  Reduction reduction = Reduction::kAverage;
  float bias = 0;
  float min_lod = 0;
  float max_lod = std::numeric_limits<float>::max();
  bool counts_texels = false;  // Coordinates do not run from 0 to 1.
};

}  // namespace dxilkit
