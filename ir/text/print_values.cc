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

void ModulePrinter::PutName(StringId name) {
  if (!name) return out_.Put("\"\"");
  Cached(name_spellings_[name.index()], [&] { out_.PutName(module_.strings[name]); });
}

void ModulePrinter::PutSlot(uint32_t number) { number == kNoNumber ? out_.Put("<badref>") : out_.PutNumber(number); }

void ModulePrinter::PutNewType(TypeId id) {
  const ir::TypePool& types = module_.types;
  const ir::Type type = types[id];
  switch (type.kind) {
    case TypeKind::kInt:
      out_.Put('i');
      return out_.PutNumber(type.size);
    case TypeKind::kPointer:
      types.pointee(id) ? PutType(types.pointee(id)) : out_.Put("ptr");
      PutAddressSpace(types.address_space(id));
      if (types.pointee(id)) out_.Put('*');
      return;
    case TypeKind::kArray:
    case TypeKind::kVector:
      out_.Put(type.kind == TypeKind::kArray ? '[' : '<');
      out_.PutNumber(type.size);
      out_.Put(" x ");
      PutType(types.element(id));
      return out_.Put(type.kind == TypeKind::kArray ? ']' : '>');
    case TypeKind::kStruct:
      if (!type.is_identified) return PutStructBody(id);
      out_.Put('%');
      return type.name ? PutName(type.name) : PutSlot(numbering().unnamed_structs[id]);
    case TypeKind::kFunction:
      PutType(types.result(id));
      out_.Put(" (");
      PutTypes(types.parameters(id));
      if (type.is_variadic) out_.PutText(types.parameters(id).empty() ? "..." : ", ...");
      return out_.Put(')');
    case TypeKind::kTarget:
      out_.Put("target(");
      out_.PutQuoted(module_.strings[type.name]);
      if (!types.members(id).empty()) out_.Put(", ");
      PutTypes(types.members(id));
      for (const uint32_t integer : types.TargetIntegers(id)) {
        out_.Put(", ");
        out_.PutNumber(integer);
      }
      return out_.Put(')');
    default:
      return out_.PutText(ir::kPrimitiveTypeNames[static_cast<size_t>(type.kind)]);
  }
}

void ModulePrinter::PutTypes(Slice<TypeId> types) {
  PutEach(types, ", ", [&](TypeId type) { PutType(type); });
}

void ModulePrinter::PutStructBody(TypeId id) {
  const ir::Type type = module_.types[id];
  if (type.is_opaque) return out_.Put("opaque");
  if (type.is_packed) out_.Put('<');
  if (type.members.size == 0) {
    out_.Put("{}");
  } else {
    out_.Put("{ ");
    PutTypes(module_.types.members(id));
    out_.Put(" }");
  }
  if (type.is_packed) out_.Put('>');
}

void ModulePrinter::PutAddressSpace(uint32_t address_space) {
  if (address_space == 0) return;
  out_.Put(" addrspace(");
  out_.PutNumber(address_space);
  out_.Put(')');
}

void ModulePrinter::PutLocal(const ir::Function& body, const LocalNumbering& numbers, Value local) {
  if (numbers[local].size != 0) return out_.Put(numbers[local]);
  out_.Put('%');
  const StringId name = body.name(local);
  name ? PutName(name) : PutSlot(kNoNumber);
}

void ModulePrinter::PutGlobalName(ir::GlobalId id) {
  Cached(global_spellings_[id.index()], [&] {
    out_.Put('@');
    module_[id].name ? PutName(module_[id].name) : PutSlot(numbering().unnamed_globals[id]);
  });
}

void ModulePrinter::PutAnyValue(Value value) {
  switch (value.kind()) {
    case ValueKind::kInst:
    case ValueKind::kArgument:
    case ValueKind::kBlock:
      return value.is_wrapped() ? PutAnyTypedValue(value.Unwrapped()) : PutLocal(function_->body, locals_, value);
    case ValueKind::kConstant:
      return Cached(constant_spellings_[value.index()], [&] { PutNewConstant(value); });
    case ValueKind::kGlobal:
      return PutGlobalName(value.global());
    case ValueKind::kMetadata:
      return PutMetadata(value.metadata());
    case ValueKind::kNone:
      return out_.Put("<null operand!>");
  }
}

void ModulePrinter::PutAnyTypedValue(Value value) {
  const auto put = [&](TypeId type) {
    PutType(type);
    out_.Put(' ');
    PutAnyValue(value);
  };
  if (value.is_constant()) {
    return Cached(typed_constant_spellings_[value.index()], [&] { put(module_.constants[value].type); });
  }
  put(value.is_global() ? module_.TypeOf(value) : module_.TypeOf(*function_, value));
}

void ModulePrinter::PutNewConstant(Value value) {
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
      return out_.PutText(kind == TypeKind::kPointer ? "null" : kind == TypeKind::kToken ? "none" : "zeroinitializer");
    case ConstantKind::kUndef:
      return out_.Put("undef");
    case ConstantKind::kPoison:
      return out_.Put("poison");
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
  if (width == 1) return bits != 0 ? out_.Put("true") : out_.Put("false");
  out_.PutNumber(SignExtend(bits, width));
}

void ModulePrinter::PutData(Value value) {
  const ir::Constant constant = module_.constants[value];
  const TypeId element = module_.types.element(constant.type);
  const bool is_array = module_.types.IsArray(constant.type);
  if (is_array && element == ir::kI8) {
    out_.Put('c');
    return out_.PutQuoted(module_.strings[constant.bytes()]);
  }
  out_.Put(is_array ? '[' : '<');
  const uint64_t length = module_.types.length(constant.type);
  // Floats are slow to spell, and a short splat can stand for millions of them.
  uint64_t last_bits = 0;
  Spelling last;
  for (uint64_t i = 0; i < length && !out_.overflowed(); ++i) {
    if (i != 0) out_.Put(", ");
    const uint64_t bits = module_.DataAt(value, i);
    if (std::exchange(last_bits, bits) != bits) last = {};
    Cached(last, [&] {
      PutType(element);
      out_.Put(' ');
      PutScalar(element, bits);
    });
  }
  out_.Put(is_array ? ']' : '>');
}

void ModulePrinter::PutAggregate(Value value) {
  const ir::Type type = module_.types[module_.constants[value].type];
  const bool is_array = type.kind == TypeKind::kArray;
  const bool is_struct = type.kind == TypeKind::kStruct;
  out_.PutText(is_struct ? (type.is_packed ? "<{ " : "{ ") : (is_array ? "[" : "<"));
  PutTypedValues(module_.constants.operands(value).span());
  out_.PutText(is_struct ? (type.is_packed ? " }>" : " }") : (is_array ? "]" : ">"));
}

void ModulePrinter::PutExpression(Value value) {
  const ir::Constant constant = module_.constants[value];
  PutOperation(constant.opcode, constant.flags, constant.code);
  out_.Put(" (");
  if (constant.opcode == Opcode::kGep) {
    PutType(constant.element_type());
    out_.Put(", ");
  }
  PutTypedValues(module_.constants.operands(value).span());
  if (constant.opcode == Opcode::kExtractValue || constant.opcode == Opcode::kInsertValue) PutIndices(constant.extra);
  if (ir::IsCast(constant.opcode)) {
    out_.Put(" to ");
    PutType(constant.type);
  }
  out_.Put(')');
}

void ModulePrinter::PutBlockAddress(Value value) {
  const ir::GlobalId id = module_.constants.operands(value)[0].global();
  const ir::BlockId block(module_.constants[value].extra);
  out_.Put("blockaddress(");
  PutValue(module_.constants.operands(value)[0]);
  out_.Put(", ");
  if (id && block.index() < module_[id].body.block_id_count()) {
    const auto [entry, is_new] = addressed_functions_.try_emplace(id);
    if (is_new) entry->second.Number(module_, module_[id]);
    PutLocal(module_[id].body, entry->second, block);
  } else {
    PutSlot(kNoNumber);
  }
  out_.Put(')');
}

void ModulePrinter::PutInlineAsm(const ir::Constant& constant) {
  out_.Put("asm ");
  for (const Keyword<uint32_t>& flag : kInlineAsmFlags) {
    if ((constant.flags & flag.value) != 0) PutWord(flag.word);
  }
  out_.PutQuoted(module_.strings[constant.bytes()]);
  out_.Put(", ");
  out_.PutQuoted(module_.strings[StringId(constant.extra)]);
}

void ModulePrinter::PutOperation(Opcode opcode, uint32_t flags, uint32_t code) {
  out_.PutText(ir::InfoOf(opcode).keyword);
  PutFlags(flags);
  if (ir::IsCompare(opcode)) {
    out_.Put(' ');
    out_.PutText(ir::KeywordOf(static_cast<ir::Predicate>(code)));
  }
}

void ModulePrinter::PutFlags(uint32_t flags) {
  if ((flags & ir::kFast) != 0) return out_.Put(" fast");
  for (const Keyword<uint32_t>& flag : kFlagKeywords) {
    if (flags == 0) return;
    if ((flags & flag.value) == 0) continue;
    flags &= ~flag.value;
    out_.Put(' ');
    out_.PutText(flag.word);
  }
}

void ModulePrinter::PutIndices(uint32_t extra) {
  const auto put = [&](uint32_t index) {
    out_.Put(", ");
    out_.PutNumber(index);
  };
  if (extra < ir::Module::kFirstIndexList) return put(extra);
  for (const uint32_t index : module_.IndicesOf(extra)) put(index);
}

void ModulePrinter::PutAttribute(const ir::Attribute& attribute, bool in_group) {
  using ir::AttrKind;
  const std::string_view text = module_.strings[attribute.text];
  if (attribute.kind == AttrKind::kString) {
    // DXC escapes nothing here, and then cannot read its own text.
    out_.PutQuoted(module_.strings[attribute.key], /*keep_high_bytes=*/true);
    if (text.empty()) return;
    out_.Put('=');
    return out_.PutQuoted(text, /*keep_high_bytes=*/true);
  }
  if (attribute.kind == AttrKind::kModern) {
    out_.PutText(module_.strings[attribute.key]);
    if (!attribute.type && text.empty()) return;
    out_.Put('(');
    attribute.type ? PutType(attribute.type) : out_.PutText(text);
    return out_.Put(')');
  }
  out_.PutText(ir::InfoOf(attribute.kind).keyword);
  if (!ir::InfoOf(attribute.kind).takes_integer) return;
  const char opening = in_group ? '=' : attribute.kind == AttrKind::kAlign ? ' ' : '(';
  out_.Put(opening);
  out_.PutNumber(attribute.integer);
  if (opening == '(') out_.Put(')');
}

// Each with a space in front.
void ModulePrinter::PutAttributes(ir::AttrSetId set) {
  if (!set) return;
  Cached(attribute_spellings_[set.index()], [&] {
    out_.Put(' ');
    PutEach(module_.attributes[set], " ", [&](const ir::Attribute& attribute) { PutAttribute(attribute, false); });
  });
}

void ModulePrinter::PutAttributeGroup(ir::AttrListId list) {
  const ir::AttrSetId set = module_.attributes.SetAt(list, ir::kFunctionSlot);
  if (!set) return;
  out_.Put(" #");
  PutSlot(numbering().attribute_groups[set]);
}

// With a space in front, unless it is the default and prints nothing.
void ModulePrinter::PutCallingConvention(uint32_t convention) {
  if (convention == 0) return;
  out_.Put(' ');
  const std::string_view word = WordOf(kCallingConventions, convention);
  if (!word.empty()) return out_.PutText(word);
  out_.Put("cc");
  out_.PutNumber(convention);
}

}  // namespace dxilkit::text
