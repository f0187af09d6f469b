// Writes the instructions of a body and their debug locations. The layouts of the records are in read/instructions.cc
// and read/memory_instructions.cc.
#include <span>
#include <utility>
#include <vector>

#include "absl/base/attributes.h"
#include "bitcode/codes.h"
#include "bitcode/write/writer_state.h"

namespace dxilkit::bitcode {
namespace {

using ir::Inst;
using ir::Opcode;
using ir::Value;
using Operands = absl::Span<const Value>;

// Fields that stand for no operand: types, flags, orderings, and those of a location.
constexpr size_t kMostOtherFields = 16;

class InstructionWriter {
 public:
  InstructionWriter(WriterState& state, const ir::Global& function)
      : state_(state),
        module_(state.module),
        numbers_(state.numbers),
        function_(function),
        next_number_(numbers_.end_of_constants()) {}

  void Run() {
    const ir::Function& body = function_.body;
    for (const ir::BlockId block : body.blocks()) {
      for (ir::InstId at = body[block].first; at; at = body[at].next) {
        const Inst& inst = body[at];
        Write(inst, body.OperandSpan(inst));
        next_number_ += inst.type != ir::kVoid ? 1 : 0;
        if (const ir::MdId location = body.location(at)) WriteLocation(location);
      }
    }
    record_.clear();
  }

 private:
  // Makes room for a record in which each of these takes two fields, so that adding one needs no check.
  void StartRecord(size_t operands) {
    const size_t fields = 2 * operands + kMostOtherFields;
    if (fields > record_.size()) [[unlikely]]
      record_.Extend(fields - record_.size());
    end_ = record_.data();
  }
  void Add(uint64_t field) { *end_++ = field; }
  void AddFlag(bool flag) { Add(flag ? 1 : 0); }
  void AddType(ir::TypeId type) { Add(numbers_[type]); }
  void AddTypeOf(Value value) { AddType(module_.TypeOf(function_, value)); }
  void AddAbsolute(Value value) { Add(numbers_[value]); }
  void AddValue(Value value) { Add(uint32_t{next_number_ - numbers_[value]}); }
  // False if it refers forward, and so took a second field, which no abbreviation has.
  ABSL_ATTRIBUTE_ALWAYS_INLINE bool AddTypedValue(Value value) {
    AddValue(value);
    if (numbers_[value] < next_number_) [[likely]]
      return true;
    AddTypeOf(value);
    return false;
  }
  void Emit(uint32_t code, bool fits = false, uint32_t abbreviation = kUnabbreviated) {
    state_.stream.Record(code, std::span(record_.data(), std::exchange(end_, record_.data())),
                         fits ? abbreviation : kUnabbreviated);
  }

  void Write(const Inst& inst, Operands operands) {
    if (ir::IsBinary(inst.opcode)) return WriteBinary(inst, operands);
    StartRecord(operands.size());
    if (inst.opcode == Opcode::kCall) return WriteCall(inst, operands);
    if (ir::IsCast(inst.opcode)) return WriteCast(inst, operands[0]);
    if (ir::IsTerminator(inst.opcode)) return WriteTerminator(inst, operands);
    switch (inst.opcode) {
      case Opcode::kICmp:
      case Opcode::kFCmp:
        AddOperation(inst, operands, inst.code);
        return Emit(function_code::kCompare);
      case Opcode::kPhi:
        return WritePhi(inst, operands);
      case Opcode::kSelect:
        return WriteTriple(function_code::kSelect, operands[1], operands[2], operands[0]);
      case Opcode::kInsertElement:
        return WriteTriple(function_code::kInsertElement, operands[0], operands[1], operands[2]);
      case Opcode::kExtractElement:
        for (const Value operand : operands) AddTypedValue(operand);
        return Emit(function_code::kExtractElement);
      case Opcode::kShuffleVector:
        return WriteTriple(function_code::kShuffle, operands[0], operands[1], operands[2]);
      case Opcode::kExtractValue:
      case Opcode::kInsertValue:
        return WriteMemberAccess(inst, operands);
      case Opcode::kVaArg:
        AddTypeOf(operands[0]);
        AddValue(operands[0]);
        AddType(inst.type);
        return Emit(function_code::kVaArg);
      case Opcode::kLandingPad:
        return WriteLandingPad(inst, operands);
      default:
        return WriteMemoryInstruction(inst, operands);
    }
  }

  void AddOperation(const Inst& inst, Operands operands, uint32_t operation) {
    AddTypedValue(operands[0]);
    AddValue(operands[1]);
    Add(operation);
    if (inst.flags != 0) Add(EncodeFlags(inst.opcode, inst.flags));
  }

  void WriteBinary(const Inst& inst, Operands operands) {
    const uint32_t operation = ir::InfoOf(inst.opcode).bitcode;
    const uint32_t left = next_number_ - numbers_[operands[0]];
    const uint32_t right = next_number_ - numbers_[operands[1]];
    const uint32_t abbreviation =
        inst.flags == 0 ? function_abbreviation::kBinary : function_abbreviation::kBinaryWithFlags;
    if (left == 0 || !BitSink::IsShort(left | right)) {
      StartRecord(operands.size());
      AddOperation(inst, operands, operation);
      return Emit(function_code::kBinary, numbers_[operands[0]] < next_number_, abbreviation);
    }
    if (inst.flags == 0) return state_.stream.ShortRecord<kBinaryFields>(abbreviation, left, right, operation);
    state_.stream.ShortRecord<kBinaryWithFlagsFields>(abbreviation, left, right, operation,
                                                      static_cast<uint32_t>(EncodeFlags(inst.opcode, inst.flags)));
  }

  void WriteCast(const Inst& inst, Value operand) {
    const bool fits = AddTypedValue(operand);
    AddType(inst.type);
    Add(ir::InfoOf(inst.opcode).bitcode);
    Emit(function_code::kCast, fits, function_abbreviation::kCast);
  }

  void WriteTriple(uint32_t code, Value first, Value second, Value third) {
    AddTypedValue(first);
    AddValue(second);
    AddTypedValue(third);
    Emit(code);
  }

  void WritePhi(const Inst& inst, Operands operands) {
    AddType(inst.type);
    for (size_t i = 0; i + 1 < operands.size(); i += 2) {
      Add(EncodeSigned(int64_t{next_number_} - numbers_[operands[i]]));
      AddAbsolute(operands[i + 1]);
    }
    Emit(function_code::kPhi);
  }

  void WriteMemberAccess(const Inst& inst, Operands operands) {
    if (inst.extra < ir::Module::kFirstIndexList) {
      for (const Value operand : operands) AddTypedValue(operand);
      Add(inst.extra);
    } else {
      const ir::Indices list = module_.IndicesOf(inst.extra);
      StartRecord(operands.size() + list.size());
      for (const Value operand : operands) AddTypedValue(operand);
      for (const uint32_t index : list) Add(index);
    }
    Emit(inst.opcode == Opcode::kExtractValue ? function_code::kExtractValue : function_code::kInsertValue);
  }

  void WriteCall(const Inst& inst, Operands operands) {
    const ir::CallInfo info = module_[inst.call_info()];
    Add(numbers_.OrZero(info.attributes));
    Add(uint64_t{info.calling_convention} << 1 | kCallHasType |
        (inst.tail_kind() != ir::TailKind::kNone ? kCallIsTail : 0) |
        (inst.tail_kind() == ir::TailKind::kMustTail ? kCallIsMustTail : 0));
    AddCalleeAndArguments(info.function_type, operands.back(), operands.first(operands.size() - 1));
    Emit(function_code::kCall);
  }

  void WriteInvoke(const Inst& inst, Operands operands) {
    const ir::CallInfo info = module_[inst.call_info()];
    const size_t arguments = operands.size() - 3;
    Add(numbers_.OrZero(info.attributes));
    Add(info.calling_convention | kInvokeHasType);
    AddAbsolute(operands[arguments]);
    AddAbsolute(operands[arguments + 1]);
    AddCalleeAndArguments(info.function_type, operands.back(), operands.first(arguments));
    Emit(function_code::kInvoke);
  }

  void AddCalleeAndArguments(ir::TypeId function_type, Value callee, Operands arguments) {
    AddType(function_type);
    AddTypedValue(callee);
    const Operands fixed = arguments.subspan(0, module_.types.parameters(function_type).size());
    for (const Value argument : fixed) {
      if (argument.is_wrapped()) [[unlikely]] {
        Add(uint32_t{next_number_ - numbers_.OfWrapped(argument)});
      } else if (argument.is_block()) [[unlikely]] {
        AddAbsolute(argument);
      } else {
        AddValue(argument);
      }
    }
    for (const Value argument : arguments.subspan(fixed.size())) AddTypedValue(argument);
  }

  void WriteLandingPad(const Inst& inst, Operands clauses) {
    StartRecord(2 * clauses.size());
    AddType(inst.type);
    Add(inst.code);
    Add(clauses.size());
    for (const Value clause : clauses) {
      AddFlag(module_.types.IsArray(module_.TypeOf(function_, clause)));
      AddTypedValue(clause);
    }
    Emit(function_code::kLandingPad);
  }

  void WriteTerminator(const Inst& inst, Operands operands) {
    switch (inst.opcode) {
      case Opcode::kRet:
        if (operands.empty()) return Emit(function_code::kReturn, true, function_abbreviation::kReturnVoid);
        return Emit(function_code::kReturn, AddTypedValue(operands[0]), function_abbreviation::kReturn);
      case Opcode::kBr:
        AddAbsolute(operands.back());
        if (operands.size() > 1) {
          AddAbsolute(operands[1]);
          AddValue(operands[0]);
        }
        return Emit(function_code::kBranch);
      case Opcode::kSwitch:
      case Opcode::kIndirectBr:
        AddTypeOf(operands[0]);
        AddValue(operands[0]);
        for (const Value operand : operands.subspan(1)) AddAbsolute(operand);
        return Emit(inst.opcode == Opcode::kSwitch ? function_code::kSwitch : function_code::kIndirectBranch);
      case Opcode::kInvoke:
        return WriteInvoke(inst, operands);
      case Opcode::kResume:
        AddTypedValue(operands[0]);
        return Emit(function_code::kResume);
      default:
        return Emit(function_code::kUnreachable, true, function_abbreviation::kUnreachable);
    }
  }

  void WriteMemoryInstruction(const Inst& inst, Operands operands) {
    switch (inst.opcode) {
      case Opcode::kAlloca:
        AddType(inst.element_type());
        AddTypeOf(operands[0]);
        AddAbsolute(operands[0]);
        Add(inst.code | kAllocaHasType | (inst.Has(ir::kInAlloca) ? kAllocaIsInAlloca : 0));
        return Emit(function_code::kAlloca);
      case Opcode::kGep:
        AddFlag(inst.Has(ir::kInBounds));
        AddType(inst.element_type());
        for (const Value operand : operands) AddTypedValue(operand);
        return Emit(function_code::kGep, true, function_abbreviation::kGep);
      case Opcode::kLoad: {
        const bool fits = AddTypedValue(operands[0]);
        AddType(inst.type);
        if (AddAccess(inst)) return Emit(function_code::kAtomicLoad);
        return Emit(function_code::kLoad, fits, function_abbreviation::kLoad);
      }
      case Opcode::kStore:
        AddTypedValue(operands[1]);
        AddTypedValue(operands[0]);
        return Emit(AddAccess(inst) ? function_code::kAtomicStore : function_code::kStore);
      default:
        return WriteAtomic(inst, operands);
    }
  }

  void WriteAtomic(const Inst& inst, Operands operands) {
    if (inst.opcode == Opcode::kFence) {
      AddAtomic(inst.atomic());
      return Emit(function_code::kFence);
    }
    const bool is_exchange = inst.opcode == Opcode::kCmpXchg;
    AddTypedValue(operands[0]);
    if (is_exchange) AddTypedValue(operands[1]);
    AddValue(operands.back());
    if (!is_exchange) Add(inst.code);
    AddFlag(inst.Has(ir::kVolatile));
    AddAtomic(inst.atomic());
    if (!is_exchange) return Emit(function_code::kAtomicRmw);
    Add(static_cast<uint64_t>(inst.atomic().failure_ordering));
    AddFlag(inst.atomic().is_weak);
    Emit(function_code::kCmpXchg);
  }

  // Returns whether it is atomic.
  bool AddAccess(const Inst& inst) {
    Add(inst.code);
    AddFlag(inst.Has(ir::kVolatile));
    if (inst.atomic().ordering == ir::Ordering::kNotAtomic) return false;
    AddAtomic(inst.atomic());
    return true;
  }

  void AddAtomic(ir::Atomic atomic) {
    Add(static_cast<uint64_t>(atomic.ordering));
    Add(atomic.is_single_thread ? kSingleThreadScope : kCrossThreadScope);
  }

  void WriteLocation(ir::MdId location) {
    StartRecord(0);
    if (location == last_location_) return Emit(function_code::kSameLocation);
    last_location_ = location;
    const Slice<uint64_t> integers = module_.metadata.integers(location);
    const Slice<ir::MdId> operands = module_.metadata.operands(location);
    Add(integers[ir::kLocationLine]);
    Add(integers[ir::kLocationColumn]);
    Add(numbers_.OrZero(operands[ir::kLocationScope]));
    Add(numbers_.OrZero(operands[ir::kLocationInlinedAt]));
    Emit(function_code::kLocation);
  }

  WriterState& state_;
  const ir::Module& module_;
  const Numbering& numbers_;
  const ir::Global& function_;
  uint32_t next_number_;
  ir::MdId last_location_;
  Pool<uint64_t>& record_ = state_.record;
  uint64_t* end_ = nullptr;
};

}  // namespace

void WriteInstructions(WriterState& state, const ir::Global& function) { InstructionWriter(state, function).Run(); }

}  // namespace dxilkit::bitcode
