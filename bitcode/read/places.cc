#include "bitcode/read/places.h"

#include <fmt/core.h>

#include <span>

#include "bitcode/codes.h"
#include "ir/support/limits.h"
#include "ir/support/status.h"

namespace dxilkit::bitcode {
namespace {

// By record code, spelled as LLVM's tools spell them.
constexpr std::string_view kBlockInfoRecords[] = {"", "SETBID", "BLOCKNAME", "SETRECORDNAME"};
constexpr std::string_view kModuleRecords[] = {
    "",          "VERSION",  "TRIPLE", "DATALAYOUT", "ASM",    "SECTIONNAME", "DEPLIB",
    "GLOBALVAR", "FUNCTION", "ALIAS",  "PURGEVALS",  "GCNAME", "COMDAT"};
constexpr std::string_view kAttributeRecords[] = {"", "ENTRY_OLD", "ENTRY", "GRP_CODE_ENTRY"};
constexpr std::string_view kTypeRecords[] = {
    "",         "NUMENTRY",     "VOID",        "FLOAT",       "DOUBLE",       "LABEL",    "OPAQUE", "INTEGER",
    "POINTER",  "FUNCTION_OLD", "HALF",        "ARRAY",       "VECTOR",       "X86_FP80", "FP128",  "PPC_FP128",
    "METADATA", "X86_MMX",      "STRUCT_ANON", "STRUCT_NAME", "STRUCT_NAMED", "FUNCTION"};
constexpr std::string_view kConstantRecords[] = {"",
                                                 "SETTYPE",
                                                 "NULL",
                                                 "UNDEF",
                                                 "INTEGER",
                                                 "WIDE_INTEGER",
                                                 "FLOAT",
                                                 "AGGREGATE",
                                                 "STRING",
                                                 "CSTRING",
                                                 "CE_BINOP",
                                                 "CE_CAST",
                                                 "CE_GEP",
                                                 "CE_SELECT",
                                                 "CE_EXTRACTELT",
                                                 "CE_INSERTELT",
                                                 "CE_SHUFFLEVEC",
                                                 "CE_CMP",
                                                 "INLINEASM_OLD",
                                                 "CE_SHUFVEC_EX",
                                                 "CE_INBOUNDS_GEP",
                                                 "BLOCKADDRESS",
                                                 "DATA",
                                                 "INLINEASM"};
constexpr std::string_view kFunctionRecords[] = {"",
                                                 "DECLAREBLOCKS",
                                                 "BINOP",
                                                 "CAST",
                                                 "GEP_OLD",
                                                 "SELECT",
                                                 "EXTRACTELT",
                                                 "INSERTELT",
                                                 "SHUFFLEVEC",
                                                 "CMP",
                                                 "RET",
                                                 "BR",
                                                 "SWITCH",
                                                 "INVOKE",
                                                 "",
                                                 "UNREACHABLE",
                                                 "PHI",
                                                 "",
                                                 "",
                                                 "ALLOCA",
                                                 "LOAD",
                                                 "",
                                                 "",
                                                 "VAARG",
                                                 "STORE_OLD",
                                                 "",
                                                 "EXTRACTVAL",
                                                 "INSERTVAL",
                                                 "CMP2",
                                                 "VSELECT",
                                                 "INBOUNDS_GEP_OLD",
                                                 "INDIRECTBR",
                                                 "",
                                                 "DEBUG_LOC_AGAIN",
                                                 "CALL",
                                                 "DEBUG_LOC",
                                                 "FENCE",
                                                 "CMPXCHG_OLD",
                                                 "ATOMICRMW",
                                                 "RESUME",
                                                 "LANDINGPAD_OLD",
                                                 "LOADATOMIC",
                                                 "STOREATOMIC_OLD",
                                                 "GEP",
                                                 "STORE",
                                                 "STOREATOMIC",
                                                 "CMPXCHG",
                                                 "LANDINGPAD"};
constexpr std::string_view kSymbolRecords[] = {"", "ENTRY", "BBENTRY"};
constexpr std::string_view kMetadataRecords[] = {"",
                                                 "STRING",
                                                 "VALUE",
                                                 "NODE",
                                                 "NAME",
                                                 "DISTINCT_NODE",
                                                 "KIND",
                                                 "LOCATION",
                                                 "OLD_NODE",
                                                 "OLD_FN_NODE",
                                                 "NAMED_NODE",
                                                 "ATTACHMENT",
                                                 "GENERIC_DEBUG",
                                                 "SUBRANGE",
                                                 "ENUMERATOR",
                                                 "BASIC_TYPE",
                                                 "FILE",
                                                 "DERIVED_TYPE",
                                                 "COMPOSITE_TYPE",
                                                 "SUBROUTINE_TYPE",
                                                 "COMPILE_UNIT",
                                                 "SUBPROGRAM",
                                                 "LEXICAL_BLOCK",
                                                 "LEXICAL_BLOCK_FILE",
                                                 "NAMESPACE",
                                                 "TEMPLATE_TYPE",
                                                 "TEMPLATE_VALUE",
                                                 "GLOBAL_VAR",
                                                 "LOCAL_VAR",
                                                 "EXPRESSION",
                                                 "OBJC_PROPERTY",
                                                 "IMPORTED_ENTITY",
                                                 "MODULE"};
constexpr std::string_view kUseListRecords[] = {"", "DEFAULT", "BB"};

struct BlockNames {
  uint32_t id;
  std::string_view name;
  std::span<const std::string_view> records;
};

constexpr BlockNames kBlocks[] = {
    {kBlockInfoId, "BLOCKINFO", kBlockInfoRecords},
    {block::kModule, "MODULE", kModuleRecords},
    {block::kAttributeLists, "PARAMATTR", kAttributeRecords},
    {block::kAttributeGroups, "PARAMATTR_GROUP", kAttributeRecords},
    {block::kConstants, "CONSTANTS", kConstantRecords},
    {block::kFunction, "FUNCTION", kFunctionRecords},
    {block::kIdentification, "IDENTIFICATION", {}},
    {block::kSymbols, "VALUE_SYMTAB", kSymbolRecords},
    {block::kMetadata, "METADATA", kMetadataRecords},
    {block::kAttachments, "METADATA_ATTACHMENT", kMetadataRecords},
    {block::kTypes, "TYPE", kTypeRecords},
    {block::kUseLists, "USELIST", kUseListRecords},
};

const BlockNames* FindBlock(uint32_t id) {
  for (const BlockNames& names : kBlocks) {
    if (names.id == id) return &names;
  }
  return nullptr;
}

}  // namespace

std::string BlockName(uint32_t block_id) {
  const BlockNames* names = FindBlock(block_id);
  return names != nullptr ? std::string(names->name) : fmt::format("#{}", block_id);
}

std::string RecordName(uint32_t block_id, uint32_t code) {
  const BlockNames* names = FindBlock(block_id);
  const bool is_known = names != nullptr && code < names->records.size() && !names->records[code].empty();
  return is_known ? std::string(names->records[code]) : fmt::format("#{}", code);
}

absl::Status StatusOf(const StreamReader& stream) {
  if (stream.ok()) return absl::OkStatus();
  const auto& [place, cause] = stream.fault();
  if (!place.block) return At(fmt::format("bit {}", place.bit), cause);
  const std::string record = place.record ? ", record " + RecordName(*place.block, *place.record) : "";
  return At(fmt::format("{} block{} at bit {}", BlockName(*place.block), record, place.bit), cause);
}

absl::Status CheckStart(std::string_view bytes, const Limits& limits) {
  if (bytes.size() > limits.max_input_bytes) {
    return LimitError("the size of the bitcode", "max_input_bytes", limits.max_input_bytes);
  }
  if (bytes.empty()) return Error("bit 0: the bitcode is empty");
  if (!kMagic.starts_with(bytes.substr(0, kMagic.size()))) {
    return Error("bit 0: this is not LLVM bitcode, which starts with the bytes 42 43 C0 DE");
  }
  return absl::OkStatus();
}

}  // namespace dxilkit::bitcode
