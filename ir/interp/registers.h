// The values of one call of a function, for all lanes of a wave. A column holds one cell of a value in every lane, with
// the lanes' words side by side, as vector instructions need them.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "ir/interp/cell.h"
#include "ir/interp/lane_set.h"

namespace dxilkit::interp {

// How much of a cell matters: the low word, both words, or also the object of a pointer. Each has a plane of its own,
// and those that a column does not need stay zero.
enum class Planes : uint8_t { kLow = 1, kBits, kAll };
inline Planes PlanesOf(const Shape& shape) {
  return shape.width == 0 || shape.is_pointer ? Planes::kAll : shape.width > kWordBits ? Planes::kBits : Planes::kLow;
}

class Registers {
 public:
  // One lane, or whole quads.
  Registers(uint32_t columns, uint32_t lanes);
  static uint64_t BytesPerColumn(uint32_t lanes) { return 3 * sizeof(uint32_t) * lanes + sizeof(Column); }

  // The low words. Those of the next plane are plane_size() further on.
  uint32_t* Words(uint32_t column) { return words_.data() + size_t{column} * lanes_; }
  const uint32_t* Words(uint32_t column) const { return words_.data() + size_t{column} * lanes_; }
  size_t plane_size() const { return plane_size_; }
  // The lanes in which the cell is poison or has undefined bits. Their words mean nothing.
  LaneSet Undefined(uint32_t column) const { return columns_[column].undefined; }
  // After their words have been written.
  void MarkDefined(uint32_t column, LaneSet lanes) { columns_[column].undefined -= lanes; }

  Cell Get(uint32_t column, uint32_t lane) const {
    if (columns_[column].undefined.Has(lane)) return columns_[column].cells[lane];
    const uint32_t* word = Words(column) + lane;
    return {.bits = word[0] | uint64_t{word[plane_size_]} << kWordBits, .object = word[2 * plane_size_]};
  }
  void Set(uint32_t column, uint32_t lane, const Cell& cell) {
    if (!cell.is_defined()) return SetUndefined(column, lane, cell);
    if (!columns_[column].undefined.empty()) MarkDefined(column, LaneSet::Only(lane));
    uint32_t* word = Words(column) + lane;
    word[0] = static_cast<uint32_t>(cell.bits);
    word[plane_size_] = static_cast<uint32_t>(cell.bits >> kWordBits);
    word[2 * plane_size_] = cell.object;
  }
  void Fill(uint32_t column, LaneSet lanes, const Cell& cell, Planes planes = Planes::kAll);
  // `source` may be these registers.
  void Copy(const Registers& source, uint32_t from, uint32_t to, LaneSet lanes, Planes planes = Planes::kAll);
  // Those of `lanes` whose cell has the same words as the first one's. If that is not defined, it is alone.
  LaneSet LikeFirst(uint32_t column, LaneSet lanes) const;

 private:
  struct Column {
    LaneSet undefined;
    std::unique_ptr<Cell[]> cells;  // Of those lanes; made when first needed.
  };
  void SetUndefined(uint32_t column, uint32_t lane, const Cell& cell);

  uint32_t lanes_;
  LaneSet all_;
  size_t plane_size_;
  std::vector<uint32_t> words_;
  std::vector<Column> columns_;
};

}  // namespace dxilkit::interp
