#include "ir/interp/memory_ops.h"

#include <algorithm>
#include <functional>

#include "ir/interp/evaluate.h"
#include "ir/interp/integer_ops.h"
#include "ir/interp/real_ops.h"
#include "ir/masked_access.h"

namespace dxilkit::interp {
namespace {

using ir::Opcode;
using ir::RmwOp;
using Access = Memory::Access;

uint64_t UpdateReal(RmwOp op, double old, double operand, uint32_t width) {
  if (op == RmwOp::kFAdd) return FromReal(old + operand, width);
  if (op == RmwOp::kFSub) return FromReal(old - operand, width);
  return FromReal(op == RmwOp::kFMax ? MaxNumber(old, operand) : MinNumber(old, operand), width);
}

std::optional<Opcode> IntegerOpcodeOf(RmwOp op) {
  if (op == RmwOp::kAdd) return Opcode::kAdd;
  if (op == RmwOp::kSub) return Opcode::kSub;
  if (op == RmwOp::kAnd || op == RmwOp::kNand) return Opcode::kAnd;
  if (op == RmwOp::kOr) return Opcode::kOr;
  return op == RmwOp::kXor ? std::optional(Opcode::kXor) : std::nullopt;
}

// `operands` are the old value and the instruction's; `result` has their shape.
void Update(RmwOp op, absl::Span<const Operand> operands, const Operand& result) {
  const uint32_t width = result.width();
  if (op == RmwOp::kXchg) {
    *result.cells = *operands[1].cells;
  } else if (const std::optional<Opcode> opcode = IntegerOpcodeOf(op)) {
    IntegerBinary({{.opcode = *opcode}, result, operands}, 0, {});
    if (op == RmwOp::kNand) result.cells->bits = LowBits(~(result.bits() | result.cells->undefined), width);
  } else if (SpreadUndefined(operands, 0, result.cells, width)) {
    return;
  } else if (!ir::IsFloatUpdate(op)) {
    const bool is_max = op == RmwOp::kMax || op == RmwOp::kUMax;
    const bool is_signed = op == RmwOp::kMax || op == RmwOp::kMin;
    *result.cells = {.bits = MinOrMax(operands[0].bits(), operands[1].bits(), width, is_max, is_signed)};
  } else {
    *result.cells = {.bits =
                         UpdateReal(op, ToReal(operands[0].bits(), width), ToReal(operands[1].bits(), width), width)};
  }
}

class MemoryOp {
 public:
  MemoryOp(Program& program, Memory& memory, const Operation& operation)
      : program_(program), memory_(memory), operation_(operation), operands_(operation.operands) {}

  Fault PerformInstruction();
  Fault CopyOrFill(ir::Intrinsic intrinsic);
  Fault AccessMaskedLanes(const ir::InstView& call);

 private:
  Fault Locate(const Operand& pointer, uint64_t size, uint64_t alignment, Access access, Bytes& bytes);
  Fault Load(const Operand& pointer, const Operand& value, uint64_t alignment);
  Fault Store(const Operand& pointer, const Operand& value, uint64_t alignment);
  Fault Alloca();
  Fault AtomicRmw();
  Fault CompareExchange();
  Fault MakePointer();

  Program& program_;
  Memory& memory_;
  const Operation& operation_;
  absl::Span<const Operand> operands_;
};

Fault MemoryOp::PerformInstruction() {
  // DXC states the alignment of a whole vector on the accesses to its lanes, and a GPU does not mind.
  const auto alignment = [&] { return program_.rules().like_gpu ? 0 : operation_.inst.align().bytes(); };
  switch (operation_.inst.opcode) {
    case Opcode::kAlloca:
      return Alloca();
    case Opcode::kLoad:
      if (program_.rules().like_gpu && memory_.IsExternal(*operands_[0].cells)) {
        // A library loads a resource only to make a handle of it, for which its address will do.
        std::fill_n(operation_.result.cells, operation_.result.shape->cells, *operands_[0].cells);
        return nullptr;
      }
      return Load(operands_[0], operation_.result, alignment());
    case Opcode::kStore:
      return Store(operands_[1], operands_[0], alignment());
    case Opcode::kGep:
    case Opcode::kIntToPtr:
      return MakePointer();
    case Opcode::kFence:
      return nullptr;
    default:
      if (operands_[1].shape->cells != 1) return "atomics on more than 64 bits are not supported";
      return operation_.inst.opcode == Opcode::kAtomicRmw ? AtomicRmw() : CompareExchange();
  }
}

Fault MemoryOp::Locate(const Operand& pointer, uint64_t size, uint64_t alignment, Access access, Bytes& bytes) {
  if (const Fault fault = memory_.Locate(*pointer.cells, size, alignment, access, program_.budget(), bytes))
    return fault;
  return program_.budget().TakeSteps(size / kBytesPerStep) ? nullptr : kOutOfSteps;
}

Fault MemoryOp::Load(const Operand& pointer, const Operand& value, uint64_t alignment) {
  Shapes& shapes = program_.shapes();
  Bytes bytes;
  const Fault fault = Locate(pointer, shapes.layout().StoreSize(value.shape->type), alignment, Access::kRead, bytes);
  if (fault == nullptr) ReadCells(bytes, shapes.PlacesOf(value.shape->type), value.cells);
  return fault;
}

Fault MemoryOp::Store(const Operand& pointer, const Operand& value, uint64_t alignment) {
  Shapes& shapes = program_.shapes();
  Bytes bytes;
  const Fault fault = Locate(pointer, shapes.layout().StoreSize(value.shape->type), alignment, Access::kWrite, bytes);
  if (fault != nullptr) return fault;
  std::fill(bytes.begin(), bytes.end(), memory_.blank());
  WriteCells(bytes, shapes.PlacesOf(value.shape->type), value.cells);
  return nullptr;
}

Fault MemoryOp::Alloca() {
  if (!operands_[0].is_defined()) return "the count is undefined";
  const uint64_t size = program_.shapes().layout().AllocSize(operation_.inst.element_type());
  return memory_.Allocate(SaturatingMultiply(size, operands_[0].bits()), Memory::Sharing::kPrivate, program_.budget(),
                          *operation_.result.cells);
}

Fault MemoryOp::AtomicRmw() {
  if (const Fault fault = Load(operands_[0], operation_.result, 0)) return fault;
  Cell updated;
  const Operand value{operation_.result.shape, &updated};
  Update(operation_.inst.rmw_op(), {operation_.result, operands_[1]}, value);
  return Store(operands_[0], value, 0);
}

Fault MemoryOp::CompareExchange() {
  const Operand old{operands_[1].shape, operation_.result.cells};
  if (const Fault fault = Load(operands_[0], old, 0)) return fault;
  if (!old.is_defined() || !operands_[1].is_defined()) return "a compared value is undefined";
  const bool is_equal = old.bits() == operands_[1].bits();
  operation_.result.cells[1] = {.bits = is_equal};
  return is_equal ? Store(operands_[0], operands_[2], 0) : nullptr;
}

Fault MemoryOp::CopyOrFill(ir::Intrinsic intrinsic) {
  if (!operands_[2].is_defined()) return "the length is undefined";
  const uint64_t size = operands_[2].bits();
  if (size == 0) return nullptr;
  Bytes target;
  if (const Fault fault = Locate(operands_[0], size, 0, Access::kWrite, target)) return fault;
  if (intrinsic == ir::Intrinsic::kMemset) {
    WriteCells(target, {CellPlace{.width = kByteBits}}, operands_[1].cells);
    std::fill(target.begin() + 1, target.end(), target[0]);
    return nullptr;
  }
  Bytes source;
  if (const Fault fault = Locate(operands_[1], size, 0, Access::kRead, source)) return fault;
  if (source.data() == target.data()) return nullptr;
  const bool overlaps = std::less<>()(source.begin(), target.end()) && std::less<>()(target.begin(), source.end());
  if (overlaps && intrinsic == ir::Intrinsic::kMemcpy) return "the source and the destination overlap";
  const std::vector<Byte> copy(source.begin(), source.end());
  std::copy(copy.begin(), copy.end(), target.begin());
  return nullptr;
}

Fault MemoryOp::AccessMaskedLanes(const ir::InstView& call) {
  const ir::Module& module = program_.module();
  const auto access = ir::AsMaskedAccess(module, call);
  if (!access) return "the masked access has types that are not supported";
  const Operand& data = operands_[access->data];
  const Operand& mask = operands_[access->mask];
  if (!mask.is_defined()) return "the mask is undefined";
  if (!access->is_store) std::copy_n(data.cells, data.shape->cells, operation_.result.cells);
  const Shape& lane_shape = program_.shapes().Of(module.types.element(data.shape->type));
  const uint64_t size = program_.shapes().layout().StoreSize(lane_shape.type);
  uint64_t picked = 0;
  for (uint32_t lane = 0; lane < mask.lanes(); ++lane) {
    if (mask.lane(lane)->bits == 0) continue;
    Cell address = *operands_[access->pointer].lane(lane);
    if (access->spread == ir::MaskedAccess::Spread::kInPlace) address.bits += lane * size;
    if (access->spread == ir::MaskedAccess::Spread::kCompact) address.bits += picked++ * size;
    const Operand pointer{operands_[access->pointer].shape, &address};
    const uint64_t alignment = std::min(access->alignment, size);
    const Fault fault = access->is_store ? Store(pointer, {&lane_shape, data.lane(lane)}, alignment)
                                         : Load(pointer, {&lane_shape, operation_.result.lane(lane)}, alignment);
    if (fault != nullptr) return fault;
  }
  return nullptr;
}

// With what Evaluate cannot know of a GEP or an inttoptr.
Fault MemoryOp::MakePointer() {
  if (const Fault fault = Evaluate(operation_, program_.module(), program_.shapes(), program_.rules())) return fault;
  for (uint32_t lane = 0; lane < operation_.result.lanes(); ++lane) {
    Cell& pointer = *operation_.result.lane(lane);
    if (operation_.inst.opcode == Opcode::kIntToPtr) {
      pointer.object = memory_.ObjectAt(pointer.bits);
    } else if (operation_.inst.Has(ir::kInBounds) && pointer.bits != operands_[0].lane(lane)->bits &&
               !(memory_.IsInBounds(pointer) && memory_.IsInBounds(*operands_[0].lane(lane)))) {
      pointer = Cell::Poison();
    }
  }
  return nullptr;
}

}  // namespace

bool NeedsMemory(const Step& step) {
  const Opcode opcode = step.inst.opcode;
  return (opcode >= Opcode::kAlloca && opcode <= Opcode::kAtomicRmw) || opcode == Opcode::kIntToPtr ||
         ir::IsBulk(step.intrinsic) || ir::IsMasked(step.intrinsic) || ir::IsLifetime(step.intrinsic);
}

bool IsWordAccess(const Step& step, absl::Span<const Slot> operands, const Rules& rules) {
  if (!rules.has_kernels || (step.inst.opcode != Opcode::kLoad && step.inst.opcode != Opcode::kStore)) return false;
  const Shape& value = step.inst.opcode == Opcode::kLoad ? *step.result.shape : *operands[0].shape;
  return value.width == kWordBits && !value.is_vector && !value.is_pointer && operands.back().shape->width == kWordBits;
}

Fault AccessMemory(Program& program, Memory& memory, ir::GlobalId function, const Step& step,
                   const Operation& operation) {
  MemoryOp op(program, memory, operation);
  if (step.inst.opcode != Opcode::kCall) return op.PerformInstruction();
  if (ir::IsBulk(step.intrinsic)) return op.CopyOrFill(step.intrinsic);
  if (ir::IsMasked(step.intrinsic))
    return op.AccessMaskedLanes({program.module(), program.module()[function], step.id});
  return memory.SetAlive(*operation.operands.back().cells, step.intrinsic == ir::Intrinsic::kLifetimeStart,
                         program.budget());
}

}  // namespace dxilkit::interp
