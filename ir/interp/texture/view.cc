#include "ir/interp/texture/view.h"

#include <utility>

#include "ir/support/status.h"

namespace dxilkit::interp {

using dxil::ResourceKind;

uint32_t AxesOf(ResourceKind kind) {
  if (kind == ResourceKind::kTexture3D) return 3;
  return kind == ResourceKind::kTexture1D || kind == ResourceKind::kTexture1DArray || kind == ResourceKind::kTypedBuffer
             ? 1
             : 2;
}

bool HasLayerIndex(ResourceKind kind) {
  return (kind >= ResourceKind::kTexture1DArray && kind <= ResourceKind::kTextureCubeArray) ||
         kind == ResourceKind::kFeedbackTexture2DArray;
}

absl::Status CheckTexture(const Texture& texture) {
  ASSIGN_OR_RETURN(const uint64_t size, texture.ByteSize());
  if (texture.bytes.size() == size) return absl::OkStatus();
  return Error("the texture has {} bytes, and its format and sizes need {}", texture.bytes.size(), size);
}

absl::StatusOr<TextureView> TextureView::Of(Texture& texture, ResourceKind kind) {
  RETURN_IF_ERROR(CheckTexture(texture));
  TextureView view{.kind = kind,
                   .axes = AxesOf(kind),
                   .format = FindFormat(texture.format),
                   .bytes = texture.bytes.data(),
                   .layers = texture.layers,
                   .samples = texture.samples};
  uint32_t depth = texture.depth;
  if (texture.mips == 1 && (view.axes == 3 ? depth : view.layers) == 1) std::swap(depth, view.layers);
  const auto misfit = [&](std::string_view cause) { return Error("a {} {}", dxil::InfoOf(kind).hlsl, cause); };
  if (view.axes == 1 && texture.height != 1) return misfit("needs a texture of height 1");
  if (view.axes == 3 ? view.layers != 1 : depth != 1) return misfit(view.axes == 3 ? "has no layers" : "has no depth");
  if (view.samples != 1 && !dxil::IsMultisampled(kind)) return misfit("has one sample for each texel");
  for (uint32_t mip = 0; mip < texture.mips; ++mip) {
    const std::array<uint32_t, 3> size{SideAt(texture.width, mip), SideAt(texture.height, mip), SideAt(depth, mip)};
    view.levels.push_back({size, view.layer_bytes});
    view.layer_bytes += uint64_t{size[0]} * size[1] * size[2] * view.samples * view.format->bytes;
  }
  if (!dxil::IsCube(kind)) return view;
  if (view.layers == 1) {
    view.layers = kCubeFaces;
    view.layer_bytes = 0;
  }
  if (texture.width != texture.height || view.layers % kCubeFaces != 0)
    return misfit("needs square faces: six layers for each cube, or one for all");
  return view;
}

TextureView TextureView::OfBuffer(std::string& bytes, const FormatInfo& format) {
  const auto count = static_cast<uint32_t>(std::min<uint64_t>(bytes.size() / format.bytes, UINT32_MAX));
  return {.kind = ResourceKind::kTypedBuffer, .format = &format, .bytes = bytes.data(), .levels = {{{count, 1, 1}}}};
}

}  // namespace dxilkit::interp
