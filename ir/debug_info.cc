#include "ir/debug_info.h"

#include <algorithm>
#include <array>

#include "ir/dwarf.h"

namespace dxilkit::ir {
namespace {

using enum FieldType;
constexpr uint16_t kRequired = DebugField::kRequired;
constexpr uint16_t kAlways = DebugField::kAlwaysPrint;
constexpr uint16_t kRetired = DebugField::kRetired;
constexpr uint16_t kRotated = DebugField::kRotated;
constexpr uint16_t kEssential = kRequired | kAlways | DebugField::kNotNull;

constexpr uint64_t MaxOf(FieldType type) {
  switch (type) {
    case kBool:
      return 1;
    case kVirtuality:
      return 2;
    case kEncoding:
      return UINT8_MAX;
    case kTag:
    case kLanguage:
      return UINT16_MAX;
    default:
      return UINT32_MAX;
  }
}

constexpr DebugField Field(std::string_view key, FieldType type, uint16_t traits = 0, uint64_t default_value = 0) {
  return {key, type, traits, 0, MaxOf(type), default_value};
}
constexpr DebugField Number(std::string_view key, uint64_t max, uint16_t traits = 0) {
  return {key, kUnsigned, traits, 0, max, 0};
}
constexpr DebugField Node(std::string_view key, uint16_t traits = 0) { return Field(key, kNode, traits); }
constexpr DebugField String(std::string_view key, uint16_t traits = 0) { return Field(key, kString, traits); }
constexpr DebugField Modern(std::string_view key, FieldType type = kWord, uint16_t traits = 0) {
  return Field(key, type, traits | DebugField::kModern);
}
constexpr DebugField Alternative(std::string_view key) { return Modern(key, kWord, DebugField::kAlternative); }

constexpr DebugField kTagField = Field("tag", kTag, kRequired | kAlways);
constexpr DebugField kName = String("name");
constexpr DebugField kFile = Node("file");
constexpr DebugField kLine = Number("line", UINT32_MAX);
constexpr DebugField kColumn = Number("column", UINT16_MAX);
constexpr DebugField kSize = Number("size", UINT64_MAX);
constexpr DebugField kAlign = Number("align", UINT64_MAX);
constexpr DebugField kOffset = Number("offset", UINT64_MAX);
constexpr DebugField kFlagsField = Field("flags", kFlags);
constexpr DebugField kAnnotations = Modern("annotations", kNode);

template <size_t N>
struct Layout {
  std::array<DebugField, N> fields;
  std::array<uint8_t, N> text_order;
  DebugKind counts;
  size_t record_field_count = 0;
  size_t text_field_count = 0;
};

// Not constexpr, so a mistake in the table stops the build.
void TableIsInconsistent() {}

// Calls `visit` with the index of each field that the space-separated `keys` name.
template <size_t N, typename Visit>
constexpr void ForEachKey(const std::array<DebugField, N>& fields, std::string_view keys, Visit visit) {
  while (!keys.empty()) {
    const std::string_view key = keys.substr(0, keys.find(' '));
    keys.remove_prefix(std::min(keys.size(), key.size() + 1));
    size_t index = 0;
    while (index < N && fields[index].key != key) ++index;
    if (index == N) TableIsInconsistent();
    visit(index);
  }
}

// A kind has three orders. `fields` are in record order, modern ones last. `operand_order` names every 3.7 operand.
// The text starts with the fields of `text_start` and goes on in record order.
template <size_t N>
constexpr Layout<N> Lay(const DebugField (&fields)[N], std::string_view operand_order,
                        std::string_view text_start = "") {
  static_assert(N <= kMaxDebugFields);
  Layout<N> layout{std::to_array(fields), {}, {}};
  DebugKind& counts = layout.counts;
  std::array<bool, N> placed{};
  ForEachKey(layout.fields, operand_order, [&](size_t i) {
    if (placed[i] || !fields[i].is_operand()) TableIsInconsistent();
    placed[i] = true;
    layout.fields[i].index = counts.operand_count++;
  });
  counts.modern_operand_count = counts.operand_count;
  for (size_t i = 0; i < N; ++i) {
    DebugField& field = layout.fields[i];
    const bool is_modern = field.has(DebugField::kModern);
    if (!is_modern && (layout.record_field_count++ != i || placed[i] != field.is_operand())) TableIsInconsistent();
    if (!field.is_operand()) {
      field.index = counts.modern_integer_count++;
      if (!is_modern) ++counts.integer_count;
    } else if (is_modern) {
      field.index = counts.modern_operand_count++;
    }
  }
  std::array<bool, N> listed{};
  const auto list = [&](size_t i) {
    if (listed[i] || fields[i].has(DebugField::kHidden)) return;
    listed[i] = true;
    layout.text_order[layout.text_field_count++] = static_cast<uint8_t>(i);
  };
  ForEachKey(layout.fields, text_start, list);
  for (size_t i = 0; i < N; ++i) list(i);
  return layout;
}

constexpr auto kLocationLayout =
    Lay({Number("line", UINT32_MAX, kAlways), kColumn, Node("scope", kEssential | DebugField::kUnbiased),
         Node("inlinedAt"), Modern("isImplicitCode", kBool), Number("atomGroup", UINT64_MAX, DebugField::kModern),
         Modern("atomRank", kUnsigned)},
        "scope inlinedAt");
constexpr auto kGenericNodeLayout =
    Lay({kTagField, Number("version", 0, DebugField::kHidden), String("header")}, "header");
constexpr auto kSubrangeLayout =
    Lay({Field("count", kSigned, kAlways, UINT64_MAX), Field("lowerBound", kSigned, kRotated), Alternative("count"),
         Alternative("lowerBound"), Modern("upperBound"), Modern("stride")},
        "");
constexpr auto kEnumeratorLayout =
    Lay({Field("value", kSigned, kRequired | kAlways | kRotated), String("name", kRequired | kAlways),
         Alternative("value"), Modern("isUnsigned")},
        "name", "name");
constexpr auto kBasicTypeLayout =
    Lay({Field("tag", kTag, 0, dwarf::kTagBaseType), kName, kSize, kAlign, Field("encoding", kEncoding),
         Alternative("size"), Modern("dataSize"), Modern("num_extra_inhabitants"), Modern("flags", kFlags)},
        "name");
constexpr auto kFileLayout = Lay({String("filename", kRequired | kAlways), String("directory", kRequired | kAlways),
                                  Modern("checksumkind"), Modern("checksum"), Modern("source")},
                                 "filename directory");
constexpr auto kDerivedTypeLayout = Lay({kTagField,
                                         kName,
                                         kFile,
                                         kLine,
                                         Node("scope"),
                                         Node("baseType", kRequired | kAlways),
                                         kSize,
                                         kAlign,
                                         kOffset,
                                         kFlagsField,
                                         Node("extraData"),
                                         Alternative("size"),
                                         Alternative("offset"),
                                         Modern("dwarfAddressSpace"),
                                         kAnnotations,
                                         Modern("ptrAuthKey"),
                                         Modern("ptrAuthIsAddressDiscriminated"),
                                         Modern("ptrAuthExtraDiscriminator"),
                                         Modern("ptrAuthIsaPointer"),
                                         Modern("ptrAuthAuthenticatesNullValues")},
                                        "file scope name baseType extraData", "tag name scope");
// clang-format off
constexpr auto kCompositeTypeLayout =
    Lay({kTagField, kName, kFile, kLine, Node("scope"), Node("baseType"), kSize, kAlign, kOffset, kFlagsField,
         Node("elements"), Field("runtimeLang", kLanguage), Node("vtableHolder"), Node("templateParams"),
         String("identifier"), Alternative("size"), Alternative("offset"), Modern("num_extra_inhabitants"),
         Modern("discriminator"), Modern("dataLocation"), Modern("associated"), Modern("allocated"), Modern("rank"),
         kAnnotations, Modern("specification"), Modern("enumKind"), Modern("bitStride")},
        "file scope name baseType elements vtableHolder templateParams identifier", "tag name scope");
constexpr auto kSubroutineTypeLayout = Lay({kFlagsField, Node("types", kRequired | kAlways), Modern("cc")}, "types");
constexpr auto kCompileUnitLayout =
    Lay({Field("language", kLanguage), Node("file", kEssential), String("producer"),
         Field("isOptimized", kBool, kAlways), String("flags"), Number("runtimeVersion", UINT32_MAX, kAlways),
         String("splitDebugFilename"), Field("emissionKind", kEmissionKind, kAlways), Node("enums"),
         Node("retainedTypes"), Node("subprograms"), Node("globals"), Node("imports"), Number("dwoId", UINT64_MAX),
         Modern("sourceLanguageName"), Modern("sourceLanguageVersion"), Modern("macros", kNode),
         Modern("splitDebugInlining"), Modern("debugInfoForProfiling"), Modern("nameTableKind"),
         Modern("rangesBaseAddress"), Modern("sysroot"), Modern("sdk")},
        "file producer flags splitDebugFilename enums retainedTypes subprograms globals imports");
constexpr auto kSubprogramLayout =
    Lay({Node("scope", kAlways), kName, String("linkageName"), kFile, kLine, Node("type"),
         Field("isLocal", kBool, kAlways | kRetired), Field("isDefinition", kBool, kAlways | kRetired, 1),
         Number("scopeLine", UINT32_MAX), Node("containingType"), Field("virtuality", kVirtuality, kRetired),
         Number("virtualIndex", UINT32_MAX), kFlagsField, Field("isOptimized", kBool, kAlways | kRetired),
         Field("function", kConstant), Node("templateParams"), Node("declaration"), Node("variables"),
         Modern("thisAdjustment"), Modern("spFlags", kSubprogramFlags, kAlways), Modern("unit", kNode),
         Modern("retainedNodes", kNode), Modern("thrownTypes", kNode), kAnnotations, Modern("targetFuncName"),
         Modern("keyInstructions")},
        "file scope name linkageName type containingType function templateParams declaration variables",
        "name linkageName");
// clang-format on
constexpr auto kLexicalBlockLayout = Lay({Node("scope", kEssential), kFile, kLine, kColumn}, "file scope");
constexpr auto kLexicalBlockFileLayout =
    Lay({Node("scope", kEssential), kFile, Number("discriminator", UINT32_MAX, kRequired | kAlways)}, "file scope");
constexpr auto kNamespaceLayout =
    Lay({Node("scope", kRequired | kAlways), kFile, kName, kLine, Modern("exportSymbols")}, "file scope name", "name");
constexpr auto kTemplateTypeParameterLayout =
    Lay({kName, Node("type", kRequired | kAlways), Modern("defaulted")}, "name type");
constexpr auto kTemplateValueParameterLayout =
    Lay({Field("tag", kTag, 0, dwarf::kTagTemplateValueParameter), kName, Node("type"),
         Node("value", kRequired | kAlways), Modern("defaulted")},
        "name type value");
constexpr auto kGlobalVariableLayout =
    Lay({Node("scope", kAlways), kName, String("linkageName"), kFile, kLine, Node("type"),
         Field("isLocal", kBool, kAlways), Field("isDefinition", kBool, kAlways, 1), Field("variable", kConstant),
         Node("declaration"), Modern("templateParams", kNode), Modern("align"), kAnnotations},
        "scope name file type linkageName variable declaration", "name linkageName");
constexpr auto kLocalVariableLayout =
    Lay({Field("tag", kTag, kAlways | kRetired), Node("scope", kEssential), kName, kFile, kLine, Node("type"),
         Number("arg", UINT16_MAX), kFlagsField, Modern("align"), kAnnotations},
        "scope name file type", "tag name arg");
// DXC swaps getter and setter on every way into memory. These orders give its bytes and its text.
constexpr auto kObjCPropertyLayout =
    Lay({kName, kFile, kLine, String("getter"), String("setter"), Number("attributes", UINT32_MAX), Node("type")},
        "name file setter getter type", "name file line setter");
constexpr auto kImportedEntityLayout = Lay({kTagField, Node("scope", kRequired | kAlways), Node("entity"), kLine, kName,
                                            Modern("file", kNode), Modern("elements", kNode)},
                                           "scope entity name", "tag name");
constexpr auto kModuleLayout =
    Lay({Node("scope", kRequired | kAlways), kName, String("configMacros"), String("includePath"), String("isysroot"),
         Modern("apinotes"), Modern("file", kNode), Modern("line"), Modern("isDecl")},
        "scope name configMacros includePath isysroot");

constexpr DebugField kModernName = Modern("name", kString);
constexpr DebugField kModernScope = Modern("scope", kNode, kAlways);
constexpr DebugField kModernFile = Modern("file", kNode);
constexpr DebugField kModernLine = Modern("line", kUnsigned, kAlways);

constexpr auto kGlobalVariableExpressionLayout =
    Lay({Modern("var", kNode, kEssential), Modern("expr", kNode, kEssential)}, "");
constexpr auto kLabelLayout = Lay({kModernScope, kModernName, kModernFile, kModernLine, Modern("column"),
                                   Modern("isArtificial"), Modern("coroSuspendIdx")},
                                  "");
constexpr auto kMacroLayout = Lay({Modern("type"), kModernLine, kModernName, Modern("value")}, "");
constexpr auto kMacroFileLayout = Lay({Modern("type"), kModernLine, kModernFile, Modern("nodes", kNode)}, "");
constexpr auto kCommonBlockLayout =
    Lay({kModernScope, Modern("declaration", kNode), kModernName, kModernFile, kModernLine}, "");
constexpr auto kStringTypeLayout =
    Lay({Modern("tag"), kModernName, Modern("stringLength"), Modern("stringLengthExpression"),
         Modern("stringLocationExpression"), Modern("size"), Modern("align"), Modern("encoding")},
        "");
constexpr auto kGenericSubrangeLayout =
    Lay({Modern("count"), Modern("lowerBound"), Modern("upperBound"), Modern("stride")}, "");
constexpr auto kSubrangeTypeLayout =
    Lay({kModernName, Modern("scope", kNode), kModernFile, Modern("line"), Modern("size"), Modern("align"),
         Modern("flags", kFlags), Modern("baseType", kNode), Modern("lowerBound"), Modern("upperBound"),
         Modern("stride"), Modern("bias")},
        "");
constexpr auto kFixedPointTypeLayout =
    Lay({Modern("tag"), kModernName, Modern("size"), Modern("align"), Modern("encoding"), Modern("flags", kFlags),
         Modern("kind"), Modern("factor"), Modern("numerator"), Modern("denominator")},
        "");

template <size_t N>
constexpr DebugKind Row(MdKind kind, std::string_view name, uint8_t record_code, const Layout<N>& layout,
                        DebugList list = DebugList::kNone) {
  DebugKind row = layout.counts;
  row.kind = kind;
  row.name = name;
  row.record_code = record_code;
  row.list = list;
  row.record_fields = {layout.fields.data(), layout.record_field_count};
  row.fields = layout.fields;
  row.text_order = {layout.text_order.data(), layout.text_field_count};
  return row;
}

constexpr DebugKind kKinds[] = {
    Row(MdKind::kLocation, "DILocation", 7, kLocationLayout),
    Row(MdKind::kGenericNode, "GenericDINode", 12, kGenericNodeLayout, DebugList::kOperands),
    Row(MdKind::kSubrange, "DISubrange", 13, kSubrangeLayout),
    Row(MdKind::kEnumerator, "DIEnumerator", 14, kEnumeratorLayout),
    Row(MdKind::kBasicType, "DIBasicType", 15, kBasicTypeLayout),
    Row(MdKind::kFile, "DIFile", 16, kFileLayout),
    Row(MdKind::kDerivedType, "DIDerivedType", 17, kDerivedTypeLayout),
    Row(MdKind::kCompositeType, "DICompositeType", 18, kCompositeTypeLayout),
    Row(MdKind::kSubroutineType, "DISubroutineType", 19, kSubroutineTypeLayout),
    Row(MdKind::kCompileUnit, "DICompileUnit", 20, kCompileUnitLayout),
    Row(MdKind::kSubprogram, "DISubprogram", 21, kSubprogramLayout),
    Row(MdKind::kLexicalBlock, "DILexicalBlock", 22, kLexicalBlockLayout),
    Row(MdKind::kLexicalBlockFile, "DILexicalBlockFile", 23, kLexicalBlockFileLayout),
    Row(MdKind::kNamespace, "DINamespace", 24, kNamespaceLayout),
    Row(MdKind::kTemplateTypeParameter, "DITemplateTypeParameter", 25, kTemplateTypeParameterLayout),
    Row(MdKind::kTemplateValueParameter, "DITemplateValueParameter", 26, kTemplateValueParameterLayout),
    Row(MdKind::kGlobalVariable, "DIGlobalVariable", 27, kGlobalVariableLayout),
    Row(MdKind::kLocalVariable, "DILocalVariable", 28, kLocalVariableLayout),
    {MdKind::kExpression, "DIExpression", 29, DebugList::kIntegers},
    Row(MdKind::kObjCProperty, "DIObjCProperty", 30, kObjCPropertyLayout),
    Row(MdKind::kImportedEntity, "DIImportedEntity", 31, kImportedEntityLayout),
    Row(MdKind::kModule, "DIModule", 32, kModuleLayout),
    {MdKind::kModernExpression, "DIExpression", 0, DebugList::kIntegers},
    Row(MdKind::kGlobalVariableExpression, "DIGlobalVariableExpression", 0, kGlobalVariableExpressionLayout),
    {MdKind::kArgList, "DIArgList", 0, DebugList::kOperands},
    {MdKind::kAssignId, "DIAssignID"},
    Row(MdKind::kLabel, "DILabel", 0, kLabelLayout),
    Row(MdKind::kMacro, "DIMacro", 0, kMacroLayout),
    Row(MdKind::kMacroFile, "DIMacroFile", 0, kMacroFileLayout),
    Row(MdKind::kCommonBlock, "DICommonBlock", 0, kCommonBlockLayout),
    Row(MdKind::kStringType, "DIStringType", 0, kStringTypeLayout),
    Row(MdKind::kGenericSubrange, "DIGenericSubrange", 0, kGenericSubrangeLayout),
    Row(MdKind::kSubrangeType, "DISubrangeType", 0, kSubrangeTypeLayout),
    Row(MdKind::kFixedPointType, "DIFixedPointType", 0, kFixedPointTypeLayout),
};

constexpr size_t RowOf(MdKind kind) { return static_cast<size_t>(kind) - static_cast<size_t>(MdKind::kLocation); }

constexpr bool RowsFollowKinds() {
  for (size_t row = 0; row < std::size(kKinds); ++row) {
    if (RowOf(kKinds[row].kind) != row) return false;
  }
  return std::size(kKinds) == RowOf(kLastMdKind) + 1;
}
static_assert(RowsFollowKinds());

}  // namespace

const DebugKind& DebugKindOf(MdKind kind) { return kKinds[RowOf(kind)]; }

const DebugKind* FindDebugKind(std::string_view name) {
  for (const DebugKind& row : kKinds) {
    if (row.name == name) return &row;
  }
  return nullptr;
}

const DebugKind* FindDebugKindByRecord(uint64_t record_code) {
  for (const DebugKind& row : kKinds) {
    if (row.record_code == record_code && record_code != 0) return &row;
  }
  return nullptr;
}

const DebugField* FindDebugField(MdKind kind, std::string_view key) {
  if (!IsDebugKind(kind)) return nullptr;
  for (const DebugField& field : DebugKindOf(kind).fields) {
    if (field.key == key) return &field;
  }
  return nullptr;
}

bool IsModernNode(MdKind kind, size_t operand_count, size_t integer_count) {
  if (!IsDebugKind(kind)) return false;
  const DebugKind& row = DebugKindOf(kind);
  if (row.record_code == 0) return true;
  return row.list == DebugList::kNone && (operand_count != row.operand_count || integer_count != row.integer_count);
}

}  // namespace dxilkit::ir
