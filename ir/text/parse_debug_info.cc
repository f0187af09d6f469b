// Parsing debug-info nodes, by the table of ir/debug_info.h.
#include <bit>
#include <charconv>

#include "ir/text/module_parser.h"
#include "ir/text/output.h"
#include "ir/typing.h"

namespace dxilkit::text {
namespace {

namespace dwarf = ir::dwarf;
using ir::DebugField;
using ir::FieldType;
using ir::MdId;
using ir::MdKind;

uint32_t BitOf(const ir::DebugKind& kind, const DebugField& field) { return 1U << (&field - kind.fields.data()); }

}  // namespace

void ModuleParser::ParseDebugNode(MdId id, bool is_distinct) {
  const Mark start = lexer_.mark();
  const std::string_view name = lexer_.TakeNameAt(start + 1);
  const ir::DebugKind* kind = ir::FindDebugKind(name);
  if (kind == nullptr) return lexer_.Fail(start, "this kind of metadata node is unknown");
  if (kind->kind == MdKind::kArgList) return lexer_.Fail(start, "a DIArgList can only be an argument of a call");
  lexer_.Expect('(');
  if (kind->kind == MdKind::kExpression) return ParseDebugExpression(id, is_distinct);

  DebugNode node{.kind = *kind, .is_modern = kind->record_code == 0};
  node.operands.resize(kind->modern_operand_count);
  node.integers.resize(kind->modern_integer_count);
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
    if ((node.seen_fields & BitOf(node.kind, field)) != 0) return lexer_.Fail(start, "'{}' is given twice", key);
    node.seen_fields |= BitOf(node.kind, field);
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
  for (const DebugField& other : node.kind.fields) {
    if (other.key != field.key || !other.has(DebugField::kAlternative)) continue;
    ParseFieldValue(node, other);
    return true;
  }
  return false;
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

  if (lexer_.Peek() == '"') return module_.MdString(Quoted(lexer_.TakeString()));
  const std::string_view word = lexer_.PeekWord();
  if (word.empty()) lexer_.FailExpected("a value");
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
  const ir::DebugKind& kind = node.kind;
  for (const DebugField& field : kind.fields) {
    if ((node.seen_fields & BitOf(kind, field)) != 0) continue;
    if (field.has(DebugField::kRequired)) lexer_.Fail(start, "{} needs the field '{}'", kind.name, field.key);
    if (!field.is_operand()) node.integers[field.index] = field.default_value;
  }
  const auto integer = [&](std::string_view key) -> uint64_t& {
    return node.integers[ir::FindDebugField(kind.kind, key)->index];
  };
  const auto has = [&](std::string_view key) {
    return (node.seen_fields & BitOf(kind, *ir::FindDebugField(kind.kind, key))) != 0;
  };
  if (kind.kind == MdKind::kLocalVariable && (node.is_modern || !has("tag"))) {
    node.is_modern = true;
    integer("tag") = integer("arg") != 0 ? dwarf::kTagArgVariable : dwarf::kTagAutoVariable;
  }
  if (kind.kind == MdKind::kSubprogram && node.is_modern && has("spFlags")) {
    for (const Keyword<uint64_t>& field : kPackedSubprogramFields) {
      integer(field.word) = (integer("spFlags") & field.value) >> std::countr_zero(field.value);
      integer("spFlags") &= ~field.value;
    }
  }
  if (node.is_modern) return;
  if (kind.list == ir::DebugList::kNone) node.operands.resize(kind.operand_count);
  node.integers.resize(kind.integer_count);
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
