// The numeric enumerations of DXIL. Each is 32 bits wide so that it can hold a value from a newer compiler.
#pragma once

#include <cstdint>

namespace dxilkit::dxil {

// clang-format off
enum class ComponentType : uint32_t {
  kInvalid, kI1, kI16, kU16, kI32, kU32, kI64, kU64, kF16, kF32, kF64, kSNormF16, kUNormF16, kSNormF32, kUNormF32,
  kSNormF64, kUNormF64, kPackedS8x32, kPackedU8x32, kI8, kU8, kF8E4M3FN, kF8E5M2, kBFloat16,
};

enum class InterpolationMode : uint32_t {
  kUndefined, kConstant, kLinear, kLinearCentroid, kLinearNoperspective, kLinearNoperspectiveCentroid, kLinearSample,
  kLinearNoperspectiveSample, kInvalid,
};

enum class SignatureKind : uint32_t { kInvalid, kInput, kOutput, kPatchConstOrPrim };

enum class ShaderKind : uint32_t {
  kPixel, kVertex, kGeometry, kHull, kDomain, kCompute, kLibrary, kRayGeneration, kIntersection, kAnyHit, kClosestHit,
  kMiss, kCallable, kMesh, kAmplification, kNode, kInvalid,
};

enum class SemanticKind : uint32_t {
  kArbitrary, kVertexID, kInstanceID, kPosition, kRenderTargetArrayIndex, kViewPortArrayIndex, kClipDistance,
  kCullDistance, kOutputControlPointID, kDomainLocation, kPrimitiveID, kGSInstanceID, kSampleIndex, kIsFrontFace,
  kCoverage, kInnerCoverage, kTarget, kDepth, kDepthLessEqual, kDepthGreaterEqual, kStencilRef, kDispatchThreadID,
  kGroupID, kGroupIndex, kGroupThreadID, kTessFactor, kInsideTessFactor, kViewID, kBarycentrics, kShadingRate,
  kCullPrimitive, kStartVertexLocation, kStartInstanceLocation, kInvalid,
};

enum class SigPointKind : uint32_t {
  kVSIn, kVSOut, kPCIn, kHSIn, kHSCPIn, kHSCPOut, kPCOut, kDSIn, kDSCPIn, kDSOut, kGSVIn, kGSIn, kGSOut, kPSIn, kPSOut,
  kCSIn, kMSIn, kMSOut, kMSPOut, kASIn, kInvalid,
};

enum class SemanticInterpretationKind : uint32_t {
  kNA, kSV, kSGV, kArb, kNotInSig, kNotPacked, kTarget, kTessFactor, kShadow, kClipCull, kInvalid,
};

enum class SamplerKind : uint32_t { kDefault, kComparison, kMono, kInvalid };

enum class ResourceClass : uint32_t { kSRV, kUAV, kCBuffer, kSampler, kInvalid };

enum class ResourceKind : uint32_t {
  kInvalid, kTexture1D, kTexture2D, kTexture2DMS, kTexture3D, kTextureCube, kTexture1DArray, kTexture2DArray,
  kTexture2DMSArray, kTextureCubeArray, kTypedBuffer, kRawBuffer, kStructuredBuffer, kCBuffer, kSampler, kTBuffer,
  kRTAccelerationStructure, kFeedbackTexture2D, kFeedbackTexture2DArray,
};

enum class AtomicBinOpCode : uint32_t { kAdd, kAnd, kOr, kXor, kIMin, kIMax, kUMin, kUMax, kExchange, kInvalid };

enum class BarrierMode : uint32_t {
  kInvalid = 0, kSyncThreadGroup = 1, kUAVFenceGlobal = 2, kUAVFenceThreadGroup = 4, kTGSMFence = 8,
};

enum class InputPrimitive : uint32_t {
  kUndefined, kPoint, kLine, kTriangle, kLineWithAdjacency = 6, kTriangleWithAdjacency, kControlPointPatch1,
  kControlPointPatch32 = 39,
};

enum class PrimitiveTopology : uint32_t {
  kUndefined, kPointList, kLineList, kLineStrip, kTriangleList, kTriangleStrip,
};

enum class TessellatorDomain : uint32_t { kUndefined, kIsoLine, kTri, kQuad };

enum class TessellatorOutputPrimitive : uint32_t { kUndefined, kPoint, kLine, kTriangleCW, kTriangleCCW };

enum class MeshOutputTopology : uint32_t { kUndefined, kLine, kTriangle };

enum class TessellatorPartitioning : uint32_t { kUndefined, kInteger, kPow2, kFractionalOdd, kFractionalEven };

enum class NodeLaunchType : uint32_t { kInvalid, kBroadcasting, kCoalescing, kThread, kReservedMesh };

enum class NodeIOFlags : uint32_t {
  kNone = 0, kInput = 1, kOutput = 2, kReadWrite = 4, kEmptyRecord = 8, kNodeArray = 16, kThreadRecord = 32,
  kGroupRecord = 64, kDispatchRecord = 96, kRecordGranularityMask = 96, kNodeIOKindMask = 127,
  kTrackRWInputSharing = 256, kNodeFlagsMask = 256, kGloballyCoherent = 512, kRecordFlagsMask = 768,
};

enum class WaveBitOpKind : uint32_t { kAnd, kOr, kXor };

enum class WaveOpKind : uint32_t { kSum, kProduct, kMin, kMax };

enum class WaveMultiPrefixOpKind : uint32_t { kSum, kAnd, kOr, kXor, kProduct };

enum class SignedOpKind : uint32_t { kSigned, kUnsigned };

enum class QuadVoteOpKind : uint32_t { kAny, kAll };

enum class ControlFlowHint : uint32_t {
  kUndefined, kBranch, kFlatten, kFastOpt, kAllowUavCondition, kForceCase, kCall,
};

enum class UnpackMode : uint32_t { kUnsigned, kSigned };

enum class PackMode : uint32_t { kTrunc, kUClamp, kSClamp };

enum class SamplerFeedbackType : uint32_t { kMinMip, kMipRegionUsed };

enum class MemoryTypeFlag : uint32_t {
  kUavMemory = 1, kGroupSharedMemory = 2, kNodeInputMemory = 4, kNodeOutputMemory = 8, kAllMemory = 15,
};

enum class BarrierSemanticFlag : uint32_t { kGroupSync = 1, kGroupScope = 2, kDeviceScope = 4, kReorderScope = 8 };

enum class SubobjectKind : uint32_t {
  kStateObjectConfig, kGlobalRootSignature, kLocalRootSignature, kSubobjectToExportsAssociation = 8,
  kRaytracingShaderConfig, kRaytracingPipelineConfig, kHitGroup, kRaytracingPipelineConfig1,
};

enum class StateObjectFlags : uint32_t {
  kAllowLocalDependenciesOnExternalDefinitions = 1, kAllowExternalDependenciesOnLocalDefinitions = 2,
  kAllowStateObjectAdditions = 4,
};

enum class AddressSpace : uint32_t {
  kDefault, kDeviceMemory, kCBuffer, kTGSM, kGenericPointer, kImmediateCBuffer, kNodeRecord,
};

// Bit numbers in an entry point's shader flags.
enum class ShaderFlag : uint32_t {
  kDisableOptimizations, kDisableMathRefactoring, kEnableDoublePrecision, kForceEarlyDepthStencil,
  kEnableRawAndStructuredBuffers, kLowPrecisionPresent, kEnableDoubleExtensions, kEnableMSAD, kAllResourcesBound,
  kViewportAndRTArrayIndex, kInnerCoverage, kStencilRef, kTiledResources, kUAVLoadAdditionalFormats,
  kLevel9ComparisonFiltering, kUavs64, kUAVsAtEveryStage, kCSRawAndStructuredViaShader4X, kROVS, kWaveOps, kInt64Ops,
  kViewID, kBarycentrics, kUseNativeLowPrecision, kShadingRate, kRaytracingTier11, kSamplerFeedback,
  kAtomicInt64OnTypedResource, kAtomicInt64OnGroupShared, kDerivativesInMeshAndAmpShaders,
  kResourceDescriptorHeapIndexing, kSamplerDescriptorHeapIndexing, kAtomicInt64OnHeapResource, kResMayNotAlias,
  kAdvancedTextureOps, kWriteableMSAATextures, kReserved, kSampleCmpGradientOrBias, kExtendedCommandInfo,
  kUsesDerivatives, kRequiresGroup,
};
// clang-format on

constexpr uint64_t MaskOf(ShaderFlag flag) { return uint64_t{1} << static_cast<uint32_t>(flag); }

constexpr bool IsKnown(ShaderKind kind) { return kind < ShaderKind::kInvalid; }
constexpr bool IsKnown(SemanticKind kind) { return kind < SemanticKind::kInvalid; }
constexpr bool IsKnown(ResourceClass resource_class) { return resource_class < ResourceClass::kInvalid; }
constexpr bool IsRaytracing(ShaderKind kind) {
  return kind >= ShaderKind::kRayGeneration && kind <= ShaderKind::kCallable;
}
constexpr bool IsMeshLike(ShaderKind kind) { return kind == ShaderKind::kMesh || kind == ShaderKind::kAmplification; }
constexpr bool IsDepth(SemanticKind kind) {
  return kind >= SemanticKind::kDepth && kind <= SemanticKind::kDepthGreaterEqual;
}

// A set of shader kinds, with bit N for kind N.
using StageMask = uint32_t;
constexpr StageMask MaskOf(ShaderKind kind) { return IsKnown(kind) ? StageMask{1} << static_cast<uint32_t>(kind) : 0; }
// The kinds are numbered in the order in which DXIL gained them.
constexpr StageMask StagesOlderThan(ShaderKind kind) { return (StageMask{1} << static_cast<uint32_t>(kind)) - 1; }
inline constexpr StageMask kAllStages = StagesOlderThan(ShaderKind::kInvalid);

}  // namespace dxilkit::dxil
