// The rules for sampling, gathering, loading and storing texels, and for asking a resource's size.
#include <bit>

#include "ir/analysis/uses.h"
#include "ir/dxil/metadata/component_types.h"
#include "passes/validate/op_call.h"

namespace dxilkit::passes {
namespace {

using dxil::SampleCall;
using Kind = dxil::ResourceKind;

constexpr size_t kTexture = dxil::AccessCall::kHandle;

struct TextureShape {
  uint8_t axes = 0;  // A cube is looked up along three.
  bool is_array = false;
  size_t coordinates() const { return axes + (is_array ? 1 : 0); }
};

TextureShape ShapeOf(Kind kind) {
  // By kind, from kTexture1D.
  constexpr TextureShape kShapes[] = {{1}, {2}, {2}, {3}, {3}, {1, true}, {2, true}, {2, true}, {3, true}};
  return dxil::IsTexture(kind) ? kShapes[Number(kind) - Number(Kind::kTexture1D)] : TextureShape();
}

std::string ForKind(Kind kind) { return fmt::format("for a {}", dxil::InfoOf(kind).name); }

void CheckCoordinates(const OpCall& call, Kind kind, size_t needed, size_t slots) {
  for (size_t index = 0; index < slots; ++index) {
    const size_t argument = SampleCall::kFirstCoordinate + index;
    if (index < needed) {
      call.NeedValue(argument, Rule::kInstrResourceCoordinateMiss);
    } else if (!call.IsUndef(argument)) {
      call.NeedUndef(argument, Rule::kInstrResourceCoordinateTooMany, ForKind(kind));
    }
  }
}

// DXC's validator takes a first offset even for a cube.
void CheckOffsets(const OpCall& call, Kind kind, size_t first) {
  const size_t count = dxil::IsCube(kind) ? 1 : ShapeOf(kind).axes;
  for (size_t index = 0; index < std::tuple_size_v<dxil::TexelOffsets>; ++index) {
    const size_t argument = first + index;
    if (index >= count) {
      if (!call.IsUndef(argument)) call.NeedUndef(argument, Rule::kInstrResourceOffsetTooMany, ForKind(kind));
    } else if (call.IsUndef(argument)) {
      if (!call.IsUndef(first)) call.NeedValue(argument, Rule::kInstrResourceOffsetMiss);
    } else if (!call.IsUndef(first) && !call.subject.AtLeast(7)) {
      const std::optional<int64_t> offset = call.subject.module.AsSigned(call.inst.operand(argument));
      if (offset && *offset >= -8 && *offset <= 7) continue;
      call.Fail(Rule::kInstrTextureOffset, "before shader model 6.7, {} must be a constant from -8 to 7",
                call.Name(argument));
    }
  }
}

void CheckSampler(const OpCall& call, bool compares, Rule rule) {
  if (!call.NeedClass(SampleCall::kSampler, dxil::ResourceClass::kSampler, rule)) return;
  if (call.handles[SampleCall::kSampler]->is_comparison == compares) return;
  call.Fail(rule, "{} needs a {}, but this is a {}", call.info.name(),
            compares ? "comparison sampler" : "plain sampler", compares ? "plain one" : "comparison sampler");
}

Rule SamplerRule(bool compares) {
  return compares ? Rule::kInstrSamplerModeForSampleC : Rule::kInstrSamplerModeForSample;
}

bool CanBeSampled(Kind kind) { return dxil::IsTexture(kind) && !dxil::IsMultisampled(kind); }

void CheckSample(const OpCall& call, bool compares) {
  using enum dxil::ComponentType;
  CheckSampler(call, compares, SamplerRule(compares));
  if (!call.handles[kTexture]) return;
  call.NeedClass(kTexture, dxil::ResourceClass::kSRV, Rule::kInstrResourceClassForSamplerGather);
  const Kind kind = call.handles[kTexture]->kind;
  const bool fits = CanBeSampled(kind) && !(compares && kind == Kind::kTexture3D);
  if (!call.NeedKind(kTexture, fits, compares ? Rule::kInstrResourceKindForSampleC : Rule::kInstrResourceKindForSample,
                     compares ? "a 1D, 2D or cube texture" : "a texture without multisampling")) {
    return;
  }
  const dxil::ComponentType type = call.handles[kTexture]->element_type;
  const bool is_float = type == kF16 || type == kF32 || (type >= kSNormF16 && type <= kUNormF32);
  if (!is_float && (type < kI16 || type > kU32 || compares || !call.subject.AtLeast(7))) {
    call.Fail(Rule::kInstrSampleCompType, "{} cannot read texels of type {} in this shader model; use TextureLoad",
              call.info.name(), dxil::InfoOf(type).hlsl.native);
  }
  CheckCoordinates(call, kind, ShapeOf(kind).coordinates(), 4);
  CheckOffsets(call, kind, SampleCall::kFirstOffset);
}

void CheckBias(const OpCall& call) {
  const Value bias = SampleCall{{call.inst}}.bias();
  if (!call.subject.module.Is(bias, ir::ConstantKind::kFloat)) return;
  const auto value = std::bit_cast<float>(static_cast<uint32_t>(call.subject.module.constants[bias].bits));
  if (value < -16.0F || value > 15.99F)
    call.Fail(Rule::kInstrImmBiasForSampleB, "the bias is {}, not from -16 to 15.99", value);
}

void CheckGather(const OpCall& call, bool compares) {
  CheckSampler(call, compares, SamplerRule(compares));
  if (!call.NeedClass(kTexture, dxil::ResourceClass::kSRV, Rule::kInstrResourceClassForSamplerGather)) return;
  const Kind kind = call.handles[kTexture]->kind;
  const bool fits = kind == Kind::kTexture2D || kind == Kind::kTexture2DArray || dxil::IsCube(kind);
  if (!call.NeedKind(kTexture, fits, Rule::kInstrResourceKindForGather, "a 2D or cube texture")) return;
  CheckCoordinates(call, kind, ShapeOf(kind).coordinates(), 4);
  if (dxil::IsCube(kind)) {
    for (const size_t index : {0, 1})
      call.NeedUndef(SampleCall::kFirstOffset + index, Rule::kInstrResourceOffsetTooMany, "for a cube");
  } else if (!call.IsUndef(SampleCall::kFirstOffset)) {
    call.NeedValue(SampleCall::kFirstOffset + 1, Rule::kInstrResourceOffsetMiss);
  }
}

void CheckLevelOfDetail(const OpCall& call) {
  const std::optional<dxil::ResourceProperties>& sampler = call.handles[SampleCall::kSampler];
  CheckSampler(call, call.subject.AtLeast(8) && sampler && sampler->is_comparison, Rule::kInstrSamplerModeForLOD);
  if (!call.NeedClass(kTexture, dxil::ResourceClass::kSRV, Rule::kInstrResourceClassForSamplerGather)) return;
  const Kind kind = call.handles[kTexture]->kind;
  if (call.NeedKind(kTexture, CanBeSampled(kind), Rule::kInstrResourceKindForCalcLOD,
                    "a texture without multisampling"))
    CheckCoordinates(call, kind, ShapeOf(kind).axes, 3);
}

// For loads and stores. Says whether the kind fits.
bool CheckTexelPlace(const OpCall& call, size_t first_coordinate, Rule rule) {
  const Kind kind = call.handles[kTexture]->kind;
  if (!call.NeedKind(kTexture, dxil::IsTexture(kind) && !dxil::IsCube(kind), rule, "a texture that is no cube"))
    return false;
  for (size_t index = 0; index < ShapeOf(kind).coordinates(); ++index)
    call.NeedValue(first_coordinate + index, Rule::kSuspectUndefinedOperand);
  return true;
}

void CheckTextureLoad(const OpCall& call) {
  using Load = dxil::TextureLoadCall;
  if (!call.handles[kTexture]) return;
  const Kind kind = call.handles[kTexture]->kind;
  if (call.handles[kTexture]->resource_class() == dxil::ResourceClass::kUAV) {
    if (!dxil::IsMultisampled(kind)) call.NeedUndef(Load::kLevelOrSample, Rule::kInstrMipOnUAVLoad, "for a UAV");
    for (const size_t index : {0, 1, 2})
      call.NeedUndef(Load::kFirstOffset + index, Rule::kInstrOffsetOnUAVLoad, "for a UAV");
  } else {
    call.NeedClass(kTexture, dxil::ResourceClass::kSRV, Rule::kInstrResourceClassForLoad);
  }
  if (!CheckTexelPlace(call, Load::kFirstCoordinate, Rule::kInstrResourceKindForTextureLoad)) return;
  if (dxil::IsMultisampled(kind)) call.NeedValue(Load::kLevelOrSample, Rule::kInstrSampleIndexForLoad2DMS);
  CheckOffsets(call, kind, Load::kFirstOffset);
}

void CheckTextureStore(const OpCall& call) {
  CheckStoreMask(call, dxil::TextureStoreCall::kFirstValue, /*is_typed=*/true);
  if (!call.handles[kTexture]) return;
  call.NeedClass(kTexture, dxil::ResourceClass::kUAV, Rule::kInstrResourceClassForUAVStore);
  CheckTexelPlace(call, dxil::TextureStoreCall::kFirstCoordinate, Rule::kInstrResourceKindForTextureStore);
}

bool IsBuffer(Kind kind) {
  return kind == Kind::kTypedBuffer || kind == Kind::kTBuffer || dxil::IsRawOrStructured(kind);
}

void CheckGetDimensions(const OpCall& call) {
  if (!call.handles[kTexture]) return;
  const Kind kind = call.handles[kTexture]->kind;
  call.NeedKind(kTexture, dxil::IsTexture(kind) || IsBuffer(kind), Rule::kInstrResourceKindForGetDim,
                "a texture or a buffer");
  if (IsBuffer(kind)) call.NeedUndef(dxil::DimensionsCall::kLevel, Rule::kInstrMipLevelForGetDimension, "for a buffer");
}

// The fields of GetDimensions' result that mean nothing. A texture has its levels or samples in the last.
uint32_t MeaninglessSizes(Kind kind) {
  if (IsBuffer(kind)) return 0b1110;
  if (!dxil::IsTexture(kind)) return 0;
  const size_t sizes = ShapeOf(kind).coordinates() - (dxil::IsCube(kind) ? 1 : 0);
  return 0b0111U >> sizes << sizes;
}

}  // namespace

void CheckTextureCall(const OpCall& call) {
  using dxil::ResourceClass;
  switch (call.info.op) {
    case Op::kSampleBias:
    case Op::kSampleCmpBias:
      CheckBias(call);
      return CheckSample(call, call.info.op == Op::kSampleCmpBias);
    case Op::kSample:
    case Op::kSampleLevel:
    case Op::kSampleGrad:
      return CheckSample(call, /*compares=*/false);
    case Op::kSampleCmp:
    case Op::kSampleCmpLevel:
    case Op::kSampleCmpLevelZero:
    case Op::kSampleCmpGrad:
      return CheckSample(call, /*compares=*/true);
    case Op::kTextureGather:
    case Op::kTextureGatherCmp:
      return CheckGather(call, call.info.op == Op::kTextureGatherCmp);
    case Op::kCalculateLOD:
      return CheckLevelOfDetail(call);
    case Op::kTextureLoad:
      return CheckTextureLoad(call);
    case Op::kTextureStore:
      return CheckTextureStore(call);
    case Op::kGetDimensions:
      return CheckGetDimensions(call);
    case Op::kTextureGatherRaw:
      call.NeedClass(kTexture, ResourceClass::kSRV, Rule::kStrictHandleClass);
      call.NeedClass(SampleCall::kSampler, ResourceClass::kSampler, Rule::kStrictHandleClass);
      return;
    case Op::kTextureStoreSample:
      call.NeedClass(kTexture, ResourceClass::kUAV, Rule::kStrictHandleClass);
      return;
    default:
      if (!call.info.Has(dxil::OpTrait::kFeedback) || !call.handles[1]) return;
      call.NeedKind(1, dxil::IsFeedbackTexture(call.handles[1]->kind), Rule::kStrictHandleClass, "a feedback texture");
      call.NeedClass(2, ResourceClass::kSRV, Rule::kStrictHandleClass);
      call.NeedClass(3, ResourceClass::kSampler, Rule::kStrictHandleClass);
  }
}

// Follows each result through phis. A phi is visited again only for more meaningless fields, so at most four times.
void CheckDimensionsRead(const Subject& subject, GlobalId function, absl::Span<const NotedCall> calls) {
  constexpr uint32_t kFields = 4, kVisited = 1U << kFields;
  const ir::Uses uses(subject.module, function);
  HashMap<InstId, uint32_t> seen;
  std::vector<std::pair<InstId, Kind>> pending;
  for (const NotedCall& call : calls) pending.emplace_back(call.inst, call.kind);
  while (!pending.empty()) {
    const auto [sizes, kind] = pending.back();
    pending.pop_back();
    const uint32_t meaningless = MeaninglessSizes(kind);
    for (const ir::Use use : uses.Of(sizes)) {
      const InstView user(subject.module, subject.module[function], use.user);
      const Place place(function, use.user);
      if (user.opcode() == Opcode::kPhi) {
        uint32_t& known = seen[use.user];
        if ((~known & (meaningless | kVisited)) != 0) pending.emplace_back(use.user, kind);
        known |= meaningless | kVisited;
      } else if (user.opcode() != Opcode::kExtractValue) {
        subject.report.Add(Rule::kInstrDxilStructUser, place, "the result of GetDimensions may only be taken apart");
      } else if (const uint32_t field = user.indices()[0]; field >= kFields) {
        subject.report.Add(
            field == kFields ? Rule::kInstrUndefResultForGetDimension : Rule::kInstrDxilStructUserOutOfBound, place,
            "the result of GetDimensions has no field {}", field);
      } else if ((meaningless >> field & 1) != 0) {
        subject.report.Add(Rule::kInstrUndefResultForGetDimension, place, "field {} of GetDimensions means nothing {}",
                           field, ForKind(kind));
      }
    }
  }
}

}  // namespace dxilkit::passes
