// Printing metadata, debug info included.
#include <bit>

#include "ir/text/characters.h"
#include "ir/text/keywords.h"
#include "ir/text/module_printer.h"

namespace dxilkit::text {
namespace {

namespace dwarf = ir::dwarf;
using ir::DebugField;
using ir::FieldType;
using ir::MdId;
using ir::MdKind;

uint64_t IntegerOf(const ir::MetadataPool& metadata, MdId node, const DebugField& field) {
  const Slice<uint64_t> integers = metadata.integers(node);
  return field.index < integers.size() ? integers[field.index] : 0;
}

uint64_t IntegerOf(const ir::MetadataPool& metadata, MdId node, std::string_view key) {
  return IntegerOf(metadata, node, *ir::FindDebugField(metadata.kind(node), key));
}

uint64_t PackedSubprogramFlags(const ir::MetadataPool& metadata, MdId node) {
  uint64_t flags = 0;
  for (const ir::PackedField& field : ir::kPackedSubprogramFields) {
    flags |= IntegerOf(metadata, node, field.word) << std::countr_zero(field.value) & field.value;
  }
  return flags;
}

// Whether a modern node holds the value of this 3.7 field in the field's alternative.
bool IsSuperseded(const ir::MetadataPool& metadata, MdId node, const DebugField& field) {
  for (const DebugField& other : ir::DebugKindOf(metadata.kind(node)).fields) {
    if (!other.has(DebugField::kAlternative) || other.key != field.key) continue;
    // A 3.7 subrange has a count of -1 where a modern one has none.
    const bool is_absent = field.default_value != 0 && IntegerOf(metadata, node, field) == field.default_value;
    return is_absent || metadata.OperandOrNull(node, other.index);
  }
  return false;
}

void PutDwarfName(Output& out, dwarf::Group group, uint64_t value, bool is_modern) {
  const dwarf::Name* name = dwarf::Find(group, value);
  if (name == nullptr || (name->is_modern && !is_modern)) return out.Put(value);
  out.Put(dwarf::Prefix(group), std::string_view(name->suffix));
}

void PutDwarfFlags(Output& out, dwarf::Group group, uint64_t flags, bool is_modern) {
  if (flags == 0) return out.Put('0');
  for (const dwarf::Name& name : dwarf::Names(group)) {
    if (name.value == 0 || (flags & name.value) != name.value || (name.is_modern && !is_modern)) continue;
    out.Put(dwarf::Prefix(group), std::string_view(name.suffix));
    flags &= ~uint64_t{name.value};
    if (flags == 0) return;
    out.Put(" | ");
  }
  out.Put(flags);
}

}  // namespace

void PutDebugExpression(Output& out, const ir::Module& module, MdId expression) {
  const Slice<uint64_t> words = module.metadata.integers(expression);
  const bool is_modern = module.metadata.kind(expression) == MdKind::kModernExpression;
  const bool has_names = is_modern || dwarf::IsValidLegacyExpression({words.data(), words.size()});
  out.Put("!DIExpression(");
  uint64_t operation = 0;
  size_t arguments_left = 0;
  for (size_t i = 0; i < words.size(); ++i) {
    if (i != 0) out.Put(", ");
    if (!has_names) {
      out.Put(words[i]);
    } else if (arguments_left == 0) {
      operation = words[i];
      PutDwarfName(out, dwarf::Group::kOperation, operation, is_modern);
      const dwarf::Name* name = dwarf::Find(dwarf::Group::kOperation, operation);
      arguments_left = !is_modern ? dwarf::LegacyArgumentCount(operation) : name ? name->argument_count : 0;
    } else if (--arguments_left == 0 && operation == dwarf::kOpConvert) {
      PutDwarfName(out, dwarf::Group::kEncoding, words[i], is_modern);
    } else {
      out.Put(words[i]);
    }
  }
  out.Put(')');
}

void ModulePrinter::PutMetadataName(std::string_view name) {
  Put('!');
  if (name.empty()) return Put("<empty name> ");
  for (size_t i = 0; i < name.size() && !out_.overflowed(); ++i) {
    if (Is(name[i], kNameCharacter) && !(i == 0 && IsDigit(name[i]))) {
      Put(name[i]);
    } else {
      Put('\\');
      out_.PutHex(static_cast<uint8_t>(name[i]), 2);
    }
  }
}

void ModulePrinter::PutPart(ir::Attachment attachment) {
  Cached(Entry(attachment_kind_spellings_, attachment.kind), [&] {
    PutMetadataName(module_.AttachmentKindName(attachment.kind));
    Put(' ');
  });
  Put(attachment.node);
}

void ModulePrinter::PutMetadata(MdId id) {
  if (!id) return Put("null");
  const ir::MetadataPool& metadata = module_.metadata;
  Cached(Entry(metadata_spellings_, id.index()), [&] {
    if (metadata.kind(id) == MdKind::kValue) return Put(Typed{metadata.value(id)});
    if (metadata.kind(id) == MdKind::kArgList) return PutDebugNode(id);
    Put('!');
    if (metadata.kind(id) == MdKind::kString) return Put(String{module_.strings[metadata.string(id)]});
    Put(SlotOf(id, &Numbering::nodes));
  });
}

void ModulePrinter::PutPart(Slice<MdId> list) {
  PutEach(list.span(), ", ", [&](MdId operand) { Put(operand); });
}

void ModulePrinter::PutNamedMetadata(const ir::NamedMetadata& named) {
  PutMetadataName(module_.strings[named.name]);
  Put(" = !{");
  PutEach(named.operands, ", ", [&](MdId operand) { Put(operand); });
  Put("}\n");
}

void ModulePrinter::PutNodeDefinition(MdId node) {
  Put(node, " = ");
  if (module_.metadata.is_distinct(node)) Put("distinct ");
  if (module_.metadata.kind(node) != MdKind::kTuple) return PutDebugNode(node);
  Put("!{", module_.metadata.operands(node), '}');
}

void ModulePrinter::PutDebugNode(MdId node) {
  const ir::MetadataPool& metadata = module_.metadata;
  const ir::DebugKind& kind = ir::DebugKindOf(metadata.kind(node));
  if (kind.list == ir::DebugList::kIntegers) return PutDebugExpression(out_, module_, node);
  const Slice<MdId> operands = metadata.operands(node);
  const bool is_modern = ir::IsModernNode(kind.kind, operands.size(), metadata.integers(node).size());
  Put('!', kind.name, '(');
  bool is_first = true;
  for (const uint8_t index : kind.text_order) {
    const DebugField& field = kind.fields[index];
    if (field.has(DebugField::kModern) && !is_modern) break;
    if (!IsFieldShown(node, field, is_modern)) continue;
    if (!std::exchange(is_first, false)) Put(", ");
    Put(field.key, ": ");
    if (field.is_operand()) {
      PutOperandField(field.type, metadata.OperandOrNull(node, field.index));
    } else {
      const uint64_t packed = field.type == FieldType::kSubprogramFlags ? PackedSubprogramFlags(metadata, node) : 0;
      PutIntegerField(field.type, IntegerOf(metadata, node, field) | packed, is_modern);
    }
  }
  if (kind.kind == MdKind::kArgList) {
    Put(operands);
  } else if (kind.list == ir::DebugList::kOperands && operands.size() > kind.operand_count) {
    Put(", operands: {", operands.DropFront(kind.operand_count), '}');
  }
  Put(')');
}

bool ModulePrinter::IsFieldShown(MdId node, const DebugField& field, bool is_modern) const {
  const ir::MetadataPool& metadata = module_.metadata;
  if (field.is_operand()) {
    if (field.has(DebugField::kAlwaysPrint)) return true;
    const MdId operand = metadata.OperandOrNull(node, field.index);
    return operand && (field.type != FieldType::kString || !module_.strings[metadata.string(operand)].empty());
  }
  if (is_modern && (field.has(DebugField::kRetired) || IsSuperseded(metadata, node, field))) return false;
  if (field.has(DebugField::kAlwaysPrint) || IntegerOf(metadata, node, field) != field.default_value) return true;
  return !is_modern && metadata.kind(node) == MdKind::kLocalVariable && field.key == "arg" &&
         IntegerOf(metadata, node, "tag") != dwarf::kTagAutoVariable;
}

void ModulePrinter::PutOperandField(FieldType type, MdId operand) {
  const StringId string = module_.metadata.string(operand);
  if (type == FieldType::kString) return Put(String{module_.strings[string]});
  if (type == FieldType::kWord && string) return Put(module_.strings[string]);
  Put(operand);
}

void ModulePrinter::PutIntegerField(FieldType type, uint64_t value, bool is_modern) {
  switch (type) {
    case FieldType::kUnsigned:
      return Put(value);
    case FieldType::kSigned:
      return Put(static_cast<int64_t>(value));
    case FieldType::kBool:
      return Put(value != 0 ? "true" : "false");
    case FieldType::kFlags:
    case FieldType::kSubprogramFlags:
      return PutDwarfFlags(out_, GroupOf(type), value, is_modern);
    default:
      return PutDwarfName(out_, GroupOf(type), value, is_modern);
  }
}

}  // namespace dxilkit::text
