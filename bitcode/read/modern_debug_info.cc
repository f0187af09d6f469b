#include "bitcode/read/modern_debug_info.h"

#include <algorithm>

#include "ir/support/scan.h"

namespace dxilkit::bitcode {
namespace {

namespace dwarf = ir::dwarf;
using ir::DebugField;
using ir::DebugNode;
using ir::FieldType;
using ir::MdId;
using ir::MdKind;

// The keys of a record's fields, in order; older versions end sooner. A bare key is read by its type in
// ir/debug_info.cc. Marks before it say what else the field is:
//   #  a size: a number, or from LLVM 21 metadata      =  a bound: metadata, shown as a number if it is constant
//   *  a node                                          "  a string
//   +  a number that is not shown if it is 0           ?  shown if true            !  shown if false
//   -  nothing that is kept                            .  TakeSpecialFields reads on from here
struct RecordLayout {
  uint32_t code;
  MdKind kind;
  std::string_view fields;
  uint64_t has_sizes_in_metadata = 0;  // A bit of the first field.
};

constexpr RecordLayout kRecordLayouts[] = {
    {7, MdKind::kLocation, "line column scope inlinedAt isImplicitCode atomGroup atomRank"},
    {12, MdKind::kGenericNode, "tag - header ."},
    {13, MdKind::kSubrange, "=count =lowerBound =upperBound =stride"},
    {14, MdKind::kEnumerator, "."},
    {15, MdKind::kBasicType, "tag name #size align encoding flags +num_extra_inhabitants +dataSize", 2},
    {16, MdKind::kFile, "filename directory ."},
    {17, MdKind::kDerivedType, "tag name file line scope baseType #size align #offset flags extraData .", 2},
    {18, MdKind::kCompositeType,
     "tag name file line scope baseType #size align #offset flags elements runtimeLang vtableHolder templateParams "
     "identifier *discriminator *dataLocation *associated *allocated =rank annotations +num_extra_inhabitants "
     "*specification .",
     4},
    {19, MdKind::kSubroutineType, "flags types ."},
    {20, MdKind::kCompileUnit,
     "language file producer isOptimized flags runtimeVersion splitDebugFilename emissionKind enums retainedTypes - "
     "globals imports dwoId macros !splitDebugInlining ?debugInfoForProfiling ."},
    {21, MdKind::kSubprogram,
     "scope name linkageName file line type scopeLine containingType spFlags virtualIndex flags unit templateParams "
     "declaration retainedNodes +thisAdjustment thrownTypes annotations \"targetFuncName ?keyInstructions"},
    {22, MdKind::kLexicalBlock, "scope file line column"},
    {23, MdKind::kLexicalBlockFile, "scope file discriminator"},
    {24, MdKind::kNamespace, "scope name ."},
    {25, MdKind::kTemplateTypeParameter, "name type ?defaulted"},
    {26, MdKind::kTemplateValueParameter, "tag name type ?defaulted value"},
    {27, MdKind::kGlobalVariable,
     "scope name linkageName file line type isLocal isDefinition declaration templateParams +align annotations"},
    {28, MdKind::kLocalVariable, "scope name file line type arg flags +align annotations"},
    {30, MdKind::kObjCProperty, "name file line getter setter attributes type"},
    {31, MdKind::kImportedEntity, "tag scope entity line name file elements"},
    {32, MdKind::kModule, "file scope name configMacros includePath \"apinotes +line ?isDecl"},
    {33, MdKind::kMacro, "+type line name \"value"},
    {34, MdKind::kMacroFile, "- line file nodes"},
    {37, MdKind::kGlobalVariableExpression, "var expr"},
    {40, MdKind::kLabel, "scope name file line +column ."},
    {41, MdKind::kStringType,
     "- name *stringLength *stringLengthExpression *stringLocationExpression #size +align +encoding", 2},
    {44, MdKind::kCommonBlock, "scope declaration name file line"},
    {45, MdKind::kGenericSubrange, "*count *lowerBound *upperBound *stride"},
    {47, MdKind::kAssignId, ""},
    {48, MdKind::kSubrangeType,
     "name file +line scope #size +align flags baseType *lowerBound *upperBound *stride *bias", 2},
    {49, MdKind::kFixedPointType, "- name #size +align +encoding flags .", 2},
};

bool HasModernName(FieldType type, uint64_t number) {
  if (type == FieldType::kUnsigned || type == FieldType::kSigned || type == FieldType::kBool) return false;
  const bool is_set = type == FieldType::kFlags || type == FieldType::kSubprogramFlags;
  if (is_set && number <= dwarf::kLegacyFlagsMask) return false;
  const std::span<const dwarf::Name> names = dwarf::Names(ir::GroupOf(type));
  return std::any_of(names.begin(), names.end(), [&](const dwarf::Name& name) {
    return name.is_modern && (is_set ? name.value != 0 && (number & name.value) == name.value : number == name.value);
  });
}

// The name at place `number` among the words of `names`; the number itself where there is none.
std::string NameOrNumber(std::string_view prefix, std::string_view names, uint64_t number) {
  const std::string_view name = number < names.size() ? PieceAt(names, ' ', static_cast<size_t>(number)) : "";
  return name.empty() ? std::to_string(number) : fmt::format("{}{}", prefix, name);
}

}  // namespace

const std::vector<ModernDebugReader::Step>& ModernDebugReader::StepsOf(size_t layout) {
  steps_.resize(std::size(kRecordLayouts));
  std::vector<Step>& steps = steps_[layout];
  for (std::string_view keys = steps.empty() ? kRecordLayouts[layout].fields : ""; !keys.empty();) {
    std::string_view key = TakeUntil(keys, ' ');
    const char form = key.front() >= 'a' ? ' ' : key.front();
    if (form != ' ') key.remove_prefix(1);
    steps.push_back({form, ir::FindDebugField(kRecordLayouts[layout].kind, key)});
  }
  return steps;
}

std::optional<DebugNode> ModernDebugReader::Take(uint64_t head, Lookup lookup) {
  const RecordLayout* layout = std::find_if(std::begin(kRecordLayouts), std::end(kRecordLayouts),
                                            [&](const RecordLayout& row) { return row.code == stream_.code(); });
  if (layout == std::end(kRecordLayouts)) return std::nullopt;
  DebugNode node(ir::DebugKindOf(layout->kind));
  for (Step step : StepsOf(static_cast<size_t>(layout - kRecordLayouts))) {
    if (step.form == '#' && (head & layout->has_sizes_in_metadata) == 0)
      step.form = step.field->is_operand() ? '+' : ' ';
    if (step.form == '.' || stream_.has_more()) TakeField(node, step, head, lookup);
  }
  for (const DebugField& field : node.kind.fields) {
    if (field.has(DebugField::kNotNull) && !node.operands[field.index]) stream_.Fail("the {} is missing", field.key);
  }
  node.Complete();
  return node;
}

void ModernDebugReader::TakeField(DebugNode& node, Step step, uint64_t head, Lookup lookup) {
  if (step.form == '.') return TakeSpecialFields(node, head, lookup);
  const uint64_t number = stream_.Take();
  if (step.form == '-') return;
  const DebugField& field = *step.field;
  const auto operand = [&](FieldType type) { return number != 0 ? lookup(number - 1, type) : MdId(); };
  switch (step.form) {
    case '#':
    case '=':
      return SetAmount(node, field, operand(FieldType::kWord), /*is_signed=*/step.form == '=');
    case '*':
      return SetOperand(node, field, operand(FieldType::kWord));
    case '"': {
      const std::string_view text = module_.AsString(operand(FieldType::kString)).value_or("");
      return SetWord(node, field.key, text.empty() ? "" : ir::QuotedWord(text));
    }
    case '+':
      if (node.kind.kind == MdKind::kMacro)
        return SetWord(node, field.key, NameOrNumber("DW_MACINFO_", " define undef", number));
      return SetWord(node, field.key, number != 0 ? std::to_string(static_cast<int64_t>(number)) : "");
    case '?':
      return SetWord(node, field.key, number != 0 ? "true" : "");
    case '!':
      return SetWord(node, field.key, number == 0 ? "false" : "");
    default:
      if (!field.is_operand()) return SetInteger(node, field, number);
      SetOperand(node, field, field.has(DebugField::kUnbiased) ? lookup(number, field.type) : operand(field.type));
  }
}

void ModernDebugReader::TakeSpecialFields(DebugNode& node, uint64_t head, Lookup lookup) {
  const auto take = [&](char form, std::string_view key) {
    if (stream_.has_more()) TakeField(node, {form, ir::FindDebugField(node.kind.kind, key)}, head, lookup);
  };
  const auto take_name = [&](std::string_view key, std::string_view prefix, std::string_view names) {
    if (const uint64_t number = stream_.TakeOr(0)) SetWord(node, key, NameOrNumber(prefix, names, number));
  };
  // The bit after the one for `distinct`.
  const std::string_view mark = (head & 2) != 0 ? "true" : "";
  switch (node.kind.kind) {
    case MdKind::kGenericNode:
      while (stream_.has_more()) {
        const uint64_t number = stream_.Take();
        node.operands.push_back(number != 0 ? lookup(number - 1, FieldType::kNode) : MdId());
      }
      return;
    case MdKind::kEnumerator: {
      const uint64_t width = stream_.Take();
      take(' ', "name");
      const std::string value = TakeWideNumber(stream_, stream_.remaining(), width, /*is_signed=*/mark.empty());
      const DebugField& field = *ir::FindDebugField(MdKind::kEnumerator, "value");
      const std::optional<int64_t> small = ParseWhole<int64_t>(value);
      node.integers[field.index] = static_cast<uint64_t>(small.value_or(0));
      if (!small) SetOperand(node, *ir::AlternativeOf(node.kind, field), module_.MdString(value));
      return SetWord(node, "isUnsigned", mark);
    }
    case MdKind::kFile:
      take_name("checksumkind", "CSK_", " MD5 SHA1 SHA256");
      take('"', "checksum");
      return take('"', "source");
    case MdKind::kDerivedType:
      if (const uint64_t space = stream_.TakeOr(0)) SetWord(node, "dwarfAddressSpace", std::to_string(space - 1));
      return take(' ', "annotations");
    case MdKind::kCompositeType:
      if (const uint64_t kind = stream_.TakeOr(UINT32_MAX); kind < UINT32_MAX)
        SetWord(node, "enumKind", NameOrNumber("DW_APPLE_ENUM_KIND_", "Closed Open", kind));
      return take('=', "bitStride");
    case MdKind::kSubroutineType:
      return take_name("cc", "DW_CC_", " normal program nocall pass_by_reference pass_by_value");
    case MdKind::kCompileUnit:
      take_name("nameTableKind", "", " GNU None Apple");
      take('?', "rangesBaseAddress");
      take('"', "sysroot");
      take('"', "sdk");
      return take('+', "sourceLanguageVersion");
    case MdKind::kNamespace:
      return SetWord(node, "exportSymbols", mark);
    case MdKind::kLabel:
      if (const uint64_t index = stream_.TakeOr(UINT64_MAX); index != UINT64_MAX)
        SetWord(node, "coroSuspendIdx", std::to_string(index));
      return SetWord(node, "isArtificial", mark);
    default:  // A fixed-point type.
      SetWord(node, "kind", NameOrNumber("", "Binary Decimal Rational", stream_.Take()));
      take('+', "factor");
      for (const std::string_view key : {"numerator", "denominator"}) {
        const uint64_t shape = stream_.Take();
        const std::string value = TakeWideNumber(stream_, shape >> 32, shape & UINT32_MAX, /*is_signed=*/true);
        SetWord(node, key, value != "0" ? value : "");
      }
  }
}

void ModernDebugReader::SetInteger(DebugNode& node, const DebugField& field, uint64_t number) {
  if (field.type == FieldType::kLanguage && number >> 63 != 0) {
    return SetWord(node, "sourceLanguageName", std::to_string(number & UINT16_MAX));
  }
  if (field.type != FieldType::kSigned && number > field.max)
    return stream_.Fail("the {} {} is out of range", field.key, number);
  node.integers[field.index] = number;
  node.MarkGiven(field);
  const bool is_shown = number != field.default_value || field.has(DebugField::kAlwaysPrint);
  node.is_modern =
      node.is_modern || (is_shown && (field.has(DebugField::kModern) || HasModernName(field.type, number)));
}

void ModernDebugReader::SetOperand(DebugNode& node, const DebugField& field, MdId operand) {
  if (!operand || (field.type == FieldType::kString && module_.AsString(operand) == "")) return;
  node.operands[field.index] = operand;
  node.is_modern = node.is_modern || field.has(DebugField::kModern);
}

void ModernDebugReader::SetWord(DebugNode& node, std::string_view key, std::string_view word) {
  const DebugField* field = word.empty() ? nullptr : ir::FindDebugField(node.kind.kind, key);
  if (field != nullptr) SetOperand(node, *field, module_.MdString(word));
}

void ModernDebugReader::SetAmount(DebugNode& node, const DebugField& field, MdId operand, bool is_signed) {
  const std::optional<int64_t> number = module_.AsSigned(module_.metadata.value(operand));
  if (!number) return SetOperand(node, field.is_operand() ? field : *ir::AlternativeOf(node.kind, field), operand);
  if (!field.is_operand()) return SetInteger(node, field, static_cast<uint64_t>(*number));
  SetWord(node, field.key, *number != 0 || is_signed ? std::to_string(*number) : "");
}

}  // namespace dxilkit::bitcode
