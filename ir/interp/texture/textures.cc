#include "dxilkit/textures.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <vector>

#include "ir/interp/texture/view.h"
#include "ir/support/bits.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

namespace dxilkit {
namespace {

using interp::FormatInfo;

constexpr uint32_t kMaxSamples = 16;
constexpr uint32_t kMaxAnisotropy = 16;

FormatFacts FactsOf(const FormatInfo& info) {
  auto components = static_cast<uint32_t>(info.channels.size());
  while (info.channels[components - 1].bits == 0) --components;
  return {info.format, info.name,         info.bytes,
          components,  info.is_integer(), interp::WordFormat(info.kind, components).format};
}

// Its place among the names, from 1.
uint8_t NumberOf(std::string_view word, std::initializer_list<std::string_view> names) {
  const auto* found = std::ranges::find_if(names, [&](std::string_view name) { return EqualsIgnoreCase(word, name); });
  return found != names.end() ? static_cast<uint8_t>(found - names.begin() + 1) : 0;
}

bool SetBorder(std::string_view numbers, Sampler& sampler) {
  if (numbers.ends_with(':')) return false;
  for (double& component : sampler.border) {
    const std::optional<double> number = ParseWhole<double>(TakeUntil(numbers, ':'));
    if (!number) return false;
    component = *number;
  }
  return numbers.empty();
}

// NAME=VALUE.
bool SetValue(std::string_view value, Sampler& sampler) {
  const std::string_view name = TakeUntil(value, '=');
  if (EqualsIgnoreCase(name, "border")) return SetBorder(value, sampler);
  if (EqualsIgnoreCase(name, "anisotropic")) {
    sampler.max_anisotropy = value.empty() ? kMaxAnisotropy : ParseWhole<uint32_t>(value).value_or(0);
    return sampler.max_anisotropy >= 1 && sampler.max_anisotropy <= kMaxAnisotropy;
  }
  const uint8_t which = NumberOf(name, {"bias", "min_lod", "max_lod"});
  const std::optional<float> number = ParseWhole<float>(value);
  if (which == 0 || !number || std::isnan(*number)) return false;
  (which == 1 ? sampler.bias : which == 2 ? sampler.min_lod : sampler.max_lod) = *number;
  return true;
}

}  // namespace

absl::StatusOr<FormatFacts> FormatFacts::Named(std::string_view name) {
  constexpr std::string_view kPrefix = "DXGI_FORMAT_";
  const bool has_prefix = EqualsIgnoreCase(name.substr(0, kPrefix.size()), kPrefix);
  if (const FormatInfo* info = interp::FindFormat(name.substr(has_prefix ? kPrefix.size() : 0))) return FactsOf(*info);
  return Error("'{}' is not an uncompressed, typed DXGI format such as R8G8B8A8_UNORM", name);
}

absl::StatusOr<FormatFacts> FormatFacts::Of(TexelFormat format) {
  if (const FormatInfo* info = interp::FindFormat(format)) return FactsOf(*info);
  return Error("DXGI format {} is not supported: it is typeless, compressed, for video or unknown",
               static_cast<uint32_t>(format));
}

absl::StatusOr<uint64_t> Texture::ByteSize() const {
  ASSIGN_OR_RETURN(const FormatFacts facts, FormatFacts::Of(format));
  for (const uint32_t side : {width, height, depth, layers}) {
    if (side == 0 || side > kMaxSide) return Error("each side of a texture has 1 to {} texels, not {}", kMaxSide, side);
  }
  const auto most_mips = static_cast<uint32_t>(samples > 1 ? 1 : std::bit_width(std::max({width, height, depth})));
  if (mips == 0 || mips > most_mips) return Error("this texture can have 1 to {} mips, not {}", most_mips, mips);
  if (!std::has_single_bit(samples) || samples > kMaxSamples)
    return Error("a texel has 1, 2, 4, 8 or 16 samples, not {}", samples);
  uint64_t texels = 0;
  for (uint32_t mip = 0; mip < mips; ++mip)
    texels += uint64_t{interp::SideAt(width, mip)} * interp::SideAt(height, mip) * interp::SideAt(depth, mip);
  const uint64_t size = SaturatingMultiply(texels * layers, uint64_t{samples} * facts.bytes);
  if (size <= kMaxBytes) return size;
  return absl::ResourceExhaustedError(
      fmt::format("a texture has at most {} bytes, and this would have {}", kMaxBytes, size));
}

absl::Status Texture::Fill(const Color& color) {
  ASSIGN_OR_RETURN(const uint64_t size, ByteSize());
  const FormatInfo& info = *interp::FindFormat(format);
  const interp::Texel stored = info.Encode(info.FromColor(color));
  bytes.resize(size);
  for (size_t at = 0; at < size; at += info.bytes) std::memcpy(&bytes[at], stored.data(), info.bytes);
  return absl::OkStatus();
}

absl::StatusOr<Texture> Texture::ConvertedTo(TexelFormat other) const {
  RETURN_IF_ERROR(interp::CheckTexture(*this));
  if (other == format) return *this;
  Texture result{other, width, height, depth, layers, mips, samples};
  RETURN_IF_ERROR(result.Fill({}));
  const FormatInfo& from = *interp::FindFormat(format);
  const FormatInfo& to = *interp::FindFormat(other);
  for (size_t index = 0; index < bytes.size() / from.bytes; ++index) {
    interp::Texel texel = from.DecodeAt(bytes, index);
    if (from.is_integer() || to.is_integer()) texel = to.FromColor(from.ToColor(texel));
    std::memcpy(&result.bytes[index * to.bytes], to.Encode(texel).data(), to.bytes);
  }
  return result;
}

absl::StatusOr<Sampler> Sampler::Parse(std::string_view text) {
  Sampler sampler;
  // The last word of each kind also stands for those that follow it.
  std::vector<Filter> filters;
  std::vector<Address> addresses;
  do {
    const std::string_view word = TakeUntil(text, ',');
    if (const uint8_t filter = NumberOf(word, {"point", "linear"})) {
      filters.push_back(static_cast<Filter>(filter - 1));
    } else if (const uint8_t address = NumberOf(word, {"wrap", "mirror", "clamp", "border", "mirror_once"})) {
      addresses.push_back(static_cast<Address>(address));
    } else if (const uint8_t comparison = NumberOf(
                   word, {"never", "less", "equal", "less_equal", "greater", "not_equal", "greater_equal", "always"})) {
      sampler.comparison = static_cast<Comparison>(comparison);
    } else if (const uint8_t reduction = NumberOf(word, {"minimum", "maximum"})) {
      sampler.reduction = static_cast<Reduction>(reduction + 1);
    } else if (!SetValue(word, sampler)) {
      return Error(
          "'{}' is not a sampler's filter (point, linear, anisotropic[=N]), address mode (wrap, mirror, clamp, border, "
          "mirror_once), comparison (less, less_equal...), minimum, maximum, border=R:G:B:A, bias=N, min_lod=N or "
          "max_lod=N",
          word);
    }
  } while (!text.empty());
  if (filters.size() > 3 || addresses.size() > 3)
    return Error("a sampler has at most three filters and three address modes");
  const auto pick = [](const auto& given, size_t index, auto& field) {
    if (!given.empty()) field = given[std::min(index, given.size() - 1)];
  };
  pick(filters, 0, sampler.minify);
  pick(filters, 1, sampler.magnify);
  pick(filters, 2, sampler.mip);
  for (size_t axis = 0; axis < sampler.address.size(); ++axis) pick(addresses, axis, sampler.address[axis]);
  return sampler;
}

}  // namespace dxilkit
