#include "ir/interp/shader/op_runner.h"

#include <algorithm>

#include "ir/dxil/ops/op_calls.h"
#include "ir/interp/shader/arithmetic_ops.h"
#include "ir/interp/shader/buffer_ops.h"
#include "ir/interp/shader/op_kernels.h"
#include "ir/interp/shader/texture_ops.h"
#include "ir/interp/shader/wave_ops.h"
#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

using dxil::Op;
using dxil::OpTrait;

bool SyncsGroup(const Wave& wave) {
  static_assert(static_cast<uint32_t>(dxil::BarrierMode::kSyncThreadGroup) ==
                static_cast<uint32_t>(dxil::BarrierSemanticFlag::kGroupSync));
  const Cell mode = wave.Argument(wave.operands().size() - 1, wave.active().front());
  return (mode.bits & static_cast<uint32_t>(dxil::BarrierMode::kSyncThreadGroup)) != 0;
}

}  // namespace

const dxil::OpInfo* OpRunner::Run(Wave& wave) {
  for (wave.Run(); wave.state() == Wave::State::kAtExternalCall; wave.Run()) {
    const uint32_t number = wave.step().number;
    if (number >= calls_.size()) calls_.resize(number + 1);
    if (calls_[number].op == nullptr) {
      const absl::StatusOr<Call> decoded = Decode(wave);
      if (!decoded.ok()) {
        wave.FailAll(wave.active(), MessageOf(decoded.status()));
        wave.Resume();
        continue;
      }
      calls_[number] = *decoded;
    }
    if (!Perform(wave, calls_[number])) return calls_[number].op;
    wave.Resume();
  }
  return nullptr;
}

// Checks the declaration's types, so that the operations need not.
absl::StatusOr<OpRunner::Call> OpRunner::Decode(const Wave& wave) {
  const ir::Module& module = program_.module();
  const Step& step = wave.step();
  if (!dxil::IsOpFunction(module, step.callee) || wave.operands().empty() || wave.operands()[0].shape->width == 0)
    return Error("@{} has no body and is no DXIL operation", module.NameOf(step.callee));
  const Cell* opcode = wave.operands()[0].constant;
  if (opcode == nullptr) return Error("the opcode is no constant");
  Call call{dxil::FindOp(static_cast<uint32_t>(opcode->bits))};
  if (call.op == nullptr) return Error("opcode {} is not known", opcode->bits);
  const std::string fault = dxil::FindDeclarationFaults(module, *call.op, step.callee, entry_.native_16bit).first();
  if (!fault.empty()) return Error("{}", fault);
  const Op op = call.op->op;
  if (Bindings::MakesHandle(op)) {
    call.kind = Kind::kHandle;
    call.is_wide = entry_.wide_handles.contains({wave.function(), step.id});
  } else if (IsBufferOp(op) || IsTextureOp(op)) {
    call.kind = Kind::kResource;
  } else if (SampleArguments::AreOf(*call.op)) {
    call.kind = Kind::kSample;
    call.sample = SampleArguments::Of(*call.op);
  } else if (call.op->Has(OpTrait::kWave) || call.op->Has(OpTrait::kDerivative)) {
    call.kind = Kind::kWave;
  } else if (IsArithmetic(wave, op)) {
    call.kind = Kind::kArithmetic;
    call.kernel = KernelOfOp(op, *step.result.shape, program_.rules());
  }
  return call;
}

// Tries it on zeros.
bool OpRunner::IsArithmetic(const Wave& wave, Op op) {
  const Shape* result = wave.step().result.shape;
  uint64_t most = 0;
  for (const Slot& slot : wave.operands()) most = std::max(most, slot.shape->cells);
  std::vector<Cell> cells(most + result->cells);
  std::vector<Operand> operands;
  for (const Slot& slot : wave.operands().subspan(1)) operands.push_back({slot.shape, cells.data()});
  return EvaluateArithmeticOp(op, {wave.step().inst, {result, cells.data() + most}, operands}, program_.shapes(),
                              program_.rules());
}

bool OpRunner::Perform(Wave& wave, const Call& call) {
  const dxil::OpInfo& op = *call.op;
  switch (call.kind) {
    case Kind::kArithmetic:
      if (const LaneSet rest = call.kernel.run != nullptr ? wave.Apply(call.kernel, 1) : wave.active(); !rest.empty()) {
        wave.ForEachLane(rest, 1, [&](uint32_t, const Operation& operation) -> Fault {
          EvaluateArithmeticOp(op.op, operation, program_.shapes(), program_.rules());
          return nullptr;
        });
      }
      return true;
    case Kind::kHandle:
      Share(wave, wave.active(), [&](uint32_t, const Operation& operation) -> Fault {
        bindings_.MakeHandle(op.op, operation, call.is_wide);
        return nullptr;
      });
      return true;
    case Kind::kResource:
      wave.ForEachAlike(wave.active(), wave.operands().subspan(1, 1), [&](LaneSet lanes) { Access(wave, op, lanes); });
      return true;
    case Kind::kSample:
      wave.ForEachAlike(wave.active(), wave.operands().first(call.sample.coordinates), [&](LaneSet lanes) {
        if (const Fault fault = FaultOf(op, Sample(op, call.sample, wave, lanes, bindings_, program_)))
          wave.FailAll(lanes, fault);
      });
      return true;
    case Kind::kWave: {
      // Helpers that are left alone count, or a loop over a wave's values would never end for them.
      const LaneSet others = wave.active() - wave.helpers();
      const LaneSet members = entry_.waves_include_helpers || others.empty() ? wave.active() : others;
      return EvaluateWaveOp(op.op, wave, members, program_.rules()) || PerformOther(wave, op);
    }
    default:
      return PerformOther(wave, op);
  }
}

bool OpRunner::PerformOther(Wave& wave, const dxil::OpInfo& op) {
  switch (op.op) {
    case Op::kWaveGetLaneIndex:
      GiveNumbers(wave, [](uint32_t lane) { return lane; });
      return true;
    case Op::kWaveGetLaneCount:
      GiveNumbers(wave, [&](uint32_t) { return wave_size_; });
      return true;
    case Op::kIsHelperLane:
      GiveNumbers(wave, [&](uint32_t lane) { return wave.helpers().Has(lane) ? 1U : 0U; });
      return true;
    default:
      // A wave is in lockstep, so a fence has nothing to do.
      return op.Has(OpTrait::kBarrier) && !SyncsGroup(wave);
  }
}

void OpRunner::Share(Wave& wave, LaneSet lanes, absl::FunctionRef<Fault(uint32_t, const Operation&)> perform) {
  const Slot& result = wave.step().result;
  wave.ForEachAlike(lanes, wave.operands(), [&](LaneSet alike) {
    Fault fault = nullptr;
    wave.ForEachLane(LaneSet::Only(alike.front()), 1, [&](uint32_t lane, const Operation& operation) -> Fault {
      fault = perform(lane, operation);
      return nullptr;
    });
    if (fault != nullptr) return wave.FailAll(alike, fault);
    for (uint32_t column = result.column; column < result.column + result.shape->cells; ++column)
      wave.registers().Fill(column, alike, wave.registers().Get(column, alike.front()));
  });
}

// The lanes have the same handle.
void OpRunner::Access(Wave& wave, const dxil::OpInfo& op, LaneSet lanes) {
  const Slot& result = wave.step().result;
  if (op.attribute != dxil::OpAttribute::kReadOnly) {
    if (result.shape->cells != 0)
      wave.registers().Fill(result.column, lanes & wave.helpers(), program_.rules().Unknown(result.shape->width));
    lanes -= wave.helpers();
    if (lanes.empty()) return;
  }
  const absl::StatusOr<const Handle*> found = bindings_.Find(wave.Argument(1, lanes.front()));
  if (!found.ok()) return wave.FailAll(lanes, FaultOf(op, found.status()));
  const Handle& handle = **found;
  if (!handle.view && (handle.buffer == nullptr || IsTextureOp(op.op)))
    return wave.FailAll(
        lanes, FaultOf(op, Error("{} is not a {}", handle.Describe(), IsTextureOp(op.op) ? "texture" : "buffer")));
  const auto perform = [&](uint32_t, const Operation& call) {
    return FaultOf(op, handle.view ? AccessTexels(op.op, call, handle, program_)
                                   : AccessBuffer(op.op, call, handle, program_, entry_.native_16bit));
  };
  if (op.op == Op::kCBufferLoad || op.op == Op::kCBufferLoadLegacy || op.op == Op::kGetDimensions)
    return Share(wave, lanes, perform);
  if (!handle.view && program_.rules().has_kernels)
    lanes = MoveBufferWords(op.op, wave, lanes, handle, program_, entry_.native_16bit);
  if (!lanes.empty()) wave.ForEachLane(lanes, 1, perform);
}

Fault OpRunner::FaultOf(const dxil::OpInfo& op, const absl::Status& status) {
  if (status.ok()) return nullptr;
  message_ = MessageOf(At(op.name(), status));
  return message_.c_str();
}

void OpRunner::Refuse(Wave& wave, const dxil::OpInfo& op) {
  wave.FailAll(wave.active(), fmt::format("the operation {} is not supported", op.name()));
}

absl::Status OpRunner::ErrorOf(const Wave& wave, std::string_view thread) {
  const std::string_view remedy =
      wave.fault() == kOutOfSteps ? "; --max-steps, or max_steps in the API, changes it" : "";
  return wave.ErrorHere(fmt::format("{} ({}){}", wave.fault(), thread, remedy));
}

}  // namespace dxilkit::interp
