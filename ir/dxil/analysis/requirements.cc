#include "ir/dxil/analysis/requirements.h"

#include <algorithm>
#include <utility>

#include "ir/dxil/analysis/code_requirements.h"

namespace dxilkit::dxil {
namespace {

using enum ShaderFlag;

constexpr uint32_t kComputeDerivativesMinor = 6;
constexpr uint32_t kWaveSizeMinor = 6;
constexpr uint32_t kWaveSizeRangeMinor = 8;

struct FlagsWithMinor {
  uint64_t flags;  // All of them together.
  uint32_t minor;
  bool is_new = true;  // Validators before 1.8 overlook it.
};
constexpr FlagsWithMinor kMinorOfFlags[] = {
    {MaskOf(kViewID), 1, false},
    {MaskOf(kBarycentrics), 1, false},
    {MaskOf(kLowPrecisionPresent) | MaskOf(kUseNativeLowPrecision), 2, false},
    {MaskOf(kShadingRate), 4},
    {MaskOf(kRaytracingTier11), 5},
    {MaskOf(kSamplerFeedback), 5},
    {MaskOf(kAtomicInt64OnTypedResource), 6},
    {MaskOf(kAtomicInt64OnGroupShared), 6},
    {MaskOf(kAtomicInt64OnHeapResource), 6},
    {MaskOf(kResourceDescriptorHeapIndexing), 6},
    {MaskOf(kSamplerDescriptorHeapIndexing), 6},
    {MaskOf(kAdvancedTextureOps), 7},
    {MaskOf(kWriteableMSAATextures), 7},
    {MaskOf(kSampleCmpGradientOrBias), 8},
    {MaskOf(kExtendedCommandInfo), 8},
};

uint32_t FirstMinorOf(ShaderKind stage) {
  if (stage == ShaderKind::kNode) return 8;
  if (IsMeshLike(stage)) return 5;
  return IsRaytracing(stage) ? 3 : 0;
}

uint64_t FlagsOfElement(const Metadata& metadata, ShaderKind stage, bool is_input, SemanticKind kind) {
  const bool tessellates = stage == ShaderKind::kHull || stage == ShaderKind::kDomain;
  const bool is_pixel_output = stage == ShaderKind::kPixel && !is_input;
  switch (kind) {
    case SemanticKind::kViewPortArrayIndex:
    case SemanticKind::kRenderTargetArrayIndex: {
      const bool reads = stage == ShaderKind::kGeometry || (tessellates && metadata.ValidatorAtLeast(1, 4));
      const bool writes = stage == ShaderKind::kVertex || tessellates;
      return (is_input ? reads : writes) ? MaskOf(kViewportAndRTArrayIndex) : 0;
    }
    case SemanticKind::kShadingRate:
      return MaskOf(kShadingRate);
    case SemanticKind::kBarycentrics:
      return is_input ? MaskOf(kBarycentrics) : 0;
    case SemanticKind::kStencilRef:
      return is_pixel_output ? MaskOf(kStencilRef) : 0;
    case SemanticKind::kInnerCoverage:
      return is_pixel_output ? MaskOf(kInnerCoverage) : 0;
    default:
      return 0;
  }
}

void AddFlagsOfEntry(const Metadata& metadata, FunctionRequirements& function) {
  const ShaderKind stage = metadata.StageOf(*function.entry);
  for (const SignatureKind signature : {SignatureKind::kInput, SignatureKind::kOutput}) {
    for (const SignatureElement& element : function.entry->signatures.Of(signature)) {
      function.shader_flags |= FlagsOfElement(metadata, stage, signature == SignatureKind::kInput, element.kind);
    }
  }
  const bool sees_stage = metadata.ValidatorAtLeast(1, 8) || !metadata.shader_model.is_library();
  if (sees_stage && IsMeshLike(stage) && (function.shader_flags & MaskOf(kUsesDerivatives)) != 0) {
    function.shader_flags |= MaskOf(kDerivativesInMeshAndAmpShaders);
  }
}

// The flags that the module's validator never sets.
uint64_t FlagsOutOfVersion(const Metadata& metadata) {
  uint64_t flags = metadata.dxil_version < Version{1, 7} ? MaskOf(kResMayNotAlias) : 0;
  if (!metadata.ValidatorAtLeast(1, 6)) flags |= MaskOf(kBarycentrics);
  if (!metadata.ValidatorAtLeast(1, 8)) flags |= MaskOf(kUsesDerivatives) | MaskOf(kRequiresGroup);
  if (!metadata.ValidatorAtLeast(1, 9)) flags |= MaskOf(kSamplerFeedback);
  return flags;
}

// Says whether the caller changed.
bool Inherit(const FunctionRequirements& callee, FunctionRequirements& caller) {
  const FunctionRequirements before = caller;
  caller.shader_flags |= callee.shader_flags;
  caller.stages &= callee.stages;
  caller.min_minor = std::max(caller.min_minor, callee.min_minor);
  return caller.shader_flags != before.shader_flags || caller.stages != before.stages ||
         caller.min_minor != before.min_minor;
}

// A function is revisited only when it gains one of a few dozen bits, so this is linear.
void PassOnToCallers(const std::vector<std::vector<uint32_t>>& callers, std::vector<FunctionRequirements>& functions) {
  std::vector<uint32_t> pending;
  for (uint32_t i = 0; i < functions.size(); ++i) pending.push_back(i);
  while (!pending.empty()) {
    const uint32_t callee = pending.back();
    pending.pop_back();
    for (const uint32_t caller : callers[callee]) {
      if (Inherit(functions[callee], functions[caller])) pending.push_back(caller);
    }
  }
}

StageMask KnownStages(const Metadata& metadata) {
  if (metadata.ValidatorAtLeast(1, 8)) return kAllStages;
  return StagesOlderThan(metadata.ValidatorAtLeast(1, 5) ? ShaderKind::kNode : ShaderKind::kMesh);
}

void RaiseMinor(FunctionRequirements& function, uint32_t minor) {
  function.min_minor = std::max(function.min_minor, minor);
}

// What only the stage decides, once the callees are accounted for.
void AddNeedsOfStage(ShaderKind stage, FunctionRequirements& function) {
  // DXC takes any entry with a launch type for a node, unless its stage has a first shader model of its own.
  const bool is_launched = function.entry->node_state.launch_type != NodeLaunchType::kInvalid;
  RaiseMinor(function,
             FirstMinorOf(is_launched && !IsMeshLike(stage) && !IsRaytracing(stage) ? ShaderKind::kNode : stage));
  if ((function.shader_flags & MaskOf(kUsesDerivatives)) != 0) {
    if (IsMeshLike(stage) || stage == ShaderKind::kCompute) RaiseMinor(function, kComputeDerivativesMinor);
    if (IsMeshLike(stage)) function.shader_flags |= MaskOf(kDerivativesInMeshAndAmpShaders);
  }
  const WaveSize wave_size = function.entry->wave_size.value_or(WaveSize());
  if (wave_size.min != 0) RaiseMinor(function, wave_size.max != 0 ? kWaveSizeRangeMinor : kWaveSizeMinor);
}

void SettleTarget(const Metadata& metadata, FunctionRequirements& function) {
  const ShaderKind stage = function.entry != nullptr ? metadata.StageOf(*function.entry) : ShaderKind::kLibrary;
  function.stages &= stage == ShaderKind::kLibrary ? KnownStages(metadata) : MaskOf(stage);
  const bool is_thorough = metadata.ValidatorAtLeast(1, 8);
  if (is_thorough && function.entry != nullptr) AddNeedsOfStage(stage, function);
  for (const FlagsWithMinor& row : kMinorOfFlags) {
    if ((function.shader_flags & row.flags) == row.flags && (is_thorough || !row.is_new)) {
      RaiseMinor(function, row.minor);
    }
  }
}

}  // namespace

Requirements AnalyzeRequirements(const ir::Module& module, const Metadata& metadata) {
  SideTable<ir::GlobalId, const EntryPoint*> entries;
  for (const EntryPoint& entry : metadata.entry_points) {
    const bool is_unseen = metadata.shader_model.is_library() && &entry == &metadata.primary();
    if (entry.function && !is_unseen) entries.Set(entry.function, &entry);
  }
  const std::vector<ir::GlobalId> definitions = module.Definitions();
  SideTable<ir::GlobalId, uint32_t> positions;
  for (uint32_t i = 0; i < definitions.size(); ++i) positions.Set(definitions[i], i);

  Requirements result;
  result.atomic64_uavs.resize(metadata.resources.Of(ResourceClass::kUAV).size());
  CodeScanner scanner(module, metadata, result.atomic64_uavs);
  std::vector<std::vector<uint32_t>> callers(definitions.size());
  for (const ir::GlobalId definition : definitions) {
    std::vector<ir::GlobalId> callees;
    FunctionRequirements& function = result.functions.emplace_back(scanner.Scan(definition, callees));
    for (const ir::GlobalId callee : callees) callers[positions.Get(callee)].push_back(positions.Get(definition));
    function.entry = entries.Get(definition);
    if (function.entry != nullptr) AddFlagsOfEntry(metadata, function);
    function.shader_flags |= metadata.primary().shader_flags & MaskOf(kUseNativeLowPrecision);
    function.shader_flags &= ~FlagsOutOfVersion(metadata);
  }
  if (metadata.ValidatorAtLeast(1, 8)) PassOnToCallers(callers, result.functions);
  for (FunctionRequirements& function : result.functions) SettleTarget(metadata, function);
  return result;
}

}  // namespace dxilkit::dxil
