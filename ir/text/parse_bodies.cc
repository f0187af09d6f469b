// Parsing a function's body: blocks, statements, and references to locals.
#include <algorithm>

#include "ir/text/module_parser.h"
#include "ir/typing.h"

namespace dxilkit::text {

using ir::BlockId;
using ir::InstId;
using ir::TypeId;
using ir::Value;

void ModuleParser::ParseBody(ir::GlobalId id) {
  function_id_ = id;
  function_ = &module_[id];
  body_ = &module_[id].body;
  std::swap(*body_, scratch_body_);
  locals_.Clear();
  forward_uses_.clear();
  next_number_ = 0;
  block_ = {};
  lost_a_statement_ = false;
  for (uint32_t i = 0; i < promised_block_counts_.Get(id); ++i) body_->NewBlock();
  for (uint32_t i = 0; i < parameter_names_.size(); ++i) {
    locals_.CountStatement();
    DefineValue(parameter_names_[i].at != nullptr ? &parameter_names_[i] : nullptr, Value::Argument(i));
  }
  if (!lexer_.failed()) ParseStatements();
  if (!lexer_.failed()) ResolveForwardUses();
  std::swap(*body_, scratch_body_);
  *body_ = scratch_body_;
  scratch_body_.Clear();
  function_id_ = {};
}

// Through the closing brace.
void ModuleParser::ParseStatements() {
  Mark resumed_at = nullptr;
  while (lexer_.Peek() != '}') {
    const Mark start = lexer_.mark();
    if (lexer_.AtEnd()) return lexer_.FailExpected("}", true);
    result_name_ = {};
    ParseStatement();
    if (ABSL_PREDICT_TRUE(!lexer_.failed())) continue;
    if (start == resumed_at) lexer_.WithdrawErrorAt(start);
    if (!lexer_.Resume(start)) return;
    resumed_at = lexer_.mark();
    lost_a_statement_ = true;
    if (result_name_.at != nullptr) locals_[result_name_].is_broken = true;
    while (!forward_uses_.empty() && forward_uses_.back().name.at >= start) forward_uses_.pop_back();
    if (lexer_.IsAt("define") || lexer_.IsAt("declare") || lexer_.IsAt("attributes")) return;
    if (lexer_.LabelComment()) block_ = {};
  }
  if (body_->empty() && !lost_a_statement_) lexer_.Report(lexer_.mark(), "a function's body needs a block");
  if (block_ && !lost_a_statement_) lexer_.Report(lexer_.mark(), "the last block does not end in a terminator");
  lexer_.Skip(1);
}

inline void ModuleParser::ParseStatement() {
  const Mark start = lexer_.mark();
  const ir::TextPosition position = lexer_.position();
  operands_.clear();
  took_trailing_comma_ = false;
  locals_.CountStatement();
  if (lexer_.Peek() != '%') {
    const std::string_view word = lexer_.PeekWord();
    if (word.empty() ? lexer_.IsAtQuotedLabel() : start[word.size()] == ':') return ParseLabel(word);
    if (word == "uselistorder") return lexer_.SkipLine();
  }
  if (!block_) StartBlock(nullptr);
  if (lexer_.Peek() == '%') {
    result_name_ = ParseName();
    lexer_.Expect('=');
  } else if (lexer_.Peek() == '#') {
    return ParseDebugRecord();
  }
  ir::Inst inst;
  const bool uses_patterns = position.column <= kLastPatternColumn;
  if (!(uses_patterns && TryPattern(inst)) && !ParseAndCheck(inst, uses_patterns)) return;
  const InstId id = body_->Append(block_, inst, operands_);
  if (inst.type != ir::kVoid) {
    DefineValue(result_name_.at != nullptr ? &result_name_ : nullptr, id);
  } else if (result_name_.at != nullptr) {
    lexer_.Fail(start, "this instruction yields no value, so it cannot have a name");
  }
  if (options_.keep_positions) {
    body_->SetPosition(id, position);
    if (result_name_.at != nullptr && !result_name_.string) body_->SetTextNumber(id, result_name_.number + 1);
  }
  if (took_trailing_comma_ || lexer_.Try(',')) ParseAttachments(id);
  if (ir::IsTerminator(inst.opcode)) block_ = {};
}

bool ModuleParser::ParseAndCheck(ir::Inst& inst, bool learns) {
  const Mark start = lexer_.mark();
  const size_t group_use_count = group_uses_.size();
  holes_.clear();
  inst = ParseInstruction(lexer_.PeekWord());
  if (!CheckInstruction(inst, start)) return false;
  if (learns) LearnPattern(inst, start, group_use_count);
  return true;
}

// With `operands_`.
bool ModuleParser::CheckInstruction(const ir::Inst& inst, Mark start) {
  if (lexer_.failed()) return false;
  const char* const fault = ir::CheckTypes(module_, *function_, inst, operands_);
  if (fault != nullptr) lexer_.Fail(start, "in this {}, {}", ir::InfoOf(inst.opcode).keyword, fault);
  return fault == nullptr;
}

// After the first comma.
void ModuleParser::ParseAttachments(InstId id) {
  attachments_.clear();
  do {
    attachments_.push_back(ParseAttachment(/*on_instruction=*/true));
  } while (lexer_.Try(','));
  SortAttachments(attachments_);
  for (const ir::Attachment attachment : attachments_) body_->SetAttachment(id, attachment);
}

void ModuleParser::ParseLabel(std::string_view word) {
  Name label{.at = lexer_.mark()};
  Mark end = label.at;
  uint64_t number = 0;
  if (Lexer::ScanShortNumber(end, number) && *end == ':' && number < UINT32_MAX) {
    label.number = static_cast<uint32_t>(number);
    lexer_.Skip(word.size());
  } else {
    label.string = module_.strings.Intern(lexer_.TakeNameAt(label.at));
  }
  lexer_.Expect(':');
  if (block_ && !lost_a_statement_) lexer_.Report(label.at, "the block before this label does not end in a terminator");
  StartBlock(&label);
}

void ModuleParser::StartBlock(const Name* label) {
  Name name = label != nullptr ? *label : Name{.at = lexer_.mark(), .number = next_number_};
  const std::optional<uint32_t> comment = dialect_.obeys_label_comments ? lexer_.LabelComment() : std::nullopt;
  const bool is_implicit = label == nullptr && !comment;
  if (label == nullptr && comment && *comment != next_number_) {
    label_comments_mattered_ = true;
    name.number = *comment;
  }
  Local& local = locals_[name];
  const bool is_taken = (local.block && !local.block_is_implicit) || (local.value && !local.value_is_implicit);
  block_ = is_taken ? BlockId() : PromisedBlock(name);
  if (!block_) block_ = body_->NewBlock();
  body_->PlaceBlock(block_, body_->last_block());
  if (name.string) body_->SetName(block_, name.string);
  if (!name.string && name.number < UINT32_MAX - 1) next_number_ = name.number + 1;
  if (is_taken && !is_implicit) lexer_.Report(name.at, Spell('%', name) + " is defined twice");
  if (is_taken) return;
  local.block = block_;
  local.block_is_implicit = is_implicit;
  labels_.push_back({function_id_, name, block_});
}

inline void ModuleParser::DefineValue(const Name* name, Value value) {
  if (name == nullptr) {
    Local& local = locals_.Numbered(next_number_);
    if (!local.value) local = {value, local.block, /*value_is_implicit=*/true, local.block_is_implicit};
    if (next_number_ < UINT32_MAX - 1) ++next_number_;
    return;
  }
  Local& local = locals_[*name];
  if (ABSL_PREDICT_FALSE((local.value && !local.value_is_implicit) || (local.block && !local.block_is_implicit))) {
    return lexer_.Report(name->at, Spell('%', *name) + " is defined twice");
  }
  local.value = value;
  local.value_is_implicit = false;
  if (name->string) {
    body_->SetName(value, name->string);
  } else {
    next_number_ = name->number + 1;
  }
}

TypeId ModuleParser::TypeOf(Value value) const {
  return value.is_constant_or_global() ? module_.TypeOf(value) : module_.TypeOf(*function_, value);
}

void ModuleParser::ParseOperand(TypeId type) {
  holes_.push_back({.start = lexer_.mark(), .type = type, .operand = static_cast<uint32_t>(operands_.size())});
  if (lexer_.Peek() != '%') return operands_.push_back(ParseConstant(type));
  const Name name = ParseName();
  const Value value = locals_[name].value;
  if (ABSL_PREDICT_TRUE(value.is_inst() && (*body_)[InstId(value.index())].type == type)) {
    return operands_.push_back(value);
  }
  UseLocal(name, type, /*is_wrapped=*/false);
}

TypeId ModuleParser::ParseTypedOperand() {
  const TypeId type = ParseType();
  ParseOperand(type);
  return type;
}

void ModuleParser::ParseLabelOperand() {
  lexer_.Expect("label");
  ParseBlockOperand();
}

void ModuleParser::ParseBlockOperand() {
  if (lexer_.Peek() != '%') lexer_.FailExpected("a label");
  ParseOperand(ir::kLabel);
}

// After `metadata`.
void ModuleParser::ParseMetadataOperand() {
  if (lexer_.Try("!DIArgList")) return operands_.push_back(ParseArgumentList());
  if (lexer_.Peek() == '!') return operands_.push_back(ParseMetadata());
  const TypeId type = ParseValidType(ir::IsValidMember, "a value in metadata");
  if (lexer_.Peek() == '%') return UseLocal(ParseName(), type, /*is_wrapped=*/true);
  operands_.push_back(module_.metadata.Wrap(ParseConstant(type)));
}

void ModuleParser::UseLocal(const Name& name, TypeId type, bool is_wrapped) {
  const Local local = locals_[name];
  if (type != ir::kLabel && local.value) {
    if (TypeOf(local.value) != type) lexer_.Fail(name.at, "{}", Mismatch(name, TypeOf(local.value), type));
    return operands_.push_back(is_wrapped ? local.value.Wrapped() : local.value);
  }
  // Until the end of the function something of the same type stands in, so the instruction can be checked now.
  forward_uses_.push_back({name, type, NextInst(), static_cast<uint32_t>(operands_.size()), is_wrapped});
  if (type == ir::kLabel) return operands_.push_back(block_);
  operands_.push_back(is_wrapped ? Value(module_.metadata.Wrap(module_.Undef(type))) : module_.Undef(type));
}

std::string ModuleParser::Mismatch(const Name& name, TypeId defined, TypeId wanted) const {
  return fmt::format("{} has type {}, but is used here as {}", Spell('%', name), Spell(defined), Spell(wanted));
}

// The text of some instructions has another order than their operands.
void ModuleParser::MoveOperandToEnd(uint32_t index) {
  if (lexer_.failed()) return;
  std::rotate(operands_.begin() + index, operands_.begin() + index + 1, operands_.end());
  for (size_t i = forward_uses_.size(); i-- > 0 && forward_uses_[i].inst.index() == body_->inst_id_count();) {
    uint32_t& operand = forward_uses_[i].operand;
    if (operand >= index) operand = operand == index ? static_cast<uint32_t>(operands_.size() - 1) : operand - 1;
  }
}

void ModuleParser::ResolveForwardUses() {
  for (const ForwardUse& use : forward_uses_) {
    Local& local = locals_[use.name];
    const bool is_label = use.type == ir::kLabel;
    const Value value = local.block && (is_label || !local.value) ? Value(local.block) : local.value;
    if (value && TypeOf(value) == use.type) {
      body_->SetOperand(use.inst, use.operand, use.is_wrapped ? value.Wrapped() : value);
      // The undef that stood in passes for a shuffle's mask.
      if ((*body_)[use.inst].opcode == ir::Opcode::kShuffleVector && use.operand == 2) {
        lexer_.Report(use.name.at, "the mask must be a constant");
      }
    } else if (!std::exchange(local.is_broken, true) && lexer_.CanGoOn() && !(is_label && lost_a_statement_)) {
      lexer_.Report(use.name.at,
                    value ? Mismatch(use.name, TypeOf(value), use.type) : Spell('%', use.name) + " is not defined");
    }
  }
}

// The id that a blockaddress has already given the block of this label, if any.
BlockId ModuleParser::PromisedBlock(const Name& label) {
  if (promised_blocks_.empty()) return {};
  const auto found = addressed_blocks_.find({function_id_, label.key()});
  return found == addressed_blocks_.end() || (*body_)[found->second].is_placed ? BlockId() : found->second;
}

BlockId ModuleParser::AddressedBlock(ir::GlobalId function, const Name& name) {
  for (; indexed_label_count_ < labels_.size(); ++indexed_label_count_) {
    const BlockLabel& label = labels_[indexed_label_count_];
    addressed_blocks_[{label.function, label.name.key()}] = label.block;
  }
  const auto [entry, is_new] = addressed_blocks_.try_emplace({function, name.key()});
  if (!is_new) return entry->second;
  if (function == function_id_ || !module_[function].body.empty()) {
    entry->second = module_[function].body.NewBlock();
  } else {
    entry->second = BlockId(promised_block_counts_.Get(function));
    promised_block_counts_.Set(function, entry->second.index() + 1);
  }
  promised_blocks_.push_back({function, name, entry->second});
  return entry->second;
}

void ModuleParser::CheckAddressedBlocks() {
  for (const BlockLabel& label : promised_blocks_) {
    const ir::Function& body = module_[label.function].body;
    if (label.block.index() < body.block_id_count() && body[label.block].is_placed) continue;
    lexer_.Report(label.name.at, "that function has no block " + Spell('%', label.name));
  }
}

}  // namespace dxilkit::text
