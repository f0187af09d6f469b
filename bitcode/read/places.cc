#include "bitcode/read/places.h"

#include <fmt/format.h>

#include <span>

#include "bitcode/codes.h"
#include "ir/support/limits.h"
#include "ir/support/status.h"

namespace dxilkit::bitcode {
namespace {

struct NamedRecord {
  uint32_t code;
  std::string_view name;
};

#define DXILKIT_ROW(id, code, name) {code, name},
constexpr NamedRecord kBlockInfoRecords[] = {{kBlockInfoSetBlock, "SETBID"}, {2, "BLOCKNAME"}, {3, "SETRECORDNAME"}};
constexpr NamedRecord kModuleRecords[] = {DXILKIT_MODULE_RECORDS(DXILKIT_ROW)};
constexpr NamedRecord kAttributeRecords[] = {DXILKIT_ATTRIBUTE_RECORDS(DXILKIT_ROW)};
constexpr NamedRecord kTypeRecords[] = {DXILKIT_TYPE_RECORDS(DXILKIT_ROW)};
constexpr NamedRecord kConstantRecords[] = {DXILKIT_CONSTANT_RECORDS(DXILKIT_ROW)};
constexpr NamedRecord kFunctionRecords[] = {DXILKIT_FUNCTION_RECORDS(DXILKIT_ROW)};
constexpr NamedRecord kSymbolRecords[] = {DXILKIT_SYMBOL_RECORDS(DXILKIT_ROW)};
constexpr NamedRecord kUseListRecords[] = {{symbol_code::kValue, "DEFAULT"}, {symbol_code::kBlock, "BB"}};
// clang-format off
constexpr NamedRecord kMetadataRecords[] = {
    DXILKIT_METADATA_RECORDS(DXILKIT_ROW)
    {12, "GENERIC_DEBUG"}, {13, "SUBRANGE"}, {14, "ENUMERATOR"}, {15, "BASIC_TYPE"}, {16, "FILE"}, {17, "DERIVED_TYPE"},
    {18, "COMPOSITE_TYPE"}, {19, "SUBROUTINE_TYPE"}, {20, "COMPILE_UNIT"}, {21, "SUBPROGRAM"}, {22, "LEXICAL_BLOCK"},
    {23, "LEXICAL_BLOCK_FILE"}, {24, "NAMESPACE"}, {25, "TEMPLATE_TYPE"}, {26, "TEMPLATE_VALUE"}, {27, "GLOBAL_VAR"},
    {28, "LOCAL_VAR"}, {29, "EXPRESSION"}, {30, "OBJC_PROPERTY"}, {31, "IMPORTED_ENTITY"}, {32, "MODULE"},
};
// clang-format on
#undef DXILKIT_ROW

struct BlockNames {
  uint32_t id;
  std::string_view name;
  std::span<const NamedRecord> records;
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
    {block::kBundleTags, "OPERAND_BUNDLE_TAGS", {}},
    {block::kAttachmentKinds, "METADATA_KIND", kMetadataRecords},
    {block::kStringTable, "STRTAB", {}},
};

BlockNames NamesOf(uint32_t block_id) {
  for (const BlockNames& names : kBlocks) {
    if (names.id == block_id) return names;
  }
  return {};
}

}  // namespace

std::string BlockName(uint32_t block_id) {
  const std::string_view name = NamesOf(block_id).name;
  return name.empty() ? fmt::format("#{}", block_id) : std::string(name);
}

std::string RecordName(uint32_t block_id, uint32_t code) {
  for (const NamedRecord& record : NamesOf(block_id).records) {
    if (record.code == code) return std::string(record.name);
  }
  return fmt::format("#{}", code);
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
