// Both sorts are a quicksort down to short runs, then a stable sort. They are spelled out, to give the same order with
// any standard library.
#include "container/build/record_order.h"

#include <algorithm>
#include <bit>
#include <span>
#include <tuple>

#include "ir/support/hash_map.h"
#include "ir/support/stable_sort.h"

namespace dxilkit::container {
namespace {

using Records = std::span<SignatureRecord>;
using Halves = std::pair<Records, Records>;

auto SortKey(const SignatureRecord& record) { return std::tuple(record.stream, record.row, record.name); }
bool Before(const SignatureRecord& left, const SignatureRecord& right) { return SortKey(left) < SortKey(right); }

// Around the median of three, which goes to the front.
Halves SplitAsOnLinux(Records records) {
  SignatureRecord* low = &records[1];
  SignatureRecord* high = &records[records.size() / 2];
  SignatureRecord* last = &records.back();
  if (!Before(*low, *high)) std::swap(low, high);
  std::swap(records[0], Before(*high, *last) ? *high : Before(*low, *last) ? *last : *low);
  for (size_t left = 1, right = records.size() - 1;; ++left, --right) {
    while (Before(records[left], records[0])) ++left;
    while (Before(records[0], records[right])) --right;
    if (left >= right) return {records.first(left), records.subspan(left)};
    std::swap(records[left], records[right]);
  }
}

// The median of three, or in a long list that of three such medians.
void MoveMedianToMiddle(Records records) {
  const auto sort_three = [&](size_t a, size_t b, size_t c) {
    for (const auto& [left, right] : {std::pair(a, b), std::pair(b, c), std::pair(a, b)}) {
      if (Before(records[right], records[left])) std::swap(records[left], records[right]);
    }
  };
  constexpr size_t kLongestForThree = 41;
  const size_t middle = records.size() / 2;
  const size_t last = records.size() - 1;
  const size_t step = records.size() > kLongestForThree ? records.size() / 8 : 0;
  if (step != 0) {
    for (const size_t centre : {step, middle, last - step}) sort_three(centre - step, centre, centre + step);
  }
  sort_three(step, middle, last - step);
}

// Works outward from the middle, where it gathers the pivot's equals. They are in neither half.
Halves SplitAsOnWindows(Records records) {
  MoveMedianToMiddle(records);
  const auto pivot = SortKey(records[records.size() / 2]);
  const auto exchange = [&](size_t a, size_t b) { std::swap(records[a], records[b]); };
  // The equals are [first, end), and what has been looked at is [down, up).
  size_t first = records.size() / 2;
  size_t end = first;
  for (size_t down = first, up = end;;) {
    for (; up < records.size() && SortKey(records[up]) >= pivot; ++up) {
      if (SortKey(records[up]) == pivot) exchange(end++, up);
    }
    for (; down > 0 && SortKey(records[down - 1]) <= pivot; --down) {
      if (SortKey(records[down - 1]) == pivot) exchange(--first, down - 1);
    }
    const bool has_small_above = up < records.size();
    const bool has_great_below = down > 0;
    if (has_small_above && has_great_below) {
      exchange(up++, --down);
    } else if (has_small_above) {
      if (end != up) exchange(first, end);
      exchange(first++, up++);
      ++end;
    } else if (has_great_below) {
      exchange(--down, --first);
      exchange(first, --end);
    } else {
      return {records.first(first), records.subspan(end)};
    }
  }
}

void SplitIntoRuns(TieOrder order, Records records, size_t depth_left) {
  const size_t longest_run = order == TieOrder::kLinux ? 16 : 32;
  if (records.size() <= longest_run || depth_left == 0) return;
  const Halves halves = order == TieOrder::kLinux ? SplitAsOnLinux(records) : SplitAsOnWindows(records);
  SplitIntoRuns(order, halves.first, depth_left - 1);
  SplitIntoRuns(order, halves.second, depth_left - 1);
}

}  // namespace

void SortRecords(TieOrder order, SignaturePart& part) {
  SplitIntoRuns(order, part.records, 2 * static_cast<size_t>(std::bit_width(part.records.size())));
  StableSort(part.records.begin(), part.records.end(), Before);
}

void KeepTies(const SignaturePart& before, SignaturePart& sorted) {
  const auto identity = [](const SignatureRecord& record) {
    return std::tuple(record.stream, record.row, record.semantic_index, record.mask);
  };
  HashMap<decltype(identity({})), size_t> places;
  for (const SignatureRecord& record : before.records) places.try_emplace(identity(record), places.size());
  for (auto run = sorted.records.begin(); run != sorted.records.end();) {
    const auto end = std::upper_bound(run, sorted.records.end(), *run, Before);
    if (std::all_of(run, end, [&](const SignatureRecord& record) { return places.contains(identity(record)); })) {
      StableSort(run, end, [&](const auto& a, const auto& b) { return places[identity(a)] < places[identity(b)]; });
    }
    run = end;
  }
}

}  // namespace dxilkit::container
