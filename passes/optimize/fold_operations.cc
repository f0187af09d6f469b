#include "passes/optimize/fold_operations.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "ir/dxil/edit/hints.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/floats.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

using dxil::Op;

// Computes in doubles, rounds each step to the type, and notices a denormal on the way.
class Reals {
 public:
  explicit Reals(uint32_t width) : width_(width) {}

  double Of(uint64_t bits) { return Step(std::bit_cast<double>(ir::WidenToDoubleBits(bits, width_))); }
  double Step(double exact) {
    const uint64_t bits = ir::NarrowFromDoubleBits(std::bit_cast<uint64_t>(exact), width_);
    const double least = width_ == 16 ? 0x1p-14 : width_ == 32 ? 0x1p-126 : 0x1p-1022;
    met_denormal_ |= exact != 0 && std::fabs(exact) < least;
    return std::bit_cast<double>(ir::WidenToDoubleBits(bits, width_));
  }
  bool met_denormal() const { return met_denormal_; }

 private:
  uint32_t width_;
  bool met_denormal_ = false;
};

std::optional<double> FoldReal(Op op, absl::Span<const double> in, Reals& reals) {
  const double x = in[0];
  // clang-format off
  switch (op) {
    case Op::kFAbs: return std::fabs(x);
    case Op::kSaturate: return x > 0 ? std::min(x, 1.0) : 0.0;
    case Op::kCos: return std::cos(x);
    case Op::kSin: return std::sin(x);
    case Op::kTan: return std::tan(x);
    case Op::kAcos: return std::acos(x);
    case Op::kAsin: return std::asin(x);
    case Op::kAtan: return std::atan(x);
    case Op::kHcos: return std::cosh(x);
    case Op::kHsin: return std::sinh(x);
    case Op::kHtan: return std::tanh(x);
    case Op::kExp: return std::exp2(x);
    case Op::kLog: return std::log2(x);
    case Op::kSqrt: return std::sqrt(x);
    case Op::kRsqrt: return 1 / std::sqrt(x);
    case Op::kRound_ne: return std::isfinite(x) ? std::copysign(x - std::remainder(x, 1.0), x) : x;
    case Op::kRound_ni: return std::floor(x);
    case Op::kRound_pi: return std::ceil(x);
    case Op::kRound_z: return std::trunc(x);
    case Op::kFrc: return reals.Step(x - std::floor(x)) == 1 ? std::nullopt : std::optional(x - std::floor(x));
    case Op::kFMax: return x == in[1] ? (std::signbit(x) ? in[1] : x) : std::fmax(x, in[1]);
    case Op::kFMin: return x == in[1] ? (std::signbit(x) ? x : in[1]) : std::fmin(x, in[1]);
    case Op::kFMad: return reals.Step(x * in[1]) + in[2];
    case Op::kFma: return std::fma(x, in[1], in[2]);
    case Op::kDot2: case Op::kDot3: case Op::kDot4: break;
    default: return std::nullopt;
  }
  // clang-format on
  const size_t half = in.size() / 2;
  double sum = reals.Step(x * in[half]);
  for (size_t index = 1; index < half; ++index) sum = reals.Step(sum + reals.Step(in[index] * in[half + index]));
  return sum;
}

std::optional<uint64_t> FoldBits(Op op, absl::Span<const uint64_t> in, uint32_t width) {
  const auto as_signed = [&](size_t index) { return SignExtend(in[index], width); };
  const auto from_top = [&](uint64_t bits) -> uint64_t {
    return bits == 0 ? UINT64_MAX : std::countl_zero(bits) - (64 - width);
  };
  // Of the operations on bit fields, whose first two arguments count modulo 32.
  const auto field = [&] { return static_cast<uint32_t>(((uint64_t{1} << in[0] % 32) - 1) << in[1] % 32); };
  // clang-format off
  switch (op) {
    case Op::kCountbits: return std::popcount(in[0]);
    case Op::kFirstbitLo: return in[0] == 0 ? UINT64_MAX : static_cast<uint64_t>(std::countr_zero(in[0]));
    case Op::kFirstbitHi: return from_top(in[0]);
    case Op::kFirstbitSHi: return from_top(static_cast<uint64_t>(std::max(as_signed(0), ~as_signed(0))));
    case Op::kIMax: return in[as_signed(0) > as_signed(1) ? 0 : 1];
    case Op::kIMin: return in[as_signed(0) < as_signed(1) ? 0 : 1];
    case Op::kUMax: return std::max(in[0], in[1]);
    case Op::kUMin: return std::min(in[0], in[1]);
    case Op::kIMad: case Op::kUMad: return in[0] * in[1] + in[2];
    case Op::kUbfe: return (in[2] & field()) >> in[1] % 32;
    case Op::kIbfe: return field() == 0 ? 0 : SignExtend((in[2] & field()) >> in[1] % 32, std::popcount(field()));
    case Op::kBfi: return (in[2] << in[1] % 32 & field()) | (in[3] & ~field());
    case Op::kMakeDouble: return in[0] | in[1] << 32;
    case Op::kBitcastI16toF16: case Op::kBitcastF16toI16: case Op::kBitcastI32toF32: case Op::kBitcastF32toI32:
    case Op::kBitcastI64toF64: case Op::kBitcastF64toI64: return in[0];
    case Op::kLegacyF16ToF32: return ir::NarrowFromDoubleBits(ir::WidenToDoubleBits(LowBits(in[0], 16), 16), 32);
    case Op::kBfrev: break;
    default: return std::nullopt;
  }
  // clang-format on
  uint64_t mirrored = 0;
  for (uint32_t bit = 0; bit < width; ++bit) mirrored |= (in[0] >> bit & 1) << (width - 1 - bit);
  return mirrored;
}

// Without dx.precise an operation is as free as a `fast` instruction, so a product with zero is zero.
Value WithoutZeroProduct(ir::Rewriter& rewriter, const InstView& call, Op op) {
  const ir::Module& module = rewriter.module();
  if (op != Op::kFMad && op != Op::kIMad && op != Op::kUMad) return {};
  const std::optional<uint32_t> precise = module.FindAttachmentKind(dxil::kPreciseKind);
  if (op == Op::kFMad && precise && ir::FindAttachment(rewriter.body().attachments(call.id()), *precise)) return {};
  const bool has_zero = module.IsZero(call.operand(1)) || module.IsZero(call.operand(2));
  return has_zero && call.operand_type(3) == call.type() ? call.operand(3) : Value();
}

}  // namespace

Value FoldDxilOperation(ir::Rewriter& rewriter, const InstView& call) {
  ir::Module& module = rewriter.module();
  const dxil::OpInfo* op = dxil::OpOf(call);
  const bool gives_number = module.types.IsInt(call.type()) || module.types.IsFloat(call.type());
  if (op == nullptr || op->attribute != dxil::OpAttribute::kReadNone || op->argument_count < 2 || !gives_number)
    return {};
  absl::InlinedVector<uint64_t, 8> bits;
  for (size_t index = 1; index < call.argument_count(); ++index) {
    const Value argument = call.operand(index);
    if (!module.Is(argument, ir::ConstantKind::kInt) && !module.Is(argument, ir::ConstantKind::kFloat))
      return WithoutZeroProduct(rewriter, call, op->op);
    bits.push_back(module.constants[argument].bits);
  }
  const uint32_t width = module.types.width(call.operand_type(1));
  if (const std::optional<uint64_t> result = FoldBits(op->op, bits, width))
    return module.FromWords(call.type(), {*result});
  if (!module.types.IsFloat(call.operand_type(1))) return {};

  Reals reals(width);
  absl::InlinedVector<double, 8> numbers;
  for (const uint64_t pattern : bits) numbers.push_back(reals.Of(pattern));
  if (call.type() == ir::kI1 && op->op >= Op::kIsNaN && op->op <= Op::kIsFinite) {
    const double x = numbers[0];
    return module.Bool(op->op == Op::kIsNaN ? std::isnan(x) : op->op == Op::kIsInf ? std::isinf(x) : std::isfinite(x));
  }
  const std::optional<double> exact =
      call.type() == call.operand_type(1) ? FoldReal(op->op, numbers, reals) : std::nullopt;
  if (!exact) return {};
  // Hosts differ in the NaNs that they make.
  const double result = std::isnan(*exact) ? std::numeric_limits<double>::quiet_NaN() : reals.Step(*exact);
  return reals.met_denormal() ? Value() : module.Float(call.type(), result);
}

}  // namespace dxilkit::passes
