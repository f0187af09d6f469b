#include "passes/legalize/values/wide_operations.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

#include "ir/transform/folding_builder.h"
#include "passes/legalize/values/float_format.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

using ir::FoldingBuilder;

constexpr uint32_t kNativeWidth = 64;

Value NegateIf(FoldingBuilder& math, Value condition, Value value) {
  return math.module().IsZero(condition) ? value : math.Select(condition, math.Negate(value), value);
}

std::optional<uint32_t> Log2Of(const ir::Module& module, Value value) {
  if (!module.Is(value, ir::ConstantKind::kInt) && !module.Is(value, ir::ConstantKind::kWide)) return std::nullopt;
  std::optional<uint32_t> log;
  const std::vector<uint64_t> words = module.WordsOf(value);
  for (uint32_t word = 0; word < words.size(); ++word) {
    if (words[word] == 0) continue;
    if (log || !std::has_single_bit(words[word])) return std::nullopt;
    log = word * 64 + static_cast<uint32_t>(std::countr_zero(words[word]));
  }
  return log;
}

// Long division, a bit at a time: the dividend leaves its register at the top as the quotient enters at the bottom.
Value DivideInLoop(ir::Rewriter& rewriter, FoldingBuilder& math, ir::InstId place, Value dividend, Value divisor,
                   bool wants_quotient) {
  const uint32_t width = math.WidthOf(dividend);
  const ir::BlockId before = rewriter.body().BlockOf(place);
  const ir::BlockId after = rewriter.SplitBlock(place);
  const ir::BlockId loop = rewriter.body().NewBlock();
  rewriter.body().PlaceBlock(loop, before);
  rewriter.Br(loop);

  rewriter.InsertAtEnd(loop);
  const Value left = rewriter.Phi(loop, ir::kI32);
  const Value bits = rewriter.Phi(loop, math.TypeOf(dividend));
  const Value remainder = rewriter.Phi(loop, math.TypeOf(dividend));
  const Value doubled = math.Shl(remainder, 1);
  const Value trial = math.Or(doubled, math.LShr(bits, width - 1));
  const Value fits = math.Compare(Predicate::kUge, trial, divisor);
  const Value next_remainder = math.Select(fits, math.Sub(trial, divisor), trial);
  const Value shifted = math.Shl(bits, 1);
  const Value next_bits = math.Or(shifted, math.Resize(fits, width));
  const Value next_left = math.Add(left, math.Like(left, -1));
  rewriter.CondBr(math.Compare(Predicate::kEq, next_left, math.Like(left, 0)), after, loop);
  const auto feed = [&](Value phi, Value first, Value next) {
    rewriter.AddIncoming(phi, first, before);
    rewriter.AddIncoming(phi, next, loop);
  };
  feed(left, math.Like(left, width), next_left);
  feed(bits, dividend, next_bits);
  feed(remainder, math.Like(dividend, 0), next_remainder);
  rewriter.InsertBefore(place);
  return wants_quotient ? next_bits : next_remainder;
}

Value Divide(ir::Rewriter& rewriter, FoldingBuilder& math, InstView inst) {
  const Opcode opcode = inst.opcode();
  const bool is_signed = opcode == Opcode::kSDiv || opcode == Opcode::kSRem;
  const bool wants_quotient = opcode == Opcode::kUDiv || opcode == Opcode::kSDiv;
  const uint32_t width = math.WidthOf(inst.value());
  if (const Value simpler = math.Simplify(inst.inst(), inst.operands())) return simpler;
  const std::optional<uint32_t> log = Log2Of(math.module(), inst.operand(1));
  if (width <= kNativeWidth && !log) {
    const Value dividend = math.Resize(inst.operand(0), kNativeWidth, is_signed);
    return math.Resize(math.Binary(opcode, dividend, math.Resize(inst.operand(1), kNativeWidth, is_signed)), width);
  }
  const Value no = math.module().Bool(false);
  const Value left_is_negative = is_signed ? math.IsNegative(inst.operand(0)) : no;
  const Value right_is_negative = is_signed ? math.IsNegative(inst.operand(1)) : no;
  const Value dividend = NegateIf(math, left_is_negative, inst.operand(0));
  const Value divisor = NegateIf(math, right_is_negative, inst.operand(1));
  const Value magnitude = !log             ? DivideInLoop(rewriter, math, inst.id(), dividend, divisor, wants_quotient)
                          : wants_quotient ? math.LShr(dividend, *log)
                                           : math.And(dividend, math.Sub(divisor, math.Like(divisor, 1)));
  return NegateIf(math, wants_quotient ? math.Xor(left_is_negative, right_is_negative) : left_is_negative, magnitude);
}

// For a number of more than 64 significant bits: its top 64, with a mark for the rest, times a power of two.
Value LargeToFloat(FoldingBuilder& math, Value number, ir::TypeId type) {
  ir::Module& module = math.module();
  const uint32_t width = math.WidthOf(number);
  const FloatFormat format(module.types.width(type));
  if (type == ir::kHalf) return module.FloatBits(type, format.infinity);
  Value exponent = module.Int32(width - kNativeWidth);
  for (uint32_t step = std::bit_floor(width - kNativeWidth); step != 0; step /= 2) {
    const Value has_room = math.Compare(Predicate::kEq, math.LShr(number, width - step), math.Like(number, 0));
    number = math.Select(has_room, math.Shl(number, step), number);
    exponent = math.Select(has_room, math.Sub(exponent, module.Int32(step)), exponent);
  }
  const Value has_rest = math.Compare(Predicate::kNe, math.Shl(number, kNativeWidth), math.Like(number, 0));
  const Value top = math.Resize(math.LShr(number, width - kNativeWidth), kNativeWidth);
  const Value rounded = math.Cast(Opcode::kUIToFP, math.Or(top, math.Resize(has_rest, kNativeWidth)), type);
  const Value bias = module.Int32(format.bias);
  const Value biased = math.Add(math.Select(math.Compare(Predicate::kUlt, exponent, bias), exponent, bias), bias);
  const Value scale = math.Shl(math.Resize(biased, module.types.width(type)), format.fraction_bits);
  return math.Binary(Opcode::kFMul, rounded, math.Cast(Opcode::kBitCast, scale, type));
}

Value IntToFloat(FoldingBuilder& math, InstView inst) {
  const bool is_signed = inst.opcode() == Opcode::kSIToFP;
  const Value number = inst.operand(0);
  if (math.WidthOf(number) <= kNativeWidth) {
    return math.Cast(inst.opcode(), math.Resize(number, kNativeWidth, is_signed), inst.type());
  }
  const Value is_negative = is_signed ? math.IsNegative(number) : math.module().Bool(false);
  const Value magnitude = NegateIf(math, is_negative, number);
  const Value is_small = math.Compare(Predicate::kEq, math.LShr(magnitude, kNativeWidth), math.Like(number, 0));
  const Value small = math.Cast(Opcode::kUIToFP, math.Resize(magnitude, kNativeWidth), inst.type());
  const Value result = math.Select(is_small, small, LargeToFloat(math, magnitude, inst.type()));
  if (!is_signed) return result;
  return math.Select(is_negative, math.Binary(Opcode::kFSub, math.module().Zero(inst.type()), result), result);
}

Value FloatToInt(FoldingBuilder& math, InstView inst) {
  ir::Module& module = math.module();
  const uint32_t width = math.WidthOf(inst.value());
  const Value real = inst.operand(0);
  if (math.TypeOf(real) == ir::kHalf) return math.Resize(math.Cast(Opcode::kFPToSI, real, ir::kI32), width, true);
  if (width <= kNativeWidth) return math.Resize(math.Cast(inst.opcode(), real, ir::kI64), width);
  const FloatFormat format(math.WidthOf(real));
  const Value bits = math.AsInt(real);
  const auto pattern = [&](uint64_t mask) { return module.Int(math.TypeOf(bits), mask); };
  const Value fraction = math.And(bits, pattern(format.least_normal - 1));
  const Value digits = math.Resize(math.Or(fraction, pattern(format.least_normal)), width);
  const Value exponent = math.Resize(math.LShr(math.And(bits, pattern(format.infinity)), format.fraction_bits), 32);
  const Value count = math.Sub(exponent, module.Int32(format.bias + format.fraction_bits));
  const Value up = math.Binary(Opcode::kShl, digits, math.Resize(count, width));
  const Value down = math.Binary(Opcode::kLShr, digits, math.Resize(math.Negate(count), width));
  const Value whole = math.Select(math.IsNegative(count), down, up);
  const Value is_fraction = math.Compare(Predicate::kUlt, exponent, module.Int32(format.bias));
  const Value magnitude = math.Select(is_fraction, math.Like(whole, 0), whole);
  return NegateIf(math, math.IsNegative(bits), magnitude);
}

}  // namespace

void ExpandWideOperations(ir::Rewriter& rewriter, absl::FunctionRef<bool(ir::TypeId)> has_limbs) {
  FoldingBuilder math(rewriter);
  std::vector<ir::InstId> order;
  ir::ForEachInst(rewriter.module(), rewriter.function_id(), [&](InstView inst) {
    const Opcode opcode = inst.opcode();
    const bool is_from_float = opcode == Opcode::kFPToUI || opcode == Opcode::kFPToSI;
    const bool is_to_float = opcode == Opcode::kUIToFP || opcode == Opcode::kSIToFP;
    if ((ir::IsDivision(opcode) && has_limbs(inst.type())) ||
        (is_from_float && has_limbs(inst.type()) && IsDxilFloat(inst.operand_type(0))) ||
        (is_to_float && has_limbs(inst.operand_type(0)) && IsDxilFloat(inst.type()))) {
      order.push_back(inst.id());
    }
  });
  // Splitting a block costs what follows the split.
  std::reverse(order.begin(), order.end());
  for (const InstView inst : rewriter.Over(std::move(order))) {
    const Value result = ir::IsDivision(inst.opcode()) ? Divide(rewriter, math, inst)
                         : IsDxilFloat(inst.type())    ? IntToFloat(math, inst)
                                                       : FloatToInt(math, inst);
    rewriter.Replace(inst.id(), result);
  }
  rewriter.Flush();
}

}  // namespace dxilkit::passes
