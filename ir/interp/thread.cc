#include "ir/interp/thread.h"

#include <algorithm>
#include <string>

#include "ir/diagnostic.h"
#include "ir/interp/evaluate.h"

namespace dxilkit::interp {
namespace {

using ir::Opcode;

void Append(std::vector<Cell>& cells, const Operand& operand) {
  cells.insert(cells.end(), operand.cells, operand.cells + operand.shape->cells);
}

bool HasEqualBits(const Operand& left, const Operand& right) {
  return std::equal(left.cells, left.cells + left.shape->cells, right.cells,
                    [](const Cell& first, const Cell& second) { return first.bits == second.bits; });
}

// Whether two function types differ in nothing but pointees.
bool PassesAlike(const ir::TypePool& types, ir::TypeId left, ir::TypeId right) {
  return std::ranges::equal(types.members(left).span(), types.members(right).span(),
                            [&](ir::TypeId one, ir::TypeId other) {
                              return one == other || (types.IsPointer(one) && types.IsPointer(other));
                            });
}

// None unless the parameter is `byval`.
ir::TypeId ByValueType(const ir::Module& module, const ir::Global& function, uint32_t parameter) {
  const uint32_t slot = ir::ParameterSlot(parameter);
  const ir::TypeId type = module.types.parameters(function.value_type)[parameter];
  if (!function.attributes || !module.types.IsPointer(type)) return {};
  if (module.attributes.Has(function.attributes, slot, ir::AttrKind::kByVal)) return module.types.pointee(type);
  return module.FindAttribute(function.attributes, slot, "byval").value_or(ir::Attribute()).type;
}

}  // namespace

Thread::Thread(Program& program, Memory memory, ir::GlobalId function, absl::Span<const Cell> arguments)
    : program_(&program), memory_(std::move(memory)), scratch_(arguments.begin(), arguments.end()), entry_(function) {
  fault_ = Enter(function);
  if (fault_ != nullptr) state_ = State::kFailed;
}

void Thread::Run() {
  while (state_ == State::kReady) {
    fault_ = Execute(step());
    if (fault_ != nullptr) state_ = State::kFailed;
  }
}

void Thread::Resume() {
  ++frames_.back().step;
  state_ = State::kReady;
}

std::vector<uint64_t> Thread::Position() const {
  std::vector<uint64_t> position;
  for (const Frame& frame : frames_) {
    for (const Iteration& loop : frame.loops) {
      position.push_back(frame.routine->first_steps[loop.header]);
      position.push_back(loop.count);
    }
    position.push_back(frame.step);
  }
  return position;
}

absl::Status Thread::ErrorHere(std::string_view message) const {
  ir::Diagnostic diagnostic{.global = entry_, .message = std::string(message)};
  if (!frames_.empty()) {
    diagnostic.global = frames_.back().routine->function;
    diagnostic.inst = step().id;
  }
  absl::Status status = ir::ToStatus(program_->module(), {diagnostic});
  const bool is_past_limit = fault_ == kOutOfSteps || fault_ == kOutOfMemory;
  return is_past_limit ? absl::ResourceExhaustedError(status.message()) : status;
}

Fault Thread::Execute(const Step& step) {
  if (step.fault != nullptr) return step.fault;
  if (!program_->budget().TakeSteps(step.cost)) return kOutOfSteps;
  if (step.inst.opcode == Opcode::kBr || step.inst.opcode == Opcode::kSwitch) return Branch(step);
  operands_.resize(step.operands.size);
  for (size_t index = 0; index < step.operands.size; ++index) operands_[index] = OperandAt(SlotOf(step, index));
  operation_ = {step.inst, OperandAt(step.result), operands_};
  Fault fault = nullptr;
  switch (step.inst.opcode) {
    case Opcode::kRet:
      Return();
      return nullptr;
    case Opcode::kCall:
      if (step.formula != nullptr) {
        EvaluateIntrinsic(*step.formula, operation_, program_->rules());
      } else if (ir::IsBulk(step.intrinsic)) {
        fault = CopyOrFill(step.intrinsic);
      } else if (ir::IsMasked(step.intrinsic)) {
        fault = AccessMaskedLanes();
      } else if (ir::IsTrap(step.intrinsic)) {
        return "a trap is reached";
      } else if (ir::IsLifetime(step.intrinsic)) {
        const bool starts = step.intrinsic == ir::Intrinsic::kLifetimeStart;
        fault = memory_.SetAlive(*operands_.back().cells, starts, program_->budget());
      } else if (step.intrinsic == ir::Intrinsic::kAssume) {
        if (!operands_[0].is_defined() || operands_[0].bits() == 0) fault = "the assumption does not hold";
      } else {
        return Call(step);
      }
      break;
    case Opcode::kAlloca:
    case Opcode::kLoad:
    case Opcode::kStore:
    case Opcode::kAtomicRmw:
    case Opcode::kCmpXchg:
    case Opcode::kFence:
      fault = AccessMemory();
      break;
    case Opcode::kUnreachable:
      return "`unreachable` is reached";
    case Opcode::kIndirectBr:
    case Opcode::kInvoke:
    case Opcode::kResume:
    case Opcode::kVaArg:
    case Opcode::kLandingPad:
    case Opcode::kPhi:
      return "the instruction is not supported";
    default:
      fault = Evaluate(operation_, program_->module(), program_->shapes(), program_->rules());
      if (step.inst.opcode == Opcode::kGep || step.inst.opcode == Opcode::kIntToPtr) CheckPointer();
  }
  if (fault == nullptr) ++frames_.back().step;
  return fault;
}

Fault Thread::Branch(const Step& step) {
  if (step.operands.size == 1) return Jump(SlotOf(step, 0).offset);
  const Operand condition = OperandAt(SlotOf(step, 0));
  if (!condition.is_defined())
    return condition.cells->is_poison ? "a branch on poison" : "a branch on an undefined value";
  if (step.inst.opcode == Opcode::kBr) return Jump(SlotOf(step, 1 + condition.bits()).offset);
  for (size_t index = 2; index < step.operands.size; index += 2) {
    if (HasEqualBits(condition, OperandAt(SlotOf(step, index)))) return Jump(SlotOf(step, index + 1).offset);
  }
  return Jump(SlotOf(step, 1).offset);
}

// All phis read their operands before any is written.
Fault Thread::Jump(uint32_t block) {
  Frame& frame = frames_.back();
  const Step* const first = &frame.routine->steps[frame.routine->first_steps[block]];
  scratch_.clear();
  for (const Step* phi = first; phi->inst.opcode == Opcode::kPhi; ++phi) {
    if (phi->fault != nullptr) return phi->fault;
    if (!program_->budget().TakeSteps(phi->cost)) return kOutOfSteps;
    size_t incoming = 0;
    while (incoming + 2 < phi->operands.size && SlotOf(*phi, incoming + 1).offset != frame.block) incoming += 2;
    Append(scratch_, OperandAt(SlotOf(*phi, incoming)));
  }
  // The phis' results lie side by side in the frame.
  std::copy(scratch_.begin(), scratch_.end(), OperandAt(first->result).cells);
  CountIteration(block);
  frame.block = block;
  frame.step = frame.routine->first_steps[block];
  while (step().inst.opcode == Opcode::kPhi) ++frame.step;
  return nullptr;
}

void Thread::CountIteration(uint32_t block) {
  std::vector<Iteration>& loops = frames_.back().loops;
  const ir::LoopPlace place = frames_.back().routine->loops[block];
  loops.resize(place.depth);
  if (!place.is_header) return;
  if (loops.back().header != block) loops.back() = {.header = block};
  ++loops.back().count;
}

Fault Thread::Call(const Step& step) {
  const ir::Module& module = program_->module();
  ir::GlobalId callee = step.callee;
  if (!callee) {
    callee = program_->FunctionAt(*operands_.back().cells);
    if (!callee || !PassesAlike(module.types, module[callee].value_type, module[step.inst.call_info()].function_type))
      return kWrongCallee;
    operands_.pop_back();
  }
  if (module[callee].is_declaration()) {
    state_ = State::kAtExternalCall;
    return nullptr;
  }
  scratch_.clear();
  for (const Operand& argument : operands_) Append(scratch_, argument);
  if (const Fault fault = Enter(callee)) return fault;
  return CopyByValue(callee);
}

// Takes the arguments from `scratch_`.
Fault Thread::Enter(ir::GlobalId function) {
  const Routine& routine = program_->RoutineOf(function);
  const uint64_t size = SaturatingAdd(SaturatingMultiply(routine.frame_cells, sizeof(Cell)), sizeof(Frame));
  if (!program_->budget().TakeMemory(1, size)) return kOutOfMemory;
  frames_.push_back({.routine = &routine, .first_cell = cells_.size(), .first_object = memory_.object_count()});
  cells_.insert(cells_.end(), scratch_.begin(), scratch_.end());
  cells_.resize(frames_.back().first_cell + routine.frame_cells);
  return nullptr;
}

Fault Thread::CopyByValue(ir::GlobalId callee) {
  const std::vector<Slot>& parameters = frames_.back().routine->parameters;
  for (uint32_t index = 0; index < parameters.size(); ++index) {
    const ir::TypeId type = ByValueType(program_->module(), program_->module()[callee], index);
    if (!type) continue;
    const Operand pointer = OperandAt(parameters[index]);
    Bytes original;
    Fault fault = Locate(pointer, program_->shapes().layout().AllocSize(type), 0, Memory::Access::kRead, original);
    if (fault == nullptr)
      fault = memory_.Allocate(original.size(), Memory::Sharing::kPrivate, program_->budget(), *pointer.cells);
    if (fault != nullptr) return fault;
    std::copy(original.begin(), original.end(), memory_.ContentsOf(pointer.cells->object).begin());
  }
  return nullptr;
}

void Thread::Return() {
  scratch_.clear();
  if (!operands_.empty()) Append(scratch_, operands_[0]);
  // The outermost frame stays, so that an error can name its `ret`.
  if (frames_.size() == 1) {
    state_ = State::kFinished;
    return;
  }
  memory_.ReleaseFrom(frames_.back().first_object, program_->budget());
  program_->budget().memory_bytes += frames_.back().routine->frame_cells * sizeof(Cell) + sizeof(Frame);
  cells_.resize(frames_.back().first_cell);
  frames_.pop_back();
  std::copy(scratch_.begin(), scratch_.end(), OperandAt(step().result).cells);
  ++frames_.back().step;
}

}  // namespace dxilkit::interp
