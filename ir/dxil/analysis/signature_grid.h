// The 32 rows of 4 columns that a signature's elements are packed into, and which elements may share a row.
#pragma once

#include <algorithm>
#include <array>

#include "absl/container/inlined_vector.h"
#include "ir/dxil/metadata/entry_point.h"

namespace dxilkit::dxil {

enum class Clash : uint8_t {
  kIndexing,       // An index into an array could reach a system value.
  kInterpolation,  // A row is interpolated as a whole.
  kWidth,
  kOverlap,
  kOrder,  // Ordinary values, then system values, then generated ones.
};

struct Clashes {
  bool empty() const { return std::count(with.begin(), with.end(), nullptr) == std::ssize(with); }

  std::array<const SignatureElement*, 5> with{};  // By Clash, an element in the way.
};

// Render targets have rows too, but follow none of these rules.
constexpr bool TakesRows(SemanticInterpretationKind interpretation) {
  using enum SemanticInterpretationKind;
  return interpretation == kArb || interpretation == kSV || interpretation == kSGV || interpretation == kTessFactor ||
         interpretation == kClipCull;
}

// Elements must lie inside it, and outlive it.
class SignatureGrid {
 public:
  explicit SignatureGrid(bool native_16bit) : native_16bit_(native_16bit) {}

  static bool Holds(const SignatureElement& element);
  Clashes FindClashes(const SignatureElement& element, SemanticInterpretationKind interpretation) const;
  void Place(const SignatureElement& element, SemanticInterpretationKind interpretation);
  bool HasFreeRow() const;

 private:
  struct Occupant {
    const SignatureElement* element;
    SemanticInterpretationKind interpretation;
  };
  using Row = absl::InlinedVector<Occupant, kColumnsPerRow>;

  void FindClashesInRow(const Occupant& added, uint32_t row, Clashes& clashes) const;
  uint32_t WidthOf(const SignatureElement& element) const;

  bool native_16bit_;
  std::array<Row, kMaxSignatureRows> rows_;
};

}  // namespace dxilkit::dxil
