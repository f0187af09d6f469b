// The parser's state. Its parts are in the parse_*.cc files.
//
// After an error, functions return harmless values, and the lexer's latch is tested before anything is built on them.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "ir/module.h"
#include "ir/support/hash_map.h"
#include "ir/text/keywords.h"
#include "ir/text/lexer.h"
#include "ir/text/name_table.h"
#include "ir/text/parser.h"
#include "ir/text/patterns.h"

namespace dxilkit::text {

// Two things that the start of a text does not tell, so that a parse may have to start again.
struct Dialect {
  bool has_opaque_pointers = false;
  bool obeys_label_comments = true;
  friend bool operator==(Dialect, Dialect) = default;
};

class ModuleParser {
 public:
  // `text` ends in a newline.
  ModuleParser(std::string_view text, const ParseOptions& options, Dialect dialect, ir::Module& module);

  absl::Status Parse();
  // After a failure, a dialect in which the text may do better; else the one given.
  Dialect better_dialect() const { return better_dialect_; }

 private:
  using Types = absl::InlinedVector<ir::TypeId, 16>;
  using Attributes = absl::InlinedVector<ir::Attribute, 4>;
  using AttrSlots = absl::InlinedVector<ir::AttrSlot, 4>;
  using AttributeGroups = absl::InlinedVector<uint32_t, 2>;

  // Counts one level of recursion, and latches an error past the limit.
  class Nested {
   public:
    Nested(ModuleParser& parser, std::string_view subject) : parser_(parser) {
      parser.CheckDepth(++parser.depth_, parser.lexer_.mark(), subject);
    }
    ~Nested() { --parser_.depth_; }

   private:
    ModuleParser& parser_;
  };

  struct StructState {
    Name first_mention;
    bool is_defined = false;
    bool was_offered = false;  // To the define_struct hook.
  };
  struct GlobalState {
    Name first_mention;
    bool is_defined = false;
    ir::CallInfoId plain_call;  // For a call of it that has no attributes and no convention.
  };
  struct NodeEntry {
    ir::MdId id;
    bool is_location = false;  // Used as one.
  };
  // A number may stand for a value and a block at once if the text never gave it to one of them.
  struct Local {
    ir::Value value;
    ir::BlockId block;
    bool value_is_implicit = false;
    bool block_is_implicit = false;
    bool is_broken = false;  // Its definition had an error.
  };
  struct ForwardUse {
    Name name;
    ir::TypeId type;
    ir::InstId inst;
    uint32_t operand = 0;
    bool is_wrapped = false;
  };
  struct GroupUse {
    ir::GlobalId function;
    ir::InstId call;  // None for the function itself.
    uint32_t group = 0;
  };
  struct BlockLabel {
    ir::GlobalId function;
    Name name;
    ir::BlockId block;
  };
  struct Callee {
    Name name;
    char sigil = 0;
    ir::Value constant;  // Unless the sigil is `@` or `%`.
  };
  // Where an operand of the instruction under way stood.
  struct Hole {
    Mark start = nullptr;
    Mark end = nullptr;
    ir::TypeId type;
    uint32_t operand = 0;
  };
  using DebugNode = ir::DebugNode;

  // parse_module.cc
  void ReserveRoom(size_t text_size);
  void ParseEntity();
  void SkipBrokenEntity(Mark start, bool had_body);
  void ParseTarget();
  void ParseComdat();
  ir::ComdatId ComdatNamed(const Name& name);
  void Finish();
  // After its sigil, which is at the cursor.
  Name ParseName() {
    Name name{.at = lexer_.mark()};
    Mark end = name.at;
    if (lexer_.AtEnd()) return name;
    if (Lexer::ScanNumberedName(end, name.number)) {
      lexer_.SkipTo(end);
    } else {
      name.string = module_.strings.Intern(lexer_.TakeNameAt(name.at + 1));
    }
    return name;
  }
  std::string Spell(char sigil, const Name& name) const;
  std::string Spell(ir::TypeId type) const;
  void CheckDepth(uint32_t depth, Mark at, std::string_view subject) {
    if (ABSL_PREDICT_FALSE(depth > options_.limits.max_nesting)) FailNesting(at, subject);
  }
  ABSL_ATTRIBUTE_COLD void FailNesting(Mark at, std::string_view subject);
  // Counts what a short text expands to. False past the limit.
  bool Spend(uint64_t operands, Mark at);
  template <typename T, size_t N>
  std::optional<T> TryKeyword(const Keyword<T> (&table)[N]) {
    for (const Keyword<T>& keyword : table) {
      if (lexer_.Try(keyword.word)) return keyword.value;
    }
    return std::nullopt;
  }
  // The index of the word at the cursor.
  std::optional<uint32_t> TryOneOf(absl::Span<const std::string_view> words);
  // Items with commas between them, through `closing`.
  template <typename ParseItem>
  void ParseList(char closing, ParseItem parse_item) {
    if (lexer_.Try(closing)) return;
    do {
      parse_item();
    } while (lexer_.Try(','));
    lexer_.Expect(closing);
  }

  // Quick tests that spare most instructions a search for optional keywords.
  bool IsAtCommonType() const {
    return lexer_.Peek() == '%' || lexer_.IsAt("float") || lexer_.IsAt("i32") || lexer_.IsAt("void");
  }
  bool MayBeAtAttribute() const { return lexer_.Peek() >= 'a' || lexer_.Peek() == '"'; }

  // parse_types.cc
  ir::TypeId ParseType();
  ir::TypeId ParseBaseType();
  ir::TypeId ParseRareType();
  ir::TypeId ParseTypeSuffixes(ir::TypeId type, Mark start);
  ir::TypeId ParseSequenceType(bool is_vector);
  ir::TypeId ParseFunctionType(ir::TypeId result, Mark start);
  ir::TypeId ParseTargetType();
  ir::TypeId ParseValidType(bool (*is_valid)(const ir::TypePool&, ir::TypeId), std::string_view role);
  Types ParseFields(bool is_packed);
  uint32_t ParseAddressSpace();
  ir::TypeId NamedType(const Name& name);
  StructState& StateOf(ir::TypeId type);
  bool OfferStruct(ir::TypeId type);
  void ParseTypeDefinition();
  void FinishTypes();

  // parse_constants.cc
  ir::Value ParseConstant(ir::TypeId type);
  ir::Value TryShortConstant(Mark& at, ir::TypeId type);
  ir::Value TryShortFloat(Mark& at, ir::TypeId type);
  ir::Value ParseTypedConstant();
  ir::Value ParseRareConstant(ir::TypeId type);
  ir::Value ParseNumber(ir::TypeId type);
  ir::Value ParseFloat(ir::TypeId type);
  ir::Value ParseAggregate(ir::TypeId type);
  ir::Value ParseKeywordConstant(ir::TypeId type);
  ir::Value ParseStringConstant(ir::TypeId type, Mark start);
  ir::Value ParseSplat(ir::TypeId type, Mark start);
  ir::Value ParseBlockAddress();
  ir::Value ParseInlineAsm();
  ir::Value ParseExpression(ir::Opcode opcode, Mark start);
  bool SpendOnNumber(ir::TypeId type, Mark at);
  ir::Value Require(ir::TypeId type, ir::Value constant, Mark at);
  ABSL_ATTRIBUTE_COLD ir::Value FailConstant(ir::TypeId type, Mark at, std::string_view what);

  // parse_attributes.cc
  bool TryAttribute(Attributes& attributes, bool in_group);
  void ParseAttributeArgument(ir::AttrKind kind, std::string_view keyword, Attributes& attributes);
  void ParseAttributes(uint32_t slot, AttrSlots& slots);
  void ParseFunctionAttributes(AttrSlots& slots, AttributeGroups& groups);
  void ParseAttributeGroup();
  void ApplyAttributeGroups();
  uint32_t ParseCallingConvention();
  ir::Align ParseAlign();

  // parse_globals.cc
  ir::GlobalId FindGlobal(const Name& name);
  ir::GlobalId AddGlobal(const Name& name);
  ir::GlobalId UseGlobal(const Name& name, ir::TypeId type);
  ABSL_ATTRIBUTE_COLD void FailGlobalType(const Name& use, ir::TypeId actual, ir::TypeId used, bool is_defined);
  ir::GlobalId DefineGlobal(const Name& name, ir::Global global);
  bool ParseLinkage(ir::Global& global);
  void ParseThreadLocal(ir::Global& global);
  void ParseVariableOrAlias();
  void ParseAlias(const Name& name, ir::Global alias);
  bool TryPlacement(ir::Global& global);
  void ParseFunction(bool has_body);
  ir::TypeId ParseParameters(ir::TypeId result, AttrSlots& slots);
  void ParseFunctionProperties(ir::Global& function);
  void ParseFunctionAttachments(ir::Global& function);
  void DeclareMissingGlobals();

  // parse_metadata.cc
  ir::MdId ParseMetadata();
  ir::MdId ParseMetadataOrNull();
  ir::MdId ParseNode();
  NodeEntry& UseNode();
  void ParseNodeBody(ir::MdId id, bool is_distinct);
  void ParseMetadataDefinition();
  void ParseNamedMetadata();
  ir::Attachment ParseAttachment(bool on_instruction);
  static void SortAttachments(std::vector<ir::Attachment>& attachments);
  ir::MdId ParseLocation();
  void FinishMetadata();

  // parse_debug_info.cc
  void ParseDebugNode(ir::MdId id, bool is_distinct);
  void ParseDebugExpression(ir::MdId id, bool is_distinct);
  ir::MdId ParseArgumentList();
  void ParseField(DebugNode& node, size_t& next_in_text);
  void ParseFieldValue(DebugNode& node, const ir::DebugField& field);
  bool TryAlternative(DebugNode& node, const ir::DebugField& field);
  ir::MdId ParseOperandField(const ir::DebugField& field);
  uint64_t ParseIntegerField(DebugNode& node, const ir::DebugField& field);
  uint64_t ParseDwarfName(ir::dwarf::Group group, uint64_t max, bool& is_modern);
  void CompleteDebugNode(DebugNode& node, Mark start);

  // parse_bodies.cc
  void ParseBody(ir::GlobalId id);
  void ParseStatements();
  void ParseStatement();
  bool ParseAndCheck(ir::Inst& inst, bool learns);
  bool CheckInstruction(const ir::Inst& inst, Mark start);
  void ParseAttachments(ir::InstId id);
  ir::InstId NextInst() const { return ir::InstId(static_cast<uint32_t>(body_->inst_id_count())); }
  void ParseLabel(std::string_view word);
  void StartBlock(const Name* label);
  void DefineValue(const Name* name, ir::Value value);
  ir::TypeId TypeOf(ir::Value value) const;
  // These append to `operands_`.
  void ParseOperand(ir::TypeId type);
  ir::TypeId ParseTypedOperand();
  void ParseLabelOperand();
  void ParseBlockOperand();
  void ParseMetadataOperand();
  void UseLocal(const Name& name, ir::TypeId type, bool is_wrapped);
  std::string Mismatch(const Name& name, ir::TypeId defined, ir::TypeId wanted) const;
  void MoveOperandToEnd(uint32_t index);
  void ResolveForwardUses();
  ir::BlockId PromisedBlock(const Name& label);
  ir::BlockId AddressedBlock(ir::GlobalId function, const Name& name);
  void CheckAddressedBlocks();

  // parse_instructions.cc
  std::optional<ir::Opcode> TryOpcode(std::string_view word);
  ir::Inst ParseInstruction(std::string_view word);
  void ParseOperation(ir::Inst& inst);
  uint32_t ParseFlags(ir::Opcode opcode);
  uint32_t ParsePredicate(ir::Opcode opcode);
  bool TryCommaBeforeOperand();
  uint32_t ParseIndices();
  ir::TypeId ResultType(const ir::Inst& inst, absl::Span<const ir::Value> operands);
  void ParseTerminator(ir::Inst& inst);
  void ParsePhi(ir::Inst& inst);
  void ParseAlloca(ir::Inst& inst);
  void ParseAccess(ir::Inst& inst);
  void ParseAtomicScope(ir::Atomic& atomic);
  ir::Ordering ParseOrdering();
  void ParseLandingPad(ir::Inst& inst);

  // parse_calls.cc
  void ParseCall(ir::Inst& inst);
  Callee ParseCallee();
  void ParseArguments(AttrSlots& slots);
  void SkipOperandBundles();
  ir::TypeId TypeOfCall(ir::TypeId stated);
  bool FitsCall(ir::TypeId function_type, ir::TypeId stated) const;
  ir::CallInfoId UseCallee(const Callee& callee, ir::TypeId stated, ir::CallInfo call);
  void ExplainCall(const Name& name, ir::GlobalId callee, ir::TypeId stated);
  void ParseDebugRecord();

  // parse_patterns.cc
  bool TryPattern(ir::Inst& inst);
  Mark TryFillHole(Mark at, ir::TypeId type);
  bool TryEndPattern(Mark end);
  bool ChooseHoles(ir::Opcode opcode);
  void LearnPattern(const ir::Inst& inst, Mark start, size_t old_group_use_count);

  Lexer lexer_;
  ir::Module& module_;
  const ParseOptions& options_;
  const Dialect dialect_;
  Dialect better_dialect_;
  bool label_comments_mattered_ = false;
  bool lost_an_entity_ = false;  // So what is undefined at the end may be no fault of its own.
  uint32_t depth_ = 0;
  uint64_t spent_ = 0;

  std::array<ir::Value, 256> small_integers_;  // Of type i32, by value.

  NameTable<ir::TypeId> numbered_types_;
  Pool<StructState> structs_;  // By TypeId.
  Mark last_type_definition_ = nullptr;
  bool in_type_definition_ = false;

  NameTable<ir::GlobalId> numbered_globals_;
  Pool<GlobalState> globals_;  // By GlobalId.
  NameTable<ir::ComdatId> comdats_;
  std::vector<Name> undefined_comdats_;  // By ComdatId; with no mark once defined.
  NameTable<std::optional<ir::AttrSetId>> attribute_groups_;
  Pool<GroupUse> group_uses_;
  Mark last_attribute_group_ = nullptr;

  NameTable<NodeEntry> nodes_;
  Pool<Name> node_mentions_;  // The first of each.
  std::vector<std::pair<Mark, ir::MdId>> location_uses_;
  NameTable<uint32_t> named_metadata_;  // Index + 1.
  Pool<ir::MdId> node_operands_;        // A stack, for the tuples under way.

  // The function under way. Its body is built here, and the module gets a copy of the exact size.
  ir::GlobalId function_id_;
  const ir::Global* function_ = nullptr;
  ir::Function* body_ = nullptr;
  ir::Function scratch_body_;
  ir::BlockId block_;  // None between blocks.
  NameTable<Local> locals_;
  uint32_t next_number_ = 0;
  std::vector<Name> parameter_names_;
  Pool<ForwardUse> forward_uses_;
  bool lost_a_statement_ = false;

  // The instruction under way.
  Pool<ir::Value> operands_;
  Name result_name_;
  std::vector<std::pair<ir::TypeId, Mark>> argument_types_;
  bool took_trailing_comma_ = false;
  std::vector<ir::Attachment> attachments_;
  Pool<Hole> holes_;
  size_t pattern_slot_ = 0;
  Patterns patterns_;

  // For blockaddress: every block so far, indexed only on demand, and those named before they are defined.
  Pool<BlockLabel> labels_;
  size_t indexed_label_count_ = 0;
  HashMap<std::pair<ir::GlobalId, uint64_t>, ir::BlockId> addressed_blocks_;
  std::vector<BlockLabel> promised_blocks_;
  SideTable<ir::GlobalId, uint32_t> promised_block_counts_;
};

}  // namespace dxilkit::text
