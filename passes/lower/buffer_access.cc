#include "passes/lower/buffer_access.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "ir/diagnostic.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/ops/operands.h"
#include "ir/support/bits.h"
#include "ir/support/status.h"
#include "passes/lower/bindings.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

using dxil::BufferCall;
using dxil::Op;
using dxil::ResourceKind;

constexpr uint64_t kAllComponents = 0xF;

}  // namespace

BufferAccess::BufferAccess(OpBuilder& ops, const ir::DataLayout& layout, const Pieces& pieces, BufferPlace place)
    : ops_(ops),
      builder_(ops.builder()),
      types_(builder_.types()),
      layout_(layout),
      pieces_(pieces),
      indices_(builder_),
      place_(std::move(place)) {}

Value BufferAccess::Load(TypeId type) {
  if (kind() == ResourceKind::kTypedBuffer) LoadComponents();
  return pieces_.Load(builder_, {type}, NeverWhole,
                      [&](Piece piece) { return LoadScalar(piece.type, place_.offset.Plus(piece.offset)); });
}

void BufferAccess::Store(Value value) {
  if (place_.resource->resource_class != dxil::ResourceClass::kUAV) {
    ops_.Fail(fmt::format("{} cannot be written", dxil::Describe(*place_.resource)));
    return;
  }
  // Where the whole element is written, the load is left unused.
  if (kind() == ResourceKind::kTypedBuffer) LoadComponents();
  pieces_.Store(builder_, {ops_.TypeOf(value)}, value, NeverWhole,
                [&](Piece piece, Value part) { StoreScalar(part, place_.offset.Plus(piece.offset)); });
  if (kind() == ResourceKind::kTypedBuffer) StoreComponents();
}

Value BufferAccess::WasFullyMapped() {
  Value all = ops_.module().Bool(true);
  for (const Value load : loads_) {
    const Value is_mapped = ops_.Op(Op::kCheckAccessFullyMapped, {ops_.Field(load, BufferCall::kComponents, ir::kI32)});
    all = builder_.Binary(Opcode::kAnd, all, is_mapped);
  }
  return all;
}

// HLSL has no bytes, so those in a struct are clang's padding. A copy of the struct need not take them along.
bool BufferAccess::IsPadding(TypeId scalar, const Offset& offset) const {
  if (types_.kind(scalar) == ir::TypeKind::kTarget) return true;
  if (kind() != ResourceKind::kStructuredBuffer || !types_.IsAggregate(place_.element)) return false;
  if (!offset.is_constant() && scalar != ir::kI8) return false;
  for (uint64_t byte = 0; byte < layout_.StoreSize(scalar); ++byte) {
    const auto declared = layout_.ScalarAt(place_.element, static_cast<uint32_t>(offset.constant) + byte);
    if (!declared || declared->type != ir::kI8) return false;
  }
  return true;
}

bool BufferAccess::ExpectNumber(TypeId type) {
  if (types_.IsInt(type) || types_.IsFloat(type)) return true;
  ops_.Fail(fmt::format("a buffer cannot hold {}", ir::DescribeType(ops_.module(), type)));
  return false;
}

TypeId BufferAccess::UnitFor(TypeId scalar, const Offset& offset) const {
  if (kind() == ResourceKind::kTypedBuffer) return ComponentType();
  const uint32_t width = types_.width(scalar);
  if (place_.layout != nullptr && ops_.target().native_16bit && width > 16) {
    // The halves of a word may part.
    const auto declared = layout_.ScalarAt(place_.element, static_cast<uint32_t>(offset.constant));
    if (!declared || layout_.StoreSize(declared->type) < kWordBytes) return ir::kI16;
  }
  if (width == 32 || (width == 16 && ops_.target().native_16bit)) return scalar;
  if (ops_.target().native_16bit && width % 16 == 0 && (width % 32 != 0 || offset.Alignment() < kWordBytes))
    return ir::kI16;
  if (width != 64 || (kind() != ResourceKind::kCBuffer && !ops_.target().AtLeast(6, 3))) return ir::kI32;
  // clang also copies pairs of words as one i64, which must not ask for 64-bit integers.
  const auto declared = layout_.ScalarAt(place_.element, static_cast<uint32_t>(offset.constant));
  return declared && declared->type == scalar && declared->offset_inside == 0 ? scalar : ir::kI32;
}

std::pair<Offset, Value> BufferAccess::Enclosing(TypeId unit, const Offset& offset) {
  const uint64_t size = layout_.StoreSize(unit);
  Offset start;
  const Value units = indices_.Quotient(offset, size);
  if (const std::optional<uint64_t> count = ops_.module().AsUnsigned(units)) {
    start.Add(*count * size);
  } else {
    start.Add(Term{.value = units, .scale = static_cast<int32_t>(size)});
  }
  const Value shift = indices_.Binary(Opcode::kMul, indices_.Remainder(offset, size), kByteBits);
  return {start, ops_.Reinterpret(shift, ops_.module().types.Int(types_.width(unit)))};
}

Value BufferAccess::LoadScalar(TypeId type, const Offset& offset) {
  if (IsPadding(type, offset) || !ExpectNumber(type)) return ops_.module().Undef(type);
  const TypeId unit = UnitFor(type, offset);
  const uint32_t unit_width = types_.width(unit);
  const TypeId unit_bits = ops_.module().types.Int(unit_width);
  const uint32_t width = types_.width(type);
  if (width == unit_width) return ops_.Reinterpret(LoadUnit(unit, offset), type);
  if (width < unit_width) {
    const auto [start, shift] = Enclosing(unit, offset);
    const Value bits = ops_.Reinterpret(LoadUnit(unit, start), unit_bits);
    return ops_.Reinterpret(ops_.Binary(Opcode::kLShr, bits, shift), type);
  }
  Values parts;
  for (uint32_t done = 0; done < width; done += unit_width) {
    parts.push_back(ops_.Reinterpret(LoadUnit(unit, offset.Plus(done / kByteBits)), unit_bits));
  }
  if (type == ir::kDouble && unit_bits == ir::kI32) return ops_.Op(Op::kMakeDouble, parts);
  // As a vector, so that taking it apart again leaves no wide integer behind.
  Value vector = ops_.module().Undef(ops_.module().types.Vector(unit_bits, parts.size()));
  for (size_t index = 0; index < parts.size(); ++index)
    vector = builder_.InsertElement(vector, parts[index], ops_.Int32(index));
  const TypeId joined = ops_.module().types.Int(static_cast<uint32_t>(parts.size()) * unit_width);
  return ops_.Reinterpret(builder_.Cast(Opcode::kBitCast, vector, joined), type);
}

void BufferAccess::StoreScalar(Value value, const Offset& offset) {
  const TypeId type = ops_.TypeOf(value);
  if (IsPadding(type, offset) || !ExpectNumber(type)) return;
  const TypeId unit = UnitFor(type, offset);
  const uint32_t unit_width = types_.width(unit);
  const TypeId unit_bits = ops_.module().types.Int(unit_width);
  const auto width = static_cast<uint32_t>(RoundUp(types_.width(type), kByteBits));
  if (width == unit_width) return StoreUnit(ops_.Reinterpret(value, unit), offset);
  if (width < unit_width) {
    const auto [start, shift] = Enclosing(unit, offset);
    const Value mask = ops_.Binary(Opcode::kShl, ops_.module().Int(unit_bits, LowBits(UINT64_MAX, width)), shift);
    const Value others = ops_.Not(mask);
    const Value kept = builder_.Binary(Opcode::kAnd, ops_.Reinterpret(LoadUnit(unit, start), unit_bits), others);
    const Value placed = ops_.Binary(Opcode::kShl, ops_.Reinterpret(value, unit_bits), shift);
    return StoreUnit(ops_.Reinterpret(builder_.Binary(Opcode::kOr, kept, placed), unit), start);
  }
  const bool is_double = type == ir::kDouble && unit_bits == ir::kI32;
  const Value whole =
      is_double ? ops_.Op(Op::kSplitDouble, {value}) : ops_.Reinterpret(value, ops_.module().types.Int(width));
  for (uint32_t done = 0; done < width; done += unit_width) {
    const Value rest = is_double ? ops_.Field(whole, done / unit_width, ir::kI32) : ops_.LShr(whole, done);
    StoreScalar(ops_.Reinterpret(rest, ops_.module().types.Int(std::min(unit_width, width - done))),
                offset.Plus(done / kByteBits));
  }
}

// The constant is added last, which is the form that merge-buffer-accesses looks for.
std::array<Value, 2> BufferAccess::Coordinates(const Offset& offset) {
  Offset variable = offset;
  const auto constant = static_cast<uint32_t>(std::exchange(variable.constant, 0));
  const bool is_raw = kind() == ResourceKind::kRawBuffer;
  if (is_raw) variable.Add(Term{.value = place_.index});
  const Value bytes = indices_.Binary(Opcode::kAdd, indices_.Sum(variable), constant);
  if (is_raw) return {bytes, ops_.module().Undef(ir::kI32)};
  return {place_.index, bytes};
}

Value BufferAccess::Choose(Value index, absl::Span<const Value> choices) {
  if (const std::optional<uint64_t> known = ops_.module().AsUnsigned(index)) return choices[*known % choices.size()];
  Value chosen = choices[0];
  for (size_t other = 1; other < choices.size(); ++other) {
    chosen = ops_.Select(ops_.Compare(ir::Predicate::kEq, index, ops_.Int32(other)), choices[other], chosen);
  }
  return chosen;
}

Value BufferAccess::LoadFromRow(TypeId unit, const Offset& offset) {
  const uint64_t size = layout_.StoreSize(unit);
  const Value row =
      ops_.Op(Op::kCBufferLoadLegacy, {place_.handle, indices_.Quotient(offset, dxil::kCBufferRowBytes)}, unit);
  const Value column = indices_.Binary(Opcode::kLShr, indices_.Remainder(offset, dxil::kCBufferRowBytes),
                                       static_cast<uint64_t>(std::countr_zero(size)));
  if (const std::optional<uint64_t> known = ops_.module().AsUnsigned(column))
    return ops_.Field(row, static_cast<uint32_t>(*known), unit);
  Values columns;
  for (uint32_t index = 0; index < dxil::kCBufferRowBytes / size; ++index)
    columns.push_back(ops_.Field(row, index, unit));
  return Choose(column, columns);
}

std::optional<Offset> BufferAccess::Moved(const Offset& offset) {
  if (place_.layout == nullptr) return offset;
  const std::optional<BufferLayout::Place> place = place_.layout->Find(offset, place_.member);
  if (!place) ops_.Fail("cannot tell which member this offset is in, and Direct3D's layout differs from the IR's");
  return place && !place->is_padding ? std::optional(place->offset) : std::nullopt;
}

Value BufferAccess::LoadUnit(TypeId unit, const Offset& stated) {
  const std::optional<Offset> moved = Moved(stated);
  if (!moved) return ops_.module().Zero(unit);
  const Offset& offset = *moved;
  if (kind() == ResourceKind::kCBuffer) return LoadFromRow(unit, offset);
  if (kind() == ResourceKind::kTypedBuffer)
    return Choose(indices_.Quotient(offset, layout_.StoreSize(unit)), components_);
  const auto [first, second] = Coordinates(offset);
  const Value alignment = ops_.Int32(layout_.StoreSize(unit));
  loads_.push_back(ops_.target().AtLeast(6, 2)
                       ? ops_.Op(Op::kRawBufferLoad, {place_.handle, first, second, ops_.Int8(1), alignment}, unit)
                       : ops_.Op(Op::kBufferLoad, {place_.handle, first, second}, unit));
  return ops_.Field(loads_.back(), 0, unit);
}

void BufferAccess::StoreUnit(Value value, const Offset& stated) {
  const std::optional<Offset> moved = Moved(stated);
  if (!moved) return;
  const Offset& offset = *moved;
  const TypeId unit = ops_.TypeOf(value);
  if (kind() == ResourceKind::kTypedBuffer) {
    const Value index = indices_.Quotient(offset, layout_.StoreSize(unit));
    const std::optional<uint64_t> known = ops_.module().AsUnsigned(index);
    for (size_t other = 0; other < components_.size(); ++other) {
      if (!known)
        components_[other] =
            ops_.Select(ops_.Compare(ir::Predicate::kEq, index, ops_.Int32(other)), value, components_[other]);
      if (known == other) components_[other] = value;
    }
    return;
  }
  const auto [first, second] = Coordinates(offset);
  const Value none = ops_.module().Undef(unit);
  Values arguments{place_.handle, first, second, value, none, none, none, ops_.Int8(1)};
  const bool is_raw_form = ops_.target().AtLeast(6, 2);
  if (is_raw_form) arguments.push_back(ops_.Int32(layout_.StoreSize(unit)));
  ops_.Op(is_raw_form ? Op::kRawBufferStore : Op::kBufferStore, arguments);
}

TypeId BufferAccess::ComponentType() const {
  const TypeId scalar = types_.ScalarOf(place_.element);
  return layout_.StoreSize(scalar) > kWordBytes ? ir::kI32 : scalar;
}

void BufferAccess::LoadComponents() {
  const TypeId unit = ComponentType();
  const Value loaded = ops_.Op(Op::kBufferLoad, {place_.handle, place_.index, ops_.module().Undef(ir::kI32)}, unit);
  loads_.push_back(loaded);
  for (uint32_t index = 0; index < types_.BitsOf(place_.element) / types_.width(unit); ++index)
    components_.push_back(ops_.Field(loaded, index, unit));
}

// A typed store gives all four components, whatever the format has.
void BufferAccess::StoreComponents() {
  components_.resize(BufferCall::kComponents, Value(components_[0]));
  Values arguments{place_.handle, place_.index, ops_.module().Undef(ir::kI32)};
  arguments.insert(arguments.end(), components_.begin(), components_.end());
  arguments.push_back(ops_.Int8(kAllComponents));
  ops_.Op(Op::kBufferStore, arguments);
}

}  // namespace dxilkit::passes
