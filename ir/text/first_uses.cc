#include "ir/text/first_uses.h"

#include <algorithm>
#include <utility>

#include "ir/text/numbering.h"

namespace dxilkit::text {

FirstUses::Step FirstUses::AddStep(Step previous) {
  steps_.emplace_back();
  return totals_.InsertAfter(previous);
}

void FirstUses::TakeAllSteps(Take take) {
  for (Step step = totals_.Next(kNoStep); step != kNoStep; step = totals_.Next(step)) Retake(step, take);
}

void FirstUses::PushHeap(Step* first, Step* end) const {
  std::push_heap(first, end, [this](Step a, Step b) { return totals_.Precedes(b, a); });
}

void FirstUses::PopHeap(Step* first, Step* end) const {
  std::pop_heap(first, end, [this](Step a, Step b) { return totals_.Precedes(b, a); });
}

void FirstUses::MakeDue(Step step) {
  if (step == kNoStep || std::exchange(steps_[step].is_due, true)) return;
  due_.push_back(step);
  PushHeap(due_.begin(), due_.end());
}

// The earliest first, so that nothing changes hands more often than it must.
void FirstUses::TakeDueSteps(Take take) {
  while (!due_.empty()) {
    PopHeap(due_.begin(), due_.end());
    const Step step = due_.back();
    due_.pop_back();
    Retake(step, take);
  }
}

void FirstUses::Retake(Step step, Take take) {
  const StepState old = std::exchange(steps_[step], {});
  for (const Thing thing : old.owned) {
    if (Step& owner = OwnershipOf(thing).owner; owner == step) owner = kNoStep;
  }
  current_ = step;
  counts_ = {};
  take(step);
  for (size_t sort = 0; sort < counts_.size(); ++sort) {
    if (const uint32_t gain = counts_[sort] - totals_.At(step, sort)) totals_.Add(step, sort, gain);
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
  if (ownership.owner != kNoStep && totals_.Precedes(ownership.owner, current_)) {
    if (ownership.heirs.empty() || ownership.heirs.back() != current_) ownership.heirs.push_back(current_);
    return false;
  }
  MakeDue(std::exchange(ownership.owner, current_));
  steps_[current_].owned.push_back(thing);
  return true;
}

void FirstUses::Count(Thing thing) { OwnershipOf(thing).place = counts_[thing.sort]++; }

// An heir that no longer reaches the thing passes it on in its turn.
void FirstUses::Bequeath(Thing thing) {
  auto& [owner, place, heirs, ordered] = OwnershipOf(thing);
  if (owner != kNoStep || heirs.empty()) return;
  while (ordered < heirs.size()) PushHeap(heirs.begin(), heirs.begin() + ++ordered);
  PopHeap(heirs.begin(), heirs.end());
  owner = heirs.back();
  heirs.resize(--ordered);
  steps_[owner].owned.push_back(thing);
  MakeDue(owner);
}

uint32_t FirstUses::NumberOf(Thing thing) const {
  const std::vector<Ownership>& table = things_[thing.sort];
  if (thing.index >= table.size() || table[thing.index].owner == kNoStep) return kNoNumber;
  return totals_.TotalBefore(table[thing.index].owner, thing.sort) + table[thing.index].place;
}

}  // namespace dxilkit::text
