// Threads that run in lockstep, one in each lane: their calls, values and memory. Lanes part at a branch and meet again
// as early as the control flow allows. A wave stops at each call of a declared function, for its owner to perform.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "ir/interp/program.h"

namespace dxilkit::interp {

class Wave {
 public:
  enum class State : uint8_t { kReady, kAtExternalCall, kFinished, kFailed };

  explicit Wave(Program& program);

  // Each lane gets the `arguments`, the cells of all parameters, and its own copy of `memory`, which must stay as it is
  // meanwhile.
  void Start(ir::GlobalId function, LaneSet lanes, const Memory& memory, absl::Span<const Cell> arguments = {});
  State state() const { return state_; }
  // Until the state is no longer kReady.
  void Run();

  // Helpers only serve their neighbours, so a fault in one just ends it.
  LaneSet helpers() const { return helpers_; }
  void MakeHelpers(LaneSet lanes) { helpers_ |= lanes; }
  // The lanes take no further step.
  void End(LaneSet lanes);

  // kAtExternalCall: the owner fills in the result, or fails, and then resumes.
  const Step& step() const { return frame_->routine->steps[frame_->step]; }
  absl::Span<const Slot> operands() const {
    return {frame_->routine->slots.data() + step().operands.start, step().operands.size};
  }
  Registers& registers() { return *frame_->registers; }
  ir::GlobalId function() const { return frame_->routine->function; }
  Cell Argument(size_t index, uint32_t lane) const { return frame_->registers->Get(operands()[index].column, lane); }
  LaneSet active() const { return frame_->active; }
  // The lanes in which the operand is known to have its value.
  LaneSet HoldersOf(const Slot& operand) const { return operand.is_everywhere ? frame_->entered : frame_->active; }
  // In the same iteration of each loop, too.
  bool IsAtSameCall(const Wave& other) const;
  // Runs a kernel on the operands from `first` on. Gives the lanes that it left out, as they have undefined operands.
  LaneSet Apply(const Kernel& kernel, size_t first);
  // Performs the step in one lane after the other, on the cells of its operands from `first` on.
  void ForEachLane(LaneSet lanes, size_t first, absl::FunctionRef<Fault(uint32_t lane, const Operation&)> perform);
  // Performs it for each set of lanes in which the slots have the same value.
  void ForEachAlike(LaneSet lanes, absl::Span<const Slot> slots, absl::FunctionRef<void(LaneSet)> perform);
  ABSL_ATTRIBUTE_COLD void Fail(uint32_t lane, std::string_view cause);
  ABSL_ATTRIBUTE_COLD void FailAll(LaneSet lanes, std::string_view cause);
  void Resume();

  // kFinished. Of the lane that returned last.
  absl::Span<const Cell> result() const { return result_; }
  // kFailed.
  const std::string& fault() const { return fault_; }
  uint32_t failed_lane() const { return failed_lane_; }
  // An error at the current instruction.
  absl::Status ErrorHere(std::string_view message) const;

 private:
  struct Waiting {
    uint32_t rank = 0;
    uint32_t step = 0;
    LaneSet lanes;
    bool goes_back = false;
  };
  // How often the lanes have gone round a loop since they entered it.
  struct Laps {
    uint32_t rank = 0;  // Of its back edges.
    uint64_t count = 0;
    bool operator==(const Laps&) const = default;
  };
  struct Frame {
    const Routine* routine = nullptr;
    std::unique_ptr<Registers> registers;
    LaneSet entered;
    LaneSet active;
    LaneSet uncalled;  // At a call through a pointer: the active lanes whose function is yet to run.
    uint32_t step = 0;
    std::vector<Waiting> waiting;         // By falling rank.
    std::vector<Laps> laps;               // Of the loops around the step, from the outermost, if not zero.
    std::vector<uint32_t> first_objects;  // By lane, if the routine allocates.
  };

  void RunBlock();
  void Execute(const Step& step);
  bool TakeSteps(uint64_t cost, LaneSet lanes);
  Memory& MemoryOf(uint32_t lane);
  void AccessWord(const Step& step);

  // Control flow, in wave_control.cc.
  void Branch(const Step& step);
  void Switch(LaneSet lanes);
  void Follow(const Slot& block, LaneSet lanes);
  void Schedule();
  void Call();
  bool Enter(ir::GlobalId function, LaneSet lanes);
  void CopyByValue(ir::GlobalId callee);
  void Return();
  void Leave();

  Program* program_;
  std::vector<Frame> frames_;
  Frame* frame_ = nullptr;  // The last of them.
  LaneSet helpers_;
  const Memory* first_memory_ = nullptr;
  std::vector<Memory> memories_;
  LaneSet has_memory_;
  std::vector<Cell> cells_;  // Of one lane's operands and result.
  std::vector<Operand> operands_;
  std::vector<Cell> result_;
  State state_ = State::kFinished;
  std::string fault_;
  uint32_t failed_lane_ = 0;
  ir::GlobalId entry_;
};

}  // namespace dxilkit::interp
