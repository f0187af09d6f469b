// The rules for the code of mesh and amplification shaders.
#include "ir/analysis/dominators.h"
#include "passes/validate/op_call.h"

namespace dxilkit::passes {
namespace {

constexpr uint64_t kMaxMeshPayloadBytes = 16384;

// The first call of `op`. Further ones are reported.
const NotedCall* FindOnlyCall(const Subject& subject, GlobalId function, absl::Span<const NotedCall> calls, Op op,
                              Rule rule) {
  const NotedCall* first = nullptr;
  for (const NotedCall& call : calls) {
    if (call.op != op) continue;
    if (first == nullptr) {
      first = &call;
    } else {
      subject.report.Add(rule, {function, call.inst}, "{} may be called in only one place", dxil::InfoOf(op).name());
    }
  }
  return first;
}

void CheckOutputCounts(const Subject& subject, GlobalId function, absl::Span<const NotedCall> calls) {
  const NotedCall* counts =
      FindOnlyCall(subject, function, calls, Op::kSetMeshOutputCounts, Rule::kInstrMultipleSetMeshOutputCounts);
  const ir::Function& body = subject.module[function].body;
  const ir::Cfg cfg(body);
  const ir::Dominators dominators(cfg);
  for (const NotedCall& call : calls) {
    if (call.op != Op::kStoreVertexOutput && call.op != Op::kStorePrimitiveOutput && call.op != Op::kEmitIndices)
      continue;
    const Place place(function, call.inst);
    if (counts == nullptr)
      return subject.report.Add(Rule::kInstrMissingSetMeshOutputCounts, place,
                                "call SetMeshOutputCounts before any output");
    // DXC's validator does not look at the order within a block.
    const BlockId block = body.BlockOf(call.inst);
    if (dominators.Dominates(body.BlockOf(counts->inst), block) &&
        (block != body.BlockOf(counts->inst) || counts < &call))
      continue;
    subject.report.Add(
        block == body.BlockOf(counts->inst) ? Rule::kSuspectStageState : Rule::kInstrNonDominatingSetMeshOutputCounts,
        place, "some path comes to this output before SetMeshOutputCounts");
  }
}

uint64_t PayloadBytes(const Subject& subject, TypeId pointer) {
  const ir::TypePool& types = subject.module.types;
  return types.IsPointer(pointer) && types.pointee(pointer) ? subject.layout.AllocSize(types.pointee(pointer)) : 0;
}

void CheckMeshPayload(const Subject& subject, const dxil::EntryPoint& entry, absl::Span<const NotedCall> calls) {
  const NotedCall* call =
      FindOnlyCall(subject, entry.function, calls, Op::kGetMeshPayload, Rule::kInstrMultipleGetMeshPayload);
  if (call == nullptr) return;
  const uint32_t stated = entry.mesh ? entry.mesh->payload_size : 0;
  const uint64_t bytes = PayloadBytes(subject, subject.module[entry.function].body[call->inst].type);
  if (stated < bytes)
    subject.report.Add(Rule::kSmMeshShaderPayloadSizeDeclared, entry,
                       "states a payload of {} bytes, but its type has {}", stated, bytes);
  if (stated > kMaxMeshPayloadBytes)
    subject.report.Add(Rule::kSmMeshShaderPayloadSize, entry, "has a payload of {} bytes, above {}", stated,
                       kMaxMeshPayloadBytes);
}

void CheckDispatch(const Subject& subject, const dxil::EntryPoint& entry, absl::Span<const NotedCall> calls) {
  Report& report = subject.report;
  const NotedCall* call =
      FindOnlyCall(subject, entry.function, calls, Op::kDispatchMesh, Rule::kInstrNotOnceDispatchMesh);
  if (call == nullptr)
    return report.Add(Rule::kInstrNotOnceDispatchMesh, entry.function, "it never calls DispatchMesh");
  const ir::Global& function = subject.module[entry.function];
  const InstView dispatch(subject.module, function, call->inst);
  const ir::Cfg cfg(function.body);
  if (!ir::Dominators(cfg, ir::Dominators::Direction::kBackward).Dominates(dispatch.block(), function.body.entry()))
    report.Add(Rule::kInstrNonDominatingDispatchMesh, {entry.function, call->inst},
               "some path returns without this DispatchMesh");

  const TypeId pointer = dispatch.operand_type(dxil::DispatchMeshCall::kPayload);
  const uint32_t stated = entry.amplification ? entry.amplification->payload_size : 0;
  const uint64_t bytes = PayloadBytes(subject, pointer);
  // DXC's validator holds the stated size against that of the pointer.
  if (const uint64_t least = subject.layout.AllocSize(pointer); stated < std::max(least, bytes)) {
    report.Add(stated < least ? Rule::kSmAmplificationShaderPayloadSizeDeclared : Rule::kStrictPayloadSize, entry,
               "states a payload of {} bytes, but needs {}", stated, std::max(least, bytes));
  }
  if (const uint64_t most = std::max<uint64_t>(stated, bytes); most > kMaxMeshPayloadBytes)
    report.Add(Rule::kSmAmplificationShaderPayloadSize, entry, "has a payload of {} bytes, above {}", most,
               kMaxMeshPayloadBytes);
}

}  // namespace

void CheckMeshCalls(const Subject& subject, GlobalId function, absl::Span<const NotedCall> calls) {
  const Role& role = subject.RoleOf(function);
  if (role.entry == nullptr) return;
  if (role.stage == ShaderKind::kAmplification) CheckDispatch(subject, *role.entry, calls);
  if (role.stage != ShaderKind::kMesh) return;
  CheckOutputCounts(subject, function, calls);
  CheckMeshPayload(subject, *role.entry, calls);
}

}  // namespace dxilkit::passes
