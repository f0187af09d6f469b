// Parsing instructions other than calls. Each leaves its operands in `operands_`; CheckTypes judges them afterwards.
#include "ir/text/module_parser.h"
#include "ir/typing.h"

namespace dxilkit::text {

using ir::Inst;
using ir::Opcode;
using ir::TypeId;
using ir::Value;

std::optional<Opcode> ModuleParser::TryOpcode(std::string_view word) {
  const size_t row = kOpcodeIndex.Find(word);
  if (row == kOpcodeIndex.kAbsent) return std::nullopt;
  lexer_.Skip(word.size());
  return static_cast<Opcode>(row);
}

// `word` is at the cursor.
Inst ModuleParser::ParseInstruction(std::string_view word) {
  Inst inst;
  if (const std::optional<Opcode> opcode = TryOpcode(word)) {
    inst.opcode = *opcode;
  } else if (const std::optional<uint32_t> tail_kind = TryOneOf(ir::kTailKindKeywords)) {
    lexer_.Expect("call");
    inst = {.opcode = Opcode::kCall, .code = *tail_kind};
  } else {
    lexer_.FailExpected("an instruction");
    return inst;
  }
  const Opcode opcode = inst.opcode;
  if (ir::IsBinary(opcode) || ir::IsCompare(opcode)) {
    inst.flags = ParseFlags(opcode);
    if (ir::IsCompare(opcode)) inst.code = ParsePredicate(opcode);
    const TypeId type = ParseTypedOperand();
    lexer_.Expect(',');
    ParseOperand(type);
    inst.type = ir::IsCompare(opcode) ? ir::CompareType(module_.types, type) : type;
    return inst;
  }
  switch (opcode) {
    case Opcode::kCall:
    case Opcode::kInvoke:
      ParseCall(inst);
      break;
    case Opcode::kPhi:
      ParsePhi(inst);
      break;
    case Opcode::kAlloca:
      ParseAlloca(inst);
      break;
    case Opcode::kLoad:
    case Opcode::kStore:
    case Opcode::kFence:
    case Opcode::kCmpXchg:
    case Opcode::kAtomicRmw:
      ParseAccess(inst);
      break;
    case Opcode::kLandingPad:
      ParseLandingPad(inst);
      break;
    default:
      if (ir::IsTerminator(opcode)) {
        ParseTerminator(inst);
      } else {
        ParseOperation(inst);
      }
  }
  return inst;
}

// Those that are a list of typed operands, and little else.
void ModuleParser::ParseOperation(Inst& inst) {
  const Opcode opcode = inst.opcode;
  inst.flags = ParseFlags(opcode);
  if (opcode == Opcode::kGep) {
    inst.extra = ParseType().index();
    lexer_.Expect(',');
  }
  ParseTypedOperand();
  if (ir::IsCast(opcode) || opcode == Opcode::kVaArg) {
    if (ir::IsCast(opcode)) lexer_.Expect("to");
    if (opcode == Opcode::kVaArg) lexer_.Expect(',');
    inst.type = ParseType();
    return;
  }
  if (opcode == Opcode::kExtractValue || opcode == Opcode::kInsertValue) {
    lexer_.Expect(',');
    if (opcode == Opcode::kInsertValue) {
      ParseTypedOperand();
      lexer_.Expect(',');
    }
    inst.extra = ParseIndices();
  } else {
    while (TryCommaBeforeOperand()) ParseTypedOperand();
  }
  inst.type = ResultType(inst, operands_);
}

uint32_t ModuleParser::ParseFlags(Opcode opcode) {
  const uint32_t allowed = ir::InfoOf(opcode).all_flags;
  uint32_t flags = (allowed & ir::kFast) != 0 && lexer_.Try("fast") ? ir::kFastMath37 : 0;
  while (allowed != 0 && !IsAtCommonType()) {
    const std::string_view word = lexer_.PeekWord();
    const uint32_t flag = FlagNamed(word);
    if (flag == 0) break;
    if ((allowed & flag) == 0) {
      lexer_.Fail(lexer_.mark(), "'{}' does not apply to {}", word, ir::InfoOf(opcode).keyword);
      break;
    }
    flags |= flag;
    lexer_.Skip(word.size());
  }
  return (flags & ir::kFast) != 0 ? ir::kFastMath37 : flags;
}

uint32_t ModuleParser::ParsePredicate(Opcode opcode) {
  const bool is_float = opcode == Opcode::kFCmp;
  const std::optional<uint32_t> index =
      is_float ? TryOneOf(ir::kFloatPredicateKeywords) : TryOneOf(ir::kIntPredicateKeywords);
  if (!index) lexer_.FailExpected(is_float ? "a predicate such as 'oeq'" : "a predicate such as 'eq'");
  return index.value_or(0) + (is_float ? 0 : static_cast<uint32_t>(ir::Predicate::kEq));
}

// A comma may also lead to the attachments.
bool ModuleParser::TryCommaBeforeOperand() {
  if (!lexer_.Try(',')) return false;
  took_trailing_comma_ = lexer_.Peek() == '!';
  return !took_trailing_comma_;
}

uint32_t ModuleParser::ParseIndices() {
  const auto first = static_cast<uint32_t>(lexer_.TakeNumber(UINT32_MAX));
  if (lexer_.Peek() != ',' && first < ir::Module::kFirstIndexList) return first;
  ir::Indices indices{first};
  while (TryCommaBeforeOperand()) indices.push_back(static_cast<uint32_t>(lexer_.TakeNumber(UINT32_MAX)));
  return module_.InternIndices(indices);
}

// For an operation that is no cast. Where the operands do not fit, any type does, since CheckTypes finds the fault.
TypeId ModuleParser::ResultType(const Inst& inst, absl::Span<const Value> operands) {
  ir::TypePool& types = module_.types;
  if (lexer_.failed()) return ir::kI32;
  const TypeId first = TypeOf(operands.front());
  TypeId result = first;
  if (inst.opcode == Opcode::kExtractValue) {
    result = inst.extra < ir::Module::kFirstIndexList
                 ? types.MemberAt(first, inst.extra)
                 : ir::AggregateMemberType(types, first, module_.IndicesOf(inst.extra));
  } else if (inst.opcode == Opcode::kGep) {
    result = ir::GepType(module_, inst.element_type(), operands, [&](Value value) { return TypeOf(value); });
  } else if (inst.opcode == Opcode::kSelect) {
    result = TypeOf(operands.back());
  } else if (inst.opcode == Opcode::kExtractElement) {
    result = types.ScalarOf(first);
  } else if (inst.opcode == Opcode::kShuffleVector) {
    result = types.ShapedLike(TypeOf(operands.back()), types.ScalarOf(first));
  } else if (ir::IsCompare(inst.opcode)) {
    result = ir::CompareType(types, first);
  }
  return result ? result : ir::kI32;
}

void ModuleParser::ParseTerminator(Inst& inst) {
  if (inst.opcode == Opcode::kUnreachable) return;
  const TypeId type = ParseType();
  if (inst.opcode == Opcode::kRet && type == ir::kVoid) return;
  ParseOperand(type);
  if (inst.opcode == Opcode::kRet || inst.opcode == Opcode::kResume) return;
  if (inst.opcode == Opcode::kBr && type == ir::kLabel) return;
  lexer_.Expect(',');
  if (inst.opcode == Opcode::kIndirectBr) {
    lexer_.Expect('[');
    return ParseList(']', [&] { ParseLabelOperand(); });
  }
  ParseLabelOperand();
  if (inst.opcode == Opcode::kBr) {
    lexer_.Expect(',');
    ParseLabelOperand();
    return MoveOperandToEnd(1);
  }
  lexer_.Expect('[');
  while (!lexer_.failed() && !lexer_.Try(']')) {
    operands_.push_back(ParseTypedConstant());
    lexer_.Expect(',');
    ParseLabelOperand();
  }
}

void ModuleParser::ParsePhi(Inst& inst) {
  inst.flags = ParseFlags(inst.opcode);
  inst.type = ParseValidType(ir::IsValidMember, "a phi");
  if (lexer_.Peek() != '[') return;  // A block that nothing reaches has no incoming values.
  do {
    lexer_.Expect('[');
    ParseOperand(inst.type);
    lexer_.Expect(',');
    ParseBlockOperand();
    lexer_.Expect(']');
  } while (TryCommaBeforeOperand());
}

void ModuleParser::ParseAlloca(Inst& inst) {
  inst.flags = ParseFlags(inst.opcode);
  const TypeId allocated = ParseValidType(ir::IsValidMember, "an alloca");
  uint32_t address_space = 0;
  while (TryCommaBeforeOperand()) {
    if (lexer_.Try("align")) {
      inst.code = ParseAlign().code();
    } else if (lexer_.IsAt("addrspace")) {
      address_space = ParseAddressSpace();
    } else {
      ParseTypedOperand();
    }
  }
  if (operands_.empty()) operands_.push_back(module_.Int32(1));
  inst.extra = allocated.index();
  inst.type = module_.PointerTo(allocated, address_space);
}

void ModuleParser::ParseAccess(Inst& inst) {
  const Opcode opcode = inst.opcode;
  const bool is_plain = opcode == Opcode::kLoad || opcode == Opcode::kStore;
  const bool is_atomic = !is_plain || lexer_.Try("atomic");
  ir::Atomic atomic{.is_weak = opcode == Opcode::kCmpXchg && lexer_.Try("weak")};
  inst.flags = ParseFlags(opcode);
  if (opcode == Opcode::kAtomicRmw) {
    const std::optional<uint32_t> operation = TryOneOf(ir::kRmwOpKeywords);
    if (!operation) lexer_.FailExpected("an operation such as 'add'");
    inst.code = operation.value_or(0);
  }
  if (opcode == Opcode::kLoad) {
    inst.type = ParseType();
    lexer_.Expect(',');
  }
  const int operand_count = opcode == Opcode::kFence     ? 0
                            : opcode == Opcode::kLoad    ? 1
                            : opcode == Opcode::kCmpXchg ? 3
                                                         : 2;
  TypeId last_type;
  for (int i = 0; i < operand_count; ++i) {
    if (i != 0) lexer_.Expect(',');
    last_type = ParseTypedOperand();
  }
  if (opcode == Opcode::kAtomicRmw) inst.type = last_type;
  if (opcode == Opcode::kCmpXchg) inst.type = module_.types.Struct({last_type, ir::kI1});
  if (is_atomic) {
    ParseAtomicScope(atomic);
    atomic.ordering = ParseOrdering();
    if (opcode == Opcode::kCmpXchg) atomic.failure_ordering = ParseOrdering();
  }
  inst.extra = atomic.Pack();
  if (!TryCommaBeforeOperand()) return;
  lexer_.Expect("align");
  const ir::Align align = ParseAlign();
  if (is_plain) inst.code = align.code();  // In 3.7 the others always have their natural alignment.
}

// A named scope other than one thread widens to all threads, which is always safe.
void ModuleParser::ParseAtomicScope(ir::Atomic& atomic) {
  atomic.is_single_thread = lexer_.Try("singlethread");
  if (!lexer_.Try("syncscope")) return;
  lexer_.Expect('(');
  atomic.is_single_thread = lexer_.TakeString() == "singlethread";
  lexer_.Expect(')');
}

ir::Ordering ModuleParser::ParseOrdering() {
  const std::optional<uint32_t> ordering = TryOneOf(ir::kOrderingKeywords);
  if (!ordering) lexer_.FailExpected("an ordering such as 'seq_cst'");
  return static_cast<ir::Ordering>(ordering.value_or(0));
}

void ModuleParser::ParseLandingPad(Inst& inst) {
  inst.type = ParseType();
  inst.code = lexer_.Try("cleanup") ? 1 : 0;
  while (lexer_.Try("catch") || lexer_.Try("filter")) operands_.push_back(ParseTypedConstant());
}

}  // namespace dxilkit::text
