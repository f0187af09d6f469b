// Filtering a texture, by Direct3D's functional specification. Where that leaves a choice: linear weights have 8 bits,
// the level of detail follows the longer derivative, anisotropic filtering takes evenly spaced samples along it, and
// the missing texel at a cube's corner is the mean of the other three.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "ir/interp/texture/cube.h"
#include "ir/interp/texture/view.h"

namespace dxilkit::interp {

struct SamplePoint {
  Vector at{};  // For a cube, a direction.
  double layer = 0;
  TexelPlace offset{};
  std::optional<float> reference;  // To compare each texel with.
};

struct Detail {
  double level = 0;
  uint32_t taps = 1;
  Vector span{};  // Over which the taps spread.
};

class Sampling {
 public:
  Sampling(const TextureView& view, const Sampler& sampler);

  // Before any bias or clamp.
  Detail DetailOf(const Vector& at, const Vector& ddx, const Vector& ddy) const;
  double Biased(double level, double bias) const;
  // By the sampler, and by the instruction's `least`.
  double Clamped(double level, double least) const;
  // Of the mips that the texture has.
  double NearestExisting(double level) const;
  // The first and the last mip that a sample reads.
  std::array<uint32_t, 2> MipsAt(double level) const;

  // `detail.level` has been biased and clamped.
  Texel Sample(const SamplePoint& point, const Detail& detail) const;
  // What linear filtering would read of the first mip, counter-clockwise from the lower left.
  std::array<Texel, 4> Gather(const SamplePoint& point) const;
  // The texel that holds the point if the texture had this size; negative for the border.
  TexelPlace RegionOf(const Vector& at, const std::array<uint32_t, 3>& size) const;
  uint32_t LayerOf(double layer) const;

 private:
  class Blend;
  struct Image {
    uint32_t layer = 0;
    uint32_t mip = 0;
  };
  // The texels around a point, on each axis, and how near it is to the second.
  struct Footprint {
    Image image;
    std::array<std::array<int64_t, 2>, 3> texels{};
    Vector nearness{};
  };

  Footprint FootprintOf(const SamplePoint& point, uint32_t mip, bool is_linear) const;
  // A bit of `corner` chooses the second texel of its axis.
  Texel Fetch(const Footprint& footprint, uint32_t corner, const std::optional<float>& reference) const;
  Texel FetchFromCube(Image image, TexelPlace place, const std::optional<float>& reference) const;
  Texel Compared(Texel texel, const std::optional<float>& reference) const;
  void Filter(const SamplePoint& point, uint32_t mip, bool is_linear, double weight, Blend& blend) const;

  const TextureView& view_;
  const Sampler& sampler_;
  bool is_cube_;
};

}  // namespace dxilkit::interp
