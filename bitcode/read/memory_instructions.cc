// Decodes the records of instructions that work on memory. The old forms take types from their pointers.
#include <algorithm>
#include <utility>

#include "bitcode/codes.h"
#include "bitcode/read/instructions.h"
#include "ir/typing.h"

namespace dxilkit::bitcode {

using ir::Inst;
using ir::Opcode;
using ir::Ordering;
using ir::TypeId;

// ALLOCA: [type, count type, absolute count, alignment and flags, address space?]
Inst InstructionReader::TakeAlloca() {
  const TypeId type = state_.TakeType();
  TakeAbsoluteValue(state_.TakeType());
  const uint64_t flags = stream_.Take();
  const TypeId allocated = (flags & kAllocaHasType) != 0 ? type : state_.PointeeOf(type);
  if (!ir::IsValidPointee(module_.types, allocated)) stream_.Fail("cannot allocate {}", state_.Spell(allocated));
  const uint64_t space = state_.is_modern() ? stream_.TakeOr(0) : 0;
  if (space > ir::kMaxAddressSpace) stream_.Fail("the address space {} is out of range", space);
  if (!stream_.ok()) return {};
  const uint64_t align = state_.is_modern()
                             ? flags % kAllocaIsInAlloca + (flags >> kAllocaHighAlignShift) * kAllocaIsInAlloca
                             : flags & ~(kAllocaHasType | kAllocaIsInAlloca);
  return {.opcode = Opcode::kAlloca,
          .code = state_.DecodeAlign(align).code(),
          .flags = (flags & kAllocaIsInAlloca) != 0 ? uint32_t{ir::kInAlloca} : 0,
          .type = module_.PointerTo(allocated, static_cast<uint32_t>(space)),
          .extra = allocated.index()};
}

// GEP: [flags, source element type, typed...]; the old forms have only the last.
Inst InstructionReader::TakeGep() {
  const bool is_old = stream_.code() != function_code::kGep;
  const uint64_t field = is_old ? (stream_.code() == function_code::kOldInboundsGep ? 1 : 0) : stream_.Take();
  TypeId element = is_old ? TypeId() : state_.TakeType();
  const TypeId pointer = TakeTypedValue();
  if (is_old) element = state_.PointeeOf(module_.types.ScalarOf(pointer));
  while (stream_.has_more()) TakeTypedValue();
  if (!stream_.ok()) return {};
  const TypeId type = ir::GepType(module_, element, operands_, [this](ir::Value operand) { return TypeOf(operand); });
  if (!type) stream_.Fail("the operands do not index {} through {}", state_.Spell(element), state_.Spell(pointer));
  const uint32_t flags = state_.DecodeFlagsOf(Opcode::kGep, state_.is_modern() ? field : std::min<uint64_t>(field, 1));
  return {.opcode = Opcode::kGep, .flags = flags, .type = type, .extra = element.index()};
}

// LOAD: [typed pointer, type?, access]
Inst InstructionReader::TakeLoad() {
  const bool is_atomic = stream_.code() == function_code::kAtomicLoad;
  const size_t access_fields = is_atomic ? 4 : 2;
  const TypeId pointer = TakeTypedValue();
  const TypeId type = stream_.remaining() > access_fields ? state_.TakeType() : state_.PointeeOf(pointer);
  Inst inst = TakeAccess(Opcode::kLoad, is_atomic);
  inst.type = type;
  return inst;
}

// STORE: [typed pointer, typed value, access]
Inst InstructionReader::TakeStore() {
  const uint32_t code = stream_.code();
  TakePointerAndValue(code == function_code::kStore || code == function_code::kAtomicStore);
  std::swap(operands_[0], operands_[1]);
  return TakeAccess(Opcode::kStore, code == function_code::kAtomicStore || code == function_code::kOldAtomicStore);
}

// CMPXCHG: [typed pointer, typed expected, value, is volatile, ordering, scope, failure ordering?, is weak?]
Inst InstructionReader::TakeCmpXchg() {
  const TypeId type = TakePointerAndValue(stream_.code() == function_code::kCmpXchg);
  TakeValue(type);
  const uint32_t flags = TakeVolatile();
  ir::Atomic atomic = TakeAtomic();
  atomic.failure_ordering = atomic.ordering;
  if (atomic.ordering == Ordering::kRelease) atomic.failure_ordering = Ordering::kMonotonic;
  if (atomic.ordering == Ordering::kAcqRel) atomic.failure_ordering = Ordering::kAcquire;
  if (stream_.has_more()) atomic.failure_ordering = TakeOrdering();
  const bool yields_pair = stream_.has_more();
  atomic.is_weak = stream_.TakeOr(0) != 0;
  if (!ir::IsValidMember(module_.types, type)) stream_.Fail("cannot exchange {}", state_.Spell(type));
  if (!stream_.ok()) return {};
  const TypeId pair = module_.types.Struct({type, ir::kI1});
  const Inst exchange{.opcode = Opcode::kCmpXchg, .flags = flags, .type = pair, .extra = atomic.Pack()};
  if (yields_pair) return exchange;
  // Before it could be weak, it yielded only the old value.
  doubled_records_.push_back(body().inst_id_count() - doubled_records_.size());
  if (Check(exchange)) operands_.assign(1, body().Append(open_block_, exchange, operands_));
  return {.opcode = Opcode::kExtractValue, .type = type, .extra = module_.InternIndices({0})};
}

// ATOMICRMW: [typed pointer, value, operation, is volatile, ordering, scope]; in the modern form the value is typed.
Inst InstructionReader::TakeAtomicRmw() {
  const TypeId type = TakePointerAndValue(stream_.code() == function_code::kTypedAtomicRmw);
  const uint64_t operation = stream_.Take();
  if (operation > static_cast<uint64_t>(state_.is_modern() ? ir::RmwOp::kFMin : ir::RmwOp::kUMin))
    stream_.Fail("unknown atomic operation {}", operation);
  const uint32_t flags = TakeVolatile();
  return {.opcode = Opcode::kAtomicRmw,
          .code = static_cast<uint32_t>(operation),
          .flags = flags,
          .type = type,
          .extra = TakeAtomic().Pack()};
}

// Returns the value's type.
TypeId InstructionReader::TakePointerAndValue(bool value_is_typed) {
  const TypeId pointer = TakeTypedValue();
  if (value_is_typed) return TakeTypedValue();
  const TypeId type = state_.PointeeOf(pointer);
  TakeValue(type);
  return type;
}

// [alignment, is volatile], and if atomic [ordering, scope]
Inst InstructionReader::TakeAccess(Opcode opcode, bool is_atomic) {
  Inst inst{.opcode = opcode, .code = state_.DecodeAlign(stream_.Take()).code()};
  inst.flags = TakeVolatile();
  if (is_atomic) inst.extra = TakeAtomic().Pack();
  return inst;
}

uint32_t InstructionReader::TakeVolatile() { return stream_.Take() != 0 ? uint32_t{ir::kVolatile} : 0; }

Ordering InstructionReader::TakeOrdering() {
  const uint64_t number = stream_.Take();
  if (number == 0) stream_.Fail("an atomic instruction has no ordering");
  // As DXC does, and so as drivers have seen it, an unknown ordering counts as the strongest.
  return static_cast<Ordering>(std::min(number, static_cast<uint64_t>(Ordering::kSeqCst)));
}

ir::Atomic InstructionReader::TakeAtomic() {
  const Ordering ordering = TakeOrdering();
  return {.ordering = ordering, .is_single_thread = stream_.Take() == kSingleThreadScope};
}

}  // namespace dxilkit::bitcode
