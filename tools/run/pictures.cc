#include "tools/run/pictures.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstring>
#include <memory>
#include <vector>

#include "tools/cli/files.h"
#include "tools/run/dds.h"
#include "tools/run/stb.h"

namespace dxilkit::cli {
namespace {

constexpr int kChannels = 4;

// stb takes what a file lacks for zeros, and an HDR file's runs then never end. This notices the end, and gives runs
// that do.
struct Source {
  static int Read(void* self, char* to, int size) {
    Source& source = *static_cast<Source*>(self);
    const auto wanted = static_cast<size_t>(size);
    // stb asks for blocks, which may come short, and for single pixels, which may not.
    source.is_cut |= source.rest.empty() || (wanted == kChannels && source.rest.size() < wanted);
    if (source.is_cut) {
      const size_t count = std::min(wanted, source.padding);
      std::memset(to, UINT8_MAX, count);
      source.padding -= count;
      return static_cast<int>(count);
    }
    const size_t count = source.rest.copy(to, wanted);
    source.rest.remove_prefix(count);
    return static_cast<int>(count);
  }
  static void Skip(void* self, int size) {
    std::string_view& rest = static_cast<Source*>(self)->rest;
    rest.remove_prefix(std::min(rest.size(), static_cast<size_t>(size)));
  }
  static int IsAtEnd(void* self) { return static_cast<Source*>(self)->rest.empty() ? 1 : 0; }

  std::string_view rest;
  bool is_cut = false;
  size_t padding = Texture::kMaxSide;
};

absl::Status Unreadable(std::string_view cause) {
  return absl::InvalidArgumentError(fmt::format("cannot read it as a PNG, Radiance HDR or DDS picture: {}", cause));
}

absl::StatusOr<Picture> ReadWithStb(std::string_view bytes) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(std::min<size_t>(bytes.size(), INT_MAX));
  int width = 0, height = 0, channels = 0;
  if (stbi_info_from_memory(data, size, &width, &height, &channels) == 0) return Unreadable(stbi_failure_reason());
  const bool is_hdr = stbi_is_hdr_from_memory(data, size) != 0;
  const bool is_wide = stbi_is_16_bit_from_memory(data, size) != 0;
  Texture texture{.format = is_hdr    ? TexelFormat::kRgba32Float
                            : is_wide ? TexelFormat::kRgba16Unorm
                                      : TexelFormat::kRgba8Unorm,
                  .width = static_cast<uint32_t>(width),
                  .height = static_cast<uint32_t>(height)};
  const absl::StatusOr<uint64_t> byte_size = texture.ByteSize();
  if (!byte_size.ok()) return byte_size.status();
  Source source{bytes};
  const auto load = [&](auto function) -> void* {
    const stbi_io_callbacks callbacks{Source::Read, Source::Skip, Source::IsAtEnd};
    return function(&callbacks, &source, &width, &height, &channels, kChannels);
  };
  const std::unique_ptr<void, void (*)(void*)> texels(is_hdr    ? load(stbi_loadf_from_callbacks)
                                                      : is_wide ? load(stbi_load_16_from_callbacks)
                                                                : load(stbi_load_from_callbacks),
                                                      stbi_image_free);
  if (source.is_cut) return Unreadable("the file is cut short");
  if (texels == nullptr) return Unreadable(stbi_failure_reason() != nullptr ? stbi_failure_reason() : "it is damaged");
  texture.bytes.assign(static_cast<const char*>(texels.get()), *byte_size);
  return Picture{std::move(texture)};
}

void Append(void* text, void* data, int size) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
}

// Its first image, with the first sample of each texel.
Texture FirstImageOf(const Texture& texture, const FormatFacts& format) {
  Texture image{texture.format, texture.width, texture.height};
  for (size_t index = 0; index < size_t{texture.width} * texture.height; ++index)
    image.bytes.append(texture.bytes, index * texture.samples * format.bytes, format.bytes);
  return image;
}

}  // namespace

absl::StatusOr<Texture> Picture::As(const FormatFacts& format) const {
  const absl::StatusOr<FormatFacts> own = FormatFacts::Of(texture.format);
  if (!own.ok()) return own.status();
  const auto channels = [](std::string_view name) { return name.substr(0, name.find('_')); };
  const bool has_same_channels =
      texture.format != TexelFormat::kRgba32Float && channels(own->name) == channels(format.name);
  if (!is_raw && !has_same_channels) return texture.ConvertedTo(format.format);
  if (own->bytes != format.bytes)
    return absl::InvalidArgumentError(
        fmt::format("its texels have {} bytes, and those of {} have {}", own->bytes, format.name, format.bytes));
  Texture viewed = texture;
  viewed.format = format.format;
  return viewed;
}

absl::StatusOr<Picture> ReadPicture(std::string_view bytes) {
  return IsDds(bytes) ? ReadDds(bytes) : ReadWithStb(bytes);
}

bool HoldsOneImage(std::string_view file_name) {
  return HasExtension(file_name, ".png") || HasExtension(file_name, ".hdr");
}

absl::StatusOr<std::string> WritePicture(const Texture& texture, std::string_view file_name) {
  if (HasExtension(file_name, ".dds")) return WriteDds(texture);
  if (!HoldsOneImage(file_name)) return texture.bytes;
  const absl::StatusOr<FormatFacts> format = FormatFacts::Of(texture.format);
  if (!format.ok()) return format.status();
  const bool is_hdr = HasExtension(file_name, ".hdr");
  const TexelFormat of_png = format->is_integer                ? TexelFormat::kRgba8Uint
                             : format->name.ends_with("_SRGB") ? TexelFormat::kRgba8UnormSrgb
                                                               : TexelFormat::kRgba8Unorm;
  absl::StatusOr<Texture> image =
      FirstImageOf(texture, *format).ConvertedTo(is_hdr ? TexelFormat::kRgba32Float : of_png);
  if (!image.ok()) return image.status();
  // One component becomes grey, and only a fourth becomes alpha.
  const int channels = format->components == 2 ? 3 : static_cast<int>(format->components);
  const auto width = static_cast<int>(texture.width);
  const auto height = static_cast<int>(texture.height);
  const auto keep_channels = [&](auto zero) {
    std::vector<decltype(zero)> kept(size_t{texture.width} * texture.height * channels);
    for (size_t texel = 0; texel * channels < kept.size(); ++texel)
      std::memcpy(&kept[texel * channels], &image->bytes[texel * kChannels * sizeof(zero)], channels * sizeof(zero));
    return kept;
  };
  std::string bytes;
  if (is_hdr) {
    std::vector<float> reals = keep_channels(0.0F);
    // The format has no negative numbers, infinity or NaN.
    for (float& real : reals) real = real > 0 ? std::min(real, 0x1p126F) : 0;
    stbi_write_hdr_to_func(Append, &bytes, width, height, channels, reals.data());
  } else {
    stbi_write_png_to_func(Append, &bytes, width, height, channels, keep_channels('\0').data(), width * channels);
  }
  if (bytes.empty()) return absl::ResourceExhaustedError("out of memory");
  return bytes;
}

}  // namespace dxilkit::cli
