#include "ir/interp/shader/op_kernels.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "ir/interp/shader/arithmetic_ops.h"

namespace dxilkit::interp {
namespace {

using dxil::Op;

constexpr uint32_t kOne = std::bit_cast<uint32_t>(1.0F);

// Orders the words of floats like their numbers, with -0 below +0.
int32_t Rank(uint32_t word) {
  const auto number = static_cast<int32_t>(word);
  return number ^ ((number >> (kWordBits - 1)) & INT32_MAX);
}

void AbsKernel(const Kernel&, const Columns& columns) {
  ForEachQuad(columns, [](auto in) { return in(0) & ~FloatWords::kSign; });
}

void SaturateKernel(const Kernel& kernel, const Columns& columns) {
  ForEachQuad(columns, [floats = kernel.floats](auto in) {
    const auto word = static_cast<int32_t>(floats.Flushed(in(0)));
    return FloatWords::IsNan(in(0)) ? 0 : static_cast<uint32_t>(std::clamp<int32_t>(word, 0, kOne));
  });
}

template <bool kIsMax>
void FloatExtremeKernel(const Kernel& kernel, const Columns& columns) {
  ForEachQuad(columns, [floats = kernel.floats](auto in) {
    const uint32_t left = floats.Flushed(in(0));
    const uint32_t right = floats.Flushed(in(1));
    const uint32_t of_numbers = (Rank(left) > Rank(right)) == kIsMax ? left : right;
    const uint32_t of_one = FloatWords::IsNan(right) ? FloatWords::kNan : right;
    return FloatWords::IsNan(left) ? of_one : FloatWords::IsNan(right) ? left : of_numbers;
  });
}

void FloatMadKernel(const Kernel& kernel, const Columns& columns) {
  ForEachQuad(columns, [floats = kernel.floats](auto in) {
    return floats.Out(floats.Kept(floats.In(in(0)) * floats.In(in(1))) + floats.In(in(2)));
  });
}

template <size_t kLength>
void DotKernel(const Kernel& kernel, const Columns& columns) {
  ForEachQuad(columns, [floats = kernel.floats](auto in) {
    const auto product = [&](size_t index) {
      return floats.Kept(floats.In(in(index)) * floats.In(in(index + kLength)));
    };
    float sum = product(0) + product(1);
    if constexpr (kLength > 2) sum = floats.Kept(sum) + product(2);
    if constexpr (kLength > 3) sum = floats.Kept(sum) + product(3);
    return floats.Out(sum);
  });
}

void FractionKernel(const Kernel& kernel, const Columns& columns) {
  ForEachQuad(columns, [floats = kernel.floats](auto in) {
    const float real = floats.In(in(0));
    const uint32_t word = floats.Out(real - std::floor(real));
    return word == kOne ? kOne - 1 : word;
  });
}

void FunctionKernel(const Kernel& kernel, const Columns& columns) {
  ForEachQuad(columns,
              [&](auto in) { return kernel.floats.Out(static_cast<float>(kernel.function(kernel.floats.In(in(0))))); });
}

template <typename Number, bool kIsMax>
void IntegerExtremeKernel(const Kernel&, const Columns& columns) {
  ForEachQuad(columns, [](auto in) {
    return (static_cast<Number>(in(0)) > static_cast<Number>(in(1))) == kIsMax ? in(0) : in(1);
  });
}

void IntegerMadKernel(const Kernel&, const Columns& columns) {
  ForEachQuad(columns, [](auto in) { return in(0) * in(1) + in(2); });
}

decltype(Kernel::run) OpKernelOf(Op op) {
  // clang-format off
  switch (op) {
    case Op::kFAbs: return AbsKernel;
    case Op::kSaturate: return SaturateKernel;
    case Op::kFMin: return FloatExtremeKernel<false>;
    case Op::kFMax: return FloatExtremeKernel<true>;
    case Op::kFMad: return FloatMadKernel;
    case Op::kDot2: return DotKernel<2>;
    case Op::kDot3: return DotKernel<3>;
    case Op::kDot4: return DotKernel<4>;
    case Op::kFrc: return FractionKernel;
    case Op::kIMin: return IntegerExtremeKernel<int32_t, false>;
    case Op::kIMax: return IntegerExtremeKernel<int32_t, true>;
    case Op::kUMin: return IntegerExtremeKernel<uint32_t, false>;
    case Op::kUMax: return IntegerExtremeKernel<uint32_t, true>;
    case Op::kIMad: case Op::kUMad: return IntegerMadKernel;
    default: return RealFunctionOf(op) != nullptr ? FunctionKernel : nullptr;
  }
  // clang-format on
}

}  // namespace

Kernel KernelOfOp(Op op, const Shape& result, const Rules& rules) {
  if (!rules.has_kernels || result.width != kWordBits) return {};
  return {.run = OpKernelOf(op), .floats = FloatWords(rules), .function = RealFunctionOf(op)};
}

}  // namespace dxilkit::interp
