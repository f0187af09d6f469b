// How a wave performs a step: by its kernel where it has one, and else lane by lane.
#include "ir/interp/wave.h"

#include <algorithm>

#include "absl/container/inlined_vector.h"
#include "ir/diagnostic.h"
#include "ir/interp/evaluate.h"
#include "ir/interp/memory_ops.h"

namespace dxilkit::interp {

using ir::Opcode;

Wave::Wave(Program& program) : program_(&program) {}

void Wave::Start(ir::GlobalId function, LaneSet lanes, const Memory& memory, absl::Span<const Cell> arguments) {
  frames_.clear();
  frame_ = nullptr;
  helpers_ = has_memory_ = {};
  first_memory_ = &memory;
  entry_ = function;
  state_ = State::kReady;
  if (!Enter(function, lanes)) return;
  for (uint32_t index = 0; index < arguments.size(); ++index)
    registers().Fill(frame_->routine->parameters[0].column + index, lanes, arguments[index]);
}

void Wave::Run() {
  while (state_ == State::kReady) {
    if (frame_->active.empty()) {
      Schedule();
    } else {
      RunBlock();
    }
  }
}

// Until the active lanes change, or the frame does.
void Wave::RunBlock() {
  const size_t depth = frames_.size();
  const LaneSet lanes = active();
  const uint64_t count = lanes.size();
  do {
    const Step& current = step();
    if (current.fault != nullptr) return FailAll(lanes, current.fault);
    if (!program_->budget().TakeSteps(std::min(current.cost, UINT64_MAX / kMaxLanes) * count))
      return FailAll(lanes, kOutOfSteps);
    Execute(current);
  } while (state_ == State::kReady && frames_.size() == depth && active() == lanes);
}

void Wave::Execute(const Step& step) {
  const auto evaluate = [&](uint32_t, const Operation& operation) {
    return Evaluate(operation, program_->module(), program_->shapes(), program_->rules());
  };
  if (step.kernel.run != nullptr) {
    if (const LaneSet rest = Apply(step.kernel, 0); !rest.empty()) ForEachLane(rest, 0, evaluate);
    return Resume();
  }
  switch (step.inst.opcode) {
    case Opcode::kBr:
    case Opcode::kSwitch:
      return Branch(step);
    case Opcode::kRet:
      return Return();
    case Opcode::kUnreachable:
      return FailAll(active(), "`unreachable` is reached");
    case Opcode::kIndirectBr:
    case Opcode::kInvoke:
    case Opcode::kResume:
    case Opcode::kVaArg:
    case Opcode::kLandingPad:
      return FailAll(active(), "the instruction is not supported");
    default:
      break;
  }
  if (step.formula != nullptr) {
    ForEachLane(active(), 0, [&](uint32_t, const Operation& call) -> Fault {
      EvaluateIntrinsic(*step.formula, call, program_->rules());
      return nullptr;
    });
  } else if (program_->rules().has_kernels && step.inst.opcode == Opcode::kLoad && operands()[0].constant != nullptr &&
             first_memory_->IsExternal(*operands()[0].constant)) {
    // As in AccessMemory, a library's resource is its address.
    for (uint32_t cell = 0; cell < step.result.shape->cells; ++cell)
      registers().Fill(step.result.column + cell, active(), *operands()[0].constant);
  } else if (IsWordAccess(step, operands(), program_->rules())) {
    AccessWord(step);
  } else if (NeedsMemory(step)) {
    ForEachLane(active(), 0, [&](uint32_t lane, const Operation& operation) {
      return AccessMemory(*program_, MemoryOf(lane), frame_->routine->function, step, operation);
    });
  } else if (ir::IsTrap(step.intrinsic)) {
    return FailAll(active(), "a trap is reached");
  } else if (step.intrinsic == ir::Intrinsic::kAssume) {
    ForEachLane(active(), 0, [](uint32_t, const Operation& call) {
      return call[0].is_defined() && call[0].bits() != 0 ? nullptr : "the assumption does not hold";
    });
  } else if (step.inst.opcode == Opcode::kCall) {
    frame_->uncalled = active();
    return Call();
  } else {
    ForEachLane(active(), 0, evaluate);
  }
  Resume();
}

// A plain load or store of 32 bits. What is out of the ordinary takes the general way.
void Wave::AccessWord(const Step& step) {
  const bool is_store = step.inst.opcode == Opcode::kStore;
  Registers& values = registers();
  const uint32_t pointer = operands().back().column;
  const uint32_t column = is_store ? operands()[0].column : step.result.column;
  uint32_t* words = values.Words(column);
  const uint32_t* addresses = values.Words(pointer);
  const uint32_t* objects = addresses + 2 * values.plane_size();
  const LaneSet ordinary = active() - values.Undefined(pointer) - (is_store ? values.Undefined(column) : LaneSet());
  // Shared objects are the same in every lane's memory.
  const auto memory = [&](uint32_t lane) -> const Memory& {
    return has_memory_.Has(lane) ? memories_[lane] : *first_memory_;
  };
  const auto address = [&](uint32_t lane) { return Cell{.bits = addresses[lane], .object = objects[lane]}; };
  LaneSet done;
  if (!is_store) {
    done = ordinary.Where([&](uint32_t lane) { return memory(lane).TryToLoad(address(lane), words[lane]); });
    values.MarkDefined(column, done);
  } else if (ordinary == active()) {
    done = ordinary.Where(
        [&](uint32_t lane) { return memory(lane).TryToStore(address(lane), words[lane], has_memory_.Has(lane)); });
  }
  if (done == active()) return;
  // Lanes may write to one place, so they keep their order.
  ForEachLane(is_store ? active() : active() - done, 0, [&](uint32_t lane, const Operation& operation) {
    return AccessMemory(*program_, MemoryOf(lane), frame_->routine->function, step, operation);
  });
}

LaneSet Wave::Apply(const Kernel& kernel, size_t first) {
  Registers& values = registers();
  const Slot& result = step().result;
  const absl::Span<const Slot> slots = operands().subspan(first);
  const LaneSet lanes = active();
  const bool spares_others = step().outlives_block && !frame_->waiting.empty();
  Columns columns;
  columns.plane_size = values.plane_size();
  columns.first = lanes.front() / kQuadSize * kQuadSize;
  columns.end = (lanes.back() / kQuadSize + 1) * kQuadSize;
  LaneSet undefined;
  for (uint32_t element = 0; element < result.shape->lanes; ++element) {
    for (size_t index = 0; index < slots.size(); ++index) {
      const uint32_t column = slots[index].column + (slots[index].shape->is_vector ? element : 0);
      columns.in[index] = values.Words(column);
      undefined |= values.Undefined(column);
    }
    columns.out = values.Words(spares_others ? 0 : result.column + element);
    kernel.run(kernel, columns);
    if (spares_others) {
      values.Copy(values, 0, result.column + element, lanes, kernel.planes);
    } else {
      values.MarkDefined(result.column + element, lanes);
    }
  }
  return undefined & lanes;
}

void Wave::ForEachLane(LaneSet lanes, size_t first, absl::FunctionRef<Fault(uint32_t, const Operation&)> perform) {
  Registers& values = registers();
  const Slot result = step().result;
  const absl::Span<const Slot> slots = operands().subspan(first);
  absl::InlinedVector<uint32_t, 16> sources;
  for (const Slot& slot : slots) {
    for (uint32_t cell = 0; slot.constant == nullptr && cell < slot.shape->cells; ++cell)
      sources.push_back(slot.column + cell);
  }
  cells_.assign(sources.size() + result.shape->cells, Cell());
  Cell* next = cells_.data();
  operands_.clear();
  for (const Slot& slot : slots) {
    operands_.push_back({slot.shape, slot.constant != nullptr ? slot.constant : next});
    if (slot.constant == nullptr) next += slot.shape->cells;
  }
  const Operation operation{step().inst, {result.shape, next}, operands_};
  for (const uint32_t lane : lanes) {
    for (size_t index = 0; index < sources.size(); ++index) cells_[index] = values.Get(sources[index], lane);
    if (const Fault fault = perform(lane, operation)) {
      Fail(lane, fault);
      if (state_ == State::kFailed) return;
    }
    for (uint32_t cell = 0; cell < result.shape->cells; ++cell) values.Set(result.column + cell, lane, next[cell]);
  }
}

void Wave::ForEachAlike(LaneSet lanes, absl::Span<const Slot> slots, absl::FunctionRef<void(LaneSet)> perform) {
  while (!lanes.empty() && state_ != State::kFailed) {
    LaneSet alike = lanes;
    for (const Slot& slot : slots) {
      for (uint32_t cell = 0; slot.constant == nullptr && cell < slot.shape->cells; ++cell)
        alike = registers().LikeFirst(slot.column + cell, alike);
    }
    perform(alike);
    lanes -= alike;
  }
}

// A thread pays for its memory only when it first uses it.
Memory& Wave::MemoryOf(uint32_t lane) {
  if (has_memory_.Has(lane)) return memories_[lane];
  if (memories_.size() <= lane) memories_.resize(lane + 1, *first_memory_);
  has_memory_ |= LaneSet::Only(lane);
  return memories_[lane] = *first_memory_;
}

bool Wave::TakeSteps(uint64_t cost, LaneSet lanes) {
  if (cost == 0 || program_->budget().TakeSteps(SaturatingMultiply(cost, lanes.size()))) return true;
  FailAll(lanes, kOutOfSteps);
  return false;
}

void Wave::Resume() {
  if (state_ == State::kFailed) return;
  ++frame_->step;
  state_ = State::kReady;
}

void Wave::Fail(uint32_t lane, std::string_view cause) {
  if (state_ == State::kFailed) return;
  if (helpers_.Has(lane) && cause != kOutOfSteps && cause != kOutOfMemory) return End(LaneSet::Only(lane));
  state_ = State::kFailed;
  fault_ = cause;
  failed_lane_ = lane;
}

void Wave::FailAll(LaneSet lanes, std::string_view cause) {
  for (const uint32_t lane : lanes) Fail(lane, cause);
}

absl::Status Wave::ErrorHere(std::string_view message) const {
  ir::Diagnostic diagnostic{.global = entry_, .message = std::string(message)};
  if (frame_ != nullptr) {
    diagnostic.global = frame_->routine->function;
    diagnostic.inst = step().id;
  }
  absl::Status status = ir::ToStatus(program_->module(), {diagnostic});
  const bool is_past_limit = state_ == State::kFailed && (fault_ == kOutOfSteps || fault_ == kOutOfMemory);
  return is_past_limit ? absl::ResourceExhaustedError(status.message()) : status;
}

}  // namespace dxilkit::interp
