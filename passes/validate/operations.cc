// The rules that all calls of operations share, and the walk that hands each call to its family.
#include <algorithm>
#include <bit>
#include <utility>

#include "ir/dxil/ops/op_calls.h"
#include "passes/validate/op_call.h"

namespace dxilkit::passes {
namespace {

constexpr uint32_t kFirstExperimentalOpcode = 1U << 31;

// Arguments that choose one of `count` things.
struct Choice {
  Op op;
  uint8_t argument;
  uint8_t count;
};
constexpr Choice kChoices[] = {
    {Op::kTextureGather, 9, 4},    {Op::kTextureGatherCmp, 9, 4}, {Op::kAtomicBinOp, 2, 9},
    {Op::kThreadId, 1, 3},         {Op::kGroupId, 1, 3},          {Op::kThreadIdInGroup, 1, 3},
    {Op::kWaveActiveOp, 2, 4},     {Op::kWaveActiveOp, 3, 2},     {Op::kWaveActiveBit, 2, 3},
    {Op::kWavePrefixOp, 2, 2},     {Op::kWavePrefixOp, 3, 2},     {Op::kQuadOp, 2, 3},
    {Op::kQuadVote, 2, 2},         {Op::kUnpack4x8, 1, 2},        {Op::kPack4x8, 1, 3},
    {Op::kDispatchRaysIndex, 1, 3}};

void CheckInfinity(const OpCall& call, Rule rule) {
  const ir::Module& module = call.subject.module;
  const Value value = call.inst.operand(1);
  if (!module.Is(value, ir::ConstantKind::kFloat)) return;
  const bool is_half = module.TypeOf(value) == ir::kHalf;
  if ((module.constants[value].bits & (is_half ? 0x7FFF : 0x7FFFFFFF)) == (is_half ? 0x7C00 : 0x7F800000))
    call.Fail(rule, "{} is a constant infinity, which has no defined result", call.Name(1));
}

void CheckArithmetic(const OpCall& call) {
  const Subject& subject = call.subject;
  const ShaderKind profile = subject.target.shader_model.kind;
  if (call.info.Has(dxil::OpTrait::kGradient) && HasGroups(profile) && !subject.AtLeast(6)) {
    call.Fail(Rule::kSmOpcodeInInvalidFunction, "{} needs shader model 6.6 in this stage, but the module is {}",
              call.info.name(), dxil::ProfileName(subject.target.shader_model));
  }
  if (call.info.Has(dxil::OpTrait::kDerivative)) CheckInfinity(call, Rule::kInstrNoIndefiniteDsxy);
  switch (call.info.op) {
    case Op::kLog:
      return CheckInfinity(call, Rule::kInstrNoIndefiniteLog);
    case Op::kAsin:
      return CheckInfinity(call, Rule::kInstrNoIndefiniteAsin);
    case Op::kAcos:
      return CheckInfinity(call, Rule::kInstrNoIndefiniteAcos);
    case Op::kIsNaN:
    case Op::kIsInf:
    case Op::kIsFinite:
    case Op::kIsNormal:
      if (subject.module.types.ScalarOf(call.inst.operand_type(1)) == ir::kHalf && !subject.AtLeast(9))
        call.Fail(Rule::kSmIsSpecialFloat, "{} of a half needs shader model 6.9; extend it to a float",
                  call.info.name());
      return;
    default:
      return;
  }
}

// What DXC's validator leaves unchecked. Of resource accesses and a few others, undef marks an argument as unused.
void CheckOtherArguments(const OpCall& call) {
  for (uint32_t rest = call.info.constant_arguments & ~1U; rest != 0; rest &= rest - 1) {
    const auto argument = static_cast<size_t>(std::countr_zero(rest));
    if (!call.inst.operand(argument).is_constant() || call.IsUndef(argument))
      call.NeedConstant(argument, Rule::kStrictConstantArgument);
  }
  for (const Choice& choice : kChoices) {
    if (choice.op == call.info.op) call.NeedBelow(choice.argument, choice.count, Rule::kStrictEnumValue);
  }
  if (call.handles[1] || call.info.op == Op::kMaybeReorderThread) return;
  const size_t end = call.inst.argument_count() - (call.info.op == Op::kLoadInput ? 1 : 0);
  for (size_t argument = 1; argument < end; ++argument) {
    const bool was_checked = (uint64_t{call.info.constant_arguments} >> argument & 1) != 0;
    if (call.IsUndef(argument) && !was_checked) return call.NeedValue(argument, Rule::kSuspectUndefinedOperand);
  }
}

bool CheckAvailability(const OpCall& call) {
  const Subject& subject = call.subject;
  const ShaderKind stage = call.role.stage;
  // The linker translates some operations, so a library that is only its input may have them early.
  const bool is_translated = !subject.is_finished && call.info.Has(dxil::OpTrait::kLinkable);
  if (!call.info.AllowedIn(stage) && call.info.stages != dxil::kAllStages) {
    call.Fail(Rule::kSmOpcode, "{} is not allowed in {} {}", call.info.name(), dxil::StageName(stage),
              stage == ShaderKind::kLibrary ? "functions" : "shaders");
  } else if (!subject.AtLeast(call.info.min_minor) && !is_translated) {
    call.Fail(Rule::kSmOpcode, "{} needs shader model 6.{}, but the module is {}", call.info.name(),
              call.info.min_minor, dxil::ProfileName(subject.target.shader_model));
  } else {
    return true;
  }
  return false;
}

bool ShapesMesh(Op op) {
  return op == Op::kSetMeshOutputCounts || op == Op::kStoreVertexOutput || op == Op::kStorePrimitiveOutput ||
         op == Op::kEmitIndices || op == Op::kGetMeshPayload || op == Op::kDispatchMesh;
}

class OperationChecker {
 public:
  explicit OperationChecker(const Subject& subject)
      : subject_(subject), module_(subject.module), signatures_(subject), matrices_(subject) {
    if (subject.metadata != nullptr) handles_.emplace(subject);
    for (const GlobalId function : module_.functions) {
      is_operation_.Set(function, module_[function].is_declaration() && dxil::IsOpFunction(module_, function));
    }
  }

  void Run() {
    for (const GlobalId function : module_.functions) {
      if (!module_[function].is_declaration()) CheckFunction(function);
    }
    for (const dxil::EntryPoint* entry : subject_.entries()) signatures_.Finish(*entry);
  }

 private:
  void CheckFunction(GlobalId function) {
    if (handles_) handles_->Enter(function);
    const Role& role = subject_.RoleOf(function);
    mesh_calls_.clear();
    completions_.clear();
    size_queries_.clear();
    ir::ForEachInst(module_, function, [&](const InstView& inst) {
      if (ir::IsBinary(inst.opcode())) return;
      if (handles_) handles_->CheckVariableUses(inst);
      if (inst.opcode() != Opcode::kCall || !inst.callee().is_global() || !is_operation_.Get(inst.callee().global()))
        return;
      if (subject_.report.is_full()) return;
      const dxil::OpInfo* info = Identify(function, inst);
      if (info == nullptr || !handles_) return;
      OpCall call{subject_, role, function, inst, *info, {}};
      if (CheckAvailability(call)) CheckCall(call);
    });
    if (dxil::IsMeshLike(role.stage)) CheckMeshCalls(subject_, function, mesh_calls_);
    if (!completions_.empty()) CheckCompletedRecords(subject_, function, completions_);
    if (!size_queries_.empty()) CheckDimensionsRead(subject_, function, size_queries_);
  }

  const dxil::OpInfo* Identify(GlobalId function, const InstView& inst) {
    Report& report = subject_.report;
    const Place place(function, inst.id());
    const std::optional<uint64_t> opcode = inst.ConstantOperand(0);
    if (!opcode || inst.operand_type(0) != ir::kI32) {
      report.Add(Rule::kInstrOpConst, place, "the first argument of @{} must be a constant i32 opcode",
                 inst.callee_name());
      return nullptr;
    }
    const dxil::OpInfo* info = dxil::FindOp(static_cast<uint32_t>(*opcode));
    if (info == nullptr) {
      report.Add(Rule::kInstrIllegalDXILOpCode, place, "no DXIL operation has opcode {}", *opcode);
      return nullptr;
    }
    if (*opcode >= kFirstExperimentalOpcode && subject_.metadata != nullptr &&
        !subject_.AtLeast(dxil::kHighestReleasedMinor + 1)) {
      report.Add(Rule::kInstrExpDXILOpCodeRequiresExpSM, place, "{} is experimental, so it needs shader model 6.{}",
                 info->name(), dxil::kHighestReleasedMinor + 1);
      return nullptr;
    }
    const auto [found, is_new] = declaration_faults_.try_emplace({inst.called_function(), info->op});
    if (is_new)
      found->second = dxil::FindDeclarationFaults(module_, *info, inst.called_function(), subject_.target.native_16bit);
    const dxil::DeclarationFaults& faults = found->second;
    // DXC gives a function that may be overloaded on a struct its right name when it loads it.
    const bool is_renamed = faults.types.empty() && info->overloads().find_first_of("uo") != std::string_view::npos;
    if (!faults.name.empty())
      report.Add(is_renamed ? Rule::kStrictGlobal : Rule::kInstrIllegalDXILOpFunction, place, "{}", faults.name);
    if (!faults.types.empty())
      report.Add(faults.name.empty() ? Rule::kInstrOload : Rule::kInstrCallOload, place, "{}", faults.types);
    if ((!faults.name.empty() && !is_renamed) || !faults.types.empty()) return nullptr;
    if (!faults.fields.empty()) report.Add(Rule::kStrictType, place, "{}", faults.fields);
    if (!info->Has(dxil::OpTrait::kReserved)) return info;
    report.Add(Rule::kStrictEnumValue, place, "opcode {} is reserved", *opcode);
    return nullptr;
  }

  void CheckCall(OpCall& call) {
    const Op op = call.info.op;
    const size_t known_faults = subject_.report.faults().size();
    handles_->Check(call);
    signatures_.Check(call);
    CheckArithmetic(call);
    CheckTextureCall(call);
    CheckBufferCall(call);
    CheckBarrierCall(call);
    CheckLaunchType(call);
    if (op == Op::kBufferUpdateCounter) handles_->CheckCounter(call);
    if (op >= Op::kTraceRay) CheckRaytracingCall(call);
    if (Number(op) >= kFirstExperimentalOpcode) matrices_.Check(call);
    if (subject_.report.faults().size() == known_faults) CheckOtherArguments(call);

    const NotedCall noted{call.inst.id(), op, call.handles[1] ? call.handles[1]->kind : dxil::ResourceKind::kInvalid};
    if (ShapesMesh(op)) mesh_calls_.push_back(noted);
    if (op == Op::kOutputComplete) completions_.push_back(noted);
    if (op == Op::kGetDimensions) size_queries_.push_back(noted);
  }

  const Subject& subject_;
  const ir::Module& module_;
  std::optional<HandleRules> handles_;
  SignatureRules signatures_;
  MatrixRules matrices_;
  SideTable<GlobalId, uint8_t> is_operation_;
  HashMap<std::pair<GlobalId, Op>, dxil::DeclarationFaults> declaration_faults_;
  std::vector<NotedCall> mesh_calls_;
  std::vector<NotedCall> completions_;
  std::vector<NotedCall> size_queries_;
};

}  // namespace

void CheckOperationCalls(const Subject& subject) { OperationChecker(subject).Run(); }

}  // namespace dxilkit::passes
