#include "ir/interp/shader/group.h"

#include <algorithm>
#include <string>

#include "ir/dxil/ops/op_calls.h"
#include "ir/interp/shader/arithmetic_ops.h"
#include "ir/interp/shader/buffer_ops.h"
#include "ir/interp/shader/wave_ops.h"
#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

using dxil::Op;
using dxil::OpTrait;

bool SyncsGroup(const dxil::OpInfo& op, const Operation& call) {
  static_assert(static_cast<uint32_t>(dxil::BarrierMode::kSyncThreadGroup) ==
                static_cast<uint32_t>(dxil::BarrierSemanticFlag::kGroupSync));
  return op.Has(OpTrait::kBarrier) &&
         (call.operands.back().bits() & static_cast<uint32_t>(dxil::BarrierMode::kSyncThreadGroup)) != 0;
}

// A barrier that is only a fence still brings a wave's lanes together, as code that relies on their lockstep expects.
bool NeedsOtherLanes(const dxil::OpInfo& op) {
  return op.Has(OpTrait::kWave) || op.Has(OpTrait::kBarrier) || op.Has(OpTrait::kDerivative);
}

uint32_t FlatId(const GroupShape& shape, uint32_t lane) {
  if (!shape.has_square_quads) return lane;
  const uint32_t quad = lane / kQuadSize;
  const uint32_t quads_per_row = shape.threads[0] / 2;
  return (quad / quads_per_row * 2 + lane / 2 % 2) * shape.threads[0] + quad % quads_per_row * 2 + lane % 2;
}

std::string Unsupported(const dxil::OpInfo& op) { return fmt::format("the operation {} is not supported", op.name()); }

}  // namespace

absl::Status GroupRunner::Run(const dxil::Extent& group) {
  group_ = group;
  const uint64_t memory_bytes = program_.budget().memory_bytes;
  RETURN_IF_ERROR(Start());
  for (bool is_running = true; is_running;) {
    for (size_t first = 0; first < lanes_.size(); first += shape_.wave_size) {
      RETURN_IF_ERROR(RunWave(absl::MakeSpan(lanes_).subspan(first, shape_.wave_size)));
    }
    ASSIGN_OR_RETURN(is_running, PassBarrier());
  }
  program_.budget().memory_bytes = memory_bytes;
  return absl::OkStatus();
}

absl::Status GroupRunner::Start() {
  const uint32_t count = shape_.threads[0] * shape_.threads[1] * shape_.threads[2];
  lanes_.clear();
  lanes_.reserve(count);
  Memory memory = program_.initial_memory();
  if (const Fault fault = memory.StartGroup(program_.budget())) return absl::ResourceExhaustedError(fault);
  for (uint32_t lane = 0; lane < count; ++lane)
    lanes_.push_back({Thread(program_, memory, shape_.entry, {}), FlatId(shape_, lane)});
  return absl::OkStatus();
}

absl::Status GroupRunner::Advance(Lane& lane) {
  while (true) {
    lane.thread.Run();
    if (lane.thread.state() == Thread::State::kFinished) return absl::OkStatus();
    if (lane.thread.state() == Thread::State::kFailed) return Fail(lane, lane.thread.fault());
    RETURN_IF_ERROR(Decode(lane));
    if (!ReadIdentity(lane)) {
      if (NeedsOtherLanes(*lane.op)) break;
      RETURN_IF_ERROR(Execute(lane));
    }
    lane.thread.Resume();
  }
  lane.position = lane.thread.Position();
  return absl::OkStatus();
}

// Checks the declaration's types, so that the operations need not.
absl::Status GroupRunner::Decode(Lane& lane) {
  const ir::Module& module = program_.module();
  const ir::GlobalId callee = lane.thread.callee();
  lane.call = lane.thread.call();
  if (!dxil::IsOpFunction(module, callee) || lane.call.operands.empty() || lane.call[0].width() == 0) {
    return Fail(lane, fmt::format("@{} has no body and is no DXIL operation", module.NameOf(callee)));
  }
  lane.op = dxil::FindOp(static_cast<uint32_t>(lane.call[0].bits()));
  if (lane.op == nullptr) return Fail(lane, fmt::format("opcode {} is not known", lane.call[0].bits()));
  lane.call.operands.remove_prefix(1);
  if (!checked_declarations_.insert({callee, lane.op->op})) return absl::OkStatus();
  const std::string fault = dxil::FindDeclarationFaults(module, *lane.op, callee, shape_.native_16bit).first();
  return fault.empty() ? absl::OkStatus() : Fail(lane, fault);
}

absl::Status GroupRunner::Execute(const Lane& lane) {
  const Op op = lane.op->op;
  if (Bindings::MakesHandle(op)) {
    bindings_.MakeHandle(op, lane.call);
    return absl::OkStatus();
  }
  if (IsBufferOp(op)) {
    const absl::StatusOr<const Handle*> handle = bindings_.Find(lane.call[0]);
    const absl::Status status =
        handle.ok() ? AccessBuffer(op, lane.call, **handle, program_, shape_.native_16bit) : handle.status();
    return status.ok() ? status : Fail(lane, MessageOf(At(lane.op->name(), status)));
  }
  return EvaluateArithmeticOp(op, lane.call, program_.shapes(), program_.rules()) ? absl::OkStatus()
                                                                                  : Fail(lane, Unsupported(*lane.op));
}

bool GroupRunner::ReadIdentity(const Lane& lane) const {
  const auto index = static_cast<uint32_t>(&lane - lanes_.data());
  const auto axis = [&] { return static_cast<size_t>(lane.call[0].bits() % group_.size()); };
  uint32_t value = 0;
  // clang-format off
  switch (lane.op->op) {
    case Op::kThreadId: value = group_[axis()] * shape_.threads[axis()] + IdInGroup(lane)[axis()]; break;
    case Op::kGroupId: value = group_[axis()]; break;
    case Op::kThreadIdInGroup: value = IdInGroup(lane)[axis()]; break;
    case Op::kFlattenedThreadIdInGroup: value = lane.flat_id; break;
    case Op::kWaveGetLaneIndex: value = index % shape_.wave_size; break;
    case Op::kWaveGetLaneCount: value = shape_.wave_size; break;
    case Op::kGetGroupWaveIndex: value = index / shape_.wave_size; break;
    case Op::kGetGroupWaveCount: value = static_cast<uint32_t>(lanes_.size() - 1) / shape_.wave_size + 1; break;
    default: return false;
  }
  // clang-format on
  *lane.call.result.cells = {.bits = value};
  return true;
}

absl::Status GroupRunner::RunWave(absl::Span<Lane> wave) {
  std::vector<const Operation*> calls;
  while (true) {
    const Lane* first = nullptr;
    for (Lane& lane : wave) {
      if (lane.thread.state() != Thread::State::kAtExternalCall) RETURN_IF_ERROR(Advance(lane));
      if (lane.thread.state() == Thread::State::kFinished) continue;
      if (first == nullptr || lane.position < first->position) first = &lane;
    }
    if (first == nullptr || SyncsGroup(*first->op, first->call)) return absl::OkStatus();
    calls.assign(shape_.wave_size, nullptr);
    for (size_t index = 0; index < wave.size(); ++index) {
      const Lane& lane = wave[index];
      const bool is_waiting = lane.thread.state() == Thread::State::kAtExternalCall;
      if (is_waiting && lane.op == first->op && lane.position == first->position) calls[index] = &lane.call;
    }
    if (!first->op->Has(OpTrait::kBarrier) && !EvaluateWaveOp(first->op->op, calls, program_.rules())) {
      return Fail(*first, Unsupported(*first->op));
    }
    for (size_t index = 0; index < wave.size(); ++index) {
      if (calls[index] != nullptr) wave[index].thread.Resume();
    }
  }
}

absl::StatusOr<bool> GroupRunner::PassBarrier() {
  const auto is_at_barrier = [](const Lane& lane) {
    return lane.thread.state() == Thread::State::kAtExternalCall && SyncsGroup(*lane.op, lane.call);
  };
  const auto first = std::find_if(lanes_.begin(), lanes_.end(), is_at_barrier);
  if (first == lanes_.end()) return false;
  const auto arrived = static_cast<size_t>(std::count_if(lanes_.begin(), lanes_.end(), [&](const Lane& lane) {
    return is_at_barrier(lane) && lane.position == first->position;
  }));
  if (arrived != lanes_.size()) {
    return Fail(*first, fmt::format("only {} of the group's {} threads reach this barrier", arrived, lanes_.size()));
  }
  for (Lane& lane : lanes_) lane.thread.Resume();
  return true;
}

dxil::Extent GroupRunner::IdInGroup(const Lane& lane) const {
  const uint32_t row = lane.flat_id / shape_.threads[0];
  return {lane.flat_id % shape_.threads[0], row % shape_.threads[1], row / shape_.threads[1]};
}

absl::Status GroupRunner::Fail(const Lane& lane, std::string_view cause) const {
  const dxil::Extent id = IdInGroup(lane);
  return lane.thread.ErrorHere(fmt::format("{} (thread {},{},{} of group {},{},{})", cause, id[0], id[1], id[2],
                                           group_[0], group_[1], group_[2]));
}

}  // namespace dxilkit::interp
