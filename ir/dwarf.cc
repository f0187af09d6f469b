#include "ir/dwarf.h"

namespace dxilkit::ir::dwarf {
namespace {

constexpr Name Make(std::string_view suffix, bool is_modern, uint32_t value, uint8_t argument_count) {
  Name name{{}, is_modern, argument_count, value};
  for (size_t i = 0; i < suffix.size(); ++i) name.suffix[i] = suffix[i];
  name.suffix[suffix.size()] = '\0';
  return name;
}
constexpr Name Old(std::string_view suffix, uint32_t value, uint8_t argument_count = 0) {
  return Make(suffix, false, value, argument_count);
}
constexpr Name New(std::string_view suffix, uint32_t value, uint8_t argument_count = 0) {
  return Make(suffix, true, value, argument_count);
}

// clang-format off
constexpr Name kTags[] = {
    Old("array_type", 0x01), Old("class_type", 0x02), Old("entry_point", 0x03), Old("enumeration_type", 0x04),
    Old("formal_parameter", 0x05), Old("imported_declaration", 0x08), Old("label", 0x0a), Old("lexical_block", 0x0b),
    Old("member", 0x0d), Old("pointer_type", 0x0f), Old("reference_type", 0x10), Old("compile_unit", 0x11),
    Old("string_type", 0x12), Old("structure_type", 0x13), Old("subroutine_type", 0x15), Old("typedef", 0x16),
    Old("union_type", 0x17), Old("unspecified_parameters", 0x18), Old("variant", 0x19), Old("common_block", 0x1a),
    Old("common_inclusion", 0x1b), Old("inheritance", 0x1c), Old("inlined_subroutine", 0x1d), Old("module", 0x1e),
    Old("ptr_to_member_type", 0x1f), Old("set_type", 0x20), Old("subrange_type", 0x21), Old("with_stmt", 0x22),
    Old("access_declaration", 0x23), Old("base_type", 0x24), Old("catch_block", 0x25), Old("const_type", 0x26),
    Old("constant", 0x27), Old("enumerator", 0x28), Old("file_type", 0x29), Old("friend", 0x2a), Old("namelist", 0x2b),
    Old("namelist_item", 0x2c), Old("packed_type", 0x2d), Old("subprogram", 0x2e), Old("template_type_parameter", 0x2f),
    Old("template_value_parameter", 0x30), Old("thrown_type", 0x31), Old("try_block", 0x32), Old("variant_part", 0x33),
    Old("variable", 0x34), Old("volatile_type", 0x35), Old("dwarf_procedure", 0x36), Old("restrict_type", 0x37),
    Old("interface_type", 0x38), Old("namespace", 0x39), Old("imported_module", 0x3a), Old("unspecified_type", 0x3b),
    Old("partial_unit", 0x3c), Old("imported_unit", 0x3d), Old("condition", 0x3f), Old("shared_type", 0x40),
    Old("type_unit", 0x41), Old("rvalue_reference_type", 0x42), Old("template_alias", 0x43), Old("coarray_type", 0x44),
    Old("generic_subrange", 0x45), Old("dynamic_type", 0x46), New("atomic_type", 0x47), New("call_site", 0x48),
    New("call_site_parameter", 0x49), New("skeleton_unit", 0x4a), New("immutable_type", 0x4b),
    Old("auto_variable", 0x100), Old("arg_variable", 0x101), Old("MIPS_loop", 0x4081), Old("format_label", 0x4101),
    Old("function_template", 0x4102), Old("class_template", 0x4103), Old("GNU_template_template_param", 0x4106),
    Old("GNU_template_parameter_pack", 0x4107), Old("GNU_formal_parameter_pack", 0x4108), Old("APPLE_property", 0x4200),
    New("LLVM_ptrauth_type", 0x4300), New("LLVM_annotation", 0x6000),
};
constexpr Name kEncodings[] = {
    Old("address", 0x01), Old("boolean", 0x02), Old("complex_float", 0x03), Old("float", 0x04), Old("signed", 0x05),
    Old("signed_char", 0x06), Old("unsigned", 0x07), Old("unsigned_char", 0x08), Old("imaginary_float", 0x09),
    Old("packed_decimal", 0x0a), Old("numeric_string", 0x0b), Old("edited", 0x0c), Old("signed_fixed", 0x0d),
    Old("unsigned_fixed", 0x0e), Old("decimal_float", 0x0f), Old("UTF", 0x10), New("UCS", 0x11), New("ASCII", 0x12),
};
constexpr Name kLanguages[] = {
    Old("C89", 0x01), Old("C", 0x02), Old("Ada83", 0x03), Old("C_plus_plus", 0x04), Old("Cobol74", 0x05),
    Old("Cobol85", 0x06), Old("Fortran77", 0x07), Old("Fortran90", 0x08), Old("Pascal83", 0x09), Old("Modula2", 0x0a),
    Old("Java", 0x0b), Old("C99", 0x0c), Old("Ada95", 0x0d), Old("Fortran95", 0x0e), Old("PLI", 0x0f),
    Old("ObjC", 0x10), Old("ObjC_plus_plus", 0x11), Old("UPC", 0x12), Old("D", 0x13), Old("Python", 0x14),
    Old("OpenCL", 0x15), Old("Go", 0x16), Old("Modula3", 0x17), Old("Haskell", 0x18), Old("C_plus_plus_03", 0x19),
    Old("C_plus_plus_11", 0x1a), Old("OCaml", 0x1b), Old("Rust", 0x1c), Old("C11", 0x1d), Old("Swift", 0x1e),
    Old("Julia", 0x1f), Old("Dylan", 0x20), Old("C_plus_plus_14", 0x21), Old("Fortran03", 0x22), Old("Fortran08", 0x23),
    New("RenderScript", 0x24), New("BLISS", 0x25), New("Kotlin", 0x26), New("Zig", 0x27), New("Crystal", 0x28),
    New("C_plus_plus_17", 0x2a), New("C_plus_plus_20", 0x2b), New("C17", 0x2c), New("Fortran18", 0x2d),
    New("Ada2005", 0x2e), New("Ada2012", 0x2f), New("HIP", 0x30), New("Assembly", 0x31), New("C_sharp", 0x32),
    New("Mojo", 0x33), New("GLSL", 0x34), New("GLSL_ES", 0x35), New("HLSL", 0x36), New("OpenCL_CPP", 0x37),
    New("CPP_for_OpenCL", 0x38), New("SYCL", 0x39), New("Metal", 0x3d), New("Ruby", 0x40), New("Move", 0x41),
    New("Hylo", 0x42), Old("Mips_Assembler", 0x8001),
};
constexpr Name kOperations[] = {
    Old("addr", 0x03), Old("deref", 0x06), Old("const1u", 0x08), Old("const1s", 0x09), Old("const2u", 0x0a),
    Old("const2s", 0x0b), Old("const4u", 0x0c), Old("const4s", 0x0d), Old("const8u", 0x0e), Old("const8s", 0x0f),
    Old("constu", 0x10, 1), Old("consts", 0x11, 1), Old("dup", 0x12), Old("drop", 0x13), Old("over", 0x14),
    Old("pick", 0x15, 1), Old("swap", 0x16), Old("rot", 0x17), Old("xderef", 0x18), Old("abs", 0x19), Old("and", 0x1a),
    Old("div", 0x1b), Old("minus", 0x1c), Old("mod", 0x1d), Old("mul", 0x1e), Old("neg", 0x1f), Old("not", 0x20),
    Old("or", 0x21), Old("plus", 0x22), Old("plus_uconst", 0x23, 1), Old("shl", 0x24), Old("shr", 0x25),
    Old("shra", 0x26), Old("xor", 0x27), Old("bra", 0x28), Old("eq", 0x29), Old("ge", 0x2a), Old("gt", 0x2b),
    Old("le", 0x2c), Old("lt", 0x2d), Old("ne", 0x2e), Old("skip", 0x2f), Old("lit0", 0x30), Old("lit1", 0x31),
    Old("lit2", 0x32), Old("lit3", 0x33), Old("lit4", 0x34), Old("lit5", 0x35), Old("lit6", 0x36), Old("lit7", 0x37),
    Old("lit8", 0x38), Old("lit9", 0x39), Old("lit10", 0x3a), Old("lit11", 0x3b), Old("lit12", 0x3c),
    Old("lit13", 0x3d), Old("lit14", 0x3e), Old("lit15", 0x3f), Old("lit16", 0x40), Old("lit17", 0x41),
    Old("lit18", 0x42), Old("lit19", 0x43), Old("lit20", 0x44), Old("lit21", 0x45), Old("lit22", 0x46),
    Old("lit23", 0x47), Old("lit24", 0x48), Old("lit25", 0x49), Old("lit26", 0x4a), Old("lit27", 0x4b),
    Old("lit28", 0x4c), Old("lit29", 0x4d), Old("lit30", 0x4e), Old("lit31", 0x4f), Old("reg0", 0x50),
    Old("reg1", 0x51), Old("reg2", 0x52), Old("reg3", 0x53), Old("reg4", 0x54), Old("reg5", 0x55), Old("reg6", 0x56),
    Old("reg7", 0x57), Old("reg8", 0x58), Old("reg9", 0x59), Old("reg10", 0x5a), Old("reg11", 0x5b), Old("reg12", 0x5c),
    Old("reg13", 0x5d), Old("reg14", 0x5e), Old("reg15", 0x5f), Old("reg16", 0x60), Old("reg17", 0x61),
    Old("reg18", 0x62), Old("reg19", 0x63), Old("reg20", 0x64), Old("reg21", 0x65), Old("reg22", 0x66),
    Old("reg23", 0x67), Old("reg24", 0x68), Old("reg25", 0x69), Old("reg26", 0x6a), Old("reg27", 0x6b),
    Old("reg28", 0x6c), Old("reg29", 0x6d), Old("reg30", 0x6e), Old("reg31", 0x6f), Old("breg0", 0x70, 1),
    Old("breg1", 0x71, 1), Old("breg2", 0x72, 1), Old("breg3", 0x73, 1), Old("breg4", 0x74, 1), Old("breg5", 0x75, 1),
    Old("breg6", 0x76, 1), Old("breg7", 0x77, 1), Old("breg8", 0x78, 1), Old("breg9", 0x79, 1), Old("breg10", 0x7a, 1),
    Old("breg11", 0x7b, 1), Old("breg12", 0x7c, 1), Old("breg13", 0x7d, 1), Old("breg14", 0x7e, 1),
    Old("breg15", 0x7f, 1), Old("breg16", 0x80, 1), Old("breg17", 0x81, 1), Old("breg18", 0x82, 1),
    Old("breg19", 0x83, 1), Old("breg20", 0x84, 1), Old("breg21", 0x85, 1), Old("breg22", 0x86, 1),
    Old("breg23", 0x87, 1), Old("breg24", 0x88, 1), Old("breg25", 0x89, 1), Old("breg26", 0x8a, 1),
    Old("breg27", 0x8b, 1), Old("breg28", 0x8c, 1), Old("breg29", 0x8d, 1), Old("breg30", 0x8e, 1),
    Old("breg31", 0x8f, 1), Old("regx", 0x90, 1), Old("fbreg", 0x91), Old("bregx", 0x92, 2), Old("piece", 0x93),
    Old("deref_size", 0x94, 1), Old("xderef_size", 0x95, 1), Old("nop", 0x96), Old("push_object_address", 0x97),
    Old("call2", 0x98), Old("call4", 0x99), Old("call_ref", 0x9a), Old("form_tls_address", 0x9b),
    Old("call_frame_cfa", 0x9c), Old("bit_piece", 0x9d, 2), Old("implicit_value", 0x9e), Old("stack_value", 0x9f),
    Old("GNU_push_tls_address", 0xe0), Old("GNU_addr_index", 0xfb), Old("GNU_const_index", 0xfc),
    New("LLVM_fragment", 0x1000, 2), New("LLVM_convert", 0x1001, 2), New("LLVM_tag_offset", 0x1002, 1),
    New("LLVM_entry_value", 0x1003, 1), New("LLVM_implicit_pointer", 0x1004), New("LLVM_arg", 0x1005, 1),
    New("LLVM_extract_bits_sext", 0x1006, 2), New("LLVM_extract_bits_zext", 0x1007, 2),
};
constexpr Name kVirtualities[] = {
    Old("none", 0x00), Old("virtual", 0x01), Old("pure_virtual", 0x02),
};
constexpr Name kEmissionKinds[] = {
    New("NoDebug", 0x00), New("FullDebug", 0x01), New("LineTablesOnly", 0x02), New("DebugDirectivesOnly", 0x03),
};
constexpr Name kFlags[] = {
    New("Zero", 0), Old("Public", 3), Old("Private", 1), Old("Protected", 2), Old("FwdDecl", 1 << 2),
    Old("AppleBlock", 1 << 3), Old("BlockByrefStruct", 1 << 4), Old("Virtual", 1 << 5), Old("Artificial", 1 << 6),
    Old("Explicit", 1 << 7), Old("Prototyped", 1 << 8), Old("ObjcClassComplete", 1 << 9), Old("ObjectPointer", 1 << 10),
    Old("Vector", 1 << 11), Old("StaticMember", 1 << 12), Old("LValueReference", 1 << 13),
    Old("RValueReference", 1 << 14), New("ReservedBit4", 1 << 4), New("IndirectVirtualBase", 1 << 2 | 1 << 5),
    New("ExportSymbols", 1 << 15), New("VirtualInheritance", 3 << 16), New("SingleInheritance", 1 << 16),
    New("MultipleInheritance", 1 << 17), New("IntroducedVirtual", 1 << 18), New("BitField", 1 << 19),
    New("NoReturn", 1 << 20), New("TypePassByValue", 1 << 22), New("TypePassByReference", 1 << 23),
    New("EnumClass", 1 << 24), New("Thunk", 1 << 25), New("NonTrivial", 1 << 26), New("BigEndian", 1 << 27),
    New("LittleEndian", 1 << 28), New("AllCallsDescribed", 1 << 29), New("NameIsSimplified", 1 << 30),
};
constexpr Name kSubprogramFlags[] = {
    New("Zero", 0), New("Virtual", 1 << 0), New("PureVirtual", 1 << 1), New("LocalToUnit", 1 << 2),
    New("Definition", 1 << 3), New("Optimized", 1 << 4), New("Pure", 1 << 5), New("Elemental", 1 << 6),
    New("Recursive", 1 << 7), New("MainSubprogram", 1 << 8), New("Deleted", 1 << 9), New("ObjCDirect", 1 << 11),
};
// clang-format on

struct GroupRow {
  std::string_view prefix;
  std::span<const Name> names;
};

// In the order of Group.
constexpr GroupRow kGroups[] = {
    {"DW_TAG_", kTags},   {"DW_ATE_", kEncodings}, {"DW_LANG_", kLanguages}, {"DW_VIRTUALITY_", kVirtualities},
    {"", kEmissionKinds}, {"DW_OP_", kOperations}, {"DIFlag", kFlags},       {"DISPFlag", kSubprogramFlags},
};

}  // namespace

std::string_view Prefix(Group group) { return kGroups[static_cast<size_t>(group)].prefix; }

std::span<const Name> Names(Group group) { return kGroups[static_cast<size_t>(group)].names; }

const Name* Find(Group group, std::string_view spelling) {
  if (!spelling.starts_with(Prefix(group))) return nullptr;
  spelling.remove_prefix(Prefix(group).size());
  if (spelling.size() >= sizeof(Name::suffix)) return nullptr;
  for (const Name& name : Names(group)) {
    if (name.suffix[spelling.size()] == '\0' && spelling == std::string_view(name.suffix, spelling.size()))
      return &name;
  }
  return nullptr;
}

const Name* Find(Group group, uint64_t value) {
  for (const Name& name : Names(group)) {
    if (name.value == value) return &name;
  }
  return nullptr;
}

size_t LegacyArgumentCount(uint64_t operation) {
  if (operation == kOpBitPiece) return 2;
  return operation == kOpPlus ? 1 : 0;
}

bool IsValidLegacyExpression(std::span<const uint64_t> words) {
  while (!words.empty()) {
    const size_t size = 1 + LegacyArgumentCount(words[0]);
    if (size > words.size()) return false;
    if (words[0] == kOpBitPiece) return size == words.size();
    if (words[0] != kOpPlus && words[0] != kOpDeref) return false;
    words = words.subspan(size);
  }
  return true;
}

}  // namespace dxilkit::ir::dwarf
