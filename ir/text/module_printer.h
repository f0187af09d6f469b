// The printer's state. Its parts are in print_values.cc, print_metadata.cc, print_functions.cc and print_module.cc.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "absl/base/attributes.h"
#include "ir/module.h"
#include "ir/support/hash_map.h"
#include "ir/text/numbering.h"
#include "ir/text/output.h"
#include "ir/text/printer.h"

namespace dxilkit::text {

class ModulePrinter {
 public:
  ModulePrinter(const ir::Module& module, const PrintOptions& options, Output& out);
  // For single things, in a time that does not depend on the module's size.
  ModulePrinter(const ir::Module& module, const PrintOptions& options, Output& out, const Numbers& numbers);

  void PutModule();

  void PutType(ir::TypeId type) {
    Cached(Entry(type_spellings_, type.index()), [&] { PutNewType(type); });
  }
  void PutValue(ir::Value value) {
    if (IsPlainInst(value) && Entry(locals_.insts.data(), value.index()).size != 0)
      return out_.Put(Entry(locals_.insts.data(), value.index()));
    PutAnyValue(value);
  }
  ABSL_ATTRIBUTE_ALWAYS_INLINE void PutTypedValue(ir::Value value) {
    if (IsPlainInst(value)) {
      const Spelling type = Entry(type_spellings_, function_->body[ir::InstId(value.index())].type.index());
      if (out_.TryPutPair(type, Entry(locals_.insts.data(), value.index()))) return;
    } else if (value.is_constant() && Entry(typed_constant_spellings_, value.index()).size != 0) {
      return out_.Repeat(Entry(typed_constant_spellings_, value.index()));
    }
    PutAnyTypedValue(value);
  }

  // Locals are those of the function last entered.
  void EnterFunction(ir::GlobalId function);
  // Without indentation and line end.
  void PutInstruction(ir::InstId id);

  void PutMetadata(ir::MdId id);
  void PutNodeDefinition(ir::MdId node);

 private:
  // The text up to an instruction's first operand, as it last was for one opcode or callee.
  struct Head {
    uint32_t flags_and_code = 0;
    uint32_t detail = 0;
    Spelling spelling;
  };

  // Parts that their own type does not tell apart.
  struct Typed {
    ir::Value value;
  };
  struct Slot {
    uint32_t number;
  };
  struct AddressSpace {
    uint32_t number;
  };
  static constexpr bool kKeepHighBytes = true;
  struct String {
    std::string_view bytes;
    bool keep_high_bytes = false;
  };

  // Prints each part as its type says: text, a number, or a piece of the module.
  ABSL_ATTRIBUTE_ALWAYS_INLINE void Put(const auto&... parts) { (PutPart(parts), ...); }
  ABSL_ATTRIBUTE_ALWAYS_INLINE void PutPart(const auto& text_or_number) { out_.Put(text_or_number); }
  ABSL_ATTRIBUTE_ALWAYS_INLINE void PutPart(Typed typed) { PutTypedValue(typed.value); }
  void PutPart(ir::TypeId type) { PutType(type); }
  void PutPart(ir::Value value) { PutValue(value); }
  void PutPart(ir::MdId id) { PutMetadata(id); }
  void PutPart(String string) { out_.PutQuoted(string.bytes, string.keep_high_bytes); }
  void PutPart(StringId name);
  void PutPart(Slot slot);
  void PutPart(Slice<ir::TypeId> types);  // Lists have commas between their items.
  void PutPart(AddressSpace space);
  void PutPart(ir::GlobalId id);
  void PutPart(ir::Attachment attachment);
  void PutPart(Slice<ir::MdId> list);
  void PutPart(absl::Span<const ir::Value> typed_values);

  // Where nothing is remembered, each table has one entry, which stays blank.
  template <typename T>
  ABSL_ATTRIBUTE_ALWAYS_INLINE T& Entry(T* table, uint32_t id) const {
    return table[id & id_mask_];
  }

  static bool IsPlainInst(ir::Value value) { return value == ir::Value(ir::InstId(value.index())); }
  template <typename Put>
  void CachedHead(Head& head, const ir::Inst& inst, uint32_t detail, Put put) {
    const uint32_t flags_and_code = uint32_t{inst.flags} << 8 | inst.code;
    if (head.flags_and_code != flags_and_code || head.detail != detail) head = {flags_and_code, detail};
    Cached(head.spelling, put);
  }
  // Runs `put` the first time, and repeats its text after that.
  template <typename Put>
  void Cached(Spelling& spelling, Put put) {
    if (ABSL_PREDICT_TRUE(spelling.size != 0)) return out_.Repeat(spelling);
    const size_t start = out_.size();
    put();
    spelling = out_.Since(start);
  }
  // Puts `separator` between items. Stops once the output is full.
  template <typename Items, size_t N, typename Put>
  void PutEach(const Items& items, const char (&separator)[N], Put put) {
    bool is_first = true;
    for (const auto& item : items) {
      if (!std::exchange(is_first, false)) out_.Put(separator);
      put(item);
      if (out_.overflowed()) return;
    }
  }
  template <typename Id>
  Slot SlotOf(Id id, Sequence<Id> Numbering::*sequence) {
    return {numbers_ != nullptr ? numbers_->Of(id) : ((*numbering_).*sequence)[id]};
  }

  // print_values.cc
  void PutNewType(ir::TypeId id);
  void PutStructBody(ir::TypeId id);
  void PutLocal(ir::GlobalId function, const LocalNumbering& numbers, ir::Value local);
  void PutAnyValue(ir::Value value);
  void PutAnyTypedValue(ir::Value value);
  void PutNewConstant(ir::Value value);
  void PutScalar(ir::TypeId type, uint64_t bits);
  void PutData(ir::Value value);
  void PutAggregate(ir::Value value);
  void PutExpression(ir::Value value);
  void PutBlockAddress(ir::Value value);
  void PutInlineAsm(const ir::Constant& constant);
  void PutOperation(ir::Opcode opcode, uint32_t flags, uint32_t code);
  void PutFlags(uint32_t flags);
  void PutIndices(uint32_t extra);
  void PutAttribute(const ir::Attribute& attribute, bool in_group);
  void PutAttributes(ir::AttrSetId set);
  void PutAttributeGroup(ir::AttrListId list);
  void PutCallingConvention(uint32_t convention);

  // print_metadata.cc
  void PutMetadataName(std::string_view name);
  void PutNamedMetadata(const ir::NamedMetadata& named);
  void PutDebugNode(ir::MdId node);
  bool IsFieldShown(ir::MdId node, const ir::DebugField& field, bool is_modern) const;
  void PutOperandField(ir::FieldType type, ir::MdId operand);
  void PutIntegerField(ir::FieldType type, uint64_t value, bool is_modern);

  // print_functions.cc
  void PutBody(size_t ordinal);
  void PutBlockHeading(ir::BlockId block, absl::Span<const ir::BlockId> predecessors, const ir::UseListOrder* order);
  void PutOperands(const ir::Inst& inst, absl::Span<const ir::Value> operands);
  void PutTerminator(const ir::Inst& inst, absl::Span<const ir::Value> operands);
  void PutCall(const ir::Inst& inst, absl::Span<const ir::Value> operands);
  void PutCallee(const ir::Inst& inst, ir::Value callee);
  void PutPhi(const ir::Inst& inst, absl::Span<const ir::Value> operands);
  void PutAlloca(const ir::Inst& inst, ir::Value count);
  void PutAccess(const ir::Inst& inst, absl::Span<const ir::Value> operands);
  void PutLandingPad(const ir::Inst& inst, absl::Span<const ir::Value> clauses);
  void PutAlign(ir::Align align);

  // print_module.cc
  void PutAnnotation(const std::string& text);
  void PutTarget();
  void PutStructs();
  void PutComdats();
  void PutWord(std::string_view word);
  void PutLinkage(const ir::Global& global);
  void PutStorage(const ir::Global& global);
  void PutComdatUse(const ir::Global& global);
  ABSL_ATTRIBUTE_COLD void PutVariable(ir::GlobalId id);
  ABSL_ATTRIBUTE_COLD void PutAlias(ir::GlobalId id);
  void PutFunction(size_t ordinal);
  void PutAttributeComment(ir::AttrListId list);
  void PutParameters(const ir::Global& function);
  void PutFunctionProperties(const ir::Global& function);
  void PutAttributeGroups();

  const ir::Module& module_;
  const PrintOptions& options_;
  Output& out_;
  // It has one of these two.
  std::optional<Numbering> numbering_;
  const Numbers* numbers_ = nullptr;
  uint32_t id_mask_ = UINT32_MAX;

  Spelling blank_;
  std::vector<Spelling> spellings_;  // Holds the tables below, each indexed by id.
  Spelling* type_spellings_ = &blank_;
  Spelling* constant_spellings_ = &blank_;
  Spelling* typed_constant_spellings_ = &blank_;
  Spelling* global_spellings_ = &blank_;
  Spelling* name_spellings_ = &blank_;
  Spelling* metadata_spellings_ = &blank_;
  Spelling* attribute_spellings_ = &blank_;
  Spelling* attribute_comment_spellings_ = &blank_;
  Spelling* attachment_kind_spellings_ = &blank_;

  std::array<Head, ir::kOpcodeCount> operation_heads_;
  std::vector<Head> call_heads_;  // By callee.

  ir::GlobalId function_id_;
  const ir::Global* function_ = nullptr;
  LocalNumbering locals_;
  HashMap<ir::GlobalId, LocalNumbering> addressed_functions_;  // Those that a blockaddress names.
  std::string comment_;
};

// `!DIExpression(...)`.
void PutDebugExpression(Output& out, const ir::Module& module, ir::MdId expression);

}  // namespace dxilkit::text
