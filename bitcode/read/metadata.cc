#include "bitcode/read/metadata.h"

#include <algorithm>

#include "bitcode/codes.h"
#include "ir/support/status.h"
#include "ir/transform/remap.h"

namespace dxilkit::bitcode {

using ir::DebugField;
using ir::MdId;
using ir::MdKind;

void MetadataReader::ReadBlock(bool is_in_body) {
  is_in_body_ = is_in_body;
  while (stream_.NextRecord()) ReadRecord();
}

void MetadataReader::CheckReferences() {
  if (forwards_.empty()) return;
  const auto first = std::min_element(forwards_.begin(), forwards_.end(),
                                      [](const auto& a, const auto& b) { return a.first < b.first; });
  stream_.FailAt(first->second.place, Error("metadata {} is not defined", first->first));
}

void MetadataReader::MergeEqualNodes() {
  if (needs_merging_) ir::MergeEqualMetadata(state_.module);
}

void MetadataReader::ReadRecord() {
  if (state_.is_modern() && ReadModernRecord()) return;
  switch (stream_.code()) {
    case metadata_code::kString:
      return AddString(stream_.TakeString());
    case metadata_code::kValue:
    case metadata_code::kOldLocalNode:
      return ReadValue();
    case metadata_code::kNode:
    case metadata_code::kDistinctNode:
      return ReadTuple();
    case metadata_code::kOldNode:
      return ReadOldTuple();
    case metadata_code::kName:
      return ReadNamed();
    case metadata_code::kKind:
      return ReadKind();
    default:
      if (const ir::DebugKind* kind = ir::FindDebugKindByRecord(stream_.code())) ReadDebugNode(*kind);
  }
}

void MetadataReader::AddString(std::string_view text) {
  const StringId string = state_.module.strings.Intern(text);
  const MdId id = ClaimForward(MdKind::kString);
  if (id) pool_.DefineString(id, string);
  Add(id ? id : pool_.String(string));
}

// VALUE: [type, value]
void MetadataReader::ReadValue() {
  const ir::TypeId type = state_.TakeType();
  const uint64_t number = stream_.Take();
  const bool is_constant =
      number < state_.values.size() && !state_.values[static_cast<size_t>(number)].value.is_local();
  if (is_in_body_ && !is_constant && number <= UINT32_MAX) {
    return state_.metadata.push_back({.local_type = type, .local_number = static_cast<uint32_t>(number)});
  }
  const ir::Value constant = ConstantAt({number, type});
  if (!stream_.ok()) return;
  const MdId id = ClaimForward(MdKind::kValue);
  if (id) pool_.DefineValue(id, constant);
  Add(id ? id : pool_.Wrap(constant));
}

ir::Value MetadataReader::ConstantAt(ValueReference reference) {
  const ir::Value constant = state_.Resolve(reference, stream_.place());
  if (constant.is_local()) stream_.Fail("value {} is not a constant", reference.number);
  if (!is_in_body_) wrapped_constants_.push_back(constant);
  return constant;
}

void MetadataReader::ReadTuple() {
  operands_.clear();
  integers_.clear();
  while (stream_.has_more()) operands_.push_back(TakeOrNull());
  AddNode(MdKind::kTuple, stream_.code() == metadata_code::kDistinctNode);
}

// OLD_NODE: [(type, number)...], where the type says if the number is of metadata, of a value, or of nothing.
void MetadataReader::ReadOldTuple() {
  operands_.clear();
  integers_.clear();
  while (stream_.has_more()) {
    const ir::TypeId type = state_.TakeType();
    const uint64_t number = stream_.Take();
    const bool is_value = type != ir::kMetadataType && type != ir::kVoid;
    const ir::Value constant = is_value ? ConstantAt({number, type}) : ir::Value();
    if (!stream_.ok()) return;
    operands_.push_back(is_value ? pool_.Wrap(constant) : type == ir::kVoid ? MdId() : At(number, Need::kAnything));
  }
  AddNode(MdKind::kTuple, false);
}

// NAME: [character...], then NAMED_NODE: [node...]
void MetadataReader::ReadNamed() {
  const Place place = stream_.place();
  const StringId name = state_.module.strings.Intern(stream_.TakeString());
  if (!stream_.NextRecord() || stream_.code() != metadata_code::kNamedNode) {
    return stream_.FailAt(place, Error("expected a NAMED_NODE record after it"));
  }
  std::vector<ir::NamedMetadata>& all = state_.module.named_metadata;
  if (named_index_.Get(name) == 0) {
    all.push_back({name});
    named_index_.Set(name, static_cast<uint32_t>(all.size()));
  }
  std::vector<MdId>& operands = all[named_index_.Get(name) - 1].operands;
  while (stream_.has_more()) operands.push_back(At(stream_.Take(), Need::kNode));
}

// KIND: [number, character...]
void MetadataReader::ReadKind() {
  const uint64_t number = stream_.Take();
  if (!stream_.has_more()) return stream_.Fail("attachment kind {} has no name", number);
  if (!state_.attachment_kinds.try_emplace(number, state_.module.AttachmentKind(stream_.TakeString())).second) {
    stream_.Fail("attachment kind {} is defined twice", number);
  }
}

// [is distinct, field..., list?]
void MetadataReader::ReadDebugNode(const ir::DebugKind& kind) {
  const bool is_distinct = stream_.Take() != 0;
  operands_.assign(kind.operand_count, MdId());
  integers_.assign(kind.integer_count, 0);
  for (const DebugField& field : kind.record_fields) {
    // The last field of a compile unit was added late.
    if (kind.kind == MdKind::kCompileUnit && &field == &kind.record_fields.back() && !stream_.has_more()) break;
    if (!field.is_operand()) {
      integers_[field.index] = TakeInteger(field);
    } else if (field.has(DebugField::kUnbiased)) {
      operands_[field.index] = At(stream_.Take(), Need::kNode);
    } else {
      const Need need = kind.kind == MdKind::kLocation ? Need::kNode : Need::kAnything;
      operands_[field.index] = TakeOrNull(field.type == ir::FieldType::kString ? Need::kString : need);
    }
  }
  while (kind.list == ir::DebugList::kOperands && stream_.has_more()) operands_.push_back(TakeOrNull());
  while (kind.list == ir::DebugList::kIntegers && stream_.has_more()) integers_.push_back(stream_.Take());
  AddNode(kind.kind, is_distinct);
}

uint64_t MetadataReader::TakeInteger(const DebugField& field) {
  const uint64_t number = stream_.Take();
  if (field.type == ir::FieldType::kSigned) return field.has(DebugField::kRotated) ? UnrotateSign(number) : number;
  if (field.type == ir::FieldType::kBool) return number != 0 ? 1 : 0;
  // A compiler may hold in 32 bits what the text limits to fewer, such as a column.
  const uint64_t most = field.has(DebugField::kHidden) ? field.max : std::max<uint64_t>(field.max, UINT32_MAX);
  if (number > most) stream_.Fail("the {} {} is out of range", field.key, number);
  return number;
}

MdId MetadataReader::At(uint64_t number, Need need) {
  if (number < state_.metadata.size()) {
    const MdId id = state_.metadata[static_cast<size_t>(number)].id;
    if (!id) stream_.Fail("metadata {} wraps a local value, which only a call may take", number);
    if (id && need != Need::kAnything) Check(number, pool_.kind(id), need);
    return id;
  }
  Forward& forward = forwards_[number];
  if (!forward.id) forward = {.id = pool_.Reserve(), .place = stream_.place()};
  if (need == Need::kAnything) return forward.id;
  if (forward.need != Need::kAnything && forward.need != need)
    stream_.Fail("metadata {} is used as both a string and a node", number);
  forward.need = need;
  return forward.id;
}

void MetadataReader::Check(uint64_t number, MdKind kind, Need need) {
  if (need == Need::kNode && !ir::IsNodeKind(kind)) stream_.Fail("metadata {} is not a node", number);
  if (need == Need::kString && kind != MdKind::kString) stream_.Fail("metadata {} is not a string", number);
}

MdId MetadataReader::ClaimForward(MdKind kind) {
  if (forwards_.empty()) return {};
  const auto claimed = forwards_.Take(state_.metadata.size());
  if (!claimed) return {};
  Check(state_.metadata.size(), kind, claimed->need);
  needs_merging_ = true;
  return claimed->id;
}

void MetadataReader::AddNode(MdKind kind, bool is_distinct) {
  if (!stream_.ok()) return;
  if (const MdId id = ClaimForward(kind)) {
    pool_.Define(id, kind, is_distinct, operands_, integers_);
    return Add(id);
  }
  Add(is_distinct ? pool_.Distinct(kind, operands_, integers_) : pool_.Node(kind, operands_, integers_));
}

}  // namespace dxilkit::bitcode
