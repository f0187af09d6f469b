// Parsing tuples, strings, named metadata and attachments.
#include <algorithm>

#include "ir/support/stable_sort.h"
#include "ir/text/module_parser.h"

namespace dxilkit::text {

using ir::MdId;
using ir::MdKind;

// Whatever may stand in a tuple, but `null`.
MdId ModuleParser::ParseMetadata() {
  if (lexer_.Peek() != '!') return module_.metadata.Wrap(ParseTypedConstant());
  if (lexer_.PeekSecond() != '"') return ParseNode();
  lexer_.Skip(1);
  return module_.MdString(lexer_.TakeString());
}

MdId ModuleParser::ParseMetadataOrNull() { return lexer_.Try("null") ? MdId() : ParseMetadata(); }

// `!7`, or a node written in place.
MdId ModuleParser::ParseNode() {
  if (lexer_.Peek() == '!' && IsDigit(lexer_.PeekSecond())) return UseNode().id;
  const Nested nested(*this, "metadata");
  const MdId id = module_.metadata.Reserve();
  if (options_.keep_positions) module_.metadata.SetPosition(id, lexer_.position());
  ParseNodeBody(id, /*is_distinct=*/false);
  return id;
}

ModuleParser::NodeEntry& ModuleParser::UseNode() {
  const Mark start = lexer_.mark();
  lexer_.Skip(1);
  const auto number = static_cast<uint32_t>(lexer_.TakeNumber(UINT32_MAX));
  NodeEntry& entry = nodes_.Numbered(number);
  if (!entry.id) {
    entry.id = module_.metadata.Reserve();
    node_mentions_.push_back({.at = start, .number = number});
  }
  return entry;
}

void ModuleParser::ParseNodeBody(MdId id, bool is_distinct) {
  if (lexer_.Peek() != '!' || lexer_.PeekSecond() == '"' || IsDigit(lexer_.PeekSecond())) {
    return lexer_.FailExpected("a metadata node");
  }
  if (Is(lexer_.PeekSecond(), kNameCharacter)) return ParseDebugNode(id, is_distinct);
  lexer_.Skip(1);
  lexer_.Expect('{');
  const size_t first = node_operands_.size();
  ParseList('}', [&] {
    const MdId operand = ParseMetadataOrNull();
    node_operands_.push_back(operand);
  });
  module_.metadata.Define(id, MdKind::kTuple, is_distinct, absl::MakeConstSpan(node_operands_).subspan(first));
  node_operands_.resize(first);
}

void ModuleParser::ParseMetadataDefinition() {
  const Mark start = lexer_.mark();
  const ir::TextPosition position = lexer_.position();
  const MdId id = UseNode().id;
  lexer_.Expect('=');
  if (module_.metadata.kind(id) != MdKind::kPending) return lexer_.Fail(start, "this node is defined twice");
  if (options_.keep_positions) module_.metadata.SetPosition(id, position);
  const bool is_distinct = lexer_.Try("distinct");
  ParseNodeBody(id, is_distinct);
}

void ModuleParser::ParseNamedMetadata() {
  const StringId name = module_.strings.Intern(lexer_.TakeNameAt(lexer_.mark() + 1, /*allow_escapes=*/true));
  lexer_.Expect('=');
  lexer_.Expect('!');
  lexer_.Expect('{');
  uint32_t& place = named_metadata_[{.string = name}];
  if (place == 0) {
    module_.named_metadata.push_back({name});
    place = static_cast<uint32_t>(module_.named_metadata.size());
  }
  std::vector<MdId>& operands = module_.named_metadata[place - 1].operands;
  ParseList('}', [&] { operands.push_back(ParseNode()); });
}

// `!kind !7`
ir::Attachment ModuleParser::ParseAttachment(bool on_instruction) {
  uint32_t kind = ir::kDebugAttachment;
  if (!lexer_.Try("!dbg")) {
    if (lexer_.Peek() != '!' || IsDigit(lexer_.PeekSecond())) {
      lexer_.FailExpected("an attachment, such as '!dbg !1'");
      return {};
    }
    kind = module_.AttachmentKind(lexer_.TakeNameAt(lexer_.mark() + 1, /*allow_escapes=*/true));
  }
  return {kind, on_instruction && kind == ir::kDebugAttachment ? ParseLocation() : ParseNode()};
}

// Of two with one kind the later stays. Inserting each in its place would take quadratic time.
void ModuleParser::SortAttachments(std::vector<ir::Attachment>& attachments) {
  if (attachments.size() < 2) return;
  std::reverse(attachments.begin(), attachments.end());
  StableSort(attachments.begin(), attachments.end(), [](auto a, auto b) { return a.kind < b.kind; });
  const auto end = std::unique(attachments.begin(), attachments.end(), [](auto a, auto b) { return a.kind == b.kind; });
  attachments.erase(end, attachments.end());
}

MdId ModuleParser::ParseLocation() {
  const Mark start = lexer_.mark();
  if (lexer_.Peek() != '!' || !IsDigit(lexer_.PeekSecond())) {
    const MdId node = ParseNode();
    location_uses_.push_back({start, node});
    return node;
  }
  NodeEntry& entry = UseNode();
  if (!std::exchange(entry.is_location, true)) location_uses_.push_back({start, entry.id});
  return entry.id;
}

void ModuleParser::FinishMetadata() {
  for (const Name& mention : node_mentions_) {
    if (module_.metadata.kind(nodes_[mention].id) != MdKind::kPending || !lexer_.CanGoOn()) continue;
    lexer_.Report(mention.at, Spell('!', mention) + " is not defined");
  }
  for (const auto& [at, node] : location_uses_) {
    const MdKind kind = module_.metadata.kind(node);
    if (kind != MdKind::kLocation && kind != MdKind::kPending) lexer_.Report(at, "a location must be a DILocation");
  }
}

}  // namespace dxilkit::text
