#include "ir/analysis/known_bits.h"

#include <algorithm>
#include <bit>

#include "ir/support/bits.h"

namespace dxilkit::ir {
namespace {

constexpr BitFacts kUnknown = {UINT64_MAX, 1};

uint32_t TopOf(uint64_t bits) { return static_cast<uint32_t>(std::bit_width(bits)); }
uint32_t BottomOf(uint64_t bits) { return static_cast<uint32_t>(std::countr_zero(bits)); }
uint64_t BitRange(uint32_t bottom, uint32_t top) { return LowBits(UINT64_MAX, top) & ~LowBits(UINT64_MAX, bottom); }

// Known leading zeros are sign bits too.
BitFacts Fitted(BitFacts facts, uint32_t width) {
  facts.maybe_ones = LowBits(facts.maybe_ones, width);
  facts.sign_bits = std::clamp(std::max(facts.sign_bits, width - TopOf(facts.maybe_ones)), 1U, width);
  return facts;
}

BitFacts OfShift(Opcode opcode, BitFacts facts, uint32_t count, uint32_t width) {
  if (opcode == Opcode::kShl) return {facts.maybe_ones << count, facts.sign_bits - std::min(facts.sign_bits, count)};
  if (opcode == Opcode::kLShr) return {facts.maybe_ones >> count, 1};
  return {static_cast<uint64_t>(SignExtend(facts.maybe_ones, width) >> count), facts.sign_bits + count};
}

}  // namespace

BitFacts KnownBits::Derive(Value value, uint32_t depth) {
  const uint32_t width = module_.types.width(module_.TypeOf(function_, value));
  if (const auto bits = module_.AsUnsigned(value)) {
    // Whichever of the two has a leading zero counts them.
    return {*bits, std::max(1U, width - std::min(TopOf(*bits), TopOf(LowBits(~*bits, width))))};
  }
  if (!value.is_inst() || depth == look_back_) return Fitted(kUnknown, width);
  const InstView inst(module_, function_, value.inst(), forwarding_);
  BitFacts facts = kUnknown;
  if (IsIntBinary(inst.opcode())) {
    facts = OfBinary(inst, width, depth + 1);
  } else if (IsCast(inst.opcode())) {
    facts = OfCast(inst, width, depth + 1);
  } else if (inst.opcode() == Opcode::kSelect) {
    const BitFacts first = Of(inst.operand(1), depth + 1);
    const BitFacts second = Of(inst.operand(2), depth + 1);
    facts = {first.maybe_ones | second.maybe_ones, std::min(first.sign_bits, second.sign_bits)};
  }
  facts = Fitted(facts, width);
  known_.Set(value.inst(), facts);
  return facts;
}

BitFacts KnownBits::OfBinary(InstView inst, uint32_t width, uint32_t depth) {
  const BitFacts left = Of(inst.operand(0), depth);
  const BitFacts right = Of(inst.operand(1), depth);
  const uint64_t either = left.maybe_ones | right.maybe_ones;
  const uint32_t sign_bits = std::min(left.sign_bits, right.sign_bits);
  // On a GPU, a division by zero gives all ones.
  const bool is_unsigned_division = inst.opcode() == Opcode::kUDiv || inst.opcode() == Opcode::kURem;
  if (is_unsigned_division && inst.ConstantOperand(1).value_or(0) == 0) return kUnknown;
  switch (inst.opcode()) {
    case Opcode::kAnd:
      return {left.maybe_ones & right.maybe_ones, sign_bits};
    case Opcode::kOr:
    case Opcode::kXor:
      return {either, sign_bits};
    case Opcode::kAdd:
      return {BitRange(BottomOf(either), TopOf(SaturatingAdd(left.maybe_ones, right.maybe_ones))), sign_bits - 1};
    case Opcode::kSub:
      return {BitRange(BottomOf(either), width), sign_bits - 1};
    case Opcode::kMul:
      return {BitRange(BottomOf(left.maybe_ones) + BottomOf(right.maybe_ones),
                       TopOf(SaturatingMultiply(left.maybe_ones, right.maybe_ones))),
              1};
    case Opcode::kUDiv:
      return {BitRange(0, TopOf(left.maybe_ones / right.maybe_ones)), 1};
    case Opcode::kURem:
      return {BitRange(0, TopOf(std::min(left.maybe_ones, right.maybe_ones - 1))), 1};
    case Opcode::kSRem:
      return {UINT64_MAX, std::max(left.sign_bits, right.sign_bits)};
    case Opcode::kSDiv:
      return {UINT64_MAX, left.sign_bits - 1};
    default:
      break;
  }
  const uint64_t count = inst.ConstantOperand(1).value_or(width);
  if (count < width) return OfShift(inst.opcode(), left, static_cast<uint32_t>(count), width);
  if (inst.opcode() == Opcode::kLShr) return {BitRange(0, TopOf(left.maybe_ones)), 1};
  return inst.opcode() == Opcode::kAShr ? BitFacts{UINT64_MAX, left.sign_bits} : kUnknown;
}

BitFacts KnownBits::OfCast(InstView inst, uint32_t width, uint32_t depth) {
  const TypeId from = inst.operand_type(0);
  if (!IsIntResize(inst.opcode()) || module_.types.width(from) > 64) return kUnknown;
  const uint32_t from_width = module_.types.width(from);
  const BitFacts facts = Of(inst.operand(0), depth);
  if (inst.opcode() == Opcode::kZExt) return {facts.maybe_ones, 1};
  const uint32_t value_bits = from_width - facts.sign_bits;
  return {static_cast<uint64_t>(SignExtend(facts.maybe_ones, from_width)), width - std::min(width, value_bits)};
}

}  // namespace dxilkit::ir
