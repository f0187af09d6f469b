// Printing names, types, values, constants and attributes.
#include "ir/support/bits.h"
#include "ir/text/keywords.h"
#include "ir/text/module_printer.h"
#include "ir/text/numbers.h"

namespace dxilkit::text {

using ir::ConstantKind;
using ir::Opcode;
using ir::TypeId;
using ir::TypeKind;
using ir::Value;
using ir::ValueKind;

void ModulePrinter::PutPart(StringId name) {
  if (!name) return Put("\"\"");
  Cached(Entry(name_spellings_, name.index()), [&] { out_.PutName(module_.strings[name]); });
}

void ModulePrinter::PutPart(Slot slot) {
  if (slot.number == kNoNumber) return Put("<badref>");
  Put(slot.number);
}

void ModulePrinter::PutNewType(TypeId id) {
  if (out_.overflowed()) return;
  const ir::TypePool& types = module_.types;
  const ir::Type type = types[id];
  switch (type.kind) {
    case TypeKind::kInt:
      return Put('i', type.size);
    case TypeKind::kPointer:
      if (!types.pointee(id)) return Put("ptr", AddressSpace{types.address_space(id)});
      return Put(types.pointee(id), AddressSpace{types.address_space(id)}, '*');
    case TypeKind::kArray:
      return Put('[', type.size, " x ", types.element(id), ']');
    case TypeKind::kVector:
      return Put('<', type.size, " x ", types.element(id), '>');
    case TypeKind::kStruct:
      if (!type.is_identified) return PutStructBody(id);
      if (type.name) return Put('%', type.name);
      return Put('%', SlotOf(id, &Numbering::unnamed_structs));
    case TypeKind::kFunction:
      Put(types.result(id), " (", types.parameters(id));
      if (type.is_variadic) Put(types.parameters(id).empty() ? "..." : ", ...");
      return Put(')');
    case TypeKind::kTarget:
      Put("target(", String{module_.strings[type.name]});
      if (!types.members(id).empty()) Put(", ");
      Put(types.members(id));
      PutEach(types.TargetIntegers(id), "", [&](uint32_t integer) { Put(", ", integer); });
      return Put(')');
    default:
      return Put(ir::kPrimitiveTypeNames[static_cast<size_t>(type.kind)]);
  }
}

void ModulePrinter::PutPart(Slice<TypeId> types) {
  PutEach(types, ", ", [&](TypeId type) { Put(type); });
}

void ModulePrinter::PutStructBody(TypeId id) {
  const ir::Type type = module_.types[id];
  if (type.is_opaque) return Put("opaque");
  if (type.is_packed) Put('<');
  if (type.members.size == 0) {
    Put("{}");
  } else {
    Put("{ ", module_.types.members(id), " }");
  }
  if (type.is_packed) Put('>');
}

void ModulePrinter::PutPart(AddressSpace space) {
  if (space.number != 0) Put(" addrspace(", space.number, ')');
}

void ModulePrinter::PutLocal(ir::GlobalId function, const LocalNumbering& numbers, Value local) {
  if (numbers_ == nullptr && numbers[local].size != 0) return Put(numbers[local]);
  if (const StringId name = module_[function].body.name(local)) return Put('%', name);
  Put('%', Slot{numbers_ != nullptr ? numbers_->Of(function, local) : kNoNumber});
}

void ModulePrinter::PutPart(ir::GlobalId id) {
  Cached(Entry(global_spellings_, id.index()), [&] {
    if (module_[id].name) return Put('@', module_[id].name);
    Put('@', SlotOf(id, &Numbering::unnamed_globals));
  });
}

void ModulePrinter::PutAnyValue(Value value) {
  switch (value.kind()) {
    case ValueKind::kInst:
    case ValueKind::kArgument:
    case ValueKind::kBlock:
      return value.is_wrapped() ? PutAnyTypedValue(value.Unwrapped()) : PutLocal(function_id_, locals_, value);
    case ValueKind::kConstant:
      return Cached(Entry(constant_spellings_, value.index()), [&] { PutNewConstant(value); });
    case ValueKind::kGlobal:
      return Put(value.global());
    case ValueKind::kMetadata:
      return Put(value.metadata());
    case ValueKind::kNone:
      return Put("<null operand!>");
  }
}

void ModulePrinter::PutAnyTypedValue(Value value) {
  const auto put = [&](TypeId type) {
    Put(type, ' ');
    PutAnyValue(value);
  };
  if (value.is_constant()) {
    return Cached(Entry(typed_constant_spellings_, value.index()), [&] { put(module_.constants[value].type); });
  }
  put(value.is_global() ? module_.TypeOf(value) : module_.TypeOf(*function_, value));
}

void ModulePrinter::PutNewConstant(Value value) {
  if (out_.overflowed()) return;
  const ir::Constant constant = module_.constants[value];
  const TypeKind kind = module_.types.kind(constant.type);
  switch (constant.kind) {
    case ConstantKind::kInt:
    case ConstantKind::kFloat:
      return PutScalar(constant.type, constant.bits);
    case ConstantKind::kWide:
      if (kind != TypeKind::kInt) return PutWideFloat(out_, kind, module_.WordsOf(value));
      return PutWideInteger(out_, module_.WordsOf(value), module_.types.width(constant.type));
    case ConstantKind::kNull:
      return Put(kind == TypeKind::kPointer ? "null" : kind == TypeKind::kToken ? "none" : "zeroinitializer");
    case ConstantKind::kUndef:
      return Put("undef");
    case ConstantKind::kPoison:
      return Put("poison");
    case ConstantKind::kAggregate:
      return PutAggregate(value);
    case ConstantKind::kData:
      return PutData(value);
    case ConstantKind::kExpression:
      return PutExpression(value);
    case ConstantKind::kBlockAddress:
      return PutBlockAddress(value);
    case ConstantKind::kInlineAsm:
      return PutInlineAsm(constant);
  }
}

void ModulePrinter::PutScalar(TypeId type, uint64_t bits) {
  const uint32_t width = module_.types.width(type);
  if (!module_.types.IsInt(type)) return PutFloat(out_, bits, width);
  if (width == 1) return Put(bits != 0 ? "true" : "false");
  Put(SignExtend(bits, width));
}

void ModulePrinter::PutData(Value value) {
  const ir::Constant constant = module_.constants[value];
  const TypeId element = module_.types.element(constant.type);
  const bool is_array = module_.types.IsArray(constant.type);
  if (is_array && element == ir::kI8) return Put('c', String{module_.strings[constant.bytes()]});
  Put(is_array ? '[' : '<');
  const uint64_t length = module_.types.length(constant.type);
  // Floats are slow to spell, and a short splat can stand for millions of them.
  uint64_t last_bits = 0;
  Spelling last;
  for (uint64_t i = 0; i < length && !out_.overflowed(); ++i) {
    if (i != 0) Put(", ");
    const uint64_t bits = module_.DataAt(value, i);
    if (std::exchange(last_bits, bits) != bits) last = {};
    Cached(last, [&] {
      Put(element, ' ');
      PutScalar(element, bits);
    });
  }
  Put(is_array ? ']' : '>');
}

void ModulePrinter::PutAggregate(Value value) {
  const ir::Type type = module_.types[module_.constants[value].type];
  const absl::Span<const Value> members = module_.constants.operands(value).span();
  if (type.kind == TypeKind::kArray) return Put('[', members, ']');
  if (type.kind == TypeKind::kVector) return Put('<', members, '>');
  Put(type.is_packed ? "<{ " : "{ ", members, type.is_packed ? " }>" : " }");
}

void ModulePrinter::PutExpression(Value value) {
  const ir::Constant constant = module_.constants[value];
  PutOperation(constant.opcode, constant.flags, constant.code);
  Put(" (");
  if (constant.opcode == Opcode::kGep) Put(constant.element_type(), ", ");
  Put(module_.constants.operands(value).span());
  if (constant.opcode == Opcode::kExtractValue || constant.opcode == Opcode::kInsertValue) PutIndices(constant.extra);
  if (ir::IsCast(constant.opcode)) Put(" to ", constant.type);
  Put(')');
}

void ModulePrinter::PutBlockAddress(Value value) {
  const ir::GlobalId id = module_.constants.operands(value)[0].global();
  const ir::BlockId block(module_.constants[value].extra);
  Put("blockaddress(", module_.constants.operands(value)[0], ", ");
  if (id && block.index() < module_[id].body.block_id_count()) {
    const auto [entry, is_new] = addressed_functions_.try_emplace(id);
    if (is_new && numbers_ == nullptr) entry->second.Number(module_, module_[id]);
    PutLocal(id, entry->second, block);
  } else {
    Put(Slot{kNoNumber});
  }
  Put(')');
}

void ModulePrinter::PutInlineAsm(const ir::Constant& constant) {
  Put("asm ");
  for (const Keyword<uint32_t>& flag : kInlineAsmFlags) {
    if ((constant.flags & flag.value) != 0) PutWord(flag.word);
  }
  Put(String{module_.strings[constant.bytes()]}, ", ", String{module_.strings[StringId(constant.extra)]});
}

void ModulePrinter::PutOperation(Opcode opcode, uint32_t flags, uint32_t code) {
  Put(ir::InfoOf(opcode).keyword);
  PutFlags(flags);
  if (ir::IsCompare(opcode)) Put(' ', ir::KeywordOf(static_cast<ir::Predicate>(code)));
}

void ModulePrinter::PutFlags(uint32_t flags) {
  if ((flags & ir::kFast) != 0) return Put(" fast");
  for (const Keyword<uint32_t>& flag : kFlagKeywords) {
    if (flags == 0) return;
    if ((flags & flag.value) == 0) continue;
    flags &= ~flag.value;
    Put(' ', flag.word);
  }
}

void ModulePrinter::PutIndices(uint32_t extra) {
  if (extra < ir::Module::kFirstIndexList) return Put(", ", extra);
  for (const uint32_t index : module_.IndicesOf(extra)) Put(", ", index);
}

void ModulePrinter::PutAttribute(const ir::Attribute& attribute, bool in_group) {
  using ir::AttrKind;
  const std::string_view text = module_.strings[attribute.text];
  if (attribute.kind == AttrKind::kString) {
    // DXC escapes nothing here, and then cannot read its own text.
    Put(String{module_.strings[attribute.key], kKeepHighBytes});
    if (text.empty()) return;
    return Put('=', String{text, kKeepHighBytes});
  }
  if (attribute.kind == AttrKind::kModern) {
    Put(module_.strings[attribute.key]);
    if (attribute.type) return Put('(', attribute.type, ')');
    if (!text.empty()) Put('(', text, ')');
    return;
  }
  Put(ir::InfoOf(attribute.kind).keyword);
  if (!ir::InfoOf(attribute.kind).takes_integer) return;
  const char opening = in_group ? '=' : attribute.kind == AttrKind::kAlign ? ' ' : '(';
  Put(opening, attribute.integer);
  if (opening == '(') Put(')');
}

// Each with a space in front.
void ModulePrinter::PutAttributes(ir::AttrSetId set) {
  if (!set) return;
  Cached(Entry(attribute_spellings_, set.index()), [&] {
    Put(' ');
    PutEach(module_.attributes[set], " ", [&](const ir::Attribute& attribute) { PutAttribute(attribute, false); });
  });
}

void ModulePrinter::PutAttributeGroup(ir::AttrListId list) {
  const ir::AttrSetId set = module_.attributes.SetAt(list, ir::kFunctionSlot);
  if (set) Put(" #", SlotOf(set, &Numbering::attribute_groups));
}

// With a space in front, unless it is the default and prints nothing.
void ModulePrinter::PutCallingConvention(uint32_t convention) {
  if (convention == 0) return;
  Put(' ');
  const std::string_view word = WordOf(kCallingConventions, convention);
  if (!word.empty()) return Put(word);
  Put("cc", convention);
}

}  // namespace dxilkit::text
