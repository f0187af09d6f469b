// The branches, calls and returns of a wave.
#include <algorithm>
#include <utility>

#include "ir/interp/wave.h"

namespace dxilkit::interp {
namespace {

// Whether two function types differ in nothing but pointees.
bool PassesAlike(const ir::TypePool& types, ir::TypeId left, ir::TypeId right) {
  return std::ranges::equal(types.members(left).span(), types.members(right).span(),
                            [&](ir::TypeId one, ir::TypeId other) {
                              return one == other || (types.IsPointer(one) && types.IsPointer(other));
                            });
}

void CopyValue(const Registers& source, const Slot& from, Registers& target, const Slot& to, LaneSet lanes) {
  for (uint32_t cell = 0; cell < from.shape->cells; ++cell)
    target.Copy(source, from.column + cell, to.column + cell, lanes);
}

}  // namespace

void Wave::Branch(const Step& step) {
  const absl::Span<const Slot> slots = operands();
  const Registers& values = registers();
  for (uint32_t cell = 0; slots.size() > 1 && cell < slots[0].shape->cells; ++cell) {
    const uint32_t column = slots[0].column + cell;
    for (const uint32_t lane : values.Undefined(column) & active())
      Fail(lane, values.Get(column, lane).is_poison ? "a branch on poison" : "a branch on an undefined value");
  }
  if (state_ == State::kFailed) return;
  const LaneSet lanes = std::exchange(frame_->active, {});
  if (slots.size() == 1) return Follow(slots[0], lanes);
  if (step.inst.opcode == ir::Opcode::kSwitch) return Switch(lanes);
  const LaneSet taken =
      lanes.Where([words = values.Words(slots[0].column)](uint32_t lane) { return words[lane] != 0; });
  Follow(slots[2], taken);
  Follow(slots[1], lanes - taken);
}

void Wave::Switch(LaneSet lanes) {
  const absl::Span<const Slot> slots = operands();
  const auto cells = static_cast<uint32_t>(slots[0].shape->cells);
  ForEachAlike(lanes, slots.first(1), [&](LaneSet alike) {
    const uint32_t first = alike.front();
    const auto matches = [&](const Slot& label) {
      for (uint32_t cell = 0; cell < cells; ++cell) {
        if (registers().Get(slots[0].column + cell, first).bits != registers().Get(label.column + cell, first).bits)
          return false;
      }
      return true;
    };
    size_t index = 2;
    while (index < slots.size() && !matches(slots[index])) index += 2;
    Follow(slots[index < slots.size() ? index + 1 : 1], alike);
  });
}

void Wave::Follow(const Slot& block, LaneSet lanes) {
  if (lanes.empty()) return;
  const Edge& edge = frame_->routine->edges[block.column];
  if (edge.fault != nullptr) return FailAll(lanes, edge.fault);
  if (!TakeSteps(edge.cost, lanes)) return;
  for (const Move& move : edge.moves) {
    for (uint32_t cell = 0; cell < move.count; ++cell)
      registers().Copy(registers(), move.from + cell, move.to + cell, lanes, move.planes);
  }
  std::vector<Waiting>& waiting = frame_->waiting;
  auto place = waiting.end();
  while (place != waiting.begin() && place[-1].rank < edge.rank) --place;
  if (place != waiting.begin() && place[-1].rank == edge.rank) {
    place[-1].lanes |= lanes;
  } else {
    waiting.insert(place, {edge.rank, edge.step, lanes, edge.goes_back});
  }
}

// When no lane is active.
void Wave::Schedule() {
  if (frame_->waiting.empty()) return Leave();
  const Waiting& next = frame_->waiting.back();
  frame_->active = next.lanes;
  frame_->step = next.step;
  std::vector<Laps>& laps = frame_->laps;
  while (!laps.empty() && laps.back().rank < next.rank) laps.pop_back();
  if (next.goes_back) {
    if (laps.empty() || laps.back().rank != next.rank) laps.push_back({next.rank});
    ++laps.back().count;
  }
  frame_->waiting.pop_back();
}

void Wave::End(LaneSet lanes) {
  for (Frame& frame : frames_) {
    frame.entered -= lanes;
    frame.active -= lanes;
    frame.uncalled -= lanes;
    for (Waiting& waiting : frame.waiting) waiting.lanes -= lanes;
  }
}

bool Wave::IsAtSameCall(const Wave& other) const {
  return std::ranges::equal(frames_, other.frames_, [](const Frame& one, const Frame& another) {
    return one.routine == another.routine && one.step == another.step && one.laps == another.laps;
  });
}

// Calls the function of the first lane that has not had its call, for all lanes that call the same.
void Wave::Call() {
  const ir::Module& module = program_->module();
  absl::Span<const Slot> arguments = operands();
  ir::GlobalId callee = step().callee;
  LaneSet lanes = frame_->uncalled;
  while (!callee && !frame_->uncalled.empty()) {
    lanes = registers().LikeFirst(arguments.back().column, frame_->uncalled);
    callee = program_->FunctionAt(registers().Get(arguments.back().column, lanes.front()));
    if (callee && PassesAlike(module.types, module[callee].value_type, module[step().inst.call_info()].function_type)) {
      arguments.remove_suffix(1);
    } else {
      callee = {};
      FailAll(lanes, kWrongCallee);
      frame_->uncalled -= lanes;
    }
  }
  if (!callee || state_ == State::kFailed) return Resume();
  frame_->uncalled -= lanes;
  if (module[callee].is_declaration()) {
    state_ = State::kAtExternalCall;
    return;
  }
  if (!Enter(callee, lanes)) return;
  const std::vector<Slot>& parameters = frame_->routine->parameters;
  for (size_t index = 0; index < parameters.size(); ++index)
    CopyValue(*frame_[-1].registers, arguments[index], registers(), parameters[index], lanes);
  if (frame_->routine->allocates) CopyByValue(callee);
}

bool Wave::Enter(ir::GlobalId function, LaneSet lanes) {
  const Routine& routine = program_->RoutineOf(function);
  std::unique_ptr<Registers> values = program_->TakeRegisters(routine);
  if (values == nullptr) {
    FailAll(lanes, kOutOfMemory);
    return false;
  }
  frame_ = &frames_.emplace_back(Frame{&routine, std::move(values), lanes, lanes});
  if (frames_.size() > 1 && routine.allocates) {
    frame_->first_objects.resize(lanes.back() + 1);
    for (const uint32_t lane : lanes) frame_->first_objects[lane] = MemoryOf(lane).object_count();
  }
  return true;
}

void Wave::CopyByValue(ir::GlobalId callee) {
  const std::vector<Slot>& parameters = frame_->routine->parameters;
  for (uint32_t index = 0; index < parameters.size(); ++index) {
    const ir::TypeId type = ByValueType(program_->module(), program_->module()[callee], index);
    if (!type) continue;
    for (const uint32_t lane : active()) {
      Cell pointer = registers().Get(parameters[index].column, lane);
      if (const Fault fault =
              MemoryOf(lane).Duplicate(program_->shapes().layout().AllocSize(type), program_->budget(), pointer))
        Fail(lane, fault);
      registers().Set(parameters[index].column, lane, pointer);
    }
  }
}

void Wave::Return() {
  const LaneSet lanes = std::exchange(frame_->active, {});
  if (operands().empty()) return;
  const Slot& value = operands()[0];
  if (frames_.size() > 1) {
    Frame& caller = frame_[-1];
    return CopyValue(registers(), value, *caller.registers, caller.routine->steps[caller.step].result, lanes);
  }
  result_.clear();
  for (uint32_t cell = 0; cell < value.shape->cells; ++cell)
    result_.push_back(registers().Get(value.column + cell, lanes.back()));
}

// When all lanes have returned.
void Wave::Leave() {
  program_->GiveBack(*frame_->routine, std::move(frame_->registers), frames_.size() == 1);
  // The outermost frame stays, so that an error can name its `ret`.
  if (frames_.size() == 1) {
    state_ = State::kFinished;
    return;
  }
  if (frame_->routine->allocates) {
    for (const uint32_t lane : frame_->entered)
      MemoryOf(lane).ReleaseFrom(frame_->first_objects[lane], program_->budget());
  }
  frames_.pop_back();
  frame_ = &frames_.back();
  if (frame_->uncalled.empty()) return Resume();
  Call();
}

}  // namespace dxilkit::interp
