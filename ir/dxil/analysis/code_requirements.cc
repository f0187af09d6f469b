#include "ir/dxil/analysis/code_requirements.h"

#include <algorithm>

#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/ops/barriers.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/dxil/ops/operands.h"

namespace dxilkit::dxil {
namespace {

using enum ShaderFlag;
using ir::Opcode;

constexpr StageMask kLibraryStage = MaskOf(ShaderKind::kLibrary);
constexpr StageMask kComputeLikeStages =
    MaskOf(ShaderKind::kCompute) | MaskOf(ShaderKind::kMesh) | MaskOf(ShaderKind::kAmplification);

// Vectors count for nothing.
uint64_t FlagsOfType(const ir::TypePool& types, ir::TypeId type) {
  if (type == ir::kDouble) return MaskOf(kEnableDoublePrecision);
  if (type == ir::kI64) return MaskOf(kInt64Ops);
  if (type == ir::kHalf || type == ir::kI16) return MaskOf(kLowPrecisionPresent);
  const bool is_shared = types.IsPointer(type) && types.address_space(type) == ir::kGroupSharedSpace;
  return is_shared ? MaskOf(kRequiresGroup) : 0;
}

bool AnyIsVariable(const TexelOffsets& offsets) {
  return std::any_of(offsets.begin(), offsets.end(), [](ir::Value offset) { return !offset.is_constant_or_global(); });
}

bool ClampsLod(const ir::Module& module, ir::Value clamp) {
  constexpr uint64_t kFloatSign = uint64_t{1} << 31;
  if (module.Is(clamp, ir::ConstantKind::kFloat)) return (module.constants[clamp].bits & ~kFloatSign) != 0;
  return !module.IsUndefOrPoison(clamp);
}

// For the operations whose mere presence sets one.
uint64_t FlagsOfOp(Op op) {
  switch (op) {
    case Op::kCheckAccessFullyMapped:
      return MaskOf(kTiledResources);
    case Op::kMsad:
      return MaskOf(kEnableMSAD);
    case Op::kInnerCoverage:
      return MaskOf(kInnerCoverage);
    case Op::kViewID:
      return MaskOf(kViewID);
    case Op::kAttributeAtVertex:
      return MaskOf(kBarycentrics);
    case Op::kAllocateRayQuery:
    case Op::kAllocateRayQuery2:
    case Op::kGeometryIndex:
      return MaskOf(kRaytracingTier11);
    case Op::kTextureStoreSample:
      return MaskOf(kWriteableMSAATextures) | MaskOf(kAdvancedTextureOps);
    case Op::kSampleCmpLevel:
    case Op::kTextureGatherRaw:
      return MaskOf(kAdvancedTextureOps);
    case Op::kStartVertexLocation:
    case Op::kStartInstanceLocation:
      return MaskOf(kExtendedCommandInfo);
    case Op::kGetGroupWaveIndex:
    case Op::kGetGroupWaveCount:
      return MaskOf(kRequiresGroup);
    default:
      return 0;
  }
}

bool NeedsDerivatives(const OpInfo& info) { return info.Has(OpTrait::kGradient) && !info.Has(OpTrait::kFeedback); }
bool IsResourceAtomic(Op op) { return op == Op::kAtomicBinOp || op == Op::kAtomicCompareExchange; }

}  // namespace

CodeScanner::CodeScanner(const ir::Module& module, const Metadata& metadata, std::vector<bool>& atomic64_uavs)
    : module_(module), metadata_(metadata), atomic64_uavs_(atomic64_uavs), flags_of_type_(module.types.size()) {
  for (uint32_t i = 0; i < flags_of_type_.size(); ++i) flags_of_type_[i] = FlagsOfType(module.types, ir::TypeId(i));
  for (const Resource& uav : metadata.resources.Of(ResourceClass::kUAV)) {
    const bool is_cast = module.Is(uav.symbol, ir::ConstantKind::kExpression);
    uav_by_symbol_.emplace(is_cast ? module.constants.operands(uav.symbol)[0] : uav.symbol, uav_properties_.size());
    uav_by_binding_.emplace(std::tuple(uav.space, uav.lower_bound, uav.upper_bound()), uav_properties_.size());
    uav_properties_.push_back(PropertiesOf(module, uav));
    has_multisampled_uav_ |= IsMultisampled(uav.kind);
  }
}

FunctionRequirements CodeScanner::Scan(ir::GlobalId function, std::vector<ir::GlobalId>& callees) {
  function_ = &module_[function];
  found_ = {.function = function};
  first_choices_.Clear();
  if (!metadata_.ValidatorAtLeast(1, 8)) {
    // These validators go by what the module declares, used or not.
    Set(kResMayNotAlias, !uav_properties_.empty());
    Set(kWriteableMSAATextures, has_multisampled_uav_);
  }
  const ir::Function& body = function_->body;
  for (const ir::BlockId block : body.blocks()) {
    for (const ir::InstId id : body.insts(block)) {
      if (body[id].opcode == Opcode::kCall) {
        ScanCall(View(id), callees);
      } else {
        ScanTypes(body[id]);
      }
    }
  }
  return found_;
}

uint64_t CodeScanner::TypeFlagsOf(const ir::Inst& inst) const {
  uint64_t flags = flags_of_type_[inst.type.index()];
  if (ir::IsBinary(inst.opcode)) return flags;  // Its operands have its type.
  for (const ir::Value operand : function_->body.OperandSpan(inst)) {
    flags |= flags_of_type_[module_.TypeOf(*function_, operand).index()];
  }
  return flags;
}

uint64_t CodeScanner::ScanTypes(const ir::Inst& inst) {
  if (inst.opcode == Opcode::kExtractElement || inst.opcode == Opcode::kInsertElement) return 0;
  const uint64_t flags = TypeFlagsOf(inst);
  if (flags == 0) return 0;
  found_.shader_flags |= flags;
  switch (inst.opcode) {
    case Opcode::kFDiv:
    case Opcode::kUIToFP:
    case Opcode::kSIToFP:
    case Opcode::kFPToUI:
    case Opcode::kFPToSI:
      Set(kEnableDoubleExtensions, (flags & MaskOf(kEnableDoublePrecision)) != 0);
      break;
    case Opcode::kCmpXchg:
    case Opcode::kAtomicRmw:
      Set(kAtomicInt64OnGroupShared, (flags & MaskOf(kInt64Ops)) != 0);
      break;
    default:
      break;
  }
  return flags;
}

// The types of other calls do not count, so neither does the i64 of a lifetime marker.
void CodeScanner::ScanCall(const ir::InstView& call, std::vector<ir::GlobalId>& callees) {
  const ir::GlobalId callee = call.called_function();
  if (!callee) return;
  if (!module_[callee].is_declaration()) callees.push_back(callee);
  if (!IsOpFunction(module_, callee)) return;
  const uint64_t type_flags = ScanTypes(function_->body[call.id()]);
  if (const OpInfo* info = OpOf(call)) {
    ScanOpFlags(call, *info, type_flags);
    // DXC passes over a weak declaration here, and the parts must be what it finds.
    if (module_[callee].linkage == ir::Linkage::kExternal) ScanOpTarget(call, *info, type_flags);
  }
}

void CodeScanner::ScanOpFlags(const ir::InstView& call, const OpInfo& info, uint64_t type_flags) {
  found_.shader_flags |= FlagsOfOp(info.op);
  Set(kWaveOps, info.Has(OpTrait::kWave));
  Set(kSamplerFeedback, info.Has(OpTrait::kFeedback));
  Set(kUsesDerivatives, NeedsDerivatives(info));
  Set(kRequiresGroup, info.Has(OpTrait::kBarrier) && NeedsGroup(call, info.op));
  if (IsResourceAtomic(info.op) && (type_flags & MaskOf(kInt64Ops)) != 0) ScanAtomic64(call);
  switch (info.op) {
    case Op::kFma:
      return Set(kEnableDoubleExtensions, (type_flags & MaskOf(kEnableDoublePrecision)) != 0);
    case Op::kTextureLoad: {
      // The validator overlooks the second offset, and the flags must be what it finds.
      const TexelOffsets offsets = TextureLoadCall{call}.offsets();
      Set(kAdvancedTextureOps, AnyIsVariable({offsets[0], offsets[2], offsets[2]}));
      return ScanTypedLoad(call);
    }
    case Op::kBufferLoad:
      return ScanTypedLoad(call);
    case Op::kSampleLevel:
    case Op::kSampleCmpLevelZero:
      return Set(kAdvancedTextureOps, AnyIsVariable(SampleCall{call}.offsets()));
    case Op::kSample:
    case Op::kSampleBias:
    case Op::kSampleGrad:
    case Op::kSampleCmp:
    case Op::kSampleCmpBias:
    case Op::kSampleCmpGrad:
      return ScanSample(call, info);
    case Op::kCreateHandleFromHeap:
      return Set(HandleFromHeapCall{call}.is_sampler() ? kSamplerDescriptorHeapIndexing
                                                       : kResourceDescriptorHeapIndexing);
    case Op::kCreateHandle:
    case Op::kCreateHandleForLib:
    case Op::kAnnotateHandle:
      return ScanHandle(call);
    default:
      return;
  }
}

void CodeScanner::ScanSample(const ir::InstView& call, const OpInfo& info) {
  Set(kAdvancedTextureOps, AnyIsVariable(SampleCall{call}.offsets()));
  Set(kTiledResources, metadata_.ValidatorAtLeast(1, 8) && ClampsLod(module_, SampleCall{call}.clamp()));
  // The validator remembers only the function's last such sample.
  found_.shader_flags &= ~MaskOf(kSampleCmpGradientOrBias);
  Set(kSampleCmpGradientOrBias, info.op == Op::kSampleCmpBias || info.op == Op::kSampleCmpGrad);
}

void CodeScanner::ScanTypedLoad(const ir::InstView& call) {
  const std::optional<ResourceProperties> uav = UavProperties(FirstChoice(AccessCall{call}.handle()));
  if (!uav) return;
  Set(kUAVLoadAdditionalFormats, !metadata_.ValidatorAtLeast(1, 1) || (IsTyped(uav->kind) && uav->component_count > 1));
}

void CodeScanner::ScanAtomic64(const ir::InstView& call) {
  const ir::Value handle = FirstChoice(AccessCall{call}.handle());
  const std::optional<ResourceProperties> properties = UavProperties(handle);
  Set(kAtomicInt64OnTypedResource, properties && IsTyped(properties->kind));
  const std::optional<size_t> uav = UavBehindAnnotation(handle);
  Set(kAtomicInt64OnHeapResource, !uav);
  if (uav) atomic64_uavs_[*uav] = true;
}

void CodeScanner::ScanHandle(const ir::InstView& call) {
  const std::optional<ResourceProperties> uav = UavProperties(call.value());
  if (!uav) return;
  Set(kResMayNotAlias);
  Set(kWriteableMSAATextures, IsMultisampled(uav->kind) && metadata_.ValidatorAtLeast(1, 8));
}

void CodeScanner::ScanOpTarget(const ir::InstView& call, const OpInfo& info, uint64_t type_flags) {
  const bool is_translated = metadata_.shader_model.is_library() && info.Has(OpTrait::kLinkable);
  uint32_t minor = is_translated ? 0 : info.min_minor;
  StageMask stages = info.stages;
  if (!metadata_.ValidatorAtLeast(1, 8) && NeedsDerivatives(info) && info.op != Op::kSampleCmpBias) {
    stages &= ~kComputeLikeStages;
  } else if (!metadata_.ValidatorAtLeast(1, 5)) {
    if (info.Has(OpTrait::kWave)) stages = StagesOlderThan(ShaderKind::kMesh);
  } else if (info.Has(OpTrait::kBarrier)) {
    if (info.op == Op::kBarrierByMemoryType && !HasPlainForm(call)) minor = info.min_minor;
    ScanBarrierTarget(call, info.op);
  } else if (IsResourceAtomic(info.op) && (type_flags & MaskOf(kInt64Ops)) != 0) {
    minor = 6;
  } else if (info.op == Op::kAnnotateHandle || info.op == Op::kCreateHandleFromBinding) {
    if (metadata_.validator_version == Version{1, 6}) minor = info.min_minor;
  }
  found_.min_minor = std::max(found_.min_minor, minor);
  found_.stages &= stages;
}

void CodeScanner::ScanBarrierTarget(const ir::InstView& call, Op op) {
  if (op == Op::kBarrierByNodeRecordHandle) return;  // Its row in the table says it all.
  if (HasReorderScope(call, op)) {
    found_.min_minor = std::max(found_.min_minor, 9U);
    found_.stages &= kLibraryStage | MaskOf(ShaderKind::kRayGeneration);
  } else if (NamesNodeMemory(call, op)) {
    found_.stages &= kLibraryStage | MaskOf(ShaderKind::kNode);
  } else if (NeedsGroup(call, op)) {
    found_.stages &= kLibraryStage | MaskOf(ShaderKind::kNode) | kComputeLikeStages;
  }
}

// Of a cycle of first choices, gives one of its members.
ir::Value CodeScanner::FirstChoice(ir::Value value) {
  ir::Values path;
  while (value.is_inst()) {
    if (const ir::Value known = first_choices_.Get(value.inst())) {
      value = known;
      break;
    }
    const ir::InstView inst = View(value);
    if (inst.opcode() != Opcode::kSelect && (inst.opcode() != Opcode::kPhi || inst.incoming_count() == 0)) break;
    first_choices_.Set(value.inst(), value);
    path.push_back(value);
    value = inst.operand(inst.opcode() == Opcode::kSelect ? 1 : 0);
  }
  for (const ir::Value step : path) first_choices_.Set(step.inst(), value);
  return value;
}

const OpInfo* CodeScanner::OpBehind(ir::Value value) const { return value.is_inst() ? OpOf(View(value)) : nullptr; }

std::optional<size_t> CodeScanner::UavLoadedBy(ir::Value value) const {
  if (!value.is_inst() || View(value).opcode() != Opcode::kLoad) return std::nullopt;
  const auto found = uav_by_symbol_.find(View(value).pointer());
  return found == uav_by_symbol_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<size_t> CodeScanner::UavBehindAnnotation(ir::Value handle) const {
  const OpInfo* annotation = OpBehind(handle);
  if (annotation == nullptr || annotation->op != Op::kAnnotateHandle) return std::nullopt;
  const ir::Value source = AnnotateHandleCall{View(handle)}.handle();
  const OpInfo* creation = OpBehind(source);
  if (creation == nullptr) return std::nullopt;
  if (creation->op == Op::kCreateHandleForLib) return UavLoadedBy(HandleForLibCall{View(source)}.resource());
  if (creation->op != Op::kCreateHandleFromBinding) return std::nullopt;
  const std::optional<ResourceBinding> binding = ReadBinding(module_, HandleFromBindingCall{View(source)}.binding());
  if (!binding || binding->resource_class != ResourceClass::kUAV) return std::nullopt;
  const auto found = uav_by_binding_.find({binding->space, binding->lower_bound, binding->upper_bound});
  return found == uav_by_binding_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<ResourceProperties> CodeScanner::UavProperties(ir::Value handle) {
  const OpInfo* info = OpBehind(handle);
  if (info == nullptr) return std::nullopt;
  const ir::InstView call = View(handle);
  if (info->op == Op::kAnnotateHandle) {
    const std::optional<ResourceProperties> stated = ReadProperties(module_, AnnotateHandleCall{call}.properties());
    return stated && stated->is_uav ? stated : std::nullopt;
  }
  std::optional<uint64_t> uav;
  if (info->op == Op::kCreateHandleForLib) uav = UavLoadedBy(HandleForLibCall{call}.resource());
  if (info->op == Op::kCreateHandle &&
      CreateHandleCall{call}.resource_class() == static_cast<uint32_t>(ResourceClass::kUAV)) {
    uav = module_.AsUnsigned(FirstChoice(call.operand(CreateHandleCall::kRangeId)));
  }
  return uav && *uav < uav_properties_.size() ? std::optional(uav_properties_[*uav]) : std::nullopt;
}

}  // namespace dxilkit::dxil
