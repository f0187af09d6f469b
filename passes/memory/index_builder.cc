#include "passes/memory/index_builder.h"

#include <algorithm>
#include <bit>

#include "ir/typing.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

constexpr uint32_t kIndexBits = 32;
// How much wide arithmetic is redone in 32 bits for one index.
constexpr int kMaxNarrowingDepth = 4;

// The low bits of the result depend only on the low bits of the operands.
bool CommutesWithTruncation(const ir::InstView& inst) {
  if (inst.opcode() == Opcode::kShl) return inst.ConstantOperand(1).value_or(kIndexBits) < kIndexBits;
  return ir::IsAddSubOrMul(inst.opcode()) || ir::IsBitwise(inst.opcode());
}

}  // namespace

Value IndexBuilder::Shared(const ir::Inst& inst, absl::Span<const Value> operands) {
  if (builder_.block() != block_) {
    emitted_ = {};
    block_ = builder_.block();
  }
  Hasher hasher;
  hasher.Add(inst.opcode, inst.extra);
  for (const Value operand : operands) hasher.Add(operand.raw());
  const ir::Function& body = builder_.body();
  const auto next = static_cast<uint32_t>(body.inst_id_count());
  const uint32_t index = emitted_.FindOrInsert(hasher.Finish(), next, [&](uint32_t candidate) {
    const ir::Inst& other = body[ir::InstId(candidate)];
    return other.opcode == inst.opcode && other.type == inst.type && other.extra == inst.extra &&
           body.OperandSpan(other) == operands;
  });
  return index == next ? builder_.Emit(inst, operands) : Value(ir::InstId(index));
}

Value IndexBuilder::Binary(Opcode opcode, Value left, Value right) {
  const ir::Inst inst{.opcode = opcode, .type = ir::kI32};
  const Value simpler = math_.Simplify(inst, {left, right});
  return simpler ? simpler : Shared(inst, {left, right});
}

Value IndexBuilder::Narrow(Value index) { return Narrow(index, kMaxNarrowingDepth); }

Value IndexBuilder::Narrow(Value index, int depth) {
  const uint32_t width = builder_.types().width(builder_.TypeOf(index));
  if (width == kIndexBits) return index;
  const Opcode resize = width < kIndexBits ? Opcode::kSExt : Opcode::kTrunc;
  if (index.is_constant()) return math_.Cast(resize, index, ir::kI32);
  if (width > kIndexBits && depth > 0 && index.is_inst()) {
    const ir::InstView inst(builder_.module(), builder_.function(), index.inst());
    if (inst.opcode() == Opcode::kZExt && builder_.types().width(inst.operand_type(0)) < kIndexBits) {
      return Shared({.opcode = Opcode::kZExt, .type = ir::kI32}, {inst.operand(0)});
    }
    if (inst.opcode() == Opcode::kZExt || inst.opcode() == Opcode::kSExt) return Narrow(inst.operand(0), depth - 1);
    if (CommutesWithTruncation(inst)) {
      const Value left = Narrow(inst.operand(0), depth - 1);
      return Binary(inst.opcode(), left, Narrow(inst.operand(1), depth - 1));
    }
  }
  return Shared({.opcode = resize, .type = ir::kI32}, {index});
}

Value IndexBuilder::Sum(const Offset& offset) {
  if (offset.is_constant()) return Constant(static_cast<uint64_t>(offset.constant));
  Value sum;
  for (const Term& term : offset.terms) {
    const Value product = Scaled(Narrow(term.value), static_cast<uint32_t>(term.scale));
    sum = sum ? Binary(Opcode::kAdd, sum, product) : product;
  }
  return offset.constant == 0 ? sum : Binary(Opcode::kAdd, sum, static_cast<uint64_t>(offset.constant));
}

Value IndexBuilder::Scaled(Value index, uint32_t scale) {
  if (scale == 1) return index;
  return std::has_single_bit(scale) ? Binary(Opcode::kShl, index, static_cast<uint64_t>(std::countr_zero(scale)))
                                    : Binary(Opcode::kMul, index, scale);
}

Value IndexBuilder::Quotient(Offset offset, uint64_t unit) {
  Offset units = offset.TakeMultiplesOf(unit);
  if (!offset.is_constant()) {
    if (offset.VariableAlignment() >= unit) offset.constant = 0;
    units.Add(Term{.value = Binary(Opcode::kAShr, Sum(offset), static_cast<uint64_t>(std::countr_zero(unit)))});
  }
  return Sum(units);
}

Value IndexBuilder::Remainder(Offset offset, uint64_t unit) {
  offset.TakeMultiplesOf(unit);
  if (offset.VariableAlignment() >= unit) return Constant(static_cast<uint64_t>(offset.constant));
  return Binary(Opcode::kAnd, Sum(offset), unit - 1);
}

Value IndexBuilder::Gep(TypeId source_element, Value pointer, absl::Span<const Value> indices, uint32_t flags) {
  ir::Values operands(indices.size() + 1, pointer);
  std::ranges::copy(indices, operands.begin() + 1);
  const TypeId type =
      ir::GepType(builder_.module(), source_element, operands, [&](Value value) { return builder_.TypeOf(value); });
  const ir::Inst inst{.opcode = Opcode::kGep, .flags = flags, .type = type, .extra = source_element.index()};
  const bool is_constant =
      std::all_of(operands.begin(), operands.end(), [](Value value) { return value.is_constant_or_global(); });
  return is_constant ? builder_.module().Expression(inst, operands) : Shared(inst, operands);
}

Value IndexBuilder::CastPointer(Value pointer, TypeId type) {
  const TypeId from = builder_.TypeOf(pointer);
  if (from == type) return pointer;
  const bool same_space = builder_.types().address_space(from) == builder_.types().address_space(type);
  const ir::Inst inst{.opcode = same_space ? Opcode::kBitCast : Opcode::kAddrSpaceCast, .type = type};
  return pointer.is_local() ? Shared(inst, {pointer}) : builder_.module().Expression(inst, {pointer});
}

Value IndexBuilder::PointTo(Value pointer, TypeId pointee) {
  ir::TypePool& types = builder_.types();
  const TypeId type = builder_.TypeOf(pointer);
  if (!types.pointee(type) || !pointee) return pointer;
  return CastPointer(pointer, types.Pointer(pointee, types.address_space(type)));
}

Value IndexBuilder::Advance(Value pointer, const Offset& offset, TypeId pointee) {
  if (offset.is_zero()) return PointTo(pointer, pointee);
  if (byte_stride_ == 0) byte_stride_ = ir::DataLayout(builder_.module()).AllocSize(ir::kI8);
  const auto step = [&](Value count, uint64_t stride) {
    const TypeId element = stride == 1 ? ir::kI8 : builder_.types().Array(ir::kI8, stride);
    pointer = Gep(element, PointTo(pointer, element), {count}, 0);
  };
  const Offset bytes = Offset(offset).TakeMultiplesOf(byte_stride_);
  for (const Term& term : bytes.terms) {
    const Value index = Narrow(term.value);
    const auto scale = static_cast<uint32_t>(term.scale);
    const bool is_forward = term.scale > 0;
    step(is_forward ? index : Binary(Opcode::kSub, Constant(0), index), is_forward ? scale : 0 - scale);
  }
  if (bytes.constant != 0) step(Constant(static_cast<uint64_t>(bytes.constant)), 1);
  return PointTo(pointer, pointee);
}

}  // namespace dxilkit::passes
