// Decodes instruction records, but for those that work on memory. In the layouts, `value` has a type that is known
// already, and `typed` is followed by its type if it refers forward. Operands end up in their in-memory order.
#include "bitcode/read/instructions.h"

#include <algorithm>

#include "bitcode/codes.h"
#include "ir/support/status.h"
#include "ir/typing.h"

namespace dxilkit::bitcode {

using ir::Inst;
using ir::Opcode;
using ir::TypeId;
using ir::Value;

ABSL_ATTRIBUTE_ALWAYS_INLINE inline void InstructionReader::Emit(const Inst& inst) {
  const bool needs_check = !is_well_typed_ || !open_block_ || forwards_.size() != forwards_in_use_ || !stream_.ok();
  if (needs_check && !Check(inst)) return;
  const ir::InstId id = last_inst_ = body().Append(open_block_, inst, operands_);
  if (inst.type != ir::kVoid) state_.values.push_back({id, inst.type});
  if (ir::IsTerminator(inst.opcode)) open_block_ = {};
}

ABSL_ATTRIBUTE_ALWAYS_INLINE inline Inst InstructionReader::TakeInstruction() {
  using namespace function_code;  // NOLINT(google-build-using-namespace)
  switch (stream_.code()) {
    case kCast:
      return TakeCast();
    case kCompare:
    case kOldCompare:
      return TakeCompare();
    case kSelect:
    case kOldSelect:
      return TakeSelect();
    case kPhi:
      return TakePhi();
    case kCall:
      return TakeCall();
    case kInvoke:
      return TakeInvoke();
    case kExtractValue:
    case kInsertValue:
      return TakeMemberAccess();
    case kExtractElement:
    case kInsertElement:
    case kShuffle:
      return TakeVectorOperation();
    case kAlloca:
      return TakeAlloca();
    case kGep:
    case kOldGep:
    case kOldInboundsGep:
      return TakeGep();
    case kLoad:
    case kAtomicLoad:
      return TakeLoad();
    case kStore:
    case kOldStore:
    case kAtomicStore:
    case kOldAtomicStore:
      return TakeStore();
    case kCmpXchg:
    case kOldCmpXchg:
      return TakeCmpXchg();
    case kAtomicRmw:
      return TakeAtomicRmw();
    case kFence:
      return {.opcode = Opcode::kFence, .extra = TakeAtomic().Pack()};
    case kVaArg:  // [list type, value, result type]
      TakeValue(state_.TakeType());
      return {.opcode = Opcode::kVaArg, .type = state_.TakeType()};
    case kLandingPad:
    case kOldLandingPad:
      return TakeLandingPad();
    case kUnary:
    case kFreeze:
    case kTypedAtomicRmw:
      if (state_.is_modern()) return stream_.code() == kTypedAtomicRmw ? TakeAtomicRmw() : TakeUnary();
      [[fallthrough]];
    default:
      return TakeTerminator();
  }
}

// BINOP: [typed, value, opcode, flags?]
ABSL_ATTRIBUTE_ALWAYS_INLINE inline Inst InstructionReader::TakeBinary() {
  const TypeId type = TakeTypedValue();
  TakeValue(type);
  const Opcode opcode = state_.TakeBinaryOpcode(type);
  is_well_typed_ = ir::IsFloatBinary(opcode) || module_.types.IsInt(type);
  return {.opcode = opcode, .flags = TakeFlags(opcode), .type = type};
}

// CAST: [typed, result type, opcode, flags?]
Inst InstructionReader::TakeCast() {
  TakeTypedValue();
  const TypeId type = state_.TakeType();
  const Opcode opcode = state_.TakeCastOpcode();
  return {.opcode = opcode, .flags = TakeFlags(opcode), .type = type};
}

// CMP2: [typed, value, predicate, flags?]
Inst InstructionReader::TakeCompare() {
  const TypeId type = TakeTypedValue();
  TakeValue(type);
  Inst inst = state_.TakeCompare(type);
  inst.flags = TakeFlags(inst.opcode);
  is_well_typed_ = inst.opcode == Opcode::kFCmp || module_.types.IsInt(type);
  return inst;
}

// VSELECT: [typed true, value false, typed condition]; in the old form the condition is an i1.
Inst InstructionReader::TakeSelect() {
  operands_.push_back({});
  const TypeId type = TakeTypedValue();
  TakeValue(type);
  if (stream_.code() == function_code::kOldSelect) {
    TakeValue(ir::kI1);
  } else {
    TakeTypedValue();
  }
  operands_[0] = operands_.back();
  operands_.pop_back();
  return {.opcode = Opcode::kSelect, .flags = TakeFlags(Opcode::kSelect), .type = type};
}

// PHI: [type, (signed value, block)..., flags?]
Inst InstructionReader::TakePhi() {
  const TypeId type = state_.TakeType();
  while (stream_.remaining() > (state_.is_modern() ? 1U : 0U)) {
    const uint64_t operand = stream_.Take();
    PushValue(NumberFrom(state_.has_relative_operands ? DecodeSigned(operand) : operand), type);
    TakeBlock();
  }
  return {.opcode = Opcode::kPhi, .flags = TakeFlags(Opcode::kPhi), .type = type};
}

// CALL: [attributes, convention and flags, fast-math flags?, function type?, typed callee, argument...]
Inst InstructionReader::TakeCall() {
  const uint64_t* const head = stream_.rest().data();
  ir::CallInfo info{.attributes = state_.AttributesAt(stream_.Take())};
  const uint64_t flags = stream_.Take();
  info.calling_convention = flags >> 1 & kConventionMask;
  const uint32_t fast_math = state_.is_modern() && (flags & kCallHasFlags) != 0 ? TakeFlags(Opcode::kCall) : 0;
  if ((flags & kCallHasType) != 0) info.function_type = state_.TakeType();
  Inst inst = TakeCalleeAndArguments(Opcode::kCall, info);
  if ((flags & kCallIsTail) != 0) inst.code = static_cast<uint32_t>(ir::TailKind::kTail);
  if ((flags & kCallIsMustTail) != 0) inst.code = static_cast<uint32_t>(ir::TailKind::kMustTail);
  if (state_.is_modern() && (flags & kCallIsNoTail) != 0) inst.code = static_cast<uint32_t>(ir::TailKind::kNoTail);
  inst.flags = fast_math;
  if (is_like_dxc_ && is_well_typed_ && (flags & kCallHasType) != 0) RememberCall(inst, head);
  return inst;
}

// INVOKE: [attributes, convention and flag, normal block, unwind block, function type?, typed callee, argument...]
Inst InstructionReader::TakeInvoke() {
  ir::CallInfo info{.attributes = state_.AttributesAt(stream_.Take())};
  const uint64_t flags = stream_.Take();
  info.calling_convention = flags & kConventionMask;
  TakeBlock();
  TakeBlock();
  if ((flags & kInvokeHasType) != 0) info.function_type = state_.TakeType();
  const Inst inst = TakeCalleeAndArguments(Opcode::kInvoke, info);
  if (stream_.ok()) std::rotate(operands_.begin(), operands_.begin() + 2, operands_.end() - 1);
  return inst;
}

ABSL_ATTRIBUTE_ALWAYS_INLINE inline Inst InstructionReader::TakeCalleeAndArguments(Opcode opcode, ir::CallInfo info) {
  const ir::TypePool& types = module_.types;
  const TypeId callee_type = TakeTypedValue();
  const Value callee = operands_.back();
  operands_.pop_back();
  if (!info.function_type) info.function_type = state_.PointeeOf(callee_type);
  if (!types.IsFunction(info.function_type)) stream_.Fail("cannot call {}", state_.Spell(info.function_type));
  if (info.calling_convention > kMaxCallingConvention)
    stream_.Fail("unknown calling convention {}", info.calling_convention);
  if (!stream_.ok()) return {};
  const absl::Span<const TypeId> parameters = types.parameters(info.function_type).span();
  if (stream_.remaining() < parameters.size() ||
      (stream_.remaining() > parameters.size() && !types[info.function_type].is_variadic)) {
    stream_.Fail("the callee takes {} arguments, not {}", parameters.size(), stream_.remaining());
    return {};
  }
  for (const TypeId parameter : parameters) {
    if (parameter == ir::kMetadataType) {
      // Its number is made relative like that of a value, though they are not counted together.
      PushMetadata(NumberFrom(stream_.Take()));
    } else if (parameter == ir::kLabel) {
      TakeBlock();
    } else {
      TakeValue(parameter);
    }
  }
  is_well_typed_ = !stream_.has_more() && types.IsPointer(callee_type) &&
                   (types.pointee(callee_type) == info.function_type || !types.pointee(callee_type));
  while (stream_.has_more()) TakeTypedValue();
  operands_.push_back(callee);
  return {.opcode = opcode, .type = types.result(info.function_type), .extra = InternCall(callee, info).index()};
}

ABSL_ATTRIBUTE_ALWAYS_INLINE inline ir::CallInfoId InstructionReader::InternCall(Value callee,
                                                                                 const ir::CallInfo& info) {
  if (!callee.is_global()) return module_.InternCallInfo(info);
  KnownCall& known = last_call_[callee.index()];
  if (known.info != info) known = {info, module_.InternCallInfo(info)};
  return known.id;
}

// EXTRACTVAL: [typed, index...]; INSERTVAL: [typed aggregate, typed member, index...]
Inst InstructionReader::TakeMemberAccess() {
  const bool inserts = stream_.code() == function_code::kInsertValue;
  const TypeId aggregate = TakeTypedValue();
  if (inserts) TakeTypedValue();
  ir::Indices indices;
  do {
    const uint64_t index = stream_.Take();
    if (index > UINT32_MAX) stream_.Fail("the index {} is out of range", index);
    indices.push_back(static_cast<uint32_t>(index));
  } while (stream_.has_more());
  const TypeId member = ir::AggregateMemberType(module_.types, aggregate, indices);
  if (!member) stream_.Fail("the indices name no member of {}", state_.Spell(aggregate));
  return {.opcode = inserts ? Opcode::kInsertValue : Opcode::kExtractValue,
          .type = inserts ? aggregate : member,
          .extra = module_.InternIndices(indices)};
}

Inst InstructionReader::TakeVectorOperation() {
  ir::TypePool& types = module_.types;
  const TypeId vector = TakeTypedValue();
  if (!types.IsVector(vector)) {
    stream_.Fail("expected a vector, not {}", state_.Spell(vector));
    return {};
  }
  const TypeId element = types.element(vector);
  if (stream_.code() == function_code::kExtractElement) {  // [typed, typed lane]
    TakeTypedValue();
    return {.opcode = Opcode::kExtractElement, .type = element};
  }
  if (stream_.code() == function_code::kInsertElement) {  // [typed, value element, typed lane]
    TakeValue(element);
    TakeTypedValue();
    return {.opcode = Opcode::kInsertElement, .type = vector};
  }
  TakeValue(vector);  // [typed, value, typed mask]
  return {.opcode = Opcode::kShuffleVector, .type = types.ShapedLike(TakeTypedValue(), element)};
}

// LANDINGPAD: [type, typed personality if old, is cleanup, count, (is filter, typed clause)...]
Inst InstructionReader::TakeLandingPad() {
  const TypeId type = state_.TakeType();
  if (stream_.code() == function_code::kOldLandingPad) {
    TakeTypedValue();
    if (!operands_[0].is_constant_or_global()) stream_.Fail("the personality is not a constant");
    module_[function_].personality = operands_[0];
    operands_.clear();
  }
  const uint32_t is_cleanup = stream_.Take() != 0 ? 1 : 0;
  for (uint64_t clauses = stream_.Take(); clauses > 0 && stream_.ok(); --clauses) {
    stream_.Take();
    TakeTypedValue();
  }
  return {.opcode = Opcode::kLandingPad, .code = is_cleanup, .type = type};
}

Inst InstructionReader::TakeTerminator() {
  switch (stream_.code()) {
    case function_code::kReturn:  // [typed?]
      if (stream_.has_more()) TakeTypedValue();
      return {.opcode = Opcode::kRet};
    case function_code::kBranch:  // [block] or [true block, false block, value]
      TakeBlock();
      if (stream_.has_more()) {
        TakeBlock();
        TakeValue(ir::kI1);
        std::swap(operands_[0], operands_.back());
      }
      return {.opcode = Opcode::kBr};
    case function_code::kSwitch:
      return TakeSwitch();
    case function_code::kIndirectBranch:  // [type, value, block...]
      TakeValue(state_.TakeType());
      while (stream_.has_more()) TakeBlock();
      return {.opcode = Opcode::kIndirectBr};
    case function_code::kResume:  // [typed]
      TakeTypedValue();
      return {.opcode = Opcode::kResume};
    case function_code::kUnreachable:
      return {.opcode = Opcode::kUnreachable};
    default:
      stream_.Fail("{} has no such instruction", state_.dialect());
      return {};
  }
}

// SWITCH: [type, value, default block, (absolute value, block)...]
Inst InstructionReader::TakeSwitch() {
  const TypeId type = state_.TakeType();
  TakeValue(type);
  TakeBlock();
  while (stream_.has_more()) {
    TakeAbsoluteValue(type);
    TakeBlock();
  }
  return {.opcode = Opcode::kSwitch};
}

StreamReader::Entry InstructionReader::ReadRecords() {
  for (;;) {
    if (is_like_dxc_ && open_block_ && stream_.ok()) ReadCommonRecords();
    const StreamReader::Entry entry = stream_.Next();
    if (entry != StreamReader::Entry::kRecord) [[unlikely]] {
      if (entry == StreamReader::Entry::kAbbreviation) continue;
      return entry;
    }
    const uint32_t code = stream_.code();
    operands_.clear();
    is_well_typed_ = false;
    if (code == function_code::kLocation || code == function_code::kSameLocation) {
      ReadLocation();
    } else if (code == function_code::kDeclareBlocks) {
      DeclareBlocks();
    } else if (code < function_code::kOperandBundle || !state_.is_modern() || !ReadModernRecord()) {
      Emit(code == function_code::kBinary ? TakeBinary() : TakeInstruction());
    }
  }
}

}  // namespace dxilkit::bitcode
