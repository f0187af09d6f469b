// Parsing debug-info nodes, by the table of ir/debug_info.h.
#include <charconv>

#include "ir/text/module_parser.h"
#include "ir/typing.h"

namespace dxilkit::text {
namespace {

namespace dwarf = ir::dwarf;
using ir::DebugField;
using ir::FieldType;
using ir::MdId;
using ir::MdKind;

}  // namespace

void ModuleParser::ParseDebugNode(MdId id, bool is_distinct) {
  const Mark start = lexer_.mark();
  const std::string_view name = lexer_.TakeNameAt(start + 1);
  const ir::DebugKind* kind = ir::FindDebugKind(name);
  if (kind == nullptr) return lexer_.Fail(start, "this kind of metadata node is unknown");
  if (kind->kind == MdKind::kArgList) return lexer_.Fail(start, "a DIArgList can only be an argument of a call");
  lexer_.Expect('(');
  if (kind->kind == MdKind::kExpression) return ParseDebugExpression(id, is_distinct);

  DebugNode node(*kind);
  size_t next_in_text = 0;
  ParseList(')', [&] { ParseField(node, next_in_text); });
  CompleteDebugNode(node, start);
  module_.metadata.Define(id, kind->kind, is_distinct, node.operands, node.integers);
}

// The search starts at `next_in_text`, since fields mostly come in the order in which they print.
void ModuleParser::ParseField(DebugNode& node, size_t& next_in_text) {
  const Mark start = lexer_.mark();
  const std::string_view key = lexer_.PeekWord();
  if (key.empty()) return lexer_.FailExpected("a field");
  lexer_.Skip(key.size());
  lexer_.Expect(':');
  const std::span<const uint8_t> order = node.kind.text_order;
  for (size_t step = 0; step < order.size(); ++step, ++next_in_text) {
    if (next_in_text >= order.size()) next_in_text = 0;
    const DebugField& field = node.kind.fields[order[next_in_text]];
    if (field.key != key || field.has(DebugField::kAlternative)) continue;
    if (node.Has(field)) return lexer_.Fail(start, "'{}' is given twice", key);
    node.MarkGiven(field);
    ++next_in_text;
    return ParseFieldValue(node, field);
  }
  if (node.kind.list != ir::DebugList::kOperands || key != "operands") {
    return lexer_.Fail(start, "{} has no such field", node.kind.name);
  }
  lexer_.Expect('{');
  ParseList('}', [&] { node.operands.push_back(ParseMetadataOrNull()); });
}

void ModuleParser::ParseFieldValue(DebugNode& node, const DebugField& field) {
  if (field.has(DebugField::kModern)) node.is_modern = true;
  if (field.is_operand()) {
    node.operands[field.index] = ParseOperandField(field);
  } else if (TryAlternative(node, field)) {
    node.integers[field.index] = field.default_value;
  } else {
    node.integers[field.index] = ParseIntegerField(node, field);
  }
}

// Where 3.7 has an integer, today's LLVM may have a node, or a number too large for it.
bool ModuleParser::TryAlternative(DebugNode& node, const DebugField& field) {
  if (lexer_.Peek() != '!') {
    if (field.type != FieldType::kSigned) return false;
    const std::string_view numeral = lexer_.PeekNumeral();
    int64_t number = 0;
    const std::errc fault = std::from_chars(numeral.data(), numeral.data() + numeral.size(), number).ec;
    if (fault != std::errc::result_out_of_range) return false;
  }
  const DebugField* other = ir::AlternativeOf(node.kind, field);
  if (other != nullptr) ParseFieldValue(node, *other);
  return other != nullptr;
}

MdId ModuleParser::ParseOperandField(const DebugField& field) {
  if (field.type == FieldType::kString) {
    const std::string_view text = lexer_.TakeString();
    return text.empty() ? MdId() : module_.MdString(text);
  }
  if (field.has(DebugField::kNotNull)) return ParseNode();
  if (lexer_.Try("null")) return {};
  if (field.type == FieldType::kNode) return ParseMetadata();
  if (field.type == FieldType::kConstant) return module_.metadata.Wrap(ParseTypedConstant());
  if (lexer_.Peek() == '!') return ParseNode();

  if (lexer_.Peek() == '"') return module_.MdString(ir::QuotedWord(lexer_.TakeString()));
  const std::string_view word = lexer_.PeekWord();
  if (word.empty()) lexer_.FailExpected("a value");
  if (word.size() > 1 && word[0] == 'i' && IsDigit(word[1])) return module_.metadata.Wrap(ParseTypedConstant());
  lexer_.Skip(word.size());
  return module_.MdString(word);
}

uint64_t ModuleParser::ParseIntegerField(DebugNode& node, const DebugField& field) {
  switch (field.type) {
    case FieldType::kUnsigned:
      return lexer_.TakeNumber(field.max);
    case FieldType::kSigned:
      return lexer_.Try('-') ? 0 - lexer_.TakeNumber(uint64_t{INT64_MAX} + 1) : lexer_.TakeNumber(INT64_MAX);
    case FieldType::kBool:
      if (lexer_.Try("true")) return 1;
      if (!lexer_.Try("false")) lexer_.FailExpected("'true' or 'false'");
      return 0;
    case FieldType::kFlags:
    case FieldType::kSubprogramFlags: {
      uint64_t flags = 0;
      do {
        flags |= ParseDwarfName(GroupOf(field.type), field.max, node.is_modern);
      } while (lexer_.Try('|'));
      return flags;
    }
    default:
      return ParseDwarfName(GroupOf(field.type), field.max, node.is_modern);
  }
}

// A name or a number. Sets `is_modern` if 3.7 lacks the name.
uint64_t ModuleParser::ParseDwarfName(dwarf::Group group, uint64_t max, bool& is_modern) {
  if (IsDigit(lexer_.Peek())) return lexer_.TakeNumber(max);
  const std::string_view word = lexer_.PeekWord();
  const dwarf::Name* name = dwarf::Find(group, word);
  if (name == nullptr) {
    const std::string_view prefix = dwarf::Prefix(group);
    lexer_.FailExpected(fmt::format("a number or a known {}{}name", prefix, prefix.empty() ? "" : " "));
    return 0;
  }
  lexer_.Skip(word.size());
  is_modern = is_modern || name->is_modern;
  return name->value;
}

void ModuleParser::CompleteDebugNode(DebugNode& node, Mark start) {
  for (const DebugField& field : node.kind.fields) {
    if (field.has(DebugField::kRequired) && !node.Has(field))
      lexer_.Fail(start, "{} needs the field '{}'", node.kind.name, field.key);
  }
  node.Complete();
}

// After the parenthesis. It is 3.7's if it is all numbers, or valid there with names for just its operations.
void ModuleParser::ParseDebugExpression(MdId id, bool is_distinct) {
  absl::InlinedVector<uint64_t, 8> words;
  bool has_names = false;
  bool is_modern = false;
  size_t next_operation = 0;
  ParseList(')', [&] {
    const bool is_name = !IsDigit(lexer_.Peek());
    const bool is_encoding = is_name && lexer_.PeekWord().starts_with(dwarf::Prefix(dwarf::Group::kEncoding));
    const uint64_t word =
        ParseDwarfName(is_encoding ? dwarf::Group::kEncoding : dwarf::Group::kOperation, UINT64_MAX, is_modern);
    if (is_name && words.size() != next_operation) is_modern = true;
    if (words.size() == next_operation) next_operation += 1 + dwarf::LegacyArgumentCount(word);
    has_names = has_names || is_name;
    words.push_back(word);
  });
  if (has_names && !dwarf::IsValidLegacyExpression({words.data(), words.size()})) is_modern = true;
  module_.metadata.Define(id, is_modern ? MdKind::kModernExpression : MdKind::kExpression, is_distinct, {}, words);
}

// After `!DIArgList`.
MdId ModuleParser::ParseArgumentList() {
  absl::InlinedVector<MdId, 4> values;
  lexer_.Expect('(');
  ParseList(')', [&] {
    const ir::TypeId type = ParseValidType(ir::IsValidMember, "a value");
    const bool is_local = lexer_.Peek() == '%';
    if (is_local) ParseName();
    values.push_back(module_.metadata.Wrap(is_local ? module_.Poison(type) : ParseConstant(type)));
  });
  return module_.metadata.Node(MdKind::kArgList, values);
}

}  // namespace dxilkit::text
