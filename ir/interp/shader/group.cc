#include "ir/interp/shader/group.h"

#include <algorithm>

#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

using dxil::Op;

dxil::Extent Unflattened(uint64_t index, const dxil::Extent& size) {
  const uint64_t row = index / size[0];
  return {static_cast<uint32_t>(index % size[0]), static_cast<uint32_t>(row % size[1]),
          static_cast<uint32_t>(row / size[1])};
}

}  // namespace

GroupRunner::GroupRunner(OpRunner& ops, const dxil::Extent& groups)
    : ops_(ops), groups_(groups), size_(ops.entry().point.ThreadCounts().value_or(dxil::Extent{})) {
  for (uint32_t lane = 0; lane < size_[0] * size_[1] * size_[2]; ++lane) {
    uint32_t flat = lane;
    if (ops.entry().has_square_quads) {
      const uint32_t quad = lane / kQuadSize;
      const uint32_t quads_per_row = size_[0] / 2;
      flat = (quad / quads_per_row * 2 + lane / 2 % 2) * size_[0] + quad % quads_per_row * 2 + lane % 2;
    }
    threads_.push_back({Unflattened(flat, size_), flat});
    if (lane % ops.wave_size() == 0) waves_.emplace_back(ops.program());
  }
}

absl::Status GroupRunner::Run(uint64_t unit) {
  group_ = Unflattened(unit, groups_);
  Memory memory = ops_.program().initial_memory();
  if (const Fault fault = memory.StartGroup(ops_.program().budget())) return absl::ResourceExhaustedError(fault);
  for (bool is_first = true, is_running = true; is_running; is_first = false) {
    for (uint32_t index = 0; index < waves_.size(); ++index) {
      const uint32_t count =
          std::min(ops_.wave_size(), static_cast<uint32_t>(threads_.size()) - index * ops_.wave_size());
      // No sooner, so that it can take over the registers of a wave that has ended.
      if (is_first) waves_[index].Start(ops_.entry().point.function, LaneSet::Below(count), memory);
      Advance(index);
      if (waves_[index].state() == Wave::State::kFailed) return ErrorOf(index);
    }
    ASSIGN_OR_RETURN(is_running, PassBarrier());
  }
  return absl::OkStatus();
}

void GroupRunner::Advance(uint32_t index) {
  Wave& wave = waves_[index];
  while (const dxil::OpInfo* op = ops_.Run(wave)) {
    if (op->Has(dxil::OpTrait::kBarrier)) return;
    if (!GiveIdentity(index, op->op)) OpRunner::Refuse(wave, *op);
    wave.Resume();
  }
}

bool GroupRunner::GiveIdentity(uint32_t index, Op op) {
  Wave& wave = waves_[index];
  const ThreadIds* ids = &threads_[size_t{index} * ops_.wave_size()];
  if (op == Op::kThreadId || op == Op::kGroupId || op == Op::kThreadIdInGroup) {
    const uint32_t* axes = wave.registers().Words(wave.operands()[1].column);
    GiveNumbers(wave, [&](uint32_t lane) {
      const size_t axis = axes[lane] % group_.size();
      return op == Op::kGroupId ? group_[axis]
                                : ids[lane].in_group[axis] + (op == Op::kThreadId ? group_[axis] * size_[axis] : 0);
    });
  } else if (op == Op::kFlattenedThreadIdInGroup) {
    GiveNumbers(wave, [&](uint32_t lane) { return ids[lane].flat; });
  } else if (op == Op::kGetGroupWaveIndex || op == Op::kGetGroupWaveCount) {
    GiveNumbers(wave,
                [&](uint32_t) { return op == Op::kGetGroupWaveIndex ? index : static_cast<uint32_t>(waves_.size()); });
  } else {
    return false;
  }
  return true;
}

absl::StatusOr<bool> GroupRunner::PassBarrier() {
  const auto first = std::ranges::find(waves_, Wave::State::kAtExternalCall, &Wave::state);
  if (first == waves_.end()) return false;
  size_t arrived = 0;
  for (const Wave& wave : waves_) {
    if (wave.state() == Wave::State::kAtExternalCall && wave.IsAtSameCall(*first)) arrived += wave.active().size();
  }
  if (arrived != threads_.size()) {
    first->FailAll(first->active(),
                   fmt::format("only {} of the group's {} threads reach this barrier", arrived, threads_.size()));
    return ErrorOf(static_cast<uint32_t>(first - waves_.begin()));
  }
  for (Wave& wave : waves_) wave.Resume();
  return true;
}

absl::Status GroupRunner::ErrorOf(uint32_t index) const {
  const dxil::Extent& id = threads_[index * ops_.wave_size() + waves_[index].failed_lane()].in_group;
  return OpRunner::ErrorOf(waves_[index], fmt::format("thread {},{},{} of group {},{},{}", id[0], id[1], id[2],
                                                      group_[0], group_[1], group_[2]));
}

}  // namespace dxilkit::interp
