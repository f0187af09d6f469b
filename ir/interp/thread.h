// One thread of execution: its calls, values and memory. It can stop at any call of a declared function and go on
// later.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "ir/interp/program.h"
#include "ir/masked_access.h"

namespace dxilkit::interp {

class Thread {
 public:
  enum class State : uint8_t { kReady, kAtExternalCall, kFinished, kFailed };

  // `arguments` are the cells of all parameters.
  Thread(Program& program, Memory memory, ir::GlobalId function, absl::Span<const Cell> arguments);

  State state() const { return state_; }
  // Until the state is no longer kReady.
  void Run();

  // kAtExternalCall: the caller fills in the result, then resumes.
  const Operation& call() const { return operation_; }
  ir::GlobalId callee() const { return step().callee; }
  void Resume();
  // Where the thread is, with the iteration of each loop and the place of each call around it. Threads that have come
  // together again are at equal positions, and a thread only ever moves to a greater one.
  std::vector<uint64_t> Position() const;

  // kFinished.
  absl::Span<const Cell> result() const { return scratch_; }
  // kFailed.
  Fault fault() const { return fault_; }
  // An error at the current instruction.
  absl::Status ErrorHere(std::string_view message) const;

 private:
  struct Iteration {
    uint32_t header = 0;
    uint64_t count = 0;
  };
  struct Frame {
    const Routine* routine = nullptr;
    size_t first_cell = 0;
    uint32_t first_object = 0;
    uint32_t block = 0;
    uint32_t step = 0;
    std::vector<Iteration> loops;
  };

  const Step& step() const { return frames_.back().routine->steps[frames_.back().step]; }
  Operand OperandAt(const Slot& slot) {
    return {slot.shape,
            slot.constant != nullptr ? slot.constant : cells_.data() + frames_.back().first_cell + slot.offset};
  }
  const Slot& SlotOf(const Step& step, size_t operand) const {
    return frames_.back().routine->slots[step.operands.start + operand];
  }
  Fault Execute(const Step& step);

  // Control flow, in thread.cc.
  Fault Branch(const Step& step);
  Fault Jump(uint32_t block);
  void CountIteration(uint32_t block);
  Fault Call(const Step& step);
  Fault Enter(ir::GlobalId function);
  Fault CopyByValue(ir::GlobalId callee);
  void Return();

  // Memory, in thread_memory.cc.
  Fault AccessMemory();
  Fault Locate(const Operand& pointer, uint64_t size, uint64_t alignment, Memory::Access access, Bytes& bytes);
  Fault Load(const Operand& pointer, const Operand& value, uint64_t alignment);
  Fault Store(const Operand& pointer, const Operand& value, uint64_t alignment);
  Fault Alloca();
  Fault AtomicRmw();
  Fault CompareExchange();
  Fault CopyOrFill(ir::Intrinsic intrinsic);
  Fault AccessMaskedLanes();
  void CheckPointer();

  Program* program_;
  Memory memory_;
  std::vector<Frame> frames_;
  std::vector<Cell> cells_;
  std::vector<Cell> scratch_;  // Values on their way into a block or a function, or out of one.
  std::vector<Operand> operands_;
  Operation operation_;
  State state_ = State::kReady;
  Fault fault_ = nullptr;
  ir::GlobalId entry_;
};

}  // namespace dxilkit::interp
