#include "tools/run/dds.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace dxilkit::cli {
namespace {

struct DdsHeader {
  std::array<char, 4> magic{'D', 'D', 'S', ' '};
  uint32_t size = 124;
  uint32_t flags = 0;
  uint32_t height = 0;
  uint32_t width = 0;
  uint32_t pitch = 0;
  uint32_t depth = 0;
  uint32_t mips = 0;
  std::array<uint32_t, 11> reserved{};
  uint32_t format_size = 32;
  uint32_t format_flags = 0;
  uint32_t code = 0;
  uint32_t bits = 0;
  std::array<uint32_t, 4> masks{};
  uint32_t caps = 0;
  uint32_t shape = 0;
  std::array<uint32_t, 3> unused{};
};

// Follows if the code is "DX10".
struct DdsExtension {
  uint32_t format = 0;
  uint32_t dimension = 0;
  uint32_t flags = 0;
  uint32_t layers = 0;
  uint32_t alpha_mode = 0;
};

constexpr uint32_t kExtendedCode = 0x30315844;
constexpr uint32_t kHasAlpha = 0x3, kHasCode = 0x4, kIsSigned = 0x80000;         // Format flags.
constexpr uint32_t kIsCube = 0x200, kAllFaces = 0xFC00, kIsVolume = 0x200000;    // Shapes.
constexpr uint32_t kTwoDimensions = 3, kThreeDimensions = 4, kHoldsCubes = 0x4;  // In the extension.
constexpr uint32_t kFaces = 6;

// How files without the extension state a format: by Direct3D 9's number, or by its bits and their masks.
struct OldFormat {
  std::string_view name;
  uint32_t code = 0;
  uint32_t bits = 0;
  std::array<uint32_t, 4> masks{};
};
constexpr OldFormat kOldFormats[] = {
    {"R16G16B16A16_UNORM", 36},
    {"R16G16B16A16_SNORM", 110},
    {"R16_FLOAT", 111},
    {"R16G16_FLOAT", 112},
    {"R16G16B16A16_FLOAT", 113},
    {"R32_FLOAT", 114},
    {"R32G32_FLOAT", 115},
    {"R32G32B32A32_FLOAT", 116},
    {"R8G8B8A8_UNORM", 0, 32, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}},
    {"B8G8R8A8_UNORM", 0, 32, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}},
    {"B8G8R8X8_UNORM", 0, 32, {0xFF0000, 0xFF00, 0xFF}},
    {"B8G8R8X8_UNORM", 0, 24, {0xFF0000, 0xFF00, 0xFF}},
    {"R10G10B10A2_UNORM", 0, 32, {0x3FF, 0xFFC00, 0x3FF00000, 0xC0000000}},
    {"R16G16_UNORM", 0, 32, {0xFFFF, 0xFFFF0000}},
    {"B5G6R5_UNORM", 0, 16, {0xF800, 0x7E0, 0x1F}},
    {"B5G5R5A1_UNORM", 0, 16, {0x7C00, 0x3E0, 0x1F, 0x8000}},
    {"B4G4R4A4_UNORM", 0, 16, {0xF00, 0xF0, 0xF, 0xF000}},
    {"R8G8_UNORM", 0, 16, {0xFF, 0xFF00}},
    {"R8G8_UNORM", 0, 16, {0xFF, 0, 0, 0xFF00}},
    {"R16_UNORM", 0, 16, {0xFFFF}},
    {"R8_UNORM", 0, 8, {0xFF}},
    {"A8_UNORM", 0, 8, {0, 0, 0, 0xFF}},
};

// Each is followed by a typed format of its size.
constexpr uint32_t kTypelessFormats[] = {1, 5, 9, 15, 19, 23, 27, 33, 39, 44, 48, 53, 60, 90, 92};

absl::Status BadDds(std::string_view cause) {
  return absl::InvalidArgumentError(fmt::format("cannot read the DDS picture: {}", cause));
}

template <typename Record>
bool Take(std::string_view& bytes, Record& record) {
  if (bytes.size() < sizeof(record)) return false;
  std::memcpy(&record, bytes.data(), sizeof(record));
  bytes.remove_prefix(sizeof(record));
  return true;
}

absl::StatusOr<FormatFacts> OldFormatOf(DdsHeader header) {
  if ((header.format_flags & kHasAlpha) == 0) header.masks[3] = 0;
  for (const OldFormat& old : kOldFormats) {
    const bool has_masks =
        old.bits == header.bits && old.masks == header.masks && (header.format_flags & kIsSigned) == 0;
    if ((header.format_flags & kHasCode) != 0 ? old.code != 0 && old.code == header.code : old.code == 0 && has_masks)
      return FormatFacts::Named(old.name);
  }
  return BadDds("its format is compressed, or has no match among DXGI's");
}

}  // namespace

absl::StatusOr<Picture> ReadDds(std::string_view bytes) {
  DdsHeader header;
  DdsExtension extension;
  if (!Take(bytes, header)) return BadDds("the file is cut short");
  const bool is_extended = (header.format_flags & kHasCode) != 0 && header.code == kExtendedCode;
  if (is_extended && !Take(bytes, extension)) return BadDds("the file is cut short");
  Picture picture{{.width = header.width, .height = header.height, .mips = std::max(header.mips, 1U)}, /*is_raw=*/true};
  Texture& texture = picture.texture;
  if (is_extended ? extension.dimension == kThreeDimensions : (header.shape & kIsVolume) != 0)
    texture.depth = header.depth;
  if (is_extended) {
    picture.is_typeless = std::ranges::count(kTypelessFormats, extension.format) != 0;
    texture.format = static_cast<TexelFormat>(extension.format + (picture.is_typeless ? 1 : 0));
    texture.layers =
        std::clamp(extension.layers, 1U, UINT32_MAX / kFaces) * ((extension.flags & kHoldsCubes) != 0 ? kFaces : 1);
  } else {
    const absl::StatusOr<FormatFacts> format = OldFormatOf(header);
    if (!format.ok()) return format.status();
    texture.format = format->format;
    if ((header.shape & kIsCube) != 0 && (header.shape & kAllFaces) != kAllFaces)
      return BadDds("its cube lacks a face");
    if ((header.shape & kIsCube) != 0) texture.layers = kFaces;
  }
  const absl::StatusOr<uint64_t> size = texture.ByteSize();
  if (!size.ok()) return size.status();
  // No format of DXGI has three bytes, so each texel gains a fourth.
  const bool is_packed = !is_extended && (header.format_flags & kHasCode) == 0 && header.bits == 24;
  const uint64_t stored = is_packed ? *size / 4 * 3 : *size;
  if (bytes.size() != stored)
    return BadDds(fmt::format("its texels take {} bytes, and it has {}", stored, bytes.size()));
  if (!is_packed) texture.bytes = bytes;
  for (size_t at = 0; is_packed && at < stored; at += 3) texture.bytes.append(bytes.substr(at, 3)).push_back('\0');
  return picture;
}

absl::StatusOr<std::string> WriteDds(const Texture& texture) {
  if (texture.samples != 1) return absl::InvalidArgumentError("a DDS file holds no multisampled texture");
  // The flags say that there are caps, a height, a width, a format and mips; the caps, that it is a texture.
  constexpr uint32_t kFlags = 0x21007, kHasDepth = 0x800000, kCaps = 0x1000;
  const bool is_volume = texture.depth > 1;
  const DdsHeader header{.flags = kFlags | (is_volume ? kHasDepth : 0),
                         .height = texture.height,
                         .width = texture.width,
                         .depth = texture.depth,
                         .mips = texture.mips,
                         .format_flags = kHasCode,
                         .code = kExtendedCode,
                         .caps = kCaps,
                         .shape = is_volume ? kIsVolume : 0};
  const DdsExtension extension{static_cast<uint32_t>(texture.format), is_volume ? kThreeDimensions : kTwoDimensions, 0,
                               texture.layers};
  std::string bytes(reinterpret_cast<const char*>(&header), sizeof(header));
  return bytes.append(reinterpret_cast<const char*>(&extension), sizeof(extension)).append(texture.bytes);
}

}  // namespace dxilkit::cli
