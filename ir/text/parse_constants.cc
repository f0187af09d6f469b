// Parsing constants and constant expressions.
#include "ir/fold.h"
#include "ir/inst_view.h"
#include "ir/support/bits.h"
#include "ir/text/module_parser.h"
#include "ir/text/numbers.h"
#include "ir/typing.h"

namespace dxilkit::text {
namespace {

using ir::ConstantKind;
using ir::Opcode;
using ir::TypeId;
using ir::TypeKind;
using ir::Value;

constexpr bool MakesConstants(Opcode opcode) {
  return ir::IsBinary(opcode) || ir::IsCast(opcode) || ir::IsCompare(opcode) || opcode == Opcode::kGep ||
         opcode == Opcode::kSelect || opcode == Opcode::kFNeg || ir::MovesMembers(opcode);
}

bool IsHex(std::string_view numeral) { return numeral.starts_with("0x") || numeral.starts_with("0X"); }

}  // namespace

Value ModuleParser::ParseConstant(TypeId type) {
  Mark end = lexer_.mark();
  const Value constant = TryShortConstant(end, type);
  if (!constant) return ParseRareConstant(type);
  lexer_.SkipTo(end);
  return constant;
}

// The common constants, which are one token. Moves `at` past it; yields none, and no error, for anything else.
Value ModuleParser::TryShortConstant(Mark& at, TypeId type) {
  if (*at >= 'a') {
    const std::string_view word(at, static_cast<size_t>(Lexer::EndOfRun(at, kNameCharacter) - at));
    at += word.size();
    if (word == "undef" && ir::HasValues(module_.types.kind(type))) {
      return module_.Undef(type);
    }
    return type == ir::kI1 && (word == "true" || word == "false") ? module_.Bool(word == "true") : Value();
  }
  if (!module_.types.IsInt(type)) return TryShortFloat(at, type);
  const bool is_negative = *at == '-';
  const uint32_t width = module_.types.width(type);
  Mark end = is_negative ? at + 1 : at;
  uint64_t number = 0;
  if (width > 64 || !Lexer::ScanShortNumber(end, number) || Is(*end, kNameCharacter)) return {};
  at = end;
  const auto intern = [&] {
    return module_.constants.InternLeaf(ConstantKind::kInt, type, LowBits(is_negative ? 0 - number : number, width));
  };
  if (type != ir::kI32 || is_negative || number >= small_integers_.size()) return intern();
  Value& known = small_integers_[number];
  return known ? known : known = intern();
}

Value ModuleParser::TryShortFloat(Mark& at, TypeId type) {
  if (type != ir::kFloat && type != ir::kHalf && type != ir::kDouble) return {};
  const std::string_view numeral(at, static_cast<size_t>(Lexer::EndOfNumeral(at) - at));
  const uint32_t width = module_.types.width(type);
  std::optional<uint64_t> bits;
  if (!IsHex(numeral)) {
    bits = ReadDecimalFloat(numeral, width);
  } else if (const std::optional<FloatWords> words = ReadHexFloat(numeral, module_.types.kind(type), width)) {
    bits = words->front();
  }
  at += numeral.size();
  return bits ? module_.constants.InternLeaf(ConstantKind::kFloat, type, *bits) : Value();
}

Value ModuleParser::ParseTypedConstant() { return ParseConstant(ParseType()); }

Value ModuleParser::ParseRareConstant(TypeId type) {
  const Mark start = lexer_.mark();
  if (!ir::IsValidMember(module_.types, type) && module_.types.kind(type) != TypeKind::kToken) {
    return FailConstant(type, start, "a constant");
  }
  const char first = lexer_.Peek();
  if (IsDigit(first) || first == '-' || first == '+' || first == '.') return ParseNumber(type);
  switch (first) {
    case '@': {
      const Name name = ParseName();
      const ir::GlobalId global = UseGlobal(name, type);
      return global ? Value(global) : module_.Undef(type);
    }
    case '[':
    case '{':
    case '<':
      return ParseAggregate(type);
    case '%':
      lexer_.Fail(start, "a local value cannot stand in a constant");
      return module_.Undef(type);
    default:
      return ParseKeywordConstant(type);
  }
}

Value ModuleParser::ParseKeywordConstant(TypeId type) {
  const Mark start = lexer_.mark();
  const TypeKind kind = module_.types.kind(type);
  if (lexer_.Try("undef")) return module_.Undef(type);
  if (lexer_.Try("false") || lexer_.Try("true")) return FailConstant(type, start, "true or false");
  if (lexer_.Try("poison")) return module_.Poison(type);
  if (lexer_.Try("zeroinitializer")) return SpendOnNumber(type, start) ? module_.Zero(type) : module_.Undef(type);
  if (lexer_.Try("null")) return kind == TypeKind::kPointer ? module_.Zero(type) : FailConstant(type, start, "null");
  if (lexer_.Try("none")) return kind == TypeKind::kToken ? module_.Zero(type) : FailConstant(type, start, "none");
  if (lexer_.Try("c")) return ParseStringConstant(type, start);
  if (lexer_.Try("splat")) return ParseSplat(type, start);
  if (lexer_.Try("blockaddress")) return Require(type, ParseBlockAddress(), start);
  const std::string_view word = lexer_.PeekWord();
  if (word.starts_with("u0x") || word.starts_with("s0x")) return ParseNumber(type);
  if (const std::optional<Opcode> opcode = TryOpcode(word)) {
    return Require(type, ParseExpression(*opcode, start), start);
  }
  lexer_.FailExpected("a value");
  return module_.Undef(type);
}

// A few digits can stand for a very wide integer.
bool ModuleParser::SpendOnNumber(TypeId type, Mark at) {
  return !module_.types.IsInt(type) || Spend(module_.types.width(type) / 8, at);
}

Value ModuleParser::ParseNumber(TypeId type) {
  if (module_.types.IsFloat(type)) return ParseFloat(type);
  const Mark start = lexer_.mark();
  if (!module_.types.IsInt(type)) return FailConstant(type, start, "a number");
  if (!SpendOnNumber(type, start)) return module_.Undef(type);
  const std::string_view numeral = lexer_.PeekNumeral();
  const std::optional<std::vector<uint64_t>> words = ReadWideInteger(numeral, module_.types.width(type));
  if (!words) {
    if (numeral.size() > kMaxDecimalDigits) {
      lexer_.Fail(start, "an integer of more than {} digits must be written as u0x and hex digits", kMaxDecimalDigits);
    }
    lexer_.FailExpected("an integer");
    return module_.Undef(type);
  }
  lexer_.Skip(numeral.size());
  return module_.FromWords(type, *words);
}

// What TryShortFloat left: a wide float, or a mistake.
Value ModuleParser::ParseFloat(TypeId type) {
  const std::string_view numeral = lexer_.PeekNumeral();
  const uint32_t width = module_.types.width(type);
  if (IsHex(numeral)) {
    if (const std::optional<FloatWords> words = ReadHexFloat(numeral, module_.types.kind(type), width)) {
      lexer_.Skip(numeral.size());
      return module_.FromWords(type, *words);
    }
    lexer_.Fail(lexer_.mark(), "these bits are no {}: after a plain 0x come those of a double with the same value",
                Spell(type));
  } else if (width > 64) {
    lexer_.Fail(lexer_.mark(), "a constant of type {} must be written in hex", Spell(type));
  }
  lexer_.FailExpected("a floating-point number");
  return module_.Undef(type);
}

Value ModuleParser::ParseAggregate(TypeId type) {
  const Nested nested(*this, "a constant");
  const Mark start = lexer_.mark();
  const ir::Type shape = module_.types[type];
  const bool has_angle = lexer_.Try('<');
  const TypeKind kind = lexer_.Try('{') ? TypeKind::kStruct : has_angle ? TypeKind::kVector : TypeKind::kArray;
  if (kind == TypeKind::kArray) lexer_.Expect('[');
  const bool is_struct = kind == TypeKind::kStruct;
  if (shape.kind != kind || shape.is_opaque || (is_struct && shape.is_packed != has_angle)) {
    return FailConstant(type, start, is_struct ? "this struct" : has_angle ? "a vector" : "an array");
  }
  absl::InlinedVector<Value, 16> members;
  const char closing = is_struct ? '}' : has_angle ? '>' : ']';
  ParseList(closing, [&] {
    const Mark at = lexer_.mark();
    const TypeId wanted = module_.types.MemberAt(type, members.size());
    members.push_back(ParseTypedConstant());
    if (wanted) Require(wanted, members.back(), at);
  });
  if (is_struct && has_angle) lexer_.Expect('>');
  if (members.size() != module_.types.MemberCount(type)) {
    lexer_.Fail(start, "{} has {} members, but this constant has {}", Spell(type), module_.types.MemberCount(type),
                members.size());
  }
  return lexer_.failed() ? module_.Undef(type) : module_.Aggregate(type, members);
}

Value ModuleParser::ParseStringConstant(TypeId type, Mark start) {
  const std::string_view bytes = lexer_.TakeString();
  if (module_.types.Array(ir::kI8, bytes.size()) == type) return module_.Data(type, bytes);
  return FailConstant(type, start, fmt::format("a string of {} bytes", bytes.size()));
}

Value ModuleParser::ParseSplat(TypeId type, Mark start) {
  const Nested nested(*this, "a constant");
  if (!module_.types.IsVector(type)) return FailConstant(type, start, "a splat");
  lexer_.Expect('(');
  const Mark at = lexer_.mark();
  const Value lane = Require(module_.types.element(type), ParseTypedConstant(), at);
  lexer_.Expect(')');
  if (lexer_.failed() || !Spend(module_.types.length(type) * sizeof(Value), start)) return module_.Undef(type);
  return module_.Splat(type, lane);
}

Value ModuleParser::ParseBlockAddress() {
  const TypeId type = module_.PointerTo(ir::kI8);
  lexer_.Expect('(');
  if (lexer_.Peek() != '@') lexer_.FailExpected("a function");
  const Name function_name = ParseName();
  lexer_.Expect(',');
  if (lexer_.Peek() != '%') lexer_.FailExpected("a label");
  const Name label = ParseName();
  lexer_.Expect(')');
  if (lexer_.failed()) return module_.Undef(type);
  const ir::GlobalId function = UseGlobal(function_name, {});
  const ir::BlockId block = AddressedBlock(function, label);
  return module_.constants.Intern({.kind = ConstantKind::kBlockAddress, .type = type, .extra = block.index()},
                                  {Value(function)});
}

Value ModuleParser::ParseExpression(Opcode opcode, Mark start) {
  const Nested nested(*this, "a constant");
  const std::string_view keyword = ir::InfoOf(opcode).keyword;
  if (!MakesConstants(opcode)) lexer_.Fail(start, "expected a value, but found '{}'", keyword);
  ir::Inst shape{.opcode = opcode, .flags = ParseFlags(opcode)};
  if (ir::IsCompare(opcode)) shape.code = ParsePredicate(opcode);
  if (lexer_.Try("inrange") && lexer_.Peek() == '(') lexer_.TakeBracketed('(', ')');
  lexer_.Expect('(');
  if (opcode == Opcode::kGep) {
    shape.extra = ParseType().index();
    lexer_.Expect(',');
  }
  ir::Values operands;
  const bool has_indices = opcode == Opcode::kExtractValue || opcode == Opcode::kInsertValue;
  do {
    lexer_.Try("inrange");
    operands.push_back(ParseTypedConstant());
  } while (lexer_.Try(',') && !(has_indices && IsDigit(lexer_.Peek())));
  if (has_indices) shape.extra = ParseIndices();
  if (ir::IsCast(opcode)) lexer_.Expect("to");
  shape.type = ir::IsCast(opcode) ? ParseType() : ResultType(shape, operands);
  lexer_.Expect(')');
  if (lexer_.failed()) return module_.Undef(ir::kI32);
  if (const char* fault = ir::CheckTypes(module_, module_.Expression(shape, operands))) {
    lexer_.Fail(start, "in this constant {}, {}", keyword, fault);
  }
  // Folding may spell out every lane or word.
  const TypeId scalar = module_.types.ScalarOf(shape.type);
  if (lexer_.failed() || !Spend(module_.types.LanesOf(shape.type), start) || !SpendOnNumber(scalar, start)) {
    return module_.Undef(ir::kI32);
  }
  const Value folded = ir::FoldExpression(module_, shape, operands);
  if (folded.is_constant()) CheckDepth(module_.constants[folded].depth, start, "a constant");
  return folded;
}

// After `asm`. The type is the call's to fill in.
Value ModuleParser::ParseInlineAsm() {
  ir::Constant constant{.kind = ConstantKind::kInlineAsm, .type = ir::kVoid};
  while (const std::optional<uint32_t> flag = TryKeyword(kInlineAsmFlags)) constant.flags = constant.flags | *flag;
  constant.bits = module_.strings.Intern(lexer_.TakeString()).index();
  lexer_.Expect(',');
  constant.extra = module_.strings.Intern(lexer_.TakeString()).index();
  return module_.constants.Intern(constant, {});
}

Value ModuleParser::Require(TypeId type, Value constant, Mark at) {
  if (ABSL_PREDICT_TRUE(module_.TypeOf(constant) == type)) return constant;
  lexer_.Fail(at, "this constant has type {}, but {} is expected", Spell(module_.TypeOf(constant)), Spell(type));
  return module_.Undef(type);
}

Value ModuleParser::FailConstant(TypeId type, Mark at, std::string_view what) {
  lexer_.Fail(at, "{} cannot have type {}", what, Spell(type));
  return module_.Undef(type);
}

}  // namespace dxilkit::text
