#include "ir/interp/shader/wave_ops.h"

#include <algorithm>

#include "ir/interp/integer_ops.h"
#include "ir/interp/real_ops.h"

namespace dxilkit::interp {
namespace {

using dxil::Op;
using Lanes = absl::Span<const Operation* const>;

constexpr uint32_t kMaskWordBits = 32;
constexpr uint32_t kMaskWords = 4;

enum class Fold : uint8_t { kSum, kProduct, kMin, kMax, kAnd, kOr, kXor };

// Computes the result of one lane.
class Lane {
 public:
  Lane(Lanes lanes, uint32_t self, const Rules& rules)
      : lanes_(lanes), self_(self), call_(*lanes[self]), rules_(rules) {}
  bool Evaluate(Op op);

 private:
  bool EvaluateQuad(Op op);
  Cell Unknown(uint32_t width) const { return rules_.undefined_is_zero ? Cell() : Cell::Undefined(width); }
  bool IsActive(uint64_t lane) const { return lane < lanes_.size() && lanes_[lane] != nullptr; }
  uint32_t FirstActive() const;
  Cell ValueOf(uint64_t lane, uint32_t component) const {
    return IsActive(lane) ? (*lanes_[lane])[0].cells[component] : Unknown(call_[0].width());
  }
  bool IsSigned(size_t operand) const {
    return static_cast<dxil::SignedOpKind>(call_[operand].bits()) == dxil::SignedOpKind::kSigned;
  }
  uint64_t Combine(Fold fold, uint64_t left, uint64_t right, bool is_signed) const;
  // Over the active lanes from `first` to before `end`; with `has_mask`, those that operands 1 to 4 name.
  void Reduce(Fold fold, uint32_t first, uint32_t end, bool is_signed = false, bool has_mask = false);
  void Read(uint64_t lane);
  bool AreEqual(const Cell& left, const Cell& right) const;
  void AllEqual();
  void Ballot(bool of_matches);
  void Derivative(uint32_t direction, bool is_fine);

  Lanes lanes_;
  uint32_t self_;
  const Operation& call_;
  const Rules& rules_;
};

uint32_t Lane::FirstActive() const {
  uint32_t lane = 0;
  while (!IsActive(lane)) ++lane;
  return lane;
}

uint64_t Lane::Combine(Fold fold, uint64_t left, uint64_t right, bool is_signed) const {
  const uint32_t width = call_.result.width();
  const bool is_arithmetic = fold == Fold::kSum || fold == Fold::kProduct;
  if (call_.result.shape->is_float) {
    const double first = ToReal(left, width, rules_);
    const double second = ToReal(right, width, rules_);
    if (is_arithmetic) return FromReal(fold == Fold::kSum ? first + second : first * second, width, rules_);
    return FromReal(fold == Fold::kMin ? MinNumber(first, second) : MaxNumber(first, second), width, rules_);
  }
  if (fold == Fold::kMin || fold == Fold::kMax) return MinOrMax(left, right, width, fold == Fold::kMax, is_signed);
  if (is_arithmetic) return LowBits(fold == Fold::kSum ? left + right : left * right, width);
  return fold == Fold::kAnd ? left & right : fold == Fold::kOr ? left | right : left ^ right;
}

void Lane::Reduce(Fold fold, uint32_t first, uint32_t end, bool is_signed, bool has_mask) {
  const uint32_t width = call_.result.width();
  const uint64_t one = call_.result.shape->is_float ? FromReal(1, width) : 1;
  const uint64_t identity = fold == Fold::kProduct ? one : fold == Fold::kAnd ? LowBits(UINT64_MAX, width) : 0;
  for (uint32_t component = 0; component < call_.result.lanes(); ++component) {
    Cell total{.bits = identity};
    bool is_empty = true;
    bool is_defined = true;
    for (uint32_t lane = first; lane < end; ++lane) {
      if (!IsActive(lane) || (has_mask && (call_[1 + lane / kMaskWordBits].bits() >> lane % kMaskWordBits & 1) == 0))
        continue;
      const Cell next = ValueOf(lane, component);
      total.bits = is_empty ? next.bits : Combine(fold, total.bits, next.bits, is_signed);
      is_empty = false;
      is_defined &= next.is_defined();
    }
    call_.result.cells[component] = is_defined ? total : Unknown(width);
  }
}

void Lane::Read(uint64_t lane) {
  if (!call_.operands.subspan(1).empty() && !call_[1].is_defined()) lane = lanes_.size();
  for (uint32_t component = 0; component < call_.result.lanes(); ++component)
    call_.result.cells[component] = ValueOf(lane, component);
}

bool Lane::AreEqual(const Cell& left, const Cell& right) const {
  const uint32_t width = call_[0].width();
  return call_[0].shape->is_float ? ToReal(left.bits, width) == ToReal(right.bits, width) : left.bits == right.bits;
}

void Lane::AllEqual() {
  for (uint32_t component = 0; component < call_.result.lanes(); ++component) {
    bool are_equal = true;
    bool is_defined = true;
    for (uint32_t lane = 0; lane < lanes_.size(); ++lane) {
      if (!IsActive(lane)) continue;
      are_equal &= AreEqual(ValueOf(lane, component), ValueOf(self_, component));
      is_defined &= ValueOf(lane, component).is_defined();
    }
    call_.result.cells[component] = is_defined ? Cell{.bits = are_equal} : Unknown(1);
  }
}

void Lane::Ballot(bool of_matches) {
  std::fill_n(call_.result.cells, kMaskWords, Cell());
  for (uint32_t lane = 0; lane < lanes_.size(); ++lane) {
    if (!IsActive(lane)) continue;
    const Operand& value = (*lanes_[lane])[0];
    const bool is_set = of_matches
                            ? std::equal(value.cells, value.cells + value.lanes(), call_[0].cells,
                                         [](const Cell& left, const Cell& right) { return left.bits == right.bits; })
                            : value.bits() != 0;
    Cell& word = call_.result.cells[lane / kMaskWordBits];
    const uint64_t bit = uint64_t{1} << lane % kMaskWordBits;
    if (!value.is_defined()) {
      word.undefined |= bit;
    } else if (is_set) {
      word.bits |= bit;
    }
  }
}

// `direction` is the bit of a lane's number that goes with the axis.
void Lane::Derivative(uint32_t direction, bool is_fine) {
  const uint32_t from = is_fine ? self_ & ~direction : self_ - self_ % kQuadSize;
  const uint32_t width = call_.result.width();
  for (uint32_t component = 0; component < call_.result.lanes(); ++component) {
    const Cell low = ValueOf(from, component);
    const Cell high = ValueOf(from | direction, component);
    const Cell difference{.bits = FromReal(ToReal(high.bits, width) - ToReal(low.bits, width), width, rules_)};
    call_.result.cells[component] = low.is_defined() && high.is_defined() ? difference : Unknown(width);
  }
}

bool Lane::EvaluateQuad(Op op) {
  const uint32_t quad = self_ - self_ % kQuadSize;
  switch (op) {
    case Op::kQuadReadLaneAt:
      Read(quad + call_[1].bits() % kQuadSize);
      return true;
    case Op::kQuadOp:  // Across X, across Y, diagonally.
      Read(self_ ^ (call_[1].bits() + 1) % kQuadSize);
      return true;
    case Op::kQuadVote:
      Reduce(static_cast<dxil::QuadVoteOpKind>(call_[1].bits()) == dxil::QuadVoteOpKind::kAny ? Fold::kOr : Fold::kAnd,
             quad, quad + kQuadSize);
      return true;
    case Op::kDerivCoarseX:
    case Op::kDerivFineX:
      Derivative(1, op == Op::kDerivFineX);
      return true;
    case Op::kDerivCoarseY:
    case Op::kDerivFineY:
      Derivative(2, op == Op::kDerivFineY);
      return true;
    default:
      return false;
  }
}

bool Lane::Evaluate(Op op) {
  // In the order of WaveOpKind, WaveBitOpKind and WaveMultiPrefixOpKind.
  constexpr Fold kArithmetic[] = {Fold::kSum, Fold::kProduct, Fold::kMin, Fold::kMax};
  constexpr Fold kBitwise[] = {Fold::kAnd, Fold::kOr, Fold::kXor};
  constexpr Fold kMultiPrefix[] = {Fold::kSum, Fold::kAnd, Fold::kOr, Fold::kXor, Fold::kProduct};
  const auto pick = [&](absl::Span<const Fold> folds, size_t operand) {
    return folds[call_[operand].bits() % folds.size()];
  };
  const auto size = static_cast<uint32_t>(lanes_.size());
  // clang-format off
  switch (op) {
    case Op::kWaveIsFirstLane: *call_.result.cells = {.bits = self_ == FirstActive()}; break;
    case Op::kWaveAnyTrue: Reduce(Fold::kOr, 0, size); break;
    case Op::kWaveAllTrue: Reduce(Fold::kAnd, 0, size); break;
    case Op::kWaveActiveAllEqual: AllEqual(); break;
    case Op::kWaveActiveBallot: case Op::kWaveMatch: Ballot(op == Op::kWaveMatch); break;
    case Op::kWaveReadLaneAt: Read(call_[1].bits()); break;
    case Op::kWaveReadLaneFirst: Read(FirstActive()); break;
    case Op::kWaveActiveOp: Reduce(pick(kArithmetic, 1), 0, size, IsSigned(2)); break;
    case Op::kWaveActiveBit: Reduce(pick(kBitwise, 1), 0, size); break;
    case Op::kWavePrefixOp: Reduce(pick(kArithmetic, 1), 0, self_, IsSigned(2)); break;
    case Op::kWaveAllBitCount: Reduce(Fold::kSum, 0, size); break;
    case Op::kWavePrefixBitCount: Reduce(Fold::kSum, 0, self_); break;
    case Op::kWaveMultiPrefixOp: Reduce(pick(kMultiPrefix, 1 + kMaskWords), 0, self_, false, true); break;
    case Op::kWaveMultiPrefixBitCount: Reduce(Fold::kSum, 0, self_, false, true); break;
    default: return EvaluateQuad(op);
  }
  // clang-format on
  return true;
}

}  // namespace

bool EvaluateWaveOp(Op op, Lanes lanes, const Rules& rules) {
  for (uint32_t lane = 0; lane < lanes.size(); ++lane) {
    if (lanes[lane] != nullptr && !Lane(lanes, lane, rules).Evaluate(op)) return false;
  }
  return true;
}

}  // namespace dxilkit::interp
