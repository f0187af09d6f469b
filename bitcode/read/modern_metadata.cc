// The metadata records that LLVM 15 to 22 add, or lay out otherwise.
#include <algorithm>

#include "bitcode/codes.h"
#include "bitcode/read/metadata.h"

namespace dxilkit::bitcode {

using ir::MdId;
using ir::MdKind;

bool MetadataReader::ReadModernRecord() {
  switch (stream_.code()) {
    case metadata_code::kValue:
    case metadata_code::kNode:
    case metadata_code::kDistinctNode:
    case metadata_code::kName:
      return false;
    case metadata_code::kIndexOffset:
    case metadata_code::kIndex:
      break;
    case metadata_code::kKind: {
      const uint64_t number = stream_.Take();
      state_.unused_attachment_kinds[number] = state_.module.strings.Intern(stream_.TakeString());
      break;
    }
    case metadata_code::kStrings:
      ReadStrings();
      break;
    case metadata_code::kGlobalAttachment:
      ReadGlobalAttachments();
      break;
    case metadata_code::kArgumentList:
      ReadArgumentList();
      break;
    default:
      ReadModernNode();
  }
  return true;
}

// STRINGS: [count, offset of the characters, blob], where the blob starts with the lengths as a bitstream.
void MetadataReader::ReadStrings() {
  uint64_t count = stream_.Take();
  const uint64_t offset = stream_.Take();
  std::string_view characters = stream_.TakeString();
  if (offset > characters.size()) return stream_.Fail("the strings start past their record");
  BitCursor lengths(characters.substr(0, static_cast<size_t>(offset)));
  characters.remove_prefix(static_cast<size_t>(offset));
  for (; count != 0 && stream_.ok(); --count) {
    const uint64_t length = lengths.ReadVbr6();
    if (lengths.overran() || length > characters.size()) return stream_.Fail("the strings do not fit their record");
    AddString(characters.substr(0, static_cast<size_t>(length)));
    characters.remove_prefix(static_cast<size_t>(length));
  }
}

// GLOBAL_DECL_ATTACHMENT: [value, (kind, node)...]
void MetadataReader::ReadGlobalAttachments() {
  const ir::GlobalId global = state_.Resolve({stream_.Take()}, stream_.place()).global();
  if (!global) return stream_.Fail("only a global can have these attachments");
  while (stream_.has_more()) {
    const ir::Attachment attachment = state_.TakeAttachment();
    if (stream_.ok()) ir::SetAttachment(state_.module[global].attachments, attachment);
  }
}

// ARG_LIST: [metadata...]. As in text, a local value becomes poison.
void MetadataReader::ReadArgumentList() {
  operands_.clear();
  integers_.clear();
  while (stream_.has_more()) {
    const uint64_t number = stream_.Take();
    const MetadataEntry entry =
        number < state_.metadata.size() ? state_.metadata[static_cast<size_t>(number)] : MetadataEntry();
    if (!entry.local_type && !pool_.Is(entry.id, MdKind::kValue))
      return stream_.Fail("metadata {} is not a value", number);
    operands_.push_back(entry.id ? entry.id : pool_.Wrap(state_.module.Poison(entry.local_type)));
  }
  AddNode(MdKind::kArgList, /*is_distinct=*/false);
}

void MetadataReader::ReadModernNode() {
  const uint64_t head = stream_.Take();
  const bool is_distinct = (head & 1) != 0;
  operands_.clear();
  integers_.clear();
  if (stream_.code() == ir::DebugKindOf(MdKind::kExpression).record_code) {
    const std::span<const uint64_t> words = stream_.TakeRest();
    integers_.Append({words.data(), words.size()});
    // The only operation that has kept its meaning and its arguments.
    const bool is_old =
        std::all_of(words.begin(), words.end(), [](uint64_t word) { return word == ir::dwarf::kOpDeref; });
    return AddNode(is_old ? MdKind::kExpression : MdKind::kModernExpression, is_distinct);
  }
  const bool is_location = stream_.code() == metadata_code::kLocation;
  const std::optional<ir::DebugNode> node = modern_nodes_.Take(head, [&](uint64_t number, ir::FieldType type) {
    return At(number, type == ir::FieldType::kString ? Need::kString : is_location ? Need::kNode : Need::kAnything);
  });
  if (!node) return stream_.Fail("there is no such kind of metadata");
  operands_.Append(node->operands);
  integers_.Append(node->integers);
  AddNode(node->kind.kind, is_distinct);
}

}  // namespace dxilkit::bitcode
