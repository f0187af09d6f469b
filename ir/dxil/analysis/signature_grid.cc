#include "ir/dxil/analysis/signature_grid.h"

#include "ir/dxil/metadata/component_types.h"

namespace dxilkit::dxil {
namespace {

// Whether an element goes on above a row, as bit 0, and below it, as bit 1.
uint32_t ReachFrom(const SignatureElement& element, uint32_t row) {
  const auto first = static_cast<uint32_t>(element.start_row);
  return (row > first ? 1 : 0) | (row + 1 < first + element.rows ? 2 : 0);
}

int RankInRow(SemanticInterpretationKind interpretation) {
  return interpretation == SemanticInterpretationKind::kArb   ? 0
         : interpretation == SemanticInterpretationKind::kSGV ? 2
                                                              : 1;
}

}  // namespace

bool SignatureGrid::Holds(const SignatureElement& element) {
  return element.is_allocated() && int64_t{element.start_row} + element.rows <= kMaxSignatureRows &&
         int64_t{element.start_column} + element.columns <= kColumnsPerRow;
}

// 0 for 64 bits, which any width may follow.
uint32_t SignatureGrid::WidthOf(const SignatureElement& element) const {
  const uint32_t bytes = InfoOf(element.type).bytes;
  return bytes == 8 ? 0 : bytes == 2 && !native_16bit_ ? 4 : bytes;
}

Clashes SignatureGrid::FindClashes(const SignatureElement& element, SemanticInterpretationKind interpretation) const {
  Clashes clashes;
  for (uint32_t row = 0; row < element.rows; ++row)
    FindClashesInRow({&element, interpretation}, element.start_row + row, clashes);
  return clashes;
}

void SignatureGrid::FindClashesInRow(const Occupant& added, uint32_t row, Clashes& clashes) const {
  using enum SemanticInterpretationKind;
  if (rows_[row].empty()) return;
  const SignatureElement& element = *added.element;
  const auto note = [&](Clash clash, bool holds, const Occupant& other) {
    if (holds) clashes.with[static_cast<size_t>(clash)] = other.element;
  };
  uint32_t row_reach = 0;
  for (const Occupant& other : rows_[row]) row_reach |= ReachFrom(*other.element, row);
  const uint32_t reach = ReachFrom(element, row);
  // A tessellation factor is an array itself, which others may lie within. Distances may be indexed freely.
  const bool is_single = added.interpretation == kSV || added.interpretation == kSGV;
  const uint32_t allowed_reach = is_single ? 0 : added.interpretation == kTessFactor ? reach : UINT32_MAX;
  for (const Occupant& other : rows_[row]) {
    const bool fixes_reach = other.interpretation != kArb && other.interpretation != kClipCull;
    note(Clash::kIndexing,
         (ReachFrom(*other.element, row) & ~allowed_reach) != 0 || (fixes_reach && (reach & ~row_reach) != 0), other);
    const int32_t start = other.element->start_column;
    const bool is_left = element.start_column + static_cast<int32_t>(element.columns) <= start;
    const bool is_right = start + static_cast<int32_t>(other.element->columns) <= element.start_column;
    const int order = RankInRow(added.interpretation) - RankInRow(other.interpretation);
    if (element.columns == 0) continue;
    note(Clash::kOverlap, !is_left && !is_right && other.element->columns != 0, other);
    note(Clash::kOrder, (is_left && order > 0) || (is_right && order < 0), other);
  }
  const Occupant& last = rows_[row].back();
  const InterpolationMode mode = last.element->interpolation;
  note(Clash::kInterpolation, mode != InterpolationMode::kUndefined && mode != element.interpolation, last);
  note(Clash::kWidth, WidthOf(*last.element) != 0 && WidthOf(*last.element) != WidthOf(element), last);
}

void SignatureGrid::Place(const SignatureElement& element, SemanticInterpretationKind interpretation) {
  for (uint32_t row = 0; row < element.rows; ++row) {
    Row& occupants = rows_[element.start_row + row];
    // Only elements without columns could make it more.
    if (occupants.size() < 2 * size_t{kColumnsPerRow}) occupants.push_back({&element, interpretation});
  }
}

bool SignatureGrid::HasFreeRow() const {
  return std::any_of(rows_.begin(), rows_.end(), [](const Row& row) { return row.empty(); });
}

}  // namespace dxilkit::dxil
