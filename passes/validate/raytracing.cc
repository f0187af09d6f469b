// The rules for tracing rays, ray queries and hit objects.
#include "passes/validate/op_call.h"

namespace dxilkit::passes {
namespace {

constexpr size_t kHitObject = 1;

void CheckScene(const OpCall& call, size_t argument, Rule rule) {
  const bool fits =
      call.handles[argument] && call.handles[argument]->kind == dxil::ResourceKind::kRTAccelerationStructure;
  call.NeedKind(argument, fits, rule, "an acceleration structure");
}

void NeedValues(const OpCall& call, size_t first, size_t end) {
  for (size_t argument = first; argument < end; ++argument)
    call.NeedValue(argument, Rule::kInstrNoReadingUninitialized);
}

void CheckQueryFlags(const OpCall& call) {
  constexpr uint64_t kForceTwoStateMicromaps = 0x400, kAllowMicromaps = 1;
  const std::optional<uint64_t> ray_flags = call.NeedConstant(1, Rule::kDeclAllocateRayQuery2FlagsAreConst);
  const std::optional<uint64_t> query_flags = call.NeedConstant(2, Rule::kDeclAllocateRayQuery2FlagsAreConst);
  if (ray_flags && query_flags && (*ray_flags & kForceTwoStateMicromaps) != 0 &&
      (*query_flags & kAllowMicromaps) == 0) {
    call.Fail(Rule::kDeclAllowOpacityMicromapsExpectedGivenForceOMM2State,
              "the ray flag 1024 forces two-state micromaps, so the query needs flag 1, which allows them");
  }
}

void CheckComponent(const OpCall& call, size_t argument, uint64_t count) {
  if (call.NeedConstant(argument)) call.NeedBelow(argument, count, Rule::kInstrOperandRange);
}

void CheckHitObjectUse(const OpCall& call) {
  // DXC's validator overlooks this one.
  call.NeedValue(kHitObject, call.info.op == Op::kHitObject_Attributes ? Rule::kSuspectUndefinedOperand
                                                                       : Rule::kInstrUndefHitObject);
  switch (call.info.op) {
    case Op::kMaybeReorderThread:
      call.NeedValue(3, Rule::kInstrMayReorderThreadUndefCoherenceHintParam);
      if (call.inst.ConstantOperand(3).value_or(0) != 0)
        call.NeedValue(2, Rule::kInstrMayReorderThreadUndefCoherenceHintParam);
      return;
    case Op::kHitObject_LoadLocalRootTableConstant:
      if (const uint64_t offset = call.inst.ConstantOperand(2).value_or(0); offset % 4 != 0)
        call.Fail(Rule::kInstrParamMultiple, "{} is {}, which is no multiple of 4", call.Name(2), offset);
      return NeedValues(call, 2, 3);
    case Op::kHitObject_SetShaderTableIndex:
    case Op::kHitObject_Invoke:
      return NeedValues(call, 2, 3);
    case Op::kHitObject_ObjectToWorld3x4:
    case Op::kHitObject_WorldToObject3x4:
      CheckComponent(call, 3, 4);
      [[fallthrough]];
    case Op::kHitObject_WorldRayOrigin:
    case Op::kHitObject_WorldRayDirection:
    case Op::kHitObject_ObjectRayOrigin:
    case Op::kHitObject_ObjectRayDirection:
      return CheckComponent(call, 2, 3);
    default:
      return;
  }
}

}  // namespace

void CheckRaytracingCall(const OpCall& call) {
  switch (call.info.op) {
    case Op::kTraceRay:
      return CheckScene(call, 1, Rule::kStrictHandleClass);
    case Op::kRayQuery_TraceRayInline:
      return CheckScene(call, 2, Rule::kStrictHandleClass);
    case Op::kHitObject_TraceRay:
      CheckScene(call, 1, Rule::kInstrResourceKindForTraceRay);
      return NeedValues(call, 2, call.inst.argument_count());
    case Op::kAllocateRayQuery:
      call.NeedConstant(1, call.IsUndef(1) ? Rule::kStrictConstantArgument : Rule::kDeclAllocateRayQueryFlagsAreConst);
      return;
    case Op::kAllocateRayQuery2:
      return CheckQueryFlags(call);
    case Op::kHitObject_MakeMiss:
      return NeedValues(call, 1, 3);
    case Op::kHitObject_FromRayQuery:
    case Op::kHitObject_FromRayQueryWithAttrs:
    case Op::kRayQuery_CandidateClusterID:
    case Op::kRayQuery_CommittedClusterID:
    case Op::kRayQuery_CandidateTriangleObjectPosition:
    case Op::kRayQuery_CommittedTriangleObjectPosition:
      return NeedValues(call, 1, call.inst.argument_count());
    default:
      if (call.info.ArgumentName(kHitObject) == "hitObject") CheckHitObjectUse(call);
  }
}

}  // namespace dxilkit::passes
