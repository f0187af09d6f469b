// Reads the records of a function block: instructions, their operands and their debug locations.
#pragma once

#include <cstdint>
#include <vector>

#include "absl/base/attributes.h"
#include "bitcode/read/reader.h"
#include "bitcode/read/reader_state.h"
#include "ir/modern.h"

namespace dxilkit::bitcode {

// Builds every body in one scratch function, so that the module can keep copies of the exact size.
class InstructionReader {
 public:
  InstructionReader(ReaderState& state, Route route)
      : state_(state), stream_(state.stream), module_(state.module), route_(route) {}

  void StartBody(ir::GlobalId function, uint32_t block_words);
  // Reads records up to the end of the body or the next block inside it, and says which.
  StreamReader::Entry ReadRecords();
  // Settles forward references and checks that the body is whole. `place` is that of its block.
  void FinishBody(const Place& place);

  ir::Function& body() { return scratch_.body; }
  // The instruction that the record with this index made, or none.
  ir::InstId InstructionAt(uint64_t index) const;

 private:
  // Until the body ends, a forward reference is a value of no kind whose index is one past its place in `forwards_`.
  struct Unsettled {
    ir::InstId inst;
    uint32_t code;
    uint64_t bit;
  };
  // Most calls repeat the fields of the last call to the same function.
  struct KnownCall {
    ir::CallInfo info;
    ir::CallInfoId id;
    // For ReadCommonRecords, if the call was well typed and passed only values: the fields before the callee.
    std::array<uint64_t, 3> head{};
    ir::Inst inst;
  };

  // In operands.cc. The Take functions append to `operands_`.
  ir::TypeId TakeTypedValue();
  void TakeValue(ir::TypeId type);
  void TakeAbsoluteValue(ir::TypeId type);
  void TakeBlock();
  void PushMetadata(uint64_t number);
  void WrapLastOperand();
  // The field of flags that may end a record.
  uint32_t TakeFlags(ir::Opcode opcode) { return state_.DecodeFlagsOf(opcode, stream_.TakeOr(0)); }
  uint32_t NumberFrom(uint64_t operand) const;
  void PushValue(uint32_t number, ir::TypeId type);
  void PushUnusualValue(uint32_t number, ir::TypeId type);
  ir::TypeId TypeOf(ir::Value operand) const;
  // False after a fault.
  bool Check(const ir::Inst& inst);
  // For the instruction that is made next. Says whether it refers forward, and so is checked later.
  bool NoteForwards();
  void Settle(const Unsettled& unsettled);
  void DeclareBlocks();
  void ReadLocation();

  // In instructions.cc.
  void Emit(const ir::Inst& inst);
  ir::Inst TakeInstruction();
  ir::Inst TakeBinary();
  ir::Inst TakeCast();
  ir::Inst TakeCompare();
  ir::Inst TakeSelect();
  ir::Inst TakePhi();
  ir::Inst TakeCall();
  ir::Inst TakeInvoke();
  ir::Inst TakeCalleeAndArguments(ir::Opcode opcode, ir::CallInfo info);
  ir::CallInfoId InternCall(ir::Value callee, const ir::CallInfo& info);
  ir::Inst TakeMemberAccess();
  ir::Inst TakeVectorOperation();
  ir::Inst TakeTerminator();
  ir::Inst TakeSwitch();
  ir::Inst TakeLandingPad();

  // In modern_instructions.cc. The first reads the records that make no instruction of their own, or is false.
  bool ReadModernRecord();
  void ReadDebugRecord(const ir::DebugRecord& record);
  ir::Inst TakeUnary();

  // In common_instructions.cc.
  void ReadCommonRecords();
  uint64_t TryBinary(BitCursor& cursor, uint64_t window, bool has_flags);
  uint64_t TryExtractValue(BitCursor& cursor, uint64_t window);
  uint64_t TryLane(BitCursor& cursor, uint64_t window, bool inserts);
  uint64_t TryLoad(BitCursor& cursor, uint64_t window);
  uint64_t TryGep(BitCursor& cursor, uint64_t window);
  uint64_t TryCall(BitCursor& cursor, uint64_t window);
  void RememberCall(const ir::Inst& inst, const uint64_t* head);

  // In memory_instructions.cc.
  ir::Inst TakeAlloca();
  ir::Inst TakeGep();
  ir::Inst TakeLoad();
  ir::Inst TakeStore();
  ir::Inst TakeCmpXchg();
  ir::Inst TakeAtomicRmw();
  ir::TypeId TakePointerAndValue(bool value_is_typed);
  ir::Inst TakeAccess(ir::Opcode opcode, bool is_atomic);
  uint32_t TakeVolatile();
  ir::Ordering TakeOrdering();
  ir::Atomic TakeAtomic();

  ReaderState& state_;
  StreamReader& stream_;
  ir::Module& module_;
  const Route route_;
  bool is_like_dxc_ = false;  // The body has the abbreviations and operands that ReadCommonRecords knows.
  unsigned type_bits_ = 0;    // Of a type's number in those.
  ir::GlobalId function_;
  ir::Global scratch_;
  Pool<ir::Value> operands_;
  // The record's layout has left its instruction no way to be ill typed, so CheckTypes need not run.
  bool is_well_typed_ = false;
  Pool<ValueReference> forwards_;
  size_t forwards_in_use_ = 0;  // By instructions before the one being read.
  Pool<Unsettled> unsettled_;
  std::vector<uint64_t>
      doubled_records_;        // For each instruction that has no record of its own, the index of the next that has.
  Pool<KnownCall> last_call_;  // By callee.
  uint64_t declared_blocks_ = 0;
  ir::BlockId open_block_;
  ir::MdId last_location_;
  ir::InstId last_inst_;  // Kept up only where ReadCommonRecords is not used.
};

ABSL_ATTRIBUTE_ALWAYS_INLINE inline uint32_t InstructionReader::NumberFrom(uint64_t operand) const {
  return static_cast<uint32_t>(state_.has_relative_operands ? state_.values.size() - operand : operand);
}

ABSL_ATTRIBUTE_ALWAYS_INLINE inline void InstructionReader::PushValue(uint32_t number, ir::TypeId type) {
  if (number >= state_.values.size() || state_.values[number].type != type) [[unlikely]] {
    return PushUnusualValue(number, type);
  }
  operands_.push_back(state_.values[number].value);
}

ABSL_ATTRIBUTE_ALWAYS_INLINE inline void InstructionReader::TakeValue(ir::TypeId type) {
  PushValue(NumberFrom(stream_.Take()), type);
}

// A forward reference is followed by its type.
ABSL_ATTRIBUTE_ALWAYS_INLINE inline ir::TypeId InstructionReader::TakeTypedValue() {
  const uint32_t number = NumberFrom(stream_.Take());
  if (number >= state_.values.size()) [[unlikely]] {
    const ir::TypeId type = state_.TakeType();
    PushUnusualValue(number, type);
    return type;
  }
  const TypedValue found = state_.values[number];
  operands_.push_back(found.value);
  return found.type;
}

}  // namespace dxilkit::bitcode
