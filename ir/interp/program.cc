#include "ir/interp/program.h"

#include <algorithm>

#include "absl/container/inlined_vector.h"
#include "ir/diagnostic.h"
#include "ir/interp/evaluate.h"

namespace dxilkit::interp {
namespace {

using ir::ConstantKind;

constexpr uint64_t kMaxValueCells = uint64_t{1} << 24;

// About what a wave keeps for a call besides its registers.
constexpr uint64_t kBytesPerCall = 256;

Memory::Sharing SharingOf(const ir::Module& module, const ir::Global& variable) {
  if (module.types.address_space(variable.type) == ir::kGroupSharedSpace) return Memory::Sharing::kGroup;
  if (variable.is_declaration()) return Memory::Sharing::kExternal;
  return variable.is_constant ? Memory::Sharing::kConstant : Memory::Sharing::kPrivate;
}

}  // namespace

Fault CheckShape(const Shape& shape) {
  if (shape.cells > kMaxValueCells) return "the value is too large to run";
  return shape.is_float && shape.width > kCellBits ? "floats wider than double are not supported" : nullptr;
}

Program::Program(const ir::Module& module, const Rules& rules, const Budget& budget, uint32_t lanes)
    : module_(module),
      rules_(rules),
      budget_(budget),
      lanes_(lanes),
      shapes_(module),
      memory_(shapes_.layout().pointer_bits(), rules),
      addresses_(module.global_id_count()),
      constants_(module.constants.size()),
      routines_(module.global_id_count()),
      spare_registers_(module.global_id_count()) {}

absl::Status Program::Load() {
  const auto failure = [&](ir::GlobalId id, Fault fault) {
    return ir::ToStatus(module_, {ir::Diagnostic{.global = id, .message = fault}});
  };
  for (const ir::GlobalId id : module_.variables) {
    const ir::Global& variable = module_[id];
    const Memory::Sharing sharing = SharingOf(module_, variable);
    const uint64_t size = sharing == Memory::Sharing::kExternal ? 0 : shapes_.layout().AllocSize(variable.value_type);
    if (const Fault fault = memory_.Allocate(size, sharing, budget_, addresses_[id.index()])) return failure(id, fault);
  }
  for (const ir::GlobalId id : module_.functions) addresses_[id.index()].bits = CodeAddress(id.index());
  for (const ir::GlobalId id : module_.variables) {
    if (module_[id].is_declaration()) continue;
    const Bytes contents = memory_.ContentsOf(addresses_[id.index()].object);
    if (const Fault fault = Initialize(module_[id].initializer, contents)) return failure(id, fault);
  }
  return absl::OkStatus();
}

// Down from the top, where no object lies. The same formula leads back.
uint64_t Program::CodeAddress(uint64_t number) const { return LowBits(~number, shapes_.layout().pointer_bits()); }

ir::GlobalId Program::FunctionAt(const Cell& pointer) const {
  const uint64_t index = CodeAddress(pointer.bits);
  if (!pointer.is_defined() || index >= module_.global_id_count()) return {};
  const ir::GlobalId id(static_cast<uint32_t>(index));
  return module_[id].body.empty() ? ir::GlobalId() : id;
}

// Goes member by member, since a variable may be far larger than any value.
Fault Program::Initialize(ir::Value constant, Bytes bytes) {
  const ir::TypeId type = module_.TypeOf(constant);
  const ir::DataLayout& layout = shapes_.layout();
  bytes = bytes.first(layout.StoreSize(type));
  if (bytes.empty() || module_.IsUndefOrPoison(constant)) return nullptr;
  if (module_.Is(constant, ConstantKind::kNull)) {
    std::fill(bytes.begin(), bytes.end(), Byte());
    return nullptr;
  }
  if (module_.Is(constant, ConstantKind::kAggregate) && module_.types.IsAggregate(type)) {
    uint64_t index = 0;
    for (const ir::Value member : module_.constants.operands(constant)) {
      if (const Fault fault = Initialize(member, bytes.subspan(layout.OffsetOf(type, index++)))) return fault;
    }
    return nullptr;
  }
  Operand value;
  if (const Fault fault = ValueOf(constant, value)) return fault;
  WriteCells(bytes, shapes_.PlacesOf(type), value.cells);
  return nullptr;
}

Fault Program::ValueOf(ir::Value constant, Operand& value) {
  value.shape = &shapes_.Of(module_.TypeOf(constant));
  if (constant.is_global()) {
    value.cells = &addresses_[constant.index()];
    return nullptr;
  }
  std::vector<Cell>& cells = constants_[constant.index()];
  if (cells.empty() && value.shape->cells != 0) {
    if (const Fault fault = CheckShape(*value.shape)) return fault;
    if (!budget_.TakeMemory(value.shape->cells, sizeof(Cell))) return kOutOfMemory;
    std::vector<Cell> computed(value.shape->cells);
    if (const Fault fault = ComputeConstant(constant, {value.shape, computed.data()})) return fault;
    cells = std::move(computed);
  }
  value.cells = cells.data();
  return nullptr;
}

Fault Program::ComputeConstant(ir::Value constant, const Operand& result) {
  const ir::Constant facts = module_.constants[constant];
  absl::InlinedVector<Operand, 4> operands;
  for (const ir::Value operand : module_.constants.operands(constant)) {
    Operand value;
    if (const Fault fault = ValueOf(operand, value)) return fault;
    operands.push_back(value);
  }
  Cell* cell = result.cells;
  switch (facts.kind) {
    case ConstantKind::kInt:
    case ConstantKind::kFloat:
    case ConstantKind::kWide:
      for (const uint64_t word : module_.WordsOf(constant)) cell++->bits = word;
      return nullptr;
    case ConstantKind::kNull:
      return nullptr;
    case ConstantKind::kUndef:
    case ConstantKind::kPoison:
      if (rules_.undefined_is_zero) return nullptr;
      for (const CellPlace place : shapes_.PlacesOf(facts.type)) {
        *cell++ = facts.kind == ConstantKind::kUndef ? Cell::Undefined(place.width) : Cell::Poison();
      }
      return nullptr;
    case ConstantKind::kAggregate:
      for (const Operand& member : operands) cell = std::copy_n(member.cells, member.shape->cells, cell);
      return nullptr;
    case ConstantKind::kData:
      for (uint64_t index = 0; index < result.shape->cells; ++index) cell++->bits = module_.DataAt(constant, index);
      return nullptr;
    case ConstantKind::kExpression: {
      const uint32_t flags = rules_.like_gpu ? 0 : facts.flags;
      const ir::Inst inst{
          .opcode = facts.opcode, .code = facts.code, .flags = flags, .type = facts.type, .extra = facts.extra};
      return Evaluate({inst, result, operands}, module_, shapes_, rules_);
    }
    default:
      return "block addresses and inline assembly are not supported";
  }
}

const Routine& Program::RoutineOf(ir::GlobalId function) {
  std::unique_ptr<Routine>& routine = routines_[function.index()];
  if (routine == nullptr) routine = std::make_unique<Routine>(Routine::Decode(*this, function));
  return *routine;
}

uint64_t Program::FrameBytes(const Routine& routine) const {
  return SaturatingAdd(SaturatingMultiply(routine.columns, Registers::BytesPerColumn(lanes_)), kBytesPerCall);
}

std::unique_ptr<Registers> Program::TakeRegisters(const Routine& routine) {
  if (routine.columns > UINT32_MAX || !budget_.TakeMemory(1, FrameBytes(routine))) return nullptr;
  std::vector<std::unique_ptr<Registers>>& spares = spare_registers_[routine.function.index()];
  if (!spares.empty()) {
    std::unique_ptr<Registers> registers = std::move(spares.back());
    spares.pop_back();
    return registers;
  }
  auto registers = std::make_unique<Registers>(static_cast<uint32_t>(routine.columns), lanes_);
  for (const Slot& slot : routine.constants) {
    for (uint32_t cell = 0; cell < slot.shape->cells; ++cell)
      registers->Fill(slot.column + cell, LaneSet::Below(lanes_), slot.constant[cell]);
  }
  return registers;
}

// Each wave of the next group needs the entry's again. To keep all that a recursion leaves would evade the limit.
void Program::GiveBack(const Routine& routine, std::unique_ptr<Registers> registers, bool is_entry) {
  budget_.memory_bytes += FrameBytes(routine);
  std::vector<std::unique_ptr<Registers>>& spares = spare_registers_[routine.function.index()];
  if (is_entry || spares.empty()) spares.push_back(std::move(registers));
}

}  // namespace dxilkit::interp
