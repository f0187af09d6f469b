// Numbers things in the order in which a walk first reaches them, while the walk changes.
//
// The walk is a list of steps. A thing belongs to the first step that reaches it, and its number is the count of those
// that earlier steps own, plus its place among that step's. After a change only the steps that are due are taken again,
// and then those that lose or inherit a thing by that.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "absl/functional/function_ref.h"
#include "ir/support/pool.h"
#include "ir/support/running_totals.h"

namespace dxilkit::text {

class FirstUses {
 public:
  // Each sort is numbered apart. The last two are only passed through, on the way to others.
  enum Sort : uint8_t { kLocal, kType, kGlobal, kGroup, kNode, kConstant, kMetadata, kSortCount };
  struct Thing {
    Sort sort;
    uint32_t index;
  };
  // From 1, as they are added.
  using Step = uint32_t;
  static constexpr Step kNoStep = 0;

  // With no `next`, at the end. It is due.
  Step AddStep(Step next);
  void MakeDue(Step step);
  void TakeDueSteps(absl::FunctionRef<void(Step)> take);

  // For `take`. Claim says whether this step is the first to reach the thing; only then may it Count it and go into it.
  bool Claim(Thing thing);
  void Count(Thing thing);
  // A local is reached by its own step alone.
  void CountLocal() { ++steps_[current_].counts[kLocal]; }

  // kNoNumber if no step reaches it.
  uint32_t NumberOf(Thing thing);
  // Counted from the step `start`; kNoNumber if the step has none.
  uint32_t NumberOfLocal(Step step, Step start) const;

 private:
  // The totals have a column for each sort that is counted, then one that counts the steps.
  static constexpr size_t kStepColumn = kConstant;

  struct StepState {
    bool is_due = false;
    std::array<uint32_t, kStepColumn> counts{};
    Pool<Thing> owned;
  };
  struct Ownership {
    Step owner = kNoStep;
    uint32_t place = 0;
    // Later steps that have reached it. The first `ordered` are a heap with the earliest on top.
    Pool<Step> heirs;
    uint32_t ordered = 0;
  };

  Ownership& OwnershipOf(Thing thing);
  uint32_t RankOf(Step step) const { return totals_.TotalThrough(step, kStepColumn); }
  uint32_t CountBefore(Step step, Sort sort) const {
    return totals_.TotalThrough(step, sort) - steps_[step].counts[sort];
  }
  void RetakeCurrent(absl::FunctionRef<void(Step)> take);
  void Bequeath(Thing thing);

  RunningTotals<kStepColumn + 1> totals_;
  std::vector<StepState> steps_{1};
  std::array<std::vector<Ownership>, kSortCount> things_;
  Pool<Step> newly_due_;
  Step current_ = kNoStep;
  uint32_t current_rank_ = 0;
};

}  // namespace dxilkit::text
