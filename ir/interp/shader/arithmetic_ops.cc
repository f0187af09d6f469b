#include "ir/interp/shader/arithmetic_ops.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <optional>

#include "ir/interp/integer_ops.h"
#include "ir/interp/real_ops.h"

namespace dxilkit::interp {
namespace {

using dxil::Op;

constexpr uint32_t kBytesPerWord = 4;
constexpr uint64_t kNotFound = UINT32_MAX;

// The arguments in one lane.
class Arguments {
 public:
  Arguments(const Operation& call, uint32_t lane, const Rules& rules) : call_(call), lane_(lane), rules_(rules) {}
  uint64_t operator[](size_t index) const { return call_[index].lane(lane_)->bits; }
  int64_t Signed(size_t index) const { return SignExtend((*this)[index], call_[index].width()); }
  double Real(size_t index) const { return ToReal((*this)[index], call_[index].width(), rules_); }
  int64_t ByteOf(size_t index, uint32_t byte, bool is_signed) const {
    const uint64_t bits = LowBits((*this)[index] >> byte * kByteBits, kByteBits);
    return is_signed ? SignExtend(bits, kByteBits) : static_cast<int64_t>(bits);
  }
  size_t size() const { return call_.operands.size(); }
  uint32_t width() const { return call_[0].width(); }
  // For a step on the way to the result.
  double Round(double real) const { return Rounded(real, width(), rules_); }

 private:
  const Operation& call_;
  uint32_t lane_;
  const Rules& rules_;
};

// Of the arguments from `first` on, whose two halves are the vectors.
double Dot(const Arguments& in, size_t first, double sum) {
  const size_t length = (in.size() - first) / 2;
  for (size_t index = first; index < first + length; ++index) {
    sum = in.Round(sum + in.Round(in.Real(index) * in.Real(index + length)));
  }
  return sum;
}

// Never rounds up to 1.
double Fraction(double real, uint32_t width) {
  return MinNumber(ToReal(FromReal(1, width) - 1, width), real - std::floor(real)) + (real - real);
}

std::optional<double> RealResult(Op op, const Arguments& in) {
  if (const RealFunction function = RealFunctionOf(op)) return function(in.Real(0));
  // clang-format off
  switch (op) {
    case Op::kSaturate: return MinNumber(1, MaxNumber(0, in.Real(0)));
    case Op::kFrc: return Fraction(in.Real(0), in.width());
    case Op::kFMax: return MaxNumber(in.Real(0), in.Real(1));
    case Op::kFMin: return MinNumber(in.Real(0), in.Real(1));
    case Op::kFMad: return in.Round(in.Real(0) * in.Real(1)) + in.Real(2);
    case Op::kFma: return std::fma(in.Real(0), in.Real(1), in.Real(2));
    case Op::kDot2: case Op::kDot3: case Op::kDot4: return Dot(in, 0, -0.0);
    case Op::kDot2AddHalf: return Dot(in, 1, -0.0) + in.Real(0);
    case Op::kLegacyF16ToF32: return ToReal(LowBits(in[0], kHalfBits), kHalfBits);
    case Op::kLegacyDoubleToFloat: return in.Real(0);
    default: return std::nullopt;
  }
  // clang-format on
}

uint64_t ReverseBits(uint64_t bits, uint32_t width) {
  uint64_t reversed = 0;
  for (uint32_t bit = 0; bit < width; ++bit) reversed = reversed << 1 | (bits >> bit & 1);
  return reversed;
}

uint64_t FirstBitFromTop(uint64_t bits, uint32_t width) {
  return bits == 0 ? kNotFound : width - static_cast<uint32_t>(std::bit_width(bits));
}

uint64_t ExtractField(const Arguments& in, bool is_signed) {
  const auto offset = static_cast<uint32_t>(in[1] % kWordBits);
  const uint32_t width = std::min(static_cast<uint32_t>(in[0] % kWordBits), kWordBits - offset);
  const uint64_t field = LowBits(in[2] >> offset, width);
  return is_signed && width != 0 ? static_cast<uint64_t>(SignExtend(field, width)) : field;
}

uint64_t InsertField(const Arguments& in) {
  const uint64_t offset = in[1] % kWordBits;
  const uint64_t mask = LowBits(UINT64_MAX, static_cast<uint32_t>(in[0] % kWordBits)) << offset;
  return (in[2] << offset & mask) | (in[3] & ~mask);
}

uint64_t MaskedDifferences(const Arguments& in) {
  uint64_t sum = in[2];
  for (uint32_t byte = 0; byte < kBytesPerWord; ++byte) {
    const int64_t reference = in.ByteOf(0, byte, false);
    if (reference != 0) sum += static_cast<uint64_t>(std::abs(reference - in.ByteOf(1, byte, false)));
  }
  return std::min<uint64_t>(sum, UINT32_MAX);
}

uint64_t PackedDot(const Arguments& in, bool is_signed) {
  uint64_t sum = in[0];
  for (uint32_t byte = 0; byte < kBytesPerWord; ++byte) {
    sum += static_cast<uint64_t>(in.ByteOf(1, byte, is_signed) * in.ByteOf(2, byte, is_signed));
  }
  return sum;
}

uint64_t Pack(const Arguments& in) {
  const auto mode = static_cast<dxil::PackMode>(in[0]);
  uint64_t packed = 0;
  for (uint32_t byte = 0; byte < kBytesPerWord; ++byte) {
    int64_t number = in.Signed(1 + byte);
    if (mode == dxil::PackMode::kUClamp) number = std::clamp<int64_t>(number, 0, UINT8_MAX);
    if (mode == dxil::PackMode::kSClamp) number = std::clamp<int64_t>(number, INT8_MIN, INT8_MAX);
    packed |= LowBits(static_cast<uint64_t>(number), kByteBits) << byte * kByteBits;
  }
  return packed;
}

bool IsNormal(uint64_t bits, uint32_t width) { return std::isnormal(ToReal(bits, width)) && !IsDenormal(bits, width); }

// The caller cuts it to the result's width.
std::optional<uint64_t> BitsResult(Op op, const Arguments& in) {
  // clang-format off
  switch (op) {
    case Op::kFAbs: return in[0] & ~SignBit(in.width());
    case Op::kIsNaN: return std::isnan(in.Real(0));
    case Op::kIsInf: return std::isinf(in.Real(0));
    case Op::kIsFinite: return std::isfinite(in.Real(0));
    case Op::kIsNormal: return IsNormal(in[0], in.width());
    case Op::kBfrev: return ReverseBits(in[0], in.width());
    case Op::kCountbits: return std::popcount(in[0]);
    case Op::kFirstbitLo: return in[0] == 0 ? kNotFound : std::countr_zero(in[0]);
    case Op::kFirstbitHi: return FirstBitFromTop(in[0], in.width());
    case Op::kFirstbitSHi: return FirstBitFromTop(in.Signed(0) < 0 ? LowBits(~in[0], in.width()) : in[0], in.width());
    case Op::kIMax: return MinOrMax(in[0], in[1], in.width(), true, true);
    case Op::kIMin: return MinOrMax(in[0], in[1], in.width(), false, true);
    case Op::kUMax: return std::max(in[0], in[1]);
    case Op::kUMin: return std::min(in[0], in[1]);
    case Op::kIMad: case Op::kUMad: return in[0] * in[1] + in[2];
    case Op::kMsad: return MaskedDifferences(in);
    case Op::kIbfe: case Op::kUbfe: return ExtractField(in, op == Op::kIbfe);
    case Op::kBfi: return InsertField(in);
    case Op::kMakeDouble: return in[1] << kWordBits | in[0];
    case Op::kBitcastI16toF16: case Op::kBitcastF16toI16: case Op::kBitcastI32toF32:
    case Op::kBitcastF32toI32: case Op::kBitcastI64toF64: case Op::kBitcastF64toI64: return in[0];
    case Op::kLegacyF32ToF16: return TruncateToHalf(in.Real(0));
    case Op::kLegacyDoubleToSInt32: return SaturateToInteger(in.Real(0), kWordBits, true).low_word();
    case Op::kLegacyDoubleToUInt32: return SaturateToInteger(in.Real(0), kWordBits, false).low_word();
    case Op::kDot4AddI8Packed: case Op::kDot4AddU8Packed: return PackedDot(in, op == Op::kDot4AddI8Packed);
    case Op::kPack4x8: return Pack(in);
    case Op::kCheckAccessFullyMapped: return in[0] != 0;
    case Op::kIsDebuggingEnabled: return 0;
    default: return std::nullopt;
  }
  // clang-format on
}

using Fields = std::array<uint64_t, 4>;

Fields HighAndLow(uint64_t bits) { return {bits >> kWordBits, LowBits(bits, kWordBits)}; }

Fields Unpack(const Arguments& in, uint32_t width) {
  const bool is_signed = static_cast<dxil::UnpackMode>(in[0]) == dxil::UnpackMode::kSigned;
  Fields fields{};
  for (uint32_t byte = 0; byte < kBytesPerWord; ++byte) {
    fields[byte] = LowBits(static_cast<uint64_t>(in.ByteOf(1, byte, is_signed)), width);
  }
  return fields;
}

std::optional<Fields> StructResult(Op op, const Arguments& in, uint32_t field_width) {
  // clang-format off
  switch (op) {
    case Op::kIMul: return HighAndLow(static_cast<uint64_t>(in.Signed(0) * in.Signed(1)));
    case Op::kUMul: return HighAndLow(in[0] * in[1]);
    case Op::kUDiv: return in[1] == 0 ? Fields{UINT32_MAX, UINT32_MAX} : Fields{in[0] / in[1], in[0] % in[1]};
    case Op::kUAddc: return Fields{LowBits(in[0] + in[1], kWordBits), (in[0] + in[1]) >> kWordBits};
    case Op::kUSubb: return Fields{LowBits(in[0] - in[1], kWordBits), in[0] < in[1] ? 1U : 0U};
    case Op::kSplitDouble: return Fields{LowBits(in[0], kWordBits), in[0] >> kWordBits};
    case Op::kUnpack4x8: return Unpack(in, field_width);
    default: return std::nullopt;
  }
  // clang-format on
}

bool EvaluateStruct(Op op, const Operation& call, absl::Span<const CellPlace> places, const Rules& rules) {
  const std::optional<Fields> fields = StructResult(op, Arguments(call, 0, rules), places[0].width);
  if (!fields) return false;
  for (size_t index = 0; index < places.size(); ++index) {
    Cell& cell = call.result.cells[index];
    if (!SpreadUndefined(call.operands, 0, &cell, places[index].width)) cell = {.bits = (*fields)[index]};
  }
  return true;
}

void Reduce(Op op, const Operation& call, const Rules& rules) {
  const uint32_t width = call.result.width();
  uint64_t total = op == Op::kVectorReduceAnd ? UINT64_MAX : 0;
  for (uint32_t lane = 0; lane < call[0].lanes(); ++lane) {
    if (SpreadUndefined(call.operands, lane, call.result.cells, width)) return;
    const Arguments in(call, lane, rules);
    if (op == Op::kFDot) {
      total = FromReal(Dot(in, 0, lane == 0 ? -0.0 : ToReal(total, width)), width, rules);
    } else {
      total = op == Op::kVectorReduceAnd ? total & in[0] : total | in[0];
    }
  }
  *call.result.cells = {.bits = total};
}

}  // namespace

RealFunction RealFunctionOf(Op op) {
  // clang-format off
  switch (op) {
    case Op::kCos: return [](double x) { return std::cos(x); };
    case Op::kSin: return [](double x) { return std::sin(x); };
    case Op::kTan: return [](double x) { return std::tan(x); };
    case Op::kAcos: return [](double x) { return std::acos(x); };
    case Op::kAsin: return [](double x) { return std::asin(x); };
    case Op::kAtan: return [](double x) { return std::atan(x); };
    case Op::kHcos: return [](double x) { return std::cosh(x); };
    case Op::kHsin: return [](double x) { return std::sinh(x); };
    case Op::kHtan: return [](double x) { return std::tanh(x); };
    case Op::kExp: return [](double x) { return std::exp2(x); };
    case Op::kLog: return [](double x) { return std::log2(x); };
    case Op::kSqrt: return [](double x) { return std::sqrt(x); };
    case Op::kRsqrt: return [](double x) { return 1 / std::sqrt(x); };
    case Op::kRound_ni: return [](double x) { return std::floor(x); };
    case Op::kRound_pi: return [](double x) { return std::ceil(x); };
    case Op::kRound_z: return [](double x) { return std::trunc(x); };
    case Op::kRound_ne: return RoundToEven;
    default: return nullptr;
  }
  // clang-format on
}

bool EvaluateArithmeticOp(Op op, const Operation& call, Shapes& shapes, const Rules& rules) {
  const uint32_t width = call.result.width();
  if (op == Op::kFDot || op == Op::kVectorReduceAnd || op == Op::kVectorReduceOr) {
    Reduce(op, call, rules);
    return true;
  }
  if (call.result.shape->cells == 0) return op == Op::kExperimentalNop || op == Op::kDebugBreak;
  if (width == 0) return EvaluateStruct(op, call, shapes.PlacesOf(call.result.shape->type), rules);
  for (uint32_t lane = 0; lane < call.result.lanes(); ++lane) {
    const Arguments in(call, lane, rules);
    const std::optional<double> real = RealResult(op, in);
    const std::optional<uint64_t> bits = real ? FromReal(*real, width, rules) : BitsResult(op, in);
    if (!bits) return false;
    Cell* result = call.result.lane(lane);
    if (!SpreadUndefined(call.operands, lane, result, width)) *result = {.bits = LowBits(*bits, width)};
  }
  return true;
}

}  // namespace dxilkit::interp
