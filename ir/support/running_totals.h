// A list of rows of numbers that takes a new row anywhere, and knows each column's total up to any row. Every call
// takes time logarithmic in the length: the list is a binary tree, balanced as a treap.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "ir/support/intern_table.h"
#include "ir/support/pool.h"

namespace dxilkit {

template <size_t kColumns>
class RunningTotals {
 public:
  // Rows have the ids 1, 2, 3 and so on as they are made.
  using Row = uint32_t;
  static constexpr Row kEnd = 0;

  // The new row is all zeros.
  Row InsertBefore(Row next) {
    const auto row = static_cast<Row>(nodes_.size());
    nodes_.push_back({});
    Row parent = next;
    Side side = kLeft;
    for (; nodes_[parent].children[side] != kEnd; side = kRight) parent = nodes_[parent].children[side];
    Link(parent, side, row);
    while (nodes_[row].parent != kEnd && Priority(row) > Priority(nodes_[row].parent)) RotateUp(row);
    return row;
  }

  // Sums wrap around, so this also subtracts.
  void Add(Row row, size_t column, uint32_t amount) {
    for (Side side = kLeft; row != kEnd; side = nodes_[row].side, row = nodes_[row].parent)
      nodes_[row].totals[column] += side == kLeft ? amount : 0;
  }

  // The row's own number is included.
  uint32_t TotalThrough(Row row, size_t column) const {
    uint32_t total = 0;
    for (Side side = kRight; row != kEnd; side = nodes_[row].side, row = nodes_[row].parent)
      total += side == kRight ? nodes_[row].totals[column] : 0;
    return total;
  }

 private:
  enum Side : uint8_t { kLeft, kRight };
  struct Node {
    Row parent = kEnd;
    Side side = kLeft;  // Under its parent.
    std::array<Row, 2> children{};
    std::array<uint32_t, kColumns> totals{};  // Of itself and all under its left child.
  };

  static uint32_t Priority(Row row) { return Hasher().Add(row).Finish(); }
  void Link(Row parent, Side side, Row child) {
    nodes_[parent].children[side] = child;
    if (child == kEnd) return;
    nodes_[child].parent = parent;
    nodes_[child].side = side;
  }
  void RotateUp(Row row) {
    const Row parent = nodes_[row].parent;
    const Side side = nodes_[row].side;
    const Side other = side == kLeft ? kRight : kLeft;
    Link(nodes_[parent].parent, nodes_[parent].side, row);
    Link(parent, side, nodes_[row].children[other]);
    Link(row, other, parent);
    for (size_t column = 0; column < kColumns; ++column) {
      if (side == kLeft) {
        nodes_[parent].totals[column] -= nodes_[row].totals[column];
      } else {
        nodes_[row].totals[column] += nodes_[parent].totals[column];
      }
    }
  }

  Pool<Node> nodes_{1};  // kEnd is the root, with all rows to its left. As a child it means none.
};

}  // namespace dxilkit
