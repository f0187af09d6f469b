// The rules for barriers.
#include "ir/dxil/ops/barriers.h"

#include "passes/validate/op_call.h"

namespace dxilkit::passes {
namespace {

void CheckBarrierFlags(const OpCall& call, size_t argument, uint64_t known) {
  const uint64_t flags = call.NeedConstant(argument, Rule::kInstrBarrierNonConstantFlagArgument).value_or(0);
  if ((flags & ~known) != 0)
    call.Fail(Rule::kInstrBarrierFlagInvalid, "{} is {}, but only the bits of {} exist", call.Name(argument), flags,
              known);
}

void CheckBarrierMode(const OpCall& call, uint64_t mode) {
  using enum dxil::BarrierMode;
  constexpr uint64_t kUavFences = Number(kUAVFenceGlobal) | Number(kUAVFenceThreadGroup);
  constexpr uint64_t kFences = kUavFences | Number(kTGSMFence);
  if ((mode & kUavFences) == kUavFences)
    call.Fail(Rule::kInstrBarrierModeUselessUGroup, "mode {} has both UAV fences; the global one, 2, is enough", mode);
  if ((mode & kFences) == 0)
    call.Fail(Rule::kInstrBarrierModeNoMemory, "mode {} has no fence; add 2 or 4 for UAVs, or 8 for groupshared memory",
              mode);
  call.NeedBelow(1, (kFences | Number(kSyncThreadGroup)) + 1, Rule::kStrictEnumValue);
}

}  // namespace

void CheckBarrierCall(const OpCall& call) {
  if (!call.info.Has(dxil::OpTrait::kBarrier)) return;
  const Op op = call.info.op;
  const ShaderKind stage = call.role.stage;
  const bool may_have_group = HasGroups(stage) || stage == ShaderKind::kLibrary;
  if (op == Op::kBarrier) {
    const std::optional<uint64_t> mode = call.NeedConstant(1);
    if (mode && may_have_group) CheckBarrierMode(call, *mode);
  } else {
    const uint64_t reorder_scope = Number(dxil::BarrierSemanticFlag::kReorderScope);
    if (op == Op::kBarrierByMemoryType) CheckBarrierFlags(call, 1, Number(dxil::MemoryTypeFlag::kAllMemory));
    CheckBarrierFlags(call, 2, (call.subject.AtLeast(9) ? 2 * reorder_scope : reorder_scope) - 1);
  }
  if (!may_have_group && dxil::NeedsGroup(call.inst, op)) {
    call.Fail(Rule::kInstrBarrierModeForNonCS,
              "a {} shader has no group, so a barrier can only order UAVs across the device", dxil::StageName(stage));
  }
  if (stage != ShaderKind::kNode && stage != ShaderKind::kLibrary && dxil::NamesNodeMemory(call.inst, op))
    call.Fail(Rule::kInstrBarrierRequiresNode, "only a node shader has records for a barrier to order");
}

}  // namespace dxilkit::passes
