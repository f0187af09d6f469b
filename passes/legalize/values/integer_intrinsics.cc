// The expansions of integer intrinsics. None uses a 64-bit integer unless its operands are that wide.
#include <algorithm>
#include <bit>

#include "passes/legalize/values/expansion.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

using ir::FoldingBuilder;
using ir::Intrinsic;

constexpr uint32_t kWordBits = 32;

template <Predicate kFirstWins>
Value Choose(const IntrinsicCall& call) {
  return call.math.Select(call.math.Compare(kFirstWins, call[0], call[1]), call[0], call[1]);
}

Value Abs(const IntrinsicCall& call) {
  const Value is_negative = call.math.IsNegative(call[0]);
  return call.math.Select(is_negative, call.math.Negate(call[0]), call[0]);
}

template <Predicate kGreater>
Value ThreeWayCompare(const IntrinsicCall& call) {
  FoldingBuilder& math = call.math;
  const uint32_t width = math.module().types.width(math.module().types.ScalarOf(call.type));
  const Value greater = math.Resize(math.Compare(kGreater, call[0], call[1]), width);
  return math.Sub(greater, math.Resize(math.Compare(kGreater, call[1], call[0]), width));
}

// The other operand shifts in two steps, since a shift by the whole width is not zero.
template <bool kIsLeft>
Value FunnelShift(const IntrinsicCall& call) {
  FoldingBuilder& math = call.math;
  const uint32_t width = math.WidthOf(call[0]);
  if (width == 1) return call[kIsLeft ? 0 : 1];
  const Value last = math.Like(call[0], width - 1);
  const Value amount = std::has_single_bit(width) ? math.And(call[2], last)
                                                  : math.Binary(Opcode::kURem, call[2], math.Like(call[0], width));
  const Value rest = math.Sub(last, amount);
  const Opcode toward = kIsLeft ? Opcode::kShl : Opcode::kLShr;
  const Opcode back = kIsLeft ? Opcode::kLShr : Opcode::kShl;
  const Value own = math.Binary(toward, call[kIsLeft ? 0 : 1], amount);
  return math.Or(own, math.Binary(back, math.Binary(back, call[kIsLeft ? 1 : 0], math.Like(last, 1)), rest));
}

Value ProductOverflows(FoldingBuilder& math, Value left, Value right, Value product, bool is_signed) {
  const uint32_t width = math.WidthOf(left);
  // An odd width, so that i32 does not become i64. The limb that this adds is never read.
  const uint32_t wide = 2 * width == 64 ? 65 : 2 * width;
  const Value wide_left = math.Resize(left, wide, is_signed);
  const Value high = math.Resize(math.LShr(math.Mul(wide_left, math.Resize(right, wide, is_signed)), width), width);
  return math.Compare(Predicate::kNe, high, is_signed ? math.AShr(product, width - 1) : math.Like(high, 0));
}

Value Overflows(FoldingBuilder& math, Opcode opcode, bool is_signed, Value left, Value right, Value result) {
  if (opcode == Opcode::kMul) return ProductOverflows(math, left, right, result, is_signed);
  if (opcode == Opcode::kShl) {
    return math.Compare(Predicate::kNe, math.Binary(is_signed ? Opcode::kAShr : Opcode::kLShr, result, right), left);
  }
  const bool adds = opcode == Opcode::kAdd;
  if (!is_signed)
    return adds ? math.Compare(Predicate::kUlt, result, left) : math.Compare(Predicate::kUlt, left, right);
  const Value left_flips = math.Xor(result, left);
  return math.IsNegative(math.And(left_flips, math.Xor(adds ? result : left, right)));
}

template <Opcode kOpcode, bool kIsSigned>
Value WithOverflow(const IntrinsicCall& call) {
  ir::Builder& builder = call.math.builder();
  const Value result = call.math.Binary(kOpcode, call[0], call[1]);
  const Value overflows = Overflows(call.math, kOpcode, kIsSigned, call[0], call[1], result);
  return builder.InsertValue(builder.InsertValue(builder.module().Undef(call.type), result, {0}), overflows, {1});
}

// A signed result can only overflow away from zero on the first operand's side.
template <Opcode kOpcode, bool kIsSigned>
Value Saturating(const IntrinsicCall& call) {
  FoldingBuilder& math = call.math;
  const Value result = math.Binary(kOpcode, call[0], call[1]);
  const Value overflows = Overflows(math, kOpcode, kIsSigned, call[0], call[1], result);
  if (!kIsSigned) return math.Select(overflows, math.Like(result, kOpcode == Opcode::kSub ? 0 : -1), result);
  const Value greatest = math.WidthOf(result) == 1 ? math.Like(result, 0) : math.LShr(math.Like(result, -1), 1);
  return math.Select(overflows, math.Xor(math.AShr(call[0], math.WidthOf(result) - 1), greatest), result);
}

// Groups of `size` bits, alternately set and clear from the bottom.
Value Stripes(FoldingBuilder& math, Value word, uint32_t size) {
  return math.Like(word, UINT32_MAX / ((uint32_t{1} << size) + 1));
}

// As an i32.
Value CountOnes(FoldingBuilder& math, Value value) {
  Value count;
  for (uint32_t bit = 0; bit < math.WidthOf(value); bit += kWordBits) {
    Value word = math.Resize(math.LShr(value, bit), kWordBits);
    word = math.Sub(word, math.And(math.LShr(word, 1), Stripes(math, word, 1)));
    const Value pairs = math.And(word, Stripes(math, word, 2));
    word = math.Add(pairs, math.And(math.LShr(word, 2), Stripes(math, word, 2)));
    word = math.And(math.Add(word, math.LShr(word, 4)), Stripes(math, word, 4));
    if (math.WidthOf(value) - bit > 8) word = math.LShr(math.Mul(word, math.Like(word, 0x01010101)), 24);
    count = count ? math.Add(count, word) : word;
  }
  return count;
}

Value Ctpop(const IntrinsicCall& call) {
  return call.math.Resize(CountOnes(call.math, call[0]), call.math.WidthOf(call[0]));
}

Value Ctlz(const IntrinsicCall& call) {
  FoldingBuilder& math = call.math;
  Value smeared = call[0];
  for (uint32_t step = 1; step < math.WidthOf(smeared); step *= 2) smeared = math.Or(smeared, math.LShr(smeared, step));
  return math.Resize(CountOnes(math, math.Not(smeared)), math.WidthOf(smeared));
}

Value Cttz(const IntrinsicCall& call) {
  FoldingBuilder& math = call.math;
  const Value inverse = math.Not(call[0]);
  const Value trailing = math.And(inverse, math.Add(call[0], math.Like(inverse, -1)));
  return math.Resize(CountOnes(math, trailing), math.WidthOf(trailing));
}

// Reverses the order of groups of bits, a word at a time, by swapping ever larger neighbours.
template <uint32_t kGroupBits>
Value Reverse(const IntrinsicCall& call) {
  FoldingBuilder& math = call.math;
  const uint32_t width = math.WidthOf(call[0]);
  Value result = math.Like(call[0], 0);
  for (uint32_t bit = 0; bit < width; bit += kWordBits) {
    const uint32_t used = std::min(kWordBits, width - bit);
    const uint32_t span = std::bit_ceil(used);
    Value word = math.Resize(math.LShr(call[0], bit), kWordBits);
    for (uint32_t size = kGroupBits; size < span; size *= 2) {
      const Value down = math.And(math.LShr(word, size), Stripes(math, word, size));
      word = math.Or(down, math.Shl(2 * size == kWordBits ? word : math.And(word, Stripes(math, word, size)), size));
    }
    result = math.Or(result, math.Shl(math.Resize(math.LShr(word, span - used), width), width - bit - used));
  }
  return result;
}

Value FirstSetLane(const IntrinsicCall& call) {
  FoldingBuilder& math = call.math;
  const TypeId vector = math.TypeOf(call[0]);
  auto lane = static_cast<uint32_t>(math.module().types.length(vector));
  Value first = math.module().Int32(lane);
  const Value is_set =
      math.WidthOf(call[0]) == 1 ? call[0] : math.Compare(Predicate::kNe, call[0], math.Like(call[0], 0));
  while (lane-- > 0) first = math.Select(math.builder().MemberOf(is_set, lane), math.module().Int32(lane), first);
  return math.Resize(first, math.module().types.width(call.type));
}

Value ByteAfter(const IntrinsicCall& call, Value pointer, Value bytes) {
  ir::Builder& builder = call.math.builder();
  const uint32_t space = builder.types().address_space(builder.TypeOf(pointer));
  return builder.Gep(ir::kI8, builder.Cast(Opcode::kBitCast, pointer, builder.module().PointerTo(ir::kI8, space)),
                     {bytes}, 0);
}

// A table holds the distances from itself to what it points to.
Value LoadRelative(const IntrinsicCall& call) {
  ir::Builder& builder = call.math.builder();
  const TypeId word = builder.module().PointerTo(ir::kI32, builder.types().address_space(builder.TypeOf(call[0])));
  const Value entry = builder.Cast(Opcode::kBitCast, ByteAfter(call, call[0], call[1]), word);
  const Value distance = builder.Load(ir::kI32, entry, ir::Align::FromBytes(sizeof(uint32_t)));
  return builder.Cast(Opcode::kBitCast, ByteAfter(call, call[0], distance), call.type);
}

Value MaskPointer(const IntrinsicCall& call) {
  FoldingBuilder& math = call.math;
  const Value address = math.builder().Cast(Opcode::kPtrToInt, call[0], math.TypeOf(call[1]));
  const Value masked = ByteAfter(call, call[0], math.Sub(math.And(address, call[1]), address));
  return math.builder().Cast(Opcode::kBitCast, masked, call.type);
}

// These two give the answer that means "not known".
Value IsConstant(const IntrinsicCall& call) { return call.math.module().Zero(call.type); }
Value ObjectSize(const IntrinsicCall& call) {
  const bool wants_greatest = call.math.module().IsZero(call[1]);
  return call.math.module().SignedInt(call.type, wants_greatest ? -1 : 0);
}

Value First(const IntrinsicCall& call) { return call[0]; }
// For hints, whose result is never more than a token.
Value Nothing(const IntrinsicCall& call) {
  return call.type == ir::kVoid ? Value() : call.math.module().Undef(call.type);
}

constexpr Expansion kIntegerExpansions[] = {
    {Intrinsic::kSMax, Choose<Predicate::kSgt>},
    {Intrinsic::kSMin, Choose<Predicate::kSlt>},
    {Intrinsic::kUMax, Choose<Predicate::kUgt>},
    {Intrinsic::kUMin, Choose<Predicate::kUlt>},
    {Intrinsic::kAbs, Abs},
    {Intrinsic::kSCmp, ThreeWayCompare<Predicate::kSgt>},
    {Intrinsic::kUCmp, ThreeWayCompare<Predicate::kUgt>},
    {Intrinsic::kFShl, FunnelShift<true>},
    {Intrinsic::kFShr, FunnelShift<false>},
    {Intrinsic::kSAddWithOverflow, WithOverflow<Opcode::kAdd, true>},
    {Intrinsic::kUAddWithOverflow, WithOverflow<Opcode::kAdd, false>},
    {Intrinsic::kSSubWithOverflow, WithOverflow<Opcode::kSub, true>},
    {Intrinsic::kUSubWithOverflow, WithOverflow<Opcode::kSub, false>},
    {Intrinsic::kSMulWithOverflow, WithOverflow<Opcode::kMul, true>},
    {Intrinsic::kUMulWithOverflow, WithOverflow<Opcode::kMul, false>},
    {Intrinsic::kSAddSat, Saturating<Opcode::kAdd, true>},
    {Intrinsic::kUAddSat, Saturating<Opcode::kAdd, false>},
    {Intrinsic::kSSubSat, Saturating<Opcode::kSub, true>},
    {Intrinsic::kUSubSat, Saturating<Opcode::kSub, false>},
    {Intrinsic::kSShlSat, Saturating<Opcode::kShl, true>},
    {Intrinsic::kUShlSat, Saturating<Opcode::kShl, false>},
    {Intrinsic::kCtpop, Ctpop},
    {Intrinsic::kCtlz, Ctlz},
    {Intrinsic::kCttz, Cttz},
    {Intrinsic::kBitReverse, Reverse<1>},
    {Intrinsic::kBSwap, Reverse<8>},
    {Intrinsic::kReduceAdd, Reduce<PlainBinary<Opcode::kAdd>>},
    {Intrinsic::kReduceMul, Reduce<PlainBinary<Opcode::kMul>>},
    {Intrinsic::kReduceAnd, Reduce<PlainBinary<Opcode::kAnd>>},
    {Intrinsic::kReduceOr, Reduce<PlainBinary<Opcode::kOr>>},
    {Intrinsic::kReduceXor, Reduce<PlainBinary<Opcode::kXor>>},
    {Intrinsic::kReduceSMax, Reduce<Choose<Predicate::kSgt>>},
    {Intrinsic::kReduceSMin, Reduce<Choose<Predicate::kSlt>>},
    {Intrinsic::kReduceUMax, Reduce<Choose<Predicate::kUgt>>},
    {Intrinsic::kReduceUMin, Reduce<Choose<Predicate::kUlt>>},
    {Intrinsic::kFirstSetLane, FirstSetLane},
    {Intrinsic::kLoadRelative, LoadRelative},
    {Intrinsic::kPointerMask, MaskPointer},
    {Intrinsic::kIsConstant, IsConstant},
    {Intrinsic::kObjectSize, ObjectSize},
    {Intrinsic::kDebugTrap, Nothing},
    {Intrinsic::kExpect, First},
    {Intrinsic::kSsaCopy, First},
    {Intrinsic::kArithmeticFence, First},
    {Intrinsic::kLaunderInvariantGroup, First},
    {Intrinsic::kStripInvariantGroup, First},
    {Intrinsic::kThreadLocalAddress, First},
    {Intrinsic::kAssume, Nothing},
    {Intrinsic::kDoNothing, Nothing},
    {Intrinsic::kSideEffect, Nothing},
    {Intrinsic::kFakeUse, Nothing},
    {Intrinsic::kPrefetch, Nothing},
    {Intrinsic::kInvariantStart, Nothing},
    {Intrinsic::kInvariantEnd, Nothing},
    {Intrinsic::kNoAliasScope, Nothing},
    {Intrinsic::kConvergence, Nothing},
};

}  // namespace

std::span<const Expansion> IntegerExpansions() { return kIntegerExpansions; }

}  // namespace dxilkit::passes
