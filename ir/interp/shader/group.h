// Running a compute shader's thread groups. The waves of a group take turns, each until its next barrier.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "ir/interp/shader/op_runner.h"

namespace dxilkit::interp {

class GroupRunner final : public Stage {
 public:
  // The entry point's thread counts have been checked.
  GroupRunner(OpRunner& ops, const dxil::Extent& groups);

  absl::Status Run(uint64_t unit) override;

 private:
  struct ThreadIds {
    dxil::Extent in_group{};
    uint32_t flat = 0;
  };

  // Until the wave has ended, failed or come to a barrier.
  void Advance(uint32_t index);
  bool GiveIdentity(uint32_t index, dxil::Op op);
  // False if all threads have ended instead.
  absl::StatusOr<bool> PassBarrier();
  absl::Status ErrorOf(uint32_t index) const;

  OpRunner& ops_;
  dxil::Extent groups_;
  dxil::Extent size_;
  std::vector<ThreadIds> threads_;  // By wave and lane.
  std::vector<Wave> waves_;
  dxil::Extent group_{};
};

}  // namespace dxilkit::interp
