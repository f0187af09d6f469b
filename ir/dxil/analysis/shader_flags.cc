#include "ir/dxil/analysis/shader_flags.h"

#include <algorithm>
#include <utility>

namespace dxilkit::dxil {
namespace {

using enum ShaderFlag;

// Past this many UAV slots a device must have the larger table.
constexpr uint64_t kSmallUavCount = 8;

constexpr uint64_t kKnownFlags = (MaskOf(kRequiresGroup) << 1) - 1;
constexpr uint64_t kKeptFlags = ~kKnownFlags | MaskOf(kDisableOptimizations) | MaskOf(kDisableMathRefactoring) |
                                MaskOf(kForceEarlyDepthStencil) | MaskOf(kAllResourcesBound) |
                                MaskOf(kLevel9ComparisonFiltering) | MaskOf(kUseNativeLowPrecision) | MaskOf(kReserved);
// Only the functions of a library carry these.
constexpr uint64_t kFunctionOnlyFlags = MaskOf(kUsesDerivatives) | MaskOf(kRequiresGroup);

constexpr Feature kFeatures[] = {
    {0, "Double-precision floating point", MaskOf(kEnableDoublePrecision)},
    {1, "Raw and Structured buffers", MaskOf(kCSRawAndStructuredViaShader4X)},
    {2, "UAVs at every shader stage", MaskOf(kUAVsAtEveryStage)},
    {3, "64 UAV slots", MaskOf(kUavs64)},
    {4, "Minimum-precision data types", MaskOf(kLowPrecisionPresent), MaskOf(kUseNativeLowPrecision)},
    {5, "Double-precision extensions for 11.1", MaskOf(kEnableDoubleExtensions)},
    {6, "Shader extensions for 11.1", MaskOf(kEnableMSAD)},
    {7, "Comparison filtering for feature level 9", MaskOf(kLevel9ComparisonFiltering)},
    {8, "Tiled resources", MaskOf(kTiledResources)},
    {9, "PS Output Stencil Ref", MaskOf(kStencilRef)},
    {10, "PS Inner Coverage", MaskOf(kInnerCoverage)},
    {11, "Typed UAV Load Additional Formats", MaskOf(kUAVLoadAdditionalFormats)},
    {12, "Raster Ordered UAVs", MaskOf(kROVS)},
    {13, "SV_RenderTargetArrayIndex or SV_ViewportArrayIndex from any shader feeding rasterizer",
     MaskOf(kViewportAndRTArrayIndex)},
    {14, "Wave level operations", MaskOf(kWaveOps)},
    {15, "64-Bit integer", MaskOf(kInt64Ops)},
    {16, "View Instancing", MaskOf(kViewID)},
    {17, "Barycentrics", MaskOf(kBarycentrics)},
    {18, "Use native low precision", MaskOf(kLowPrecisionPresent) | MaskOf(kUseNativeLowPrecision)},
    {19, "Shading Rate", MaskOf(kShadingRate)},
    {20, "Raytracing tier 1.1 features", MaskOf(kRaytracingTier11)},
    {21, "Sampler feedback", MaskOf(kSamplerFeedback)},
    {22, "64-bit Atomics on Typed Resources", MaskOf(kAtomicInt64OnTypedResource)},
    {23, "64-bit Atomics on Group Shared", MaskOf(kAtomicInt64OnGroupShared)},
    {24, "Derivatives in mesh and amplification shaders", MaskOf(kDerivativesInMeshAndAmpShaders)},
    {25, "Resource descriptor heap indexing", MaskOf(kResourceDescriptorHeapIndexing)},
    {26, "Sampler descriptor heap indexing", MaskOf(kSamplerDescriptorHeapIndexing)},
    {27, "Wave Matrix", 0},
    {28, "64-bit Atomics on Heap Resources", MaskOf(kAtomicInt64OnHeapResource)},
    {29, "Advanced Texture Ops", MaskOf(kAdvancedTextureOps)},
    {30, "Writeable MSAA Textures", MaskOf(kWriteableMSAATextures)},
    {31, "SampleCmp with gradient or bias", MaskOf(kSampleCmpGradientOrBias)},
    {32, "Extended command info", MaskOf(kExtendedCommandInfo)},
    {40, "Function uses derivatives", MaskOf(kUsesDerivatives)},
    {41, "Function requires visible group", MaskOf(kRequiresGroup)},
};

bool NeedsUavsAtEveryStage(const Metadata& metadata) {
  const ShaderKind stage = metadata.shader_model.kind;
  if (!metadata.ValidatorAtLeast(1, 8)) return stage != ShaderKind::kCompute && stage != ShaderKind::kPixel;
  return stage == ShaderKind::kVertex || stage == ShaderKind::kHull || stage == ShaderKind::kDomain ||
         stage == ShaderKind::kGeometry;
}

uint64_t FlagsOfResources(const Metadata& metadata) {
  uint64_t flags = 0;
  for (const Resource* resource : metadata.resources.InBindingOrder()) {
    if (IsRawOrStructured(resource->kind)) flags |= MaskOf(kEnableRawAndStructuredBuffers);
    if (resource->rasterizer_ordered) flags |= MaskOf(kROVS);
  }
  const std::vector<Resource>& uavs = metadata.resources.Of(ResourceClass::kUAV);
  uint64_t slots = 0;
  for (const Resource& uav : uavs) slots += uav.range_size;
  // Older validators count an array as one.
  if ((metadata.ValidatorAtLeast(1, 6) ? slots : uavs.size()) > kSmallUavCount) flags |= MaskOf(kUavs64);
  if (slots != 0 && NeedsUavsAtEveryStage(metadata)) flags |= MaskOf(kUAVsAtEveryStage);
  return flags;
}

}  // namespace

DerivedFlags DeriveShaderFlags(const ir::Module& module, const Metadata& metadata) {
  Requirements requirements = AnalyzeRequirements(module, metadata);
  return {ShaderFlagsFor(requirements, metadata), std::move(requirements.atomic64_uavs)};
}

uint64_t ShaderFlagsFor(const Requirements& requirements, const Metadata& metadata) {
  const uint64_t stated = metadata.primary().shader_flags;
  uint64_t flags = (stated & kKeptFlags) | FlagsOfResources(metadata);
  for (const FunctionRequirements& function : requirements.functions) flags |= function.shader_flags;

  if ((flags & MaskOf(kUsesDerivatives)) != 0 && IsMeshLike(metadata.shader_model.kind)) {
    flags |= MaskOf(kDerivativesInMeshAndAmpShaders);
  }
  flags &= ~kFunctionOnlyFlags;
  // These validators took the flag from subobjects too, which are no longer in the module.
  if (metadata.shader_model.is_library() && metadata.ValidatorAtLeast(1, 5) && !metadata.ValidatorAtLeast(1, 8)) {
    flags |= stated & MaskOf(kRaytracingTier11);
  }
  const bool author_lets_resources_alias = stated != 0 && !metadata.HasFlag(kResMayNotAlias);
  if (author_lets_resources_alias && flags != MaskOf(kResMayNotAlias)) flags &= ~MaskOf(kResMayNotAlias);
  return flags;
}

std::span<const Feature> AllFeatures() { return kFeatures; }

uint64_t FeatureBits(uint64_t shader_flags) {
  uint64_t features = 0;
  for (const Feature& feature : kFeatures) {
    const bool is_needed = feature.flags != 0 && (shader_flags & (feature.flags | feature.unless)) == feature.flags;
    if (is_needed) features |= uint64_t{1} << feature.bit;
  }
  return features;
}

}  // namespace dxilkit::dxil
