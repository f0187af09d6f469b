// Numbers things in the order in which a walk first reaches them, while the walk changes.
//
// The walk is a list of steps. A thing belongs to the first step that reaches it, and its number is the count of those
// that earlier steps own, plus its place among that step's. After a change only the steps that are due are taken again,
// and then those that lose or inherit a thing by that.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "absl/functional/function_ref.h"
#include "ir/support/pool.h"
#include "ir/support/running_totals.h"

namespace dxilkit::text {

class FirstUses {
 public:
  // Each sort is numbered apart. The last two are only passed through, on the way to others.
  enum Sort : uint8_t { kType, kGlobal, kGroup, kNode, kConstant, kMetadata, kSortCount };
  struct Thing {
    Sort sort;
    uint32_t index;
  };
  // From 1, as they are added.
  using Step = uint32_t;
  static constexpr Step kNoStep = 0;
  using Take = absl::FunctionRef<void(Step)>;

  // With no `previous`, at the start.
  Step AddStep(Step previous);
  // Before any other step is taken.
  void TakeAllSteps(Take take);
  void MakeDue(Step step);
  bool has_due_steps() const { return !due_.empty(); }
  void TakeDueSteps(Take take);

  // For `take`. Claim says whether this step is the first to reach the thing; only then may it Count it and go into it.
  bool Claim(Thing thing);
  void Count(Thing thing);

  // kNoNumber if no step reaches it.
  uint32_t NumberOf(Thing thing) const;

  // Locals need no owner, so the caller says how many a step has. `amount` wraps around.
  void AddLocals(Step step, uint32_t amount) {
    if (step != filled_) totals_.Add(std::exchange(filled_, step), kLocalColumn, std::exchange(added_locals_, 0));
    added_locals_ += amount;
  }
  uint32_t LocalsBefore(Step step) const {
    return totals_.TotalBefore(step, kLocalColumn) + (totals_.Precedes(filled_, step) ? added_locals_ : 0);
  }

 private:
  // After the columns of the sorts that are counted.
  static constexpr size_t kLocalColumn = kConstant;

  struct StepState {
    bool is_due = false;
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
  // Both keep a heap with the earliest step on top. Its last entry is the one that enters or leaves.
  void PushHeap(Step* first, Step* end) const;
  void PopHeap(Step* first, Step* end) const;
  void Retake(Step step, Take take);
  void Bequeath(Thing thing);

  RunningTotals<kLocalColumn + 1> totals_;
  std::vector<StepState> steps_{1};
  std::array<std::vector<Ownership>, kSortCount> things_;
  Pool<Step> due_;  // A heap.
  Step current_ = kNoStep;
  std::array<uint32_t, kLocalColumn> counts_{};  // Of the current step.
  // Locals mostly come to one step in a row. The totals get them when another has its turn.
  Step filled_ = kNoStep;
  uint32_t added_locals_ = 0;
};

}  // namespace dxilkit::text
