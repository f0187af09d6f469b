// A list of rows of numbers that takes a new row anywhere, and knows each column's total up to any row. Rows are summed
// in groups, and those in groups again, so every call takes time logarithmic in the length.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "ir/support/pool.h"

namespace dxilkit {

template <size_t kColumns>
class RunningTotals {
 public:
  // The list starts with row 0, and the others get the ids 1, 2, 3 and so on. A new row is all zeros.
  using Row = uint32_t;

  RunningTotals() { levels_[0].push_back({}); }

  Row InsertAfter(Row previous) {
    const Row row = Link(0, previous);
    Row group = levels_[0][row].group;
    for (size_t level = 1; levels_[level][group].size > kLargestGroup; group = levels_[level++][group].group)
      Split(level, group);
    return row;
  }

  // 0 after the last.
  Row Next(Row row) const { return levels_[0][row].next; }
  uint32_t At(Row row, size_t column) const { return levels_[0][row].totals[column]; }

  // Sums wrap around, so this also subtracts.
  void Add(Row row, size_t column, uint32_t amount) {
    for (size_t level = 0; level <= top_; row = levels_[level++][row].group)
      levels_[level][row].totals[column] += amount;
  }

  uint32_t TotalBefore(Row row, size_t column) const {
    uint32_t total = 0;
    for (size_t level = 0; level < top_; row = levels_[level++][row].group) {
      for (Row other = FirstBeside(level, row); other != row; other = levels_[level][other].next)
        total += levels_[level][other].totals[column];
    }
    return total;
  }

  bool Precedes(Row early, Row late) const {
    size_t level = 0;
    for (; levels_[level][early].group != levels_[level][late].group; ++level) {
      early = levels_[level][early].group;
      late = levels_[level][late].group;
    }
    return levels_[level][early].place < levels_[level][late].place;
  }

 private:
  static constexpr uint16_t kLargestGroup = 32;
  // Half-full groups hold 2^32 rows in these.
  static constexpr size_t kLevelCount = 9;

  // A row, or on the higher levels a group of nodes of the level below.
  struct Node {
    Row group = 0;
    Row next = 0;  // On its level.
    Row first = 0;
    uint16_t size = 0;
    uint16_t place = 0;  // In its group.
    std::array<uint32_t, kColumns> totals{};
  };

  Row FirstBeside(size_t level, Row row) const { return levels_[level + 1][levels_[level][row].group].first; }

  Row Link(size_t level, Row previous) {
    Pool<Node>& nodes = levels_[level];
    if (level == top_) levels_[++top_].push_back({.size = 1, .totals = nodes[0].totals});
    const auto row = static_cast<Row>(nodes.size());
    nodes.push_back({.group = nodes[previous].group, .next = nodes[previous].next});
    nodes[previous].next = row;
    const uint16_t size = ++levels_[level + 1][nodes[row].group].size;
    Row later = row;
    for (uint16_t place = nodes[previous].place; ++place < size; later = nodes[later].next) nodes[later].place = place;
    return row;
  }

  // The later half becomes a group of its own.
  void Split(size_t level, Row group) {
    const Row added = Link(level, group);
    Node& early = levels_[level][group];
    Node& late = levels_[level][added];
    Pool<Node>& members = levels_[level - 1];
    late.first = early.first;
    while (members[late.first].place < kLargestGroup / 2) late.first = members[late.first].next;
    for (Row row = late.first; early.size > kLargestGroup / 2; --early.size, row = members[row].next) {
      members[row].group = added;
      members[row].place = late.size++;
      for (size_t column = 0; column < kColumns; ++column) {
        early.totals[column] -= members[row].totals[column];
        late.totals[column] += members[row].totals[column];
      }
    }
  }

  std::array<Pool<Node>, kLevelCount> levels_;
  size_t top_ = 0;  // The level that has one node.
};

}  // namespace dxilkit
