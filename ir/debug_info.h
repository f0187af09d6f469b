// The kinds of metadata, and the one table of debug-info fields that drives reader, writer, parser and printer.
//
// A node is (kind, distinct, operands, integers). Each field is one operand or one integer. Operands are in LLVM's
// operand order, which fixes how nodes are numbered; an empty string is a null operand.
//
// A node that LLVM 3.7 can hold has exactly `operand_count` operands and `integer_count` integers (more if the kind
// ends in a list). A node whose text used a newer field, tag, flag or language is *modern*: it has all
// `modern_operand_count` and `modern_integer_count` slots. The 3.7 slots come first and are always filled in (the
// parser derives isDefinition from spFlags, and a variable's tag from arg), so cutting both lists short downgrades it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace dxilkit::ir {

enum class MdKind : uint8_t {
  kPending,  // Mentioned, but not yet defined.
  kString,
  kValue,
  kTuple,
  // LLVM 3.7's debug info.
  kLocation,
  kGenericNode,
  kSubrange,
  kEnumerator,
  kBasicType,
  kFile,
  kDerivedType,
  kCompositeType,
  kSubroutineType,
  kCompileUnit,
  kSubprogram,
  kLexicalBlock,
  kLexicalBlockFile,
  kNamespace,
  kTemplateTypeParameter,
  kTemplateValueParameter,
  kGlobalVariable,
  kLocalVariable,
  kExpression,  // The integers are the words.
  kObjCProperty,
  kImportedEntity,
  kModule,
  // Kinds with no record in LLVM 3.7.
  kModernExpression,  // A DIExpression with operations that 3.7 lacks or reads otherwise, such as DW_OP_LLVM_fragment.
  kGlobalVariableExpression,
  kArgList,  // The operands are constants: a local value is held as poison, which means "location unknown".
  kAssignId,
  kLabel,
  kMacro,
  kMacroFile,
  kCommonBlock,
  kStringType,
  kGenericSubrange,
  kSubrangeType,
  kFixedPointType,
};

inline constexpr MdKind kLastMdKind = MdKind::kFixedPointType;
constexpr bool IsNodeKind(MdKind kind) { return kind >= MdKind::kTuple; }
constexpr bool IsDebugKind(MdKind kind) { return kind >= MdKind::kLocation; }

enum class FieldType : uint8_t {
  // Operands.
  kNode,      // Any metadata, or null.
  kString,    // A string, or null.
  kConstant,  // A wrapped constant, or null.
  kWord,      // Modern only: a node, a constant, or a string that holds the text as written (`CSK_MD5`, `false`, `-3`).
  // Integers.
  kUnsigned,
  kSigned,  // Two's complement.
  kBool,
  kTag,
  kEncoding,
  kLanguage,
  kVirtuality,
  kEmissionKind,
  kFlags,
  kSubprogramFlags,  // Only the bits that virtuality, isLocal, isDefinition and isOptimized do not hold.
};

struct DebugField {
  enum Trait : uint16_t {
    kRequired = 1 << 0,     // The text must give it.
    kNotNull = 1 << 1,      // Null is not allowed.
    kAlwaysPrint = 1 << 2,  // Printed even when it has its default value.
    kRotated = 1 << 3,      // The record holds `x << 1`, complemented if x is negative.
    kUnbiased = 1 << 4,     // The record holds the id itself, not id + 1.
    kHidden = 1 << 5,       // In the record, but not in the text.
    kModern = 1 << 6,       // Not in LLVM 3.7.
    kRetired = 1 << 7,      // Not in the text of a modern node.
    kAlternative = 1 << 8,  // Holds what the 3.7 integer field with the same key cannot, such as a node for a count.
  };

  std::string_view key;
  FieldType type = FieldType::kNode;
  uint16_t traits = 0;
  uint8_t index = 0;  // Into the operands or the integers.
  uint64_t max = 0;   // For integers but kSigned.
  uint64_t default_value = 0;

  constexpr bool is_operand() const { return type <= FieldType::kWord; }
  constexpr bool has(Trait trait) const { return (traits & trait) != 0; }
};

// What follows a kind's fields, to the end of the record.
enum class DebugList : uint8_t { kNone, kOperands, kIntegers };

struct DebugKind {
  MdKind kind = MdKind::kPending;
  std::string_view name;    // "DISubprogram"
  uint8_t record_code = 0;  // 0 if LLVM 3.7 lacks the kind.
  DebugList list = DebugList::kNone;
  uint8_t operand_count = 0;
  uint8_t integer_count = 0;
  uint8_t modern_operand_count = 0;
  uint8_t modern_integer_count = 0;
  std::span<const DebugField> record_fields;  // In record order, after the distinct flag.
  std::span<const DebugField> fields;         // Those, then the modern ones.
  std::span<const uint8_t> text_order;        // Indices into `fields`.
};

// No kind has more fields than this.
inline constexpr size_t kMaxDebugFields = 32;

// `kind` must be a debug kind.
const DebugKind& DebugKindOf(MdKind kind);
// Null if there is none. "DIExpression" gives kExpression.
const DebugKind* FindDebugKind(std::string_view name);
const DebugKind* FindDebugKindByRecord(uint64_t record_code);

// The first field with this key, or null. A modern field's index is past the end in a node that is not modern.
const DebugField* FindDebugField(MdKind kind, std::string_view key);

// Whether a node with this many slots has no encoding in LLVM 3.7. False for strings, values and tuples.
bool IsModernNode(MdKind kind, size_t operand_count, size_t integer_count);

// The slots of DILocation, which is too common to look up by key.
inline constexpr size_t kLocationScope = 0;      // operand
inline constexpr size_t kLocationInlinedAt = 1;  // operand
inline constexpr size_t kLocationLine = 0;       // integer
inline constexpr size_t kLocationColumn = 1;     // integer

}  // namespace dxilkit::ir
