// Parsing attributes, attribute groups, calling conventions and alignments.
#include <algorithm>
#include <bit>

#include "ir/modern.h"
#include "ir/text/module_parser.h"

namespace dxilkit::text {
namespace {

using ir::AttrKind;

constexpr std::string_view kTypedAttributes[] = {"byref", "byval", "elementtype", "inalloca", "preallocated", "sret"};

constexpr KeywordIndex kAttributeIndex(ir::kAttributes, [](const ir::AttrInfo& info) { return info.keyword; });
// Outside a group, only the word tells an attribute from what follows the attributes. Inside one, any word will do.
constexpr KeywordIndex kModernIndex(ir::kModernAttributes, [](std::string_view word) { return word; });
constexpr KeywordIndex kConventionIndex(kCallingConventions, [](const Keyword<uint32_t>& row) { return row.word; });

constexpr uint64_t kMaxAlign = ir::Align::FromCode(ir::Align::kMaxCode).bytes();
constexpr uint32_t kMaxConvention = 1023;

}  // namespace

bool ModuleParser::TryAttribute(Attributes& attributes, bool in_group) {
  if (lexer_.Peek() == '"' && !lexer_.IsAtQuotedLabel()) {
    ir::Attribute attribute{.kind = AttrKind::kString, .key = module_.strings.Intern(lexer_.TakeString())};
    if (lexer_.Try('=')) attribute.text = module_.strings.InternName(lexer_.TakeString());
    attributes.push_back(attribute);
    return true;
  }
  if (lexer_.Peek() < 'a' || lexer_.Peek() > 'z') return false;
  const std::string_view word = lexer_.PeekWord();
  const size_t row = kAttributeIndex.Find(word);
  const bool is_modern = row == kAttributeIndex.kAbsent;
  if (is_modern && !in_group && kModernIndex.Find(word) == kModernIndex.kAbsent) return false;
  if (!lexer_.Try(word)) return false;
  ParseAttributeArgument(is_modern ? AttrKind::kModern : static_cast<AttrKind>(row), word, attributes);
  return true;
}

void ModuleParser::ParseAttributeArgument(AttrKind kind, std::string_view keyword, Attributes& attributes) {
  ir::Attribute attribute{.kind = kind};
  if (kind != AttrKind::kModern && ir::InfoOf(kind).takes_integer) {
    const bool has_parentheses = !lexer_.Try('=') && lexer_.Try('(');
    const bool is_alignment = kind == AttrKind::kAlign || kind == AttrKind::kAlignStack;
    attribute.integer = is_alignment ? ParseAlign().bytes() : lexer_.TakeNumber(UINT64_MAX);
    if (has_parentheses) lexer_.Expect(')');
    if (attribute.integer == 0) return;  // It says nothing, and the bitcode cannot hold it.
  } else if (kind == AttrKind::kModern || lexer_.Peek() == '(') {
    attribute = {.kind = AttrKind::kModern, .key = module_.strings.Intern(keyword)};
    if (std::count(std::begin(kTypedAttributes), std::end(kTypedAttributes), keyword) != 0 && lexer_.Try('(')) {
      attribute.type = ParseType();
      lexer_.Expect(')');
    } else if (lexer_.Peek() == '(') {
      attribute.text = module_.strings.InternName(lexer_.TakeBracketed('(', ')'));
      if (!attribute.text && kind != AttrKind::kModern) attribute = {.kind = kind};
    }
  }
  attributes.push_back(attribute);
}

void ModuleParser::ParseAttributes(uint32_t slot, AttrSlots& slots) {
  Attributes attributes;
  while (TryAttribute(attributes, /*in_group=*/false)) {
  }
  if (!attributes.empty()) slots.push_back({slot, module_.attributes.Set(attributes, module_.strings)});
}

void ModuleParser::ParseFunctionAttributes(AttrSlots& slots, AttributeGroups& groups) {
  Attributes attributes;
  while (true) {
    if (lexer_.Peek() == '#' && IsDigit(lexer_.PeekSecond())) {
      lexer_.Skip(1);
      groups.push_back(static_cast<uint32_t>(lexer_.TakeNumber(UINT32_MAX)));
    } else if (lexer_.IsAt("align") || !TryAttribute(attributes, /*in_group=*/false)) {
      break;
    }
  }
  if (!attributes.empty()) slots.push_back({ir::kFunctionSlot, module_.attributes.Set(attributes, module_.strings)});
}

void ModuleParser::ParseAttributeGroup() {
  const Mark start = lexer_.mark();
  lexer_.Expect('#');
  const auto number = static_cast<uint32_t>(lexer_.TakeNumber(UINT32_MAX));
  lexer_.Expect('=');
  lexer_.Expect('{');
  Attributes attributes;
  while (TryAttribute(attributes, /*in_group=*/true)) {
  }
  if (!lexer_.Try('}')) return lexer_.FailExpected("an attribute or '}'");
  std::optional<ir::AttrSetId>& group = attribute_groups_.Numbered(number);
  if (group) return lexer_.Fail(start, "#{} is defined twice", number);
  group = module_.attributes.Set(attributes, module_.strings);
  last_attribute_group_ = start;
}

// As in LLVM, a group that is never defined is empty.
void ModuleParser::ApplyAttributeGroups() {
  HashMap<std::pair<ir::AttrListId, ir::AttrSetId>, ir::AttrListId> merged;
  const auto with_group = [&](ir::AttrListId list, ir::AttrSetId group) {
    if (!list) return module_.attributes.List({{ir::kFunctionSlot, group}});
    const auto [entry, is_new] = merged.try_emplace({list, group}, list);
    if (!is_new) return entry->second;
    std::vector<ir::Attribute> all = module_.attributes[module_.attributes.SetAt(list, ir::kFunctionSlot)].ToVector();
    if (!all.empty()) {
      for (const ir::Attribute& attribute : module_.attributes[group]) all.push_back(attribute);
      group = module_.attributes.Set(all, module_.strings);
    }
    Spend(all.size() * sizeof(ir::Attribute) + module_.attributes[list].size(), last_attribute_group_);
    return entry->second = module_.attributes.WithSet(list, ir::kFunctionSlot, group);
  };
  for (const GroupUse& use : group_uses_) {
    const ir::AttrSetId group = attribute_groups_.Numbered(use.group).value_or(ir::AttrSetId());
    if (!group || lexer_.failed()) continue;
    ir::Global& function = module_[use.function];
    if (use.call) {
      ir::CallInfo call = module_[function.body[use.call].call_info()];
      call.attributes = with_group(call.attributes, group);
      function.body[use.call].extra = module_.InternCallInfo(call).index();
    } else {
      function.attributes = with_group(function.attributes, group);
    }
  }
}

// 0 if none is stated.
uint32_t ModuleParser::ParseCallingConvention() {
  const std::string_view word = lexer_.PeekWord();
  if (const size_t row = kConventionIndex.Find(word); row != kConventionIndex.kAbsent) {
    lexer_.Skip(word.size());
    return kCallingConventions[row].value;
  }
  if (word != "cc" && !(word.starts_with("cc") && IsDigit(word[2]))) return 0;
  lexer_.Skip(2);
  return static_cast<uint32_t>(lexer_.TakeNumber(kMaxConvention));
}

// After `align`.
ir::Align ModuleParser::ParseAlign() {
  const Mark start = lexer_.mark();
  const uint64_t bytes = lexer_.TakeNumber(kMaxAlign);
  if (!std::has_single_bit(bytes)) lexer_.Fail(start, "an alignment must be a power of two");
  return ir::Align::FromBytes(bytes);
}

}  // namespace dxilkit::text
