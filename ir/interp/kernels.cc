#include "ir/interp/kernels.h"

#include <functional>
#include <limits>

#include "ir/interp/integer_ops.h"
#include "ir/interp/real_ops.h"

namespace dxilkit::interp {
namespace {

using ir::Opcode;
using ir::Predicate;
using KernelFunction = decltype(Kernel::run);

template <typename Binary>
void IntegerKernel(const Kernel& kernel, const Columns& columns) {
  ForEachQuad(columns, [mask = kernel.mask](auto in) { return Binary()(in(0), in(1)) & mask; });
}

template <Opcode kOpcode>
void ShiftKernel(const Kernel&, const Columns& columns) {
  ForEachQuad(columns, [](auto in) {
    const uint32_t places = in(1) % kWordBits;
    if (kOpcode == Opcode::kAShr) return static_cast<uint32_t>(static_cast<int32_t>(in(0)) >> places);
    return kOpcode == Opcode::kShl ? in(0) << places : in(0) >> places;
  });
}

// Lane by lane, for two operands of up to 64 bits.
template <typename Formula>
void ForEachPair(const Kernel& kernel, const Columns& columns, Formula formula) {
  for (size_t lane = columns.first; lane < columns.end; ++lane) {
    const auto bits = [&](const uint32_t* words) {
      return LowBits(words[lane] | uint64_t{words[lane + columns.plane_size]} << kWordBits, kernel.width);
    };
    const uint64_t result = formula(bits(columns.in[0]), bits(columns.in[1]));
    columns.out[lane] = static_cast<uint32_t>(result);
    if (kernel.planes != Planes::kLow)
      columns.out[lane + columns.plane_size] = static_cast<uint32_t>(result >> kWordBits);
  }
}

void AnyIntegerKernel(const Kernel& kernel, const Columns& columns) {
  ForEachPair(kernel, columns, [&](uint64_t left, uint64_t right) {
    return WrappingBinary(static_cast<Opcode>(kernel.code), left, right, kernel.width);
  });
}

// Halves and doubles, which keep their denormals.
void AnyRealKernel(const Kernel& kernel, const Columns& columns) {
  ForEachPair(kernel, columns, [&](uint64_t left, uint64_t right) {
    return FromReal(
        RealBinary(static_cast<Opcode>(kernel.code), ToReal(left, kernel.width), ToReal(right, kernel.width)),
        kernel.width);
  });
}

template <typename Binary>
void FloatKernel(const Kernel& kernel, const Columns& columns) {
  ForEachQuad(columns,
              [floats = kernel.floats](auto in) { return floats.Out(Binary()(floats.In(in(0)), floats.In(in(1)))); });
}

// `code` says, as a float predicate does, whether it holds for equal, greater, less and unordered operands.
uint32_t HoldsFor(uint32_t code, uint32_t is_equal, uint32_t is_greater, uint32_t is_less) {
  return (code & is_equal) | (code >> 1 & is_greater) | (code >> 2 & is_less) |
         (code >> 3 & ((is_equal | is_greater | is_less) ^ 1));
}

// Flipping the sign bits turns a signed comparison into an unsigned one.
void IntegerCompareKernel(const Kernel& kernel, const Columns& columns) {
  ForEachQuad(columns, [code = kernel.code, flip = kernel.terms[0], spare = kWordBits - kernel.width](auto in) {
    const auto left = static_cast<int32_t>(in(0) << spare ^ flip);
    const auto right = static_cast<int32_t>(in(1) << spare ^ flip);
    return HoldsFor(code, left == right, left > right, left < right);
  });
}

void FloatCompareKernel(const Kernel& kernel, const Columns& columns) {
  ForEachQuad(columns, [code = kernel.code, floats = kernel.floats](auto in) {
    const float left = floats.In(in(0));
    const float right = floats.In(in(1));
    return HoldsFor(code, left == right, left > right, left < right);
  });
}

void SelectKernel(const Kernel& kernel, const Columns& columns) {
  Columns plane = columns;
  for (int count = static_cast<int>(kernel.planes); count > 0; --count) {
    ForEachQuad(plane, [](auto in) { return in(2) ^ ((in(1) ^ in(2)) & (0 - in(0))); });
    if (count == 1) break;
    plane.in[1] += columns.plane_size;
    plane.in[2] += columns.plane_size;
    plane.out += columns.plane_size;
  }
}

void TruncateKernel(const Kernel& kernel, const Columns& columns) {
  ForEachQuad(columns, [mask = kernel.mask](auto in) { return in(0) & mask; });
}

void SignExtendKernel(const Kernel& kernel, const Columns& columns) {
  ForEachQuad(columns, [mask = kernel.mask, spare = kWordBits - kernel.width](auto in) {
    return static_cast<uint32_t>(static_cast<int32_t>(in(0) << spare) >> spare) & mask;
  });
}

template <typename Number>
void ToFloatKernel(const Kernel&, const Columns& columns) {
  ForEachQuad(columns, [](auto in) { return std::bit_cast<uint32_t>(static_cast<float>(static_cast<Number>(in(0)))); });
}

template <typename Number>
void FromFloatKernel(const Kernel&, const Columns& columns) {
  ForEachQuad(columns, [](auto in) {
    const double real = FloatWords::IsNan(in(0)) ? 0 : std::bit_cast<float>(in(0));
    return static_cast<uint32_t>(static_cast<Number>(
        std::clamp<double>(real, std::numeric_limits<Number>::min(), std::numeric_limits<Number>::max())));
  });
}

template <size_t kIndices>
void GepKernel(const Kernel& kernel, const Columns& columns) {
  ForEachQuad(columns, [terms = kernel.terms](auto in) {
    return in(0) + terms[0] + in(1) * terms[1] + (kIndices == 2 ? in(kIndices)*terms[2] : 0);
  });
  std::fill(columns.out + columns.plane_size + columns.first, columns.out + columns.plane_size + columns.end, 0);
  const uint32_t* objects = columns.in[0] + 2 * columns.plane_size;
  std::copy(objects + columns.first, objects + columns.end, columns.out + 2 * columns.plane_size + columns.first);
}

KernelFunction IntegerKernelOf(Opcode opcode, uint32_t width) {
  if (width > kWordBits) return AnyIntegerKernel;
  // clang-format off
  switch (opcode) {
    case Opcode::kAdd: return IntegerKernel<std::plus<>>;
    case Opcode::kSub: return IntegerKernel<std::minus<>>;
    case Opcode::kMul: return IntegerKernel<std::multiplies<>>;
    case Opcode::kAnd: return IntegerKernel<std::bit_and<>>;
    case Opcode::kOr: return IntegerKernel<std::bit_or<>>;
    case Opcode::kXor: return IntegerKernel<std::bit_xor<>>;
    case Opcode::kShl: return width == kWordBits ? ShiftKernel<Opcode::kShl> : AnyIntegerKernel;
    case Opcode::kLShr: return width == kWordBits ? ShiftKernel<Opcode::kLShr> : AnyIntegerKernel;
    case Opcode::kAShr: return width == kWordBits ? ShiftKernel<Opcode::kAShr> : AnyIntegerKernel;
    default: return AnyIntegerKernel;
  }
  // clang-format on
}

// Of an operation whose operands and result have at most a word each.
KernelFunction WordKernelOf(Opcode opcode, uint32_t from, uint32_t to) {
  const bool are_words = from == kWordBits && to == kWordBits;
  // clang-format off
  switch (opcode) {
    case Opcode::kFAdd: return FloatKernel<std::plus<>>;
    case Opcode::kFSub: return FloatKernel<std::minus<>>;
    case Opcode::kFMul: return FloatKernel<std::multiplies<>>;
    case Opcode::kFDiv: return FloatKernel<std::divides<>>;
    case Opcode::kICmp: return IntegerCompareKernel;
    case Opcode::kFCmp: return from == kWordBits ? FloatCompareKernel : nullptr;
    case Opcode::kTrunc: case Opcode::kZExt: return TruncateKernel;
    case Opcode::kSExt: return SignExtendKernel;
    case Opcode::kUIToFP: return to == kWordBits ? ToFloatKernel<uint32_t> : nullptr;
    case Opcode::kSIToFP: return are_words ? ToFloatKernel<int32_t> : nullptr;
    case Opcode::kFPToUI: return are_words ? FromFloatKernel<uint32_t> : nullptr;
    case Opcode::kFPToSI: return are_words ? FromFloatKernel<int32_t> : nullptr;
    default: return nullptr;
  }
  // clang-format on
}

// DXIL's arrays are flat, so its GEPs have one or two indices.
Kernel GepKernelOf(const Operation& gep, const Shapes& shapes) {
  const size_t indices = gep.operands.size() - 1;
  const auto is_word = [](const Operand& operand) { return operand.width() == kWordBits && !operand.shape->is_vector; };
  if (indices < 1 || indices > 2 || !std::all_of(gep.operands.begin(), gep.operands.end(), is_word)) return {};
  const ir::TypeId type = gep.inst.element_type();
  Kernel kernel{.run = indices == 1 ? GepKernel<1> : GepKernel<2>, .planes = Planes::kAll};
  kernel.terms[1] = static_cast<uint32_t>(shapes.layout().AllocSize(type));
  if (indices == 1) return kernel;
  const bool is_field = shapes.types().IsStruct(type);
  if (is_field && gep[2].cells == nullptr) return {};
  kernel.terms[is_field ? 0 : 2] = static_cast<uint32_t>(shapes.layout().OffsetOf(type, is_field ? gep[2].bits() : 1));
  return kernel;
}

}  // namespace

Kernel KernelOf(const Operation& operation, const Shapes& shapes, const Rules& rules) {
  const Opcode opcode = operation.inst.opcode;
  const uint32_t to = operation.result.width();
  if (operation.operands.empty() || to == 0 || to > kCellBits) return {};
  const uint32_t from = operation[0].width();
  if (opcode == Opcode::kGep) return GepKernelOf(operation, shapes);
  Kernel kernel{.planes = to > kWordBits ? Planes::kBits : Planes::kLow,
                .floats = FloatWords(rules),
                .code = opcode,
                .width = from,
                .mask = static_cast<uint32_t>(LowBits(UINT32_MAX, to))};
  if (opcode == Opcode::kSelect) {
    kernel.run = SelectKernel;
    kernel.planes = PlanesOf(*operation.result.shape);
  } else if (ir::IsIntBinary(opcode)) {
    kernel.run = IntegerKernelOf(opcode, to);
  } else if (ir::IsFloatBinary(opcode) && to != kWordBits) {
    kernel.run = AnyRealKernel;
  } else if (to <= kWordBits && (from <= kWordBits || (opcode == Opcode::kTrunc && from <= kCellBits))) {
    kernel.run = WordKernelOf(opcode, from, to);
  }
  if (opcode == Opcode::kFCmp) kernel.code = operation.inst.code;
  if (opcode == Opcode::kICmp) {
    const Predicate predicate = operation.inst.predicate();
    kernel.code = uint32_t{IntegerPredicateHolds(predicate, false, true)} |
                  uint32_t{IntegerPredicateHolds(predicate, false, false)} << 1 |
                  uint32_t{IntegerPredicateHolds(predicate, true, false)} << 2;
    kernel.terms[0] = ir::IsSigned(predicate) ? 0 : FloatWords::kSign;
  }
  return kernel;
}

}  // namespace dxilkit::interp
