#include "passes/legalize/values/limbs.h"

#include <algorithm>

#include "ir/support/bits.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

using ir::FoldingBuilder;

Limbs AddOrSubtract(FoldingBuilder& math, Opcode opcode, const Limbs& left, const Limbs& right) {
  const auto wrapped = [&](Value before, Value operand, Value after) {
    if (opcode == Opcode::kSub) return math.Compare(Predicate::kUlt, before, operand);
    return math.module().IsZero(before) ? math.module().Bool(false) : math.Compare(Predicate::kUlt, after, before);
  };
  Limbs result;
  Value carry = math.Like(left[0], 0);
  for (size_t limb = 0; limb < left.size(); ++limb) {
    const Value partial = math.Binary(opcode, left[limb], right[limb]);
    result.push_back(math.Binary(opcode, partial, carry));
    if (limb + 1 == left.size()) break;
    const Value first = wrapped(left[limb], right[limb], partial);
    const Value second = wrapped(partial, carry, result.back());
    carry = math.Resize(math.Or(first, second), math.WidthOf(partial));
  }
  return result;
}

// The upper half of the full product, from products of half limbs, none of whose sums can overflow.
Value MultiplyHigh(FoldingBuilder& math, Value left, Value right) {
  const uint32_t half = math.WidthOf(left) / 2;
  const Value mask = math.module().Int(math.TypeOf(left), LowBits(UINT64_MAX, half));
  const Value left_low = math.And(left, mask);
  const Value left_high = math.LShr(left, half);
  const Value right_low = math.And(right, mask);
  const Value right_high = math.LShr(right, half);
  const Value lowest = math.LShr(math.Mul(left_low, right_low), half);
  const Value first = math.Add(math.Mul(left_high, right_low), lowest);
  const Value first_low = math.And(first, mask);
  const Value second = math.Add(math.Mul(left_low, right_high), first_low);
  const Value highest = math.Mul(left_high, right_high);
  const Value sum = math.Add(highest, math.LShr(first, half));
  return math.Add(sum, math.LShr(second, half));
}

Limbs Multiply(FoldingBuilder& math, const Limbs& left, const Limbs& right) {
  const Limbs zero(left.size(), math.Like(left[0], 0));
  Limbs product = zero;
  for (size_t row = 0; row < left.size(); ++row) {
    if (left[row] == zero[0]) continue;
    Limbs lows = zero;
    Limbs highs = zero;
    for (size_t at = row; at < left.size(); ++at) {
      if (right[at - row] == zero[0]) continue;
      lows[at] = math.Mul(left[row], right[at - row]);
      if (at + 1 < left.size()) highs[at + 1] = MultiplyHigh(math, left[row], right[at - row]);
    }
    product = AddOrSubtract(math, Opcode::kAdd, product, lows);
    product = AddOrSubtract(math, Opcode::kAdd, product, highs);
  }
  return product;
}

// Whole limbs move first, in one step for each bit of the amount; then the bits within them.
Limbs Shift(FoldingBuilder& math, Opcode opcode, Limbs limbs, Value amount) {
  const uint32_t width = math.WidthOf(amount);
  const bool is_left = opcode == Opcode::kShl;
  const Value zero = math.Like(amount, 0);
  const Value fill = opcode == Opcode::kAShr ? math.AShr(limbs.back(), width - 1) : zero;
  // With the order reversed, a left shift too takes from the later limbs.
  if (is_left) std::reverse(limbs.begin(), limbs.end());
  for (size_t step = 1; step < limbs.size(); step *= 2) {
    const Value bit = math.And(amount, math.Like(amount, static_cast<int64_t>(step * width)));
    const Value moves = math.Compare(Predicate::kNe, bit, zero);
    for (size_t limb = 0; limb < limbs.size(); ++limb) {
      limbs[limb] = math.Select(moves, limb + step < limbs.size() ? limbs[limb + step] : fill, limbs[limb]);
    }
  }
  const Value bits = math.And(amount, math.Like(amount, width - 1));
  const Value others = math.Xor(bits, math.Like(amount, width - 1));
  const Opcode back = is_left ? Opcode::kLShr : Opcode::kShl;
  for (size_t limb = 0; limb + 1 < limbs.size() && bits != zero; ++limb) {
    const Value own = math.Binary(is_left ? Opcode::kShl : Opcode::kLShr, limbs[limb], bits);
    // In two steps, since a shift by the whole width is not zero.
    const Value first_step = math.Binary(back, limbs[limb + 1], math.Like(amount, 1));
    limbs[limb] = math.Or(own, math.Binary(back, first_step, others));
  }
  limbs.back() = math.Binary(opcode, limbs.back(), bits);
  if (is_left) std::reverse(limbs.begin(), limbs.end());
  return limbs;
}

}  // namespace

Limbs BinaryOfLimbs(FoldingBuilder& math, Opcode opcode, const Limbs& left, const Limbs& right) {
  if (left.size() == 1 || ir::IsBitwise(opcode)) {
    Limbs result;
    for (size_t limb = 0; limb < left.size(); ++limb) result.push_back(math.Binary(opcode, left[limb], right[limb]));
    return result;
  }
  if (opcode == Opcode::kMul) return Multiply(math, left, right);
  return ir::IsShift(opcode) ? Shift(math, opcode, left, right[0]) : AddOrSubtract(math, opcode, left, right);
}

// The highest limb that differs decides.
Value CompareLimbs(FoldingBuilder& math, Predicate predicate, const Limbs& left, const Limbs& right) {
  Value result;
  for (size_t limb = 0; limb < left.size(); ++limb) {
    const Value own =
        math.Compare(limb + 1 == left.size() ? predicate : ir::WithSign(predicate, false), left[limb], right[limb]);
    if (limb == 0) {
      result = own;
    } else if (predicate == Predicate::kEq || predicate == Predicate::kNe) {
      result = math.Binary(predicate == Predicate::kEq ? Opcode::kAnd : Opcode::kOr, result, own);
    } else {
      result = math.Select(math.Compare(Predicate::kEq, left[limb], right[limb]), result, own);
    }
  }
  return result;
}

Limbs ResizeLimbs(FoldingBuilder& math, const Limbs& limbs, uint32_t width, size_t count, bool is_signed) {
  const uint32_t old_width = math.WidthOf(limbs[0]);
  Limbs result;
  for (uint64_t bit = 0; result.size() < count && bit / old_width < limbs.size(); bit += width) {
    const size_t first = bit / old_width;
    const bool is_top = first + 1 == limbs.size();
    Value limb =
        math.Resize(math.LShr(limbs[first], static_cast<uint32_t>(bit % old_width)), width, is_signed && is_top);
    if (old_width < width && !is_top) limb = math.Or(limb, math.Shl(math.Resize(limbs[first + 1], width), old_width));
    result.push_back(limb);
  }
  if (result.size() == count) return result;
  result.resize(count, is_signed ? math.AShr(result.back(), width - 1) : math.Like(result.back(), 0));
  return result;
}

}  // namespace dxilkit::passes
