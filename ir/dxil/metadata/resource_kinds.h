// What each ResourceKind is called, and the families that the kinds form.
#pragma once

#include <iterator>
#include <string_view>

#include "ir/dxil/metadata/enums.h"

namespace dxilkit::dxil {

struct ResourceKindInfo {
  std::string_view name;
  std::string_view hlsl;  // Without RW and template arguments.
  // In a listing: the table of bindings, and the comment on an annotateHandle.
  std::string_view dimension;
  std::string_view handle_comment;
};

// By ResourceKind.
// clang-format off
inline constexpr ResourceKindInfo kResourceKinds[] = {
    {"Invalid",                 "",                                "invalid",      ""},
    {"Texture1D",               "Texture1D",                       "1d",           "Texture1D"},
    {"Texture2D",               "Texture2D",                       "2d",           "Texture2D"},
    {"Texture2DMS",             "Texture2DMS",                     "2dMS",         "Texture2DMS"},
    {"Texture3D",               "Texture3D",                       "3d",           "Texture3D"},
    {"TextureCube",             "TextureCube",                     "cube",         "TextureCube"},
    {"Texture1DArray",          "Texture1DArray",                  "1darray",      "Texture1DArray"},
    {"Texture2DArray",          "Texture2DArray",                  "2darray",      "Texture2DArray"},
    {"Texture2DMSArray",        "Texture2DMSArray",                "2darrayMS",    "Texture2DMSArray"},
    {"TextureCubeArray",        "TextureCubeArray",                "cubearray",    "TextureCubeArray"},
    {"TypedBuffer",             "Buffer",                          "buf",          "TypedBuffer"},
    {"RawBuffer",               "ByteAddressBuffer",               "rawbuf",       "ByteAddressBuffer"},
    {"StructuredBuffer",        "StructuredBuffer",                "structbuf",    "StructuredBuffer"},
    {"CBuffer",                 "ConstantBuffer",                  "cbuffer",      "CBuffer"},
    {"Sampler",                 "SamplerState",                    "sampler",      "SamplerState"},
    {"TBuffer",                 "TextureBuffer",                   "tbuffer",      "TBuffer"},
    {"RTAccelerationStructure", "RaytracingAccelerationStructure", "ras",          "RTAccelerationStructure"},
    {"FeedbackTexture2D",       "FeedbackTexture2D",               "fbtex2d",      "FeedbackTexture2D"},
    {"FeedbackTexture2DArray",  "FeedbackTexture2DArray",          "fbtex2darray", "FeedbackTexture2DArray"},
};
// clang-format on
inline constexpr std::string_view kComparisonSamplerName = "SamplerComparisonState";

constexpr bool IsKnown(ResourceKind kind) { return static_cast<size_t>(kind) < std::size(kResourceKinds); }
// That of kInvalid for a kind that is not known.
constexpr const ResourceKindInfo& InfoOf(ResourceKind kind) {
  return kResourceKinds[IsKnown(kind) ? static_cast<size_t>(kind) : 0];
}

constexpr bool IsTexture(ResourceKind kind) {
  return kind >= ResourceKind::kTexture1D && kind <= ResourceKind::kTextureCubeArray;
}
constexpr bool IsTyped(ResourceKind kind) { return IsTexture(kind) || kind == ResourceKind::kTypedBuffer; }
constexpr bool IsCube(ResourceKind kind) {
  return kind == ResourceKind::kTextureCube || kind == ResourceKind::kTextureCubeArray;
}
constexpr bool IsMultisampled(ResourceKind kind) {
  return kind == ResourceKind::kTexture2DMS || kind == ResourceKind::kTexture2DMSArray;
}
constexpr bool IsFeedbackTexture(ResourceKind kind) {
  return kind == ResourceKind::kFeedbackTexture2D || kind == ResourceKind::kFeedbackTexture2DArray;
}
constexpr bool IsRawOrStructured(ResourceKind kind) {
  return kind == ResourceKind::kRawBuffer || kind == ResourceKind::kStructuredBuffer;
}
// Whether HLSL has it with the prefixes RW and RasterizerOrdered too.
constexpr bool HasWritableForm(ResourceKind kind) {
  return (IsTyped(kind) && !IsCube(kind)) || IsRawOrStructured(kind);
}

}  // namespace dxilkit::dxil
