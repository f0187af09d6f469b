#include "ir/dxil/analysis/shader_flags.h"

#include <algorithm>
#include <utility>

#include "ir/dxil/analysis/requirements.h"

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

constexpr uint32_t kMinPrecisionFeature = 4;
constexpr uint32_t kNative16BitFeature = 18;
constexpr std::pair<ShaderFlag, uint32_t> kFeatureOfFlag[] = {
    {kEnableDoublePrecision, 0},
    {kCSRawAndStructuredViaShader4X, 1},
    {kUAVsAtEveryStage, 2},
    {kUavs64, 3},
    {kEnableDoubleExtensions, 5},
    {kEnableMSAD, 6},
    {kLevel9ComparisonFiltering, 7},
    {kTiledResources, 8},
    {kStencilRef, 9},
    {kInnerCoverage, 10},
    {kUAVLoadAdditionalFormats, 11},
    {kROVS, 12},
    {kViewportAndRTArrayIndex, 13},
    {kWaveOps, 14},
    {kInt64Ops, 15},
    {kViewID, 16},
    {kBarycentrics, 17},
    {kShadingRate, 19},
    {kRaytracingTier11, 20},
    {kSamplerFeedback, 21},
    {kAtomicInt64OnTypedResource, 22},
    {kAtomicInt64OnGroupShared, 23},
    {kDerivativesInMeshAndAmpShaders, 24},
    {kResourceDescriptorHeapIndexing, 25},
    {kSamplerDescriptorHeapIndexing, 26},
    {kAtomicInt64OnHeapResource, 28},
    {kAdvancedTextureOps, 29},
    {kWriteableMSAATextures, 30},
    {kSampleCmpGradientOrBias, 31},
    {kExtendedCommandInfo, 32},
    {kUsesDerivatives, 40},
    {kRequiresGroup, 41},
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
    if (resource->kind == ResourceKind::kRawBuffer || resource->kind == ResourceKind::kStructuredBuffer) {
      flags |= MaskOf(kEnableRawAndStructuredBuffers);
    }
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
  const uint64_t stated = metadata.primary().shader_flags;
  uint64_t flags = (stated & kKeptFlags) | FlagsOfResources(metadata);
  for (const FunctionRequirements& function : requirements.functions) flags |= function.shader_flags;

  const ShaderKind stage = metadata.shader_model.kind;
  if ((flags & MaskOf(kUsesDerivatives)) != 0 && (stage == ShaderKind::kMesh || stage == ShaderKind::kAmplification)) {
    flags |= MaskOf(kDerivativesInMeshAndAmpShaders);
  }
  flags &= ~kFunctionOnlyFlags;
  // These validators took the flag from subobjects too, which are no longer in the module.
  if (metadata.shader_model.is_library() && metadata.ValidatorAtLeast(1, 5) && !metadata.ValidatorAtLeast(1, 8)) {
    flags |= stated & MaskOf(kRaytracingTier11);
  }
  const bool author_lets_resources_alias = stated != 0 && !metadata.HasFlag(kResMayNotAlias);
  if (author_lets_resources_alias && flags != MaskOf(kResMayNotAlias)) flags &= ~MaskOf(kResMayNotAlias);
  return {flags, std::move(requirements.atomic64_uavs)};
}

uint64_t FeatureBits(uint64_t shader_flags) {
  uint64_t features = 0;
  for (const auto& [flag, feature] : kFeatureOfFlag) {
    if ((shader_flags & MaskOf(flag)) != 0) features |= uint64_t{1} << feature;
  }
  if ((shader_flags & MaskOf(kLowPrecisionPresent)) != 0) {
    const bool is_native = (shader_flags & MaskOf(kUseNativeLowPrecision)) != 0;
    features |= uint64_t{1} << (is_native ? kNative16BitFeature : kMinPrecisionFeature);
  }
  return features;
}

}  // namespace dxilkit::dxil
