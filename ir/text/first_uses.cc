#include "ir/text/first_uses.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "ir/text/numbering.h"

namespace dxilkit::text {

FirstUses::Step FirstUses::AddStep(Step next) {
  const Step step = totals_.InsertBefore(next);
  totals_.Add(step, kStepColumn, 1);
  steps_.emplace_back();
  MakeDue(step);
  return step;
}

void FirstUses::MakeDue(Step step) {
  if (step != kNoStep && !std::exchange(steps_[step].is_due, true)) newly_due_.push_back(step);
}

// The earliest first, so that nothing changes hands more often than it must.
void FirstUses::TakeDueSteps(absl::FunctionRef<void(Step)> take) {
  Pool<uint64_t> queue;  // The rank above the step.
  while (!newly_due_.empty() || !queue.empty()) {
    for (const Step step : newly_due_) {
      queue.push_back(uint64_t{RankOf(step)} << 32 | step);
      std::push_heap(queue.begin(), queue.end(), std::greater());
    }
    newly_due_.clear();
    std::pop_heap(queue.begin(), queue.end(), std::greater());
    current_rank_ = static_cast<uint32_t>(queue.back() >> 32);
    current_ = static_cast<Step>(queue.back());
    queue.pop_back();
    RetakeCurrent(take);
  }
}

void FirstUses::RetakeCurrent(absl::FunctionRef<void(Step)> take) {
  const StepState old = std::exchange(steps_[current_], {});
  for (const Thing thing : old.owned) {
    if (Step& owner = OwnershipOf(thing).owner; owner == current_) owner = kNoStep;
  }
  take(current_);
  for (size_t sort = 0; sort < old.counts.size(); ++sort) {
    if (const uint32_t gain = steps_[current_].counts[sort] - old.counts[sort]) totals_.Add(current_, sort, gain);
  }
  for (const Thing thing : old.owned) Bequeath(thing);
}

FirstUses::Ownership& FirstUses::OwnershipOf(Thing thing) {
  std::vector<Ownership>& table = things_[thing.sort];
  if (thing.index >= table.size()) table.resize(thing.index + 1);
  return table[thing.index];
}

bool FirstUses::Claim(Thing thing) {
  Ownership& ownership = OwnershipOf(thing);
  if (ownership.owner == current_) return false;
  if (ownership.owner != kNoStep && RankOf(ownership.owner) < current_rank_) {
    if (ownership.heirs.empty() || ownership.heirs.back() != current_) ownership.heirs.push_back(current_);
    return false;
  }
  MakeDue(std::exchange(ownership.owner, current_));
  steps_[current_].owned.push_back(thing);
  return true;
}

void FirstUses::Count(Thing thing) { OwnershipOf(thing).place = steps_[current_].counts[thing.sort]++; }

// An heir that no longer reaches the thing passes it on in its turn.
void FirstUses::Bequeath(Thing thing) {
  auto& [owner, place, heirs, ordered] = OwnershipOf(thing);
  if (owner != kNoStep || heirs.empty()) return;
  const auto is_later = [this](Step a, Step b) { return RankOf(a) > RankOf(b); };
  while (ordered < heirs.size()) std::push_heap(heirs.begin(), heirs.begin() + ++ordered, is_later);
  std::pop_heap(heirs.begin(), heirs.end(), is_later);
  owner = heirs.back();
  heirs.resize(--ordered);
  steps_[owner].owned.push_back(thing);
  MakeDue(owner);
}

uint32_t FirstUses::NumberOf(Thing thing) {
  const Ownership& ownership = OwnershipOf(thing);
  return ownership.owner != kNoStep ? CountBefore(ownership.owner, thing.sort) + ownership.place : kNoNumber;
}

uint32_t FirstUses::NumberOfLocal(Step step, Step start) const {
  return steps_[step].counts[kLocal] != 0 ? CountBefore(step, kLocal) - CountBefore(start, kLocal) : kNoNumber;
}

}  // namespace dxilkit::text
