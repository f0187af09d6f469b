#include "ir/interp/program.h"

#include <algorithm>

#include "absl/container/inlined_vector.h"
#include "ir/diagnostic.h"
#include "ir/interp/evaluate.h"

namespace dxilkit::interp {
namespace {

using ir::ConstantKind;

constexpr uint64_t kMaxValueCells = uint64_t{1} << 24;

// Multiplying and dividing take time quadratic in the width.
uint64_t CostOf(const Shape& shape) { return SaturatingMultiply(shape.cells, std::max(shape.cells_per_lane, 1U)); }

Memory::Sharing SharingOf(const ir::Module& module, const ir::Global& variable) {
  if (module.types.address_space(variable.type) == ir::kGroupSharedSpace) return Memory::Sharing::kGroup;
  if (variable.is_declaration()) return Memory::Sharing::kExternal;
  return variable.is_constant ? Memory::Sharing::kConstant : Memory::Sharing::kPrivate;
}

}  // namespace

Program::Program(const ir::Module& module, const Rules& rules, const Budget& budget)
    : module_(module),
      rules_(rules),
      budget_(budget),
      shapes_(module),
      memory_(shapes_.layout().pointer_bits(), rules),
      addresses_(module.global_id_count()),
      constants_(module.constants.size()),
      routines_(module.global_id_count()) {}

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
  Slot slot;
  if (const Fault fault = ValueOf(constant, slot)) return fault;
  WriteCells(bytes, shapes_.PlacesOf(type), slot.constant);
  return nullptr;
}

Fault Program::CheckShape(const Shape& shape) const {
  if (shape.cells > kMaxValueCells) return "the value is too large to run";
  return shape.is_float && shape.width > kCellBits ? "floats wider than double are not supported" : nullptr;
}

Fault Program::ValueOf(ir::Value constant, Slot& slot) {
  slot.shape = &shapes_.Of(module_.TypeOf(constant));
  if (constant.is_global()) {
    slot.constant = &addresses_[constant.index()];
    return nullptr;
  }
  std::vector<Cell>& cells = constants_[constant.index()];
  if (cells.empty() && slot.shape->cells != 0) {
    if (const Fault fault = CheckShape(*slot.shape)) return fault;
    if (!budget_.TakeMemory(slot.shape->cells, sizeof(Cell))) return kOutOfMemory;
    std::vector<Cell> computed(slot.shape->cells);
    if (const Fault fault = ComputeConstant(constant, {slot.shape, computed.data()})) return fault;
    cells = std::move(computed);
  }
  slot.constant = cells.data();
  return nullptr;
}

Fault Program::ComputeConstant(ir::Value constant, const Operand& result) {
  const ir::Constant facts = module_.constants[constant];
  absl::InlinedVector<Operand, 4> operands;
  for (const ir::Value operand : module_.constants.operands(constant)) {
    Slot slot;
    if (const Fault fault = ValueOf(operand, slot)) return fault;
    operands.push_back({slot.shape, slot.constant});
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
  if (routine == nullptr) {
    routine = std::make_unique<Routine>();
    routine->function = function;
    Prepare(*routine);
  }
  return *routine;
}

void Program::Prepare(Routine& routine) {
  const ir::Global& function = module_[routine.function];
  const ir::Cfg cfg(function.body);
  // Offsets may wrap, but then no thread finds room for the frame.
  const auto reserve = [&](ir::TypeId type) {
    const Slot slot{.shape = &shapes_.Of(type), .offset = static_cast<uint32_t>(routine.frame_cells)};
    routine.frame_cells = SaturatingAdd(routine.frame_cells, slot.shape->cells);
    return slot;
  };
  for (const ir::TypeId type : module_.types.parameters(function.value_type))
    routine.parameters.push_back(reserve(type));
  std::vector<Slot> results(function.body.inst_id_count());
  for (const ir::BlockId block : cfg.reverse_post_order()) {
    routine.first_steps.push_back(static_cast<uint32_t>(routine.steps.size()));
    for (const ir::InstId id : function.body.insts(block)) {
      results[id.index()] = reserve(function.body[id].type);
      routine.steps.push_back({.inst = function.body[id], .id = id, .result = results[id.index()]});
    }
  }
  if (routine.frame_cells > UINT32_MAX) routine.frame_cells = UINT64_MAX;
  for (Step& step : routine.steps) PrepareOperands(function, cfg, results, routine, step);
  routine.loops = ir::FindLoops(cfg);
}

void Program::PrepareOperands(const ir::Global& function, const ir::Cfg& cfg, absl::Span<const Slot> results,
                              Routine& routine, Step& step) {
  absl::Span<const ir::Value> operands = function.body.OperandSpan(step.inst);
  if (rules_.like_gpu) step.inst.flags = 0;
  if (step.inst.opcode == ir::Opcode::kCall && operands.back().is_global()) {
    step.callee = operands.back().global();
    operands.remove_suffix(1);
  }
  step.operands = {static_cast<uint32_t>(routine.slots.size()), static_cast<uint32_t>(operands.size())};
  step.fault = CheckShape(*step.result.shape);
  step.cost = std::max<uint64_t>(CostOf(*step.result.shape), 1);
  for (const ir::Value operand : operands) {
    Slot slot;
    if (operand.is_wrapped() || operand.is_metadata()) {
      slot.shape = &shapes_.Of(ir::kMetadataType);
    } else if (operand.is_block()) {
      slot = {.shape = &shapes_.Of(ir::kLabel), .offset = cfg.OrderOf(operand.block())};
    } else if (operand.is_local()) {
      slot = operand.is_inst() ? results[operand.index()] : routine.parameters[operand.index()];
    } else if (const Fault fault = ValueOf(operand, slot)) {
      step.fault = fault;
    }
    // A phi may name a value of an unreachable block, which has no slot.
    if (slot.shape == nullptr) slot.shape = step.result.shape;
    step.cost = std::max(step.cost, CostOf(*slot.shape));
    routine.slots.push_back(slot);
  }
  if (!step.callee) return;
  if (module_[step.callee].value_type != module_[step.inst.call_info()].function_type) {
    step.fault = kWrongCallee;
  } else if (module_[step.callee].is_declaration()) {
    step.intrinsic = ir::IntrinsicOf(module_, ir::InstView(module_, function, step.id));
    step.formula = FormulaOf(step.intrinsic);
  }
}

}  // namespace dxilkit::interp
