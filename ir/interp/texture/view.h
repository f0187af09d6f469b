// A texture, or a typed buffer, as a shader of some resource kind sees it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "ir/dxil/metadata/resource_kinds.h"
#include "ir/interp/journal.h"
#include "ir/interp/texture/formats.h"

namespace dxilkit::interp {

inline constexpr uint32_t kCubeFaces = 6;
using TexelPlace = std::array<int64_t, 3>;

inline uint32_t SideAt(uint32_t side, uint32_t mip) { return std::max(side >> mip, 1U); }
// Of one image: a cube has 2.
uint32_t AxesOf(dxil::ResourceKind kind);
bool HasLayerIndex(dxil::ResourceKind kind);
// That its bytes are as many as its sizes need.
absl::Status CheckTexture(const Texture& texture);

// What it shows must outlive it and keep its size.
struct TextureView {
  struct Level {
    std::array<uint32_t, 3> size;
    uint64_t offset = 0;
  };

  // Fails if the texture has not the shape that the kind needs.
  static absl::StatusOr<TextureView> Of(Texture& texture, dxil::ResourceKind kind);
  static TextureView OfBuffer(std::string& bytes, const FormatInfo& format);

  // Null outside the texture.
  char* Find(const TexelPlace& place, uint64_t layer, uint64_t mip, uint64_t sample = 0) const {
    if (mip >= levels.size() || layer >= layers || sample >= samples) return nullptr;
    const Level& level = levels[mip];
    uint64_t index = 0;
    for (size_t axis = place.size(); axis-- > 0;) {
      if (static_cast<uint64_t>(place[axis]) >= level.size[axis]) return nullptr;
      index = index * level.size[axis] + static_cast<uint64_t>(place[axis]);
    }
    return bytes + layer * layer_bytes + level.offset + (index * samples + sample) * format->bytes;
  }
  // Null reads as a texel whose bytes are zero.
  Texel Read(const char* texel) const {
    Texel stored{};
    if (texel != nullptr) ReadBytes(journal, texel, stored.data(), format->bytes);
    return format->Decode(stored);
  }
  void Write(char* texel, const Texel& value) const {
    if (texel != nullptr) WriteBytes(journal, texel, format->Encode(value).data(), format->bytes);
  }

  dxil::ResourceKind kind{};
  uint32_t axes = 1;
  const FormatInfo* format = nullptr;
  char* bytes = nullptr;
  std::vector<Level> levels;
  uint32_t layers = 1;  // With each face of a cube.
  uint64_t layer_bytes = 0;
  uint32_t samples = 1;
  Journal* journal = nullptr;
};

}  // namespace dxilkit::interp
