#include "ir/interp/shader/wave_ops.h"

#include <array>
#include <optional>

#include "ir/interp/integer_ops.h"
#include "ir/interp/real_ops.h"

namespace dxilkit::interp {
namespace {

using dxil::Op;

constexpr uint32_t kMaskWords = kMaxLanes / kWordBits;

enum class Fold : uint8_t { kSum, kProduct, kMin, kMax, kAnd, kOr, kXor };

// Computes one component of the result. Argument 1 is the value.
class WaveStep {
 public:
  WaveStep(Wave& wave, LaneSet members, const Rules& rules, uint32_t component)
      : wave_(wave),
        active_(wave.active()),
        members_(members),
        rules_(rules),
        result_(wave.step().result),
        width_(result_.shape->width),
        component_(component) {}
  bool Evaluate(Op op);

 private:
  bool EvaluateQuad(Op op);
  const Slot& value() const { return wave_.operands()[1]; }
  Cell ValueOf(uint32_t lane) const { return wave_.registers().Get(value().column + component_, lane); }
  uint64_t Setting(size_t argument) const { return wave_.Argument(argument, active_.front()).bits; }
  bool IsSigned(size_t argument) const {
    return static_cast<dxil::SignedOpKind>(Setting(argument)) == dxil::SignedOpKind::kSigned;
  }
  void GiveAll(const Cell& cell) { wave_.registers().Fill(result_.column + component_, active_, cell); }
  template <typename Formula>
  void GiveEach(Formula formula) {
    for (const uint32_t lane : active_) wave_.registers().Set(result_.column + component_, lane, formula(lane));
  }

  Cell Identity(Fold fold) const;
  uint64_t Combine(Fold fold, uint64_t left, uint64_t right, bool is_signed) const;
  // An empty `total` takes the value as it is.
  void Add(std::optional<Cell>& total, Fold fold, uint32_t lane, bool is_signed) const;
  Cell Reduce(Fold fold, LaneSet lanes, bool is_signed = false) const;
  void Prefix(Fold fold, bool is_signed = false);
  // Over the earlier lanes that arguments 2 to 5 name.
  void MultiPrefix(Fold fold);
  Cell Read(uint64_t lane) const;
  // `source` turns a lane and its argument 2 into the lane to read.
  template <typename Source>
  void ReadEach(Source source) {
    GiveEach([&](uint32_t lane) {
      const Cell index = wave_.Argument(2, lane);
      return Read(index.is_defined() ? source(lane, index.bits) : kMaxLanes);
    });
  }
  Cell AllEqual() const;
  void GiveMask(LaneSet lanes, LaneSet ones, LaneSet undefined);
  void Ballot(bool of_matches);
  void Derivative(uint32_t direction, bool is_fine);

  Wave& wave_;
  LaneSet active_;
  LaneSet members_;
  const Rules& rules_;
  const Slot& result_;
  uint32_t width_;
  uint32_t component_;
};

Cell WaveStep::Identity(Fold fold) const {
  const uint64_t one = result_.shape->is_float ? FromReal(1, width_) : 1;
  return {.bits = fold == Fold::kProduct ? one : fold == Fold::kAnd ? LowBits(UINT64_MAX, width_) : 0};
}

uint64_t WaveStep::Combine(Fold fold, uint64_t left, uint64_t right, bool is_signed) const {
  const bool is_arithmetic = fold == Fold::kSum || fold == Fold::kProduct;
  if (result_.shape->is_float) {
    const double first = ToReal(left, width_, rules_);
    const double second = ToReal(right, width_, rules_);
    if (is_arithmetic) return FromReal(fold == Fold::kSum ? first + second : first * second, width_, rules_);
    return FromReal(fold == Fold::kMin ? MinNumber(first, second) : MaxNumber(first, second), width_, rules_);
  }
  if (fold == Fold::kMin || fold == Fold::kMax) return MinOrMax(left, right, width_, fold == Fold::kMax, is_signed);
  if (is_arithmetic) return LowBits(fold == Fold::kSum ? left + right : left * right, width_);
  return fold == Fold::kAnd ? left & right : fold == Fold::kOr ? left | right : left ^ right;
}

void WaveStep::Add(std::optional<Cell>& total, Fold fold, uint32_t lane, bool is_signed) const {
  const Cell next = ValueOf(lane);
  if (!next.is_defined() || (total && !total->is_defined())) {
    total = rules_.Unknown(width_);
  } else {
    total = {.bits = total ? Combine(fold, total->bits, next.bits, is_signed) : next.bits};
  }
}

Cell WaveStep::Reduce(Fold fold, LaneSet lanes, bool is_signed) const {
  std::optional<Cell> total;
  for (const uint32_t lane : lanes) Add(total, fold, lane, is_signed);
  return total ? *total : Identity(fold);
}

void WaveStep::Prefix(Fold fold, bool is_signed) {
  std::optional<Cell> total;
  GiveEach([&](uint32_t lane) {
    const Cell before = total ? *total : Identity(fold);
    if (members_.Has(lane)) Add(total, fold, lane, is_signed);
    return before;
  });
}

void WaveStep::MultiPrefix(Fold fold) {
  GiveEach([&](uint32_t self) {
    return Reduce(fold, (members_ & LaneSet::Below(self)).Where([&](uint32_t lane) {
      return (wave_.Argument(2 + lane / kWordBits, self).bits >> lane % kWordBits & 1) != 0;
    }));
  });
}

Cell WaveStep::Read(uint64_t lane) const {
  const bool is_active = lane < kMaxLanes && active_.Has(static_cast<uint32_t>(lane));
  return is_active ? ValueOf(static_cast<uint32_t>(lane)) : rules_.Unknown(width_);
}

Cell WaveStep::AllEqual() const {
  const Shape& shape = *value().shape;
  const uint64_t first = ValueOf(members_.front()).bits;
  bool are_equal = true;
  for (const uint32_t lane : members_) {
    const Cell next = ValueOf(lane);
    if (!next.is_defined()) return rules_.Unknown(1);
    are_equal &= shape.is_float ? ToReal(next.bits, shape.width, rules_) == ToReal(first, shape.width, rules_)
                                : next.bits == first;
  }
  return {.bits = are_equal};
}

void WaveStep::GiveMask(LaneSet lanes, LaneSet ones, LaneSet undefined) {
  std::array<Cell, kMaskWords> words;
  for (const uint32_t lane : ones - undefined) words[lane / kWordBits].bits |= uint64_t{1} << lane % kWordBits;
  for (const uint32_t lane : undefined) words[lane / kWordBits].undefined |= uint64_t{1} << lane % kWordBits;
  for (uint32_t word = 0; word < kMaskWords; ++word) wave_.registers().Fill(result_.column + word, lanes, words[word]);
}

void WaveStep::Ballot(bool of_matches) {
  LaneSet undefined;
  for (uint32_t cell = 0; cell < value().shape->cells; ++cell)
    undefined |= wave_.registers().Undefined(value().column + cell) & members_;
  if (!of_matches)
    return GiveMask(active_, members_.Where([&](uint32_t lane) { return ValueOf(lane).bits != 0; }), undefined);
  wave_.ForEachAlike(active_, {value()}, [&](LaneSet alike) { GiveMask(alike, alike & members_, undefined); });
}

// `direction` is the bit of a lane's number that goes with the axis.
void WaveStep::Derivative(uint32_t direction, bool is_fine) {
  const LaneSet holders = wave_.HoldersOf(value()) - wave_.registers().Undefined(value().column + component_);
  GiveEach([&](uint32_t lane) -> Cell {
    const uint32_t from = is_fine ? lane & ~direction : lane - lane % kQuadSize;
    if (!holders.Has(from) || !holders.Has(from | direction)) return rules_.Unknown(width_);
    const auto real = [&](uint32_t source) { return ToReal(ValueOf(source).bits, width_, rules_); };
    return {.bits = FromReal(real(from | direction) - real(from), width_, rules_)};
  });
}

bool WaveStep::EvaluateQuad(Op op) {
  switch (op) {
    case Op::kQuadReadLaneAt:
      ReadEach([](uint32_t lane, uint64_t index) { return lane - lane % kQuadSize + index % kQuadSize; });
      return true;
    case Op::kQuadOp:  // Across X, across Y, diagonally.
      ReadEach([](uint32_t lane, uint64_t kind) { return lane ^ (kind + 1) % kQuadSize; });
      return true;
    case Op::kQuadVote:
      GiveEach([&](uint32_t lane) {
        const uint32_t first = lane - lane % kQuadSize;
        const bool wants_any = static_cast<dxil::QuadVoteOpKind>(Setting(2)) == dxil::QuadVoteOpKind::kAny;
        return Reduce(wants_any ? Fold::kOr : Fold::kAnd,
                      active_ & (LaneSet::Below(first + kQuadSize) - LaneSet::Below(first)));
      });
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

bool WaveStep::Evaluate(Op op) {
  // In the order of WaveOpKind, WaveBitOpKind and WaveMultiPrefixOpKind.
  constexpr Fold kArithmetic[] = {Fold::kSum, Fold::kProduct, Fold::kMin, Fold::kMax};
  constexpr Fold kBitwise[] = {Fold::kAnd, Fold::kOr, Fold::kXor};
  constexpr Fold kMultiPrefix[] = {Fold::kSum, Fold::kAnd, Fold::kOr, Fold::kXor, Fold::kProduct};
  const auto pick = [&](absl::Span<const Fold> folds, size_t argument) {
    return folds[Setting(argument) % folds.size()];
  };
  // clang-format off
  switch (op) {
    case Op::kWaveIsFirstLane: GiveEach([&](uint32_t lane) { return Cell{.bits = lane == members_.front()}; }); break;
    case Op::kWaveAnyTrue: GiveAll(Reduce(Fold::kOr, members_)); break;
    case Op::kWaveAllTrue: GiveAll(Reduce(Fold::kAnd, members_)); break;
    case Op::kWaveActiveAllEqual: GiveAll(AllEqual()); break;
    case Op::kWaveActiveBallot: case Op::kWaveMatch: Ballot(op == Op::kWaveMatch); break;
    case Op::kWaveReadLaneAt: ReadEach([](uint32_t, uint64_t index) { return index; }); break;
    case Op::kWaveReadLaneFirst: GiveAll(ValueOf(members_.front())); break;
    case Op::kWaveActiveOp: GiveAll(Reduce(pick(kArithmetic, 2), members_, IsSigned(3))); break;
    case Op::kWaveActiveBit: GiveAll(Reduce(pick(kBitwise, 2), members_)); break;
    case Op::kWavePrefixOp: Prefix(pick(kArithmetic, 2), IsSigned(3)); break;
    case Op::kWaveAllBitCount: GiveAll(Reduce(Fold::kSum, members_)); break;
    case Op::kWavePrefixBitCount: Prefix(Fold::kSum); break;
    case Op::kWaveMultiPrefixOp: MultiPrefix(pick(kMultiPrefix, 2 + kMaskWords)); break;
    case Op::kWaveMultiPrefixBitCount: MultiPrefix(Fold::kSum); break;
    default: return EvaluateQuad(op);
  }
  // clang-format on
  return true;
}

}  // namespace

bool EvaluateWaveOp(Op op, Wave& wave, LaneSet members, const Rules& rules) {
  for (uint32_t component = 0; component < wave.step().result.shape->lanes; ++component) {
    if (!WaveStep(wave, members, rules, component).Evaluate(op)) return false;
  }
  return true;
}

}  // namespace dxilkit::interp
