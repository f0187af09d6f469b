// Running one thread group. A thread runs alone until it meets a wave operation or a barrier. Of a wave's waiting
// lanes, those at the least position go on together, so lanes come together again as early as the control flow allows.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "ir/dxil/metadata/entry_point.h"
#include "ir/interp/shader/bindings.h"
#include "ir/interp/thread.h"
#include "ir/support/hash_map.h"

namespace dxilkit::interp {

struct GroupShape {
  ir::GlobalId entry;
  dxil::Extent threads{};
  uint32_t wave_size = 0;
  // Each four lanes are two by two threads, not four in a row.
  bool has_square_quads = false;
  bool native_16bit = false;
};

class GroupRunner {
 public:
  GroupRunner(Program& program, Bindings& bindings, const GroupShape& shape)
      : program_(program), bindings_(bindings), shape_(shape) {}

  absl::Status Run(const dxil::Extent& group);

 private:
  struct Lane {
    Thread thread;
    uint32_t flat_id = 0;
    // While it waits.
    const dxil::OpInfo* op = nullptr;
    Operation call;
    std::vector<uint64_t> position;
  };

  absl::Status Start();
  // Until the lane ends or has to wait.
  absl::Status Advance(Lane& lane);
  absl::Status Decode(Lane& lane);
  absl::Status Execute(const Lane& lane);
  bool ReadIdentity(const Lane& lane) const;
  // Until its lanes have ended or the first of them is at a barrier.
  absl::Status RunWave(absl::Span<Lane> wave);
  // False if all threads have ended instead.
  absl::StatusOr<bool> PassBarrier();
  dxil::Extent IdInGroup(const Lane& lane) const;
  absl::Status Fail(const Lane& lane, std::string_view cause) const;

  Program& program_;
  Bindings& bindings_;
  GroupShape shape_;
  dxil::Extent group_{};
  std::vector<Lane> lanes_;
  HashSet<std::pair<ir::GlobalId, dxil::Op>> checked_declarations_;
};

}  // namespace dxilkit::interp
