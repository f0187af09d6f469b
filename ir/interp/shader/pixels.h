// Running a pixel shader over a target, a wave of quads at a time and row after row; or a vertex shader, which is like
// one pixel without neighbours.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "ir/interp/shader/op_runner.h"
#include "ir/interp/shader/stage_inputs.h"

namespace dxilkit::interp {

// Full of zeros.
absl::StatusOr<StageOutputs> MakeOutputs(const Entry& entry, const TargetSize& size);
uint64_t CountPixelWaves(const TargetSize& size, uint32_t wave_size);

class PixelRunner final : public Stage {
 public:
  // Several may fill one `outputs` at once.
  PixelRunner(OpRunner& ops, const StageInputs& inputs, const TargetSize& size, StageOutputs& outputs);

  absl::Status Run(uint64_t unit) override;

 private:
  struct Output {
    const dxil::SignatureElement* declared = nullptr;
    size_t first = 0;  // In StageOutputs::list.
  };

  // Gives the lanes that have a pixel.
  LaneSet Start(uint64_t unit);
  bool Perform(dxil::Op op);
  // The lanes name the same component in their arguments 1 to 3.
  absl::Status Load(dxil::Op op, LaneSet lanes);
  absl::Status Store(LaneSet lanes);
  void Discard();
  bool GiveSystemValue(dxil::Op op);
  void Finish(LaneSet pixels);

  OpRunner& ops_;
  const StageInputs& inputs_;
  TargetSize size_;
  StageOutputs& outputs_;
  std::map<uint64_t, Output> by_id_;
  Wave wave_;
  std::vector<TargetSize> places_;  // By lane.
  LaneSet outside_;
  std::vector<Texel> written_;  // By output and lane.
};

}  // namespace dxilkit::interp
