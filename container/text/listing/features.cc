// The section for the SFI0 part.
#include "container/text/listing/sections.h"

namespace dxilkit::container {
namespace {

constexpr std::string_view kFeatures[] = {
    "Double-precision floating point",
    "Raw and Structured buffers",
    "UAVs at every shader stage",
    "64 UAV slots",
    "Minimum-precision data types",
    "Double-precision extensions for 11.1",
    "Shader extensions for 11.1",
    "Comparison filtering for feature level 9",
    "Tiled resources",
    "PS Output Stencil Ref",
    "PS Inner Coverage",
    "Typed UAV Load Additional Formats",
    "Raster Ordered UAVs",
    "SV_RenderTargetArrayIndex or SV_ViewportArrayIndex from any shader feeding rasterizer",
    "Wave level operations",
    "64-Bit integer",
    "View Instancing",
    "Barycentrics",
    "Use native low precision",
    "Shading Rate",
    "Raytracing tier 1.1 features",
    "Sampler feedback",
    "64-bit Atomics on Typed Resources",
    "64-bit Atomics on Group Shared",
    "Derivatives in mesh and amplification shaders",
    "Resource descriptor heap indexing",
    "Sampler descriptor heap indexing",
    "Wave Matrix",
    "64-bit Atomics on Heap Resources",
    "Advanced Texture Ops",
    "Writeable MSAA Textures",
    "SampleCmp with gradient or bias",
    "Extended command info",
};
constexpr uint32_t kFirstOptionalFeature = 40;
constexpr std::string_view kOptionalFeatures[] = {"Function uses derivatives", "Function requires visible group"};

void WriteNote(std::string_view note, uint64_t bits, std::span<const std::string_view> labels, CommentWriter& writer) {
  if (bits == 0) return;
  writer.Line(" Note: {}:", note);
  for (size_t i = 0; i < labels.size(); ++i) {
    if ((bits >> i & 1) != 0) writer.Line("       {}", labels[i]);
  }
  writer.Blank();
}

}  // namespace

void WriteFeatures(const FeaturePart& part, CommentWriter& writer) {
  if (part.bits != 0) writer.Blank();
  WriteNote("shader requires additional functionality", part.bits, kFeatures, writer);
  WriteNote("shader has optional feature flags set", part.bits >> kFirstOptionalFeature, kOptionalFeatures, writer);
}

}  // namespace dxilkit::container
