#include "ir/interp/registers.h"

#include <algorithm>
#include <array>

namespace dxilkit::interp {
namespace {

// By a quad's four bits, a word of ones for each lane that is set.
constexpr auto kQuadMasks = [] {
  std::array<std::array<uint32_t, kQuadSize>, 1 << kQuadSize> masks{};
  for (uint32_t bits = 0; bits < masks.size(); ++bits) {
    for (uint32_t lane = 0; lane < kQuadSize; ++lane) masks[bits][lane] = 0 - (bits >> lane & 1);
  }
  return masks;
}();

}  // namespace

Registers::Registers(uint32_t columns, uint32_t lanes)
    : lanes_(lanes),
      all_(LaneSet::Below(lanes)),
      plane_size_(size_t{columns} * lanes),
      words_(3 * plane_size_),
      columns_(columns) {}

void Registers::SetUndefined(uint32_t column, uint32_t lane, const Cell& cell) {
  Column& target = columns_[column];
  if (target.cells == nullptr) target.cells = std::make_unique<Cell[]>(lanes_);
  target.cells[lane] = cell;
  target.undefined |= LaneSet::Only(lane);
}

void Registers::Fill(uint32_t column, LaneSet lanes, const Cell& cell, Planes planes) {
  if (lanes != all_) {
    for (const uint32_t lane : lanes) Set(column, lane, cell);
    return;
  }
  if (!cell.is_defined()) {
    SetUndefined(column, 0, cell);
    std::fill_n(columns_[column].cells.get(), lanes_, cell);
    columns_[column].undefined = all_;
    return;
  }
  MarkDefined(column, lanes);
  std::fill_n(Words(column), lanes_, static_cast<uint32_t>(cell.bits));
  if (planes == Planes::kLow) return;
  std::fill_n(Words(column) + plane_size_, lanes_, static_cast<uint32_t>(cell.bits >> kWordBits));
  std::fill_n(Words(column) + 2 * plane_size_, lanes_, cell.object);
}

void Registers::Copy(const Registers& source, uint32_t from, uint32_t to, LaneSet lanes, Planes planes) {
  if (lanes_ < kQuadSize) {
    for (const uint32_t lane : lanes) Set(to, lane, source.Get(from, lane));
    return;
  }
  for (size_t plane = 0; plane < static_cast<size_t>(planes); ++plane) {
    const uint32_t* in = source.Words(from) + plane * source.plane_size_;
    uint32_t* out = Words(to) + plane * plane_size_;
    for (uint32_t quad = 0; quad < lanes_; quad += kQuadSize) {
      const std::array<uint32_t, kQuadSize>& mask = kQuadMasks[lanes.QuadOf(quad)];
      std::array<uint32_t, kQuadSize> words;
      for (size_t lane = 0; lane < kQuadSize; ++lane)
        words[lane] = (in[quad + lane] & mask[lane]) | (out[quad + lane] & ~mask[lane]);
      for (size_t lane = 0; lane < kQuadSize; ++lane) out[quad + lane] = words[lane];
    }
  }
  const LaneSet undefined = source.Undefined(from) & lanes;
  MarkDefined(to, lanes);
  for (const uint32_t lane : undefined) SetUndefined(to, lane, source.columns_[from].cells[lane]);
}

LaneSet Registers::LikeFirst(uint32_t column, LaneSet lanes) const {
  const uint32_t first = lanes.front();
  if (Undefined(column).Has(first)) return LaneSet::Only(first);
  const uint32_t* low = Words(column);
  const uint32_t* high = low + plane_size_;
  const auto difference = [&](uint32_t lane) { return (low[lane] ^ low[first]) | (high[lane] ^ high[first]); };
  uint32_t differences = 0;
  for (uint32_t lane = 0; lane < lanes_; ++lane) differences |= difference(lane);
  lanes -= Undefined(column);
  return differences == 0 ? lanes : lanes.Where([&](uint32_t lane) { return difference(lane) == 0; });
}

}  // namespace dxilkit::interp
