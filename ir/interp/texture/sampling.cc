#include "ir/interp/texture/sampling.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "ir/interp/real_ops.h"

namespace dxilkit::interp {
namespace {

using Address = Sampler::Address;

constexpr int64_t kBorder = -1;
constexpr int kWeightBits = 8;
constexpr double kMostTaps = 16;

// A NaN gives 0.
int64_t Floor(double real) {
  constexpr double kFar = 0x1p60;
  const double near = std::isnan(real) ? 0 : std::clamp(real, -kFar, kFar);
  const auto whole = static_cast<int64_t>(near);
  return static_cast<double>(whole) > near ? whole - 1 : whole;
}

int64_t Addressed(int64_t index, int64_t size, Address mode) {
  if (index >= 0 && index < size) return index;
  const auto wrapped = [&](int64_t period) { return (index % period + period) % period; };
  switch (mode) {
    case Address::kWrap:
      return wrapped(size);
    case Address::kMirror:
      return std::min(wrapped(2 * size), 2 * size - 1 - wrapped(2 * size));
    case Address::kBorder:
      return kBorder;
    case Address::kMirrorOnce:
      return std::min(index < 0 ? -1 - index : index, size - 1);
    default:
      return std::clamp<int64_t>(index, 0, size - 1);
  }
}

double SquaredLength(const Vector& vector) {
  return vector[0] * vector[0] + vector[1] * vector[1] + vector[2] * vector[2];
}

// Counted from 0, a comparison has a bit each for less, equal and greater.
bool Passes(Sampler::Comparison comparison, float reference, float stored) {
  if (std::isunordered(reference, stored))
    return comparison == Sampler::Comparison::kNotEqual || comparison == Sampler::Comparison::kAlways;
  return ((static_cast<uint32_t>(comparison) - 1) >> (reference < stored ? 0 : reference == stored ? 1 : 2) & 1) != 0;
}

}  // namespace

class Sampling::Blend {
 public:
  explicit Blend(Sampler::Reduction reduction) : reduction_(reduction) {}

  void Add(const Texel& texel, double weight) {
    for (size_t index = 0; index < texel.size(); ++index) {
      const double real = std::bit_cast<float>(texel[index]);
      double& total = total_[index];
      if (reduction_ == Sampler::Reduction::kAverage) {
        total += real * weight;
      } else {
        total = is_empty_                                    ? real
                : reduction_ == Sampler::Reduction::kMinimum ? MinNumber(total, real)
                                                             : MaxNumber(total, real);
      }
    }
    is_empty_ = false;
  }
  Texel Result() const {
    Texel texel{};
    std::ranges::transform(total_, texel.begin(),
                           [](double real) { return std::bit_cast<uint32_t>(static_cast<float>(real)); });
    return texel;
  }

 private:
  Sampler::Reduction reduction_;
  Texture::Color total_{-0.0, -0.0, -0.0, -0.0};
  bool is_empty_ = true;
};

Sampling::Sampling(const TextureView& view, const Sampler& sampler)
    : view_(view), sampler_(sampler), is_cube_(dxil::IsCube(view.kind)) {}

Detail Sampling::DetailOf(const Vector& at, const Vector& ddx, const Vector& ddy) const {
  const auto in_texels = [&](const Vector& change) {
    Vector texels = is_cube_ ? CubeFace::Facing(at).Slope(at, change) : change;
    for (size_t axis = 0; axis < texels.size(); ++axis) texels[axis] *= view_.levels[0].size[axis];
    return texels;
  };
  const Vector x = in_texels(ddx);
  const Vector y = in_texels(ddy);
  const double longer = std::sqrt(std::max(SquaredLength(x), SquaredLength(y)));
  if (sampler_.max_anisotropy <= 1 || view_.axes != 2 || !std::isnormal(longer)) return {std::log2(longer)};
  const double area = std::fabs(x[0] * y[1] - x[1] * y[0]);
  const double ratio = std::fmin(longer * longer / area, std::min<double>(sampler_.max_anisotropy, kMostTaps));
  // More taps than texels along the line would add nothing.
  const auto taps = static_cast<uint32_t>(std::ceil(std::max(std::min(ratio, longer), 1.0) - 0x1p-10));
  return {std::log2(longer / ratio), taps, SquaredLength(x) > SquaredLength(y) ? ddx : ddy};
}

double Sampling::Biased(double level, double bias) const {
  return level + std::clamp(sampler_.bias + bias, -16.0, 16.0);
}

double Sampling::Clamped(double level, double least) const {
  return std::fmax(std::fmax(std::fmin(std::isnan(level) ? 0 : level, sampler_.max_lod), sampler_.min_lod), least);
}

double Sampling::NearestExisting(double level) const {
  return std::clamp(level, 0.0, static_cast<double>(view_.levels.size() - 1));
}

std::array<uint32_t, 2> Sampling::MipsAt(double level) const {
  level = NearestExisting(level);
  const bool is_linear = sampler_.mip == Sampler::Filter::kLinear && !view_.format->is_integer();
  const auto first = static_cast<uint32_t>(is_linear ? level : level + 0.5);
  return {first, is_linear && level > first ? first + 1 : first};
}

uint32_t Sampling::LayerOf(double layer) const {
  if (!(layer > 0)) return 0;
  const uint32_t faces = is_cube_ ? kCubeFaces : 1;
  const uint32_t last = view_.layers / faces - 1;
  return static_cast<uint32_t>(std::min<double>(RoundToEven(layer), last)) * faces;
}

TexelPlace Sampling::RegionOf(const Vector& at, const std::array<uint32_t, 3>& size) const {
  TexelPlace place{};
  for (size_t axis = 0; axis < view_.axes; ++axis)
    place[axis] = Addressed(Floor(at[axis] * size[axis]), size[axis], sampler_.address[axis]);
  return place;
}

Sampling::Footprint Sampling::FootprintOf(const SamplePoint& point, uint32_t mip, bool is_linear) const {
  Footprint footprint{{LayerOf(point.layer), mip}};
  Vector at = point.at;
  if (is_cube_) {
    const CubeFace face = CubeFace::Facing(at);
    footprint.image.layer += face.number;
    at = face.Project(at);
  }
  for (size_t axis = 0; axis < view_.axes; ++axis) {
    const uint32_t size = view_.levels[mip].size[axis];
    const double texels = std::isnan(at[axis]) ? 0 : at[axis] * (sampler_.counts_texels ? 1 : size);
    const int64_t fixed = is_linear ? Floor((texels - 0.5) * (1 << kWeightBits) + 0.5) : 0;
    const int64_t first = (is_linear ? fixed >> kWeightBits : Floor(texels)) + point.offset[axis];
    footprint.nearness[axis] = static_cast<double>(LowBits(fixed, kWeightBits)) / (1 << kWeightBits);
    if (!is_cube_) {
      footprint.texels[axis] = {Addressed(first, size, sampler_.address[axis]),
                                Addressed(first + 1, size, sampler_.address[axis])};
    } else {
      const int64_t inside = std::clamp<int64_t>(first, is_linear ? -1 : 0, size - 1);
      footprint.texels[axis] = {inside, inside + 1};
    }
  }
  return footprint;
}

// A texel past an edge lies on the next face.
Texel Sampling::FetchFromCube(Image image, TexelPlace place, const std::optional<float>& reference) const {
  if (const char* texel = view_.Find(place, image.layer, image.mip)) return Compared(view_.Read(texel), reference);
  const uint32_t size = view_.levels[image.mip].size[0];
  const TexelPlace inside{Addressed(place[0], size, Address::kClamp), Addressed(place[1], size, Address::kClamp)};
  if (inside[0] != place[0] && inside[1] != place[1]) {
    if (view_.format->is_integer()) return FetchFromCube(image, inside, reference);
    Blend corner(Sampler::Reduction::kAverage);
    for (const TexelPlace& other : {inside, TexelPlace{place[0], inside[1]}, TexelPlace{inside[0], place[1]}})
      corner.Add(FetchFromCube(image, other, reference), 1.0 / 3);
    return corner.Result();
  }
  const auto centre = [&](int64_t index) { return (static_cast<double>(index) + 0.5) / size; };
  const Vector direction = CubeFace{image.layer % kCubeFaces}.DirectionOf(centre(place[0]), centre(place[1]));
  const CubeFace next = CubeFace::Facing(direction);
  const Vector at = next.Project(direction);
  image.layer += next.number - image.layer % kCubeFaces;
  return FetchFromCube(image, {Floor(at[0] * size), Floor(at[1] * size)}, reference);
}

Texel Sampling::Fetch(const Footprint& footprint, uint32_t corner, const std::optional<float>& reference) const {
  const TexelPlace place{footprint.texels[0][corner & 1], footprint.texels[1][corner >> 1 & 1],
                         footprint.texels[2][corner >> 2]};
  if (is_cube_) return FetchFromCube(footprint.image, place, reference);
  const char* stored = view_.Find(place, footprint.image.layer, footprint.image.mip);
  return Compared(stored != nullptr ? view_.Read(stored) : view_.format->FromColor(sampler_.border), reference);
}

Texel Sampling::Compared(Texel texel, const std::optional<float>& reference) const {
  if (!reference) return texel;
  const auto in_range = std::bit_cast<float>(view_.format->FromColor({*reference})[0]);
  for (uint32_t& word : texel)
    word = std::bit_cast<uint32_t>(Passes(sampler_.comparison, in_range, std::bit_cast<float>(word)) ? 1.0F : 0.0F);
  return texel;
}

// A texel without weight is not read, so it can be no minimum and spread no NaN.
void Sampling::Filter(const SamplePoint& point, uint32_t mip, bool is_linear, double weight, Blend& blend) const {
  const Footprint footprint = FootprintOf(point, mip, is_linear);
  for (uint32_t corner = 0; corner < (is_linear ? 1U << view_.axes : 1); ++corner) {
    double share = weight;
    for (size_t axis = 0; axis < view_.axes; ++axis)
      share *= (corner >> axis & 1) != 0 ? footprint.nearness[axis] : 1 - footprint.nearness[axis];
    if (share != 0) blend.Add(Fetch(footprint, corner, point.reference), share);
  }
}

Texel Sampling::Sample(const SamplePoint& point, const Detail& detail) const {
  const auto [first, last] = MipsAt(detail.level);
  if (view_.format->is_integer()) return Fetch(FootprintOf(point, first, false), 0, {});
  const bool is_linear = (detail.level > 0 ? sampler_.minify : sampler_.magnify) == Sampler::Filter::kLinear;
  const double nearness = first == last ? 0 : detail.level - first;
  Blend blend(point.reference ? Sampler::Reduction::kAverage : sampler_.reduction);
  SamplePoint tap = point;
  for (uint32_t index = 0; index < detail.taps; ++index) {
    for (size_t axis = 0; axis < tap.at.size(); ++axis)
      tap.at[axis] = point.at[axis] + detail.span[axis] * ((index + 0.5) / detail.taps - 0.5);
    Filter(tap, first, is_linear, (1 - nearness) / detail.taps, blend);
    if (first != last) Filter(tap, last, is_linear, nearness / detail.taps, blend);
  }
  return blend.Result();
}

std::array<Texel, 4> Sampling::Gather(const SamplePoint& point) const {
  const Footprint footprint = FootprintOf(point, 0, true);
  const auto fetch = [&](uint32_t corner) { return Fetch(footprint, corner, point.reference); };
  return {fetch(2), fetch(3), fetch(1), fetch(0)};
}

}  // namespace dxilkit::interp
