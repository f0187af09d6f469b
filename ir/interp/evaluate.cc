#include "ir/interp/evaluate.h"

#include <algorithm>

#include "ir/interp/integer.h"
#include "ir/interp/integer_ops.h"
#include "ir/interp/real_ops.h"

namespace dxilkit::interp {
namespace {

using ir::Opcode;

void Copy(const Operand& from, const Operand& to) { std::copy_n(from.cells, from.shape->cells, to.cells); }

// The bits that cell `index` of a number or vector holds.
uint32_t WidthOfCell(const Shape& shape, uint64_t index) {
  return std::min(shape.width - static_cast<uint32_t>(index % shape.cells_per_lane) * kCellBits, kCellBits);
}

void BitCast(const Operand& from, const Operand& to) {
  if (from.width() == to.width()) return Copy(from, to);
  uint64_t source = 0;
  uint32_t taken = 0;
  for (uint64_t target = 0; target < to.shape->cells; ++target) {
    Cell cell;
    const uint32_t width = WidthOfCell(*to.shape, target);
    for (uint32_t filled = 0; filled < width;) {
      const uint32_t available = WidthOfCell(*from.shape, source) - taken;
      const uint32_t count = std::min(available, width - filled);
      cell.bits |= LowBits(from.cells[source].bits >> taken, count) << filled;
      cell.undefined |= LowBits(from.cells[source].undefined >> taken, count) << filled;
      cell.is_poison |= from.cells[source].is_poison;
      filled += count;
      taken = count == available ? 0 : taken + count;
      if (taken == 0) ++source;
    }
    to.cells[target] = cell;
  }
}

Cell Choose(const Cell& condition, const Cell& if_true, const Cell& if_false) {
  if (condition.is_defined()) return condition.bits != 0 ? if_true : if_false;
  if (condition.is_poison || if_true.is_poison || if_false.is_poison) return Cell::Poison();
  const uint64_t undefined = if_true.undefined | if_false.undefined | (if_true.bits ^ if_false.bits);
  return {.bits = if_true.bits & ~undefined, .undefined = undefined, .object = if_true.object};
}

void Select(const Operation& operation) {
  for (uint64_t index = 0; index < operation.result.shape->cells; ++index) {
    const uint64_t lane = operation[0].shape->is_vector ? index / operation.result.shape->cells_per_lane : 0;
    operation.result.cells[index] =
        Choose(operation[0].cells[lane], operation[1].cells[index], operation[2].cells[index]);
  }
}

void Freeze(const Operation& operation, Shapes& shapes, const Rules& rules) {
  const absl::Span<const CellPlace> places = shapes.PlacesOf(operation.inst.type);
  for (size_t index = 0; index < places.size(); ++index) {
    const Cell cell =
        operation[0].cells[index].is_poison ? Cell::Undefined(places[index].width) : operation[0].cells[index];
    operation.result.cells[index] = {.bits = cell.bits | (cell.undefined & rules.frozen_bits), .object = cell.object};
  }
}

// The lane count if the index is out of range or not defined.
uint32_t LaneIndex(const Operand& index, const Operand& vector) {
  return index.is_defined() ? Integer::Read(index.cells, index.width()).AtMost(vector.lanes()) : vector.lanes();
}

void MakePoison(const Operand& result) { std::fill_n(result.cells, result.shape->cells, Cell::Poison()); }

void ExtractElement(const Operation& operation) {
  const uint32_t lane = LaneIndex(operation[1], operation[0]);
  if (lane == operation[0].lanes()) return MakePoison(operation.result);
  std::copy_n(operation[0].lane(lane), operation.result.shape->cells, operation.result.cells);
}

void InsertElement(const Operation& operation) {
  const uint32_t lane = LaneIndex(operation[2], operation[0]);
  if (lane == operation[0].lanes()) return MakePoison(operation.result);
  Copy(operation[0], operation.result);
  std::copy_n(operation[1].cells, operation[1].shape->cells, operation.result.lane(lane));
}

void ShuffleVector(const Operation& operation) {
  const uint32_t lanes = operation[0].lanes();
  const uint32_t cells = operation.result.shape->cells_per_lane;
  for (uint32_t lane = 0; lane < operation.result.lanes(); ++lane) {
    Cell* target = operation.result.lane(lane);
    if (SpreadUndefined(operation.operands.subspan(2), lane, target, operation.result.width())) continue;
    const uint64_t source = operation[2].cells[lane].bits;
    std::copy_n(operation[source < lanes ? 0 : 1].lane(static_cast<uint32_t>(source % lanes)), cells, target);
  }
}

void Gep(const Operation& operation, uint32_t lane, const Shapes& shapes) {
  Cell& result = *operation.result.lane(lane);
  if (SpreadUndefined(operation.operands, lane, &result, operation.result.width())) return;
  result = *operation[0].lane(lane);
  ir::TypeId type = operation.inst.element_type();
  for (size_t position = 1; position < operation.operands.size(); ++position) {
    const Operand& operand = operation[position];
    const auto index =
        static_cast<uint64_t>(SignExtend(operand.lane(lane)->bits, std::min(operand.width(), kCellBits)));
    if (position > 1 && shapes.types().IsStruct(type)) {
      result.bits += shapes.layout().OffsetOf(type, index);
      type = shapes.types().MemberAt(type, index);
    } else if (position > 1) {
      result.bits += index * shapes.layout().OffsetOf(type, 1);
      type = shapes.types().element(type);
    } else {
      result.bits += index * shapes.layout().AllocSize(type);
    }
  }
  result.bits = LowBits(result.bits, operation.result.width());
}

Fault EvaluateLane(const Operation& operation, uint32_t lane, const Shapes& shapes, const Rules& rules) {
  const Opcode opcode = operation.inst.opcode;
  if (ir::IsIntBinary(opcode)) return IntegerBinary(operation, lane, rules);
  switch (opcode) {
    case Opcode::kICmp:
      IntegerCompare(operation, lane);
      break;
    case Opcode::kGep:
      Gep(operation, lane, shapes);
      break;
    case Opcode::kTrunc:
    case Opcode::kZExt:
    case Opcode::kSExt:
    case Opcode::kPtrToInt:
    case Opcode::kIntToPtr:
      IntegerResize(operation, lane);
      break;
    default:
      RealOperation(operation, lane, rules);
  }
  return nullptr;
}

}  // namespace

Fault Evaluate(const Operation& operation, const ir::Module& module, Shapes& shapes, const Rules& rules) {
  const auto member = [&] {
    return shapes.CellOfMember(operation[0].shape->type, module.IndicesOf(operation.inst.extra));
  };
  switch (operation.inst.opcode) {
    case Opcode::kBitCast:
    case Opcode::kAddrSpaceCast:
      BitCast(operation[0], operation.result);
      break;
    case Opcode::kSelect:
      Select(operation);
      break;
    case Opcode::kFreeze:
      Freeze(operation, shapes, rules);
      break;
    case Opcode::kExtractElement:
      ExtractElement(operation);
      break;
    case Opcode::kInsertElement:
      InsertElement(operation);
      break;
    case Opcode::kShuffleVector:
      ShuffleVector(operation);
      break;
    case Opcode::kExtractValue:
      std::copy_n(operation[0].cells + member(), operation.result.shape->cells, operation.result.cells);
      break;
    case Opcode::kInsertValue:
      Copy(operation[0], operation.result);
      std::copy_n(operation[1].cells, operation[1].shape->cells, operation.result.cells + member());
      break;
    default:
      for (uint32_t lane = 0; lane < operation.result.lanes(); ++lane) {
        if (const Fault fault = EvaluateLane(operation, lane, shapes, rules)) return fault;
      }
  }
  return nullptr;
}

}  // namespace dxilkit::interp
