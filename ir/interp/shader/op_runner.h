// Runs a wave through the DXIL operations that all stages share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "ir/interp/shader/bindings.h"
#include "ir/interp/shader/sample_ops.h"
#include "ir/interp/wave.h"

namespace dxilkit::interp {

class OpRunner {
 public:
  OpRunner(Program& program, const Entry& entry, const Supply& supply, uint32_t wave_size)
      : program_(program), entry_(entry), bindings_(program, entry, supply), wave_size_(wave_size) {}

  Program& program() { return program_; }
  const Entry& entry() const { return entry_; }
  uint32_t wave_size() const { return wave_size_; }

  // Until the wave has ended or failed, which gives null, or is at an operation that only its stage can perform. A
  // barrier that makes a group wait is one.
  const dxil::OpInfo* Run(Wave& wave);
  // For a stage that lacks the operation too.
  static void Refuse(Wave& wave, const dxil::OpInfo& op);
  // Of a wave that has failed. `thread` names its failed lane.
  static absl::Status ErrorOf(const Wave& wave, std::string_view thread);

 private:
  enum class Kind : uint8_t { kOfStage, kArithmetic, kHandle, kResource, kSample, kWave };
  // What is found out once for each call in the code.
  struct Call {
    const dxil::OpInfo* op = nullptr;
    Kind kind = Kind::kOfStage;
    Kernel kernel;
    SampleArguments sample;
    bool is_wide = false;
  };

  absl::StatusOr<Call> Decode(const Wave& wave);
  bool IsArithmetic(const Wave& wave, dxil::Op op);
  bool Perform(Wave& wave, const Call& call);
  bool PerformOther(Wave& wave, const dxil::OpInfo& op);
  // Performs the step once for lanes with the same operands.
  void Share(Wave& wave, LaneSet lanes, absl::FunctionRef<Fault(uint32_t, const Operation&)> perform);
  void Access(Wave& wave, const dxil::OpInfo& op, LaneSet lanes);
  // Null for success. The text lasts until the next call.
  Fault FaultOf(const dxil::OpInfo& op, const absl::Status& status);

  Program& program_;
  const Entry& entry_;
  Bindings bindings_;
  uint32_t wave_size_;
  std::vector<Call> calls_;  // By Step::number.
  std::string message_;
};

// Gives each active lane a number, as the result of the wave's step.
template <typename Number>
void GiveNumbers(Wave& wave, Number number) {
  Registers& registers = wave.registers();
  const uint32_t column = wave.step().result.column;
  for (const uint32_t lane : wave.active()) registers.Words(column)[lane] = number(lane);
  registers.MarkDefined(column, wave.active());
}

// Runs one stage's units of work: groups, or waves of pixels.
class Stage {
 public:
  virtual ~Stage() = default;
  virtual absl::Status Run(uint64_t unit) = 0;
};

}  // namespace dxilkit::interp
