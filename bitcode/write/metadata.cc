// Writes the blocks of metadata, attachment kinds and attachments.
#include <utility>

#include "bitcode/codes.h"
#include "bitcode/write/writer_state.h"

namespace dxilkit::bitcode {
namespace {

using ir::DebugField;
using ir::MdId;
using ir::MdKind;
using ir::Value;

// DXC defines each only if it needs it.
struct MetadataAbbreviations {
  uint32_t string = kUnabbreviated;
  uint32_t location = kUnabbreviated;
  uint32_t generic_node = kUnabbreviated;
  uint32_t name = kUnabbreviated;
};

MetadataAbbreviations DefineAbbreviations(WriterState& state) {
  uint64_t kinds = 0;
  for (const MdId id : state.numbers.metadata())
    kinds |= uint64_t{1} << static_cast<unsigned>(state.module.metadata.kind(id));
  const auto has = [kinds](MdKind kind) { return (kinds >> static_cast<unsigned>(kind) & 1) != 0; };
  const auto code_of = [](MdKind kind) { return Field::Literal(ir::DebugKindOf(kind).record_code); };
  const auto define_text = [&state](uint32_t code) {
    return state.stream.Define({Field::Literal(code), Field::Array(), Field::Fixed(8)});
  };
  constexpr Field kBit = Field::Fixed(1);
  constexpr Field kVbr6 = Field::Vbr(6);
  MetadataAbbreviations ids;
  if (has(MdKind::kString)) ids.string = define_text(metadata_code::kString);
  if (has(MdKind::kLocation)) {
    ids.location = state.stream.Define({code_of(MdKind::kLocation), kBit, kVbr6, Field::Vbr(8), kVbr6, kVbr6});
  }
  if (has(MdKind::kGenericNode)) {
    ids.generic_node =
        state.stream.Define({code_of(MdKind::kGenericNode), kBit, kVbr6, kBit, kVbr6, Field::Array(), kVbr6});
  }
  if (!state.module.named_metadata.empty()) ids.name = define_text(metadata_code::kName);
  return ids;
}

void WriteDebugNode(WriterState& state, MdId id, const MetadataAbbreviations& abbreviations) {
  const ir::MetadataPool& pool = state.module.metadata;
  const ir::DebugKind& kind = ir::DebugKindOf(pool.kind(id));
  const Slice<MdId> operands = pool.operands(id);
  const Slice<uint64_t> integers = pool.integers(id);
  state.Add(pool.is_distinct(id) ? 1 : 0);
  for (const DebugField& field : kind.record_fields) {
    if (field.is_operand()) {
      state.Add(state.numbers.OrZero(operands[field.index]) - (field.has(DebugField::kUnbiased) ? 1 : 0));
    } else {
      state.Add(field.has(DebugField::kRotated) ? RotateSign(integers[field.index]) : integers[field.index]);
    }
  }
  for (const MdId operand : operands.DropFront(kind.operand_count)) state.Add(state.numbers.OrZero(operand));
  for (const uint64_t integer : integers.DropFront(kind.integer_count)) state.Add(integer);
  uint32_t abbreviation = kUnabbreviated;
  if (kind.kind == MdKind::kLocation) abbreviation = abbreviations.location;
  if (kind.kind == MdKind::kGenericNode) abbreviation = abbreviations.generic_node;
  state.Emit(kind.record_code, abbreviation);
}

void WriteWrapped(WriterState& state, ir::TypeId type, Value value) {
  state.stream.Record(metadata_code::kValue, {state.numbers[type], state.numbers[value]});
}

void WriteEntry(WriterState& state, MdId id, const MetadataAbbreviations& abbreviations) {
  const ir::MetadataPool& pool = state.module.metadata;
  switch (pool.kind(id)) {
    case MdKind::kString:
      state.AddText(state.module.strings[pool.string(id)]);
      return state.Emit(metadata_code::kString, abbreviations.string);
    case MdKind::kValue:
      return WriteWrapped(state, state.module.TypeOf(pool.value(id)), pool.value(id));
    case MdKind::kTuple:
      for (const MdId operand : pool.operands(id).span()) state.Add(state.numbers.OrZero(operand));
      return state.Emit(pool.is_distinct(id) ? metadata_code::kDistinctNode : metadata_code::kNode);
    default:
      return WriteDebugNode(state, id, abbreviations);
  }
}

}  // namespace

void WriteModuleMetadata(WriterState& state) {
  if (state.numbers.metadata().empty() && state.module.named_metadata.empty()) return;
  state.stream.EnterBlock(block::kMetadata, kNarrowIds);
  const MetadataAbbreviations abbreviations = DefineAbbreviations(state);
  for (const MdId id : state.numbers.metadata()) WriteEntry(state, id, abbreviations);
  for (const ir::NamedMetadata& named : state.module.named_metadata) {
    state.AddText(state.module.strings[named.name]);
    state.Emit(metadata_code::kName, abbreviations.name);
    for (const MdId node : named.operands) state.Add(state.numbers[Value(node)]);
    state.Emit(metadata_code::kNamedNode);
  }
  state.stream.ExitBlock();
}

void WriteAttachmentKinds(WriterState& state) {
  state.stream.EnterBlock(block::kMetadata, kNarrowIds);
  for (uint32_t kind = 0; kind < state.module.attachment_kind_count(); ++kind) {
    state.Add(kind);
    state.AddSignedText<uint64_t>(state.module.AttachmentKindName(kind));
    state.Emit(metadata_code::kKind);
  }
  state.stream.ExitBlock();
}

void WriteLocalMetadata(WriterState& state, const ir::Global& function) {
  if (state.numbers.wrapped_locals().empty()) return;
  state.stream.EnterBlock(block::kMetadata, kNarrowIds);
  for (const Value local : state.numbers.wrapped_locals())
    WriteWrapped(state, state.module.TypeOf(function, local), local);
  state.stream.ExitBlock();
}

void WriteAttachments(WriterState& state, const ir::Global& function) {
  const ir::Function& body = function.body;
  bool is_open = false;
  const auto emit = [&](absl::Span<const ir::Attachment> attachments) {
    if (!std::exchange(is_open, true)) state.stream.EnterBlock(block::kAttachments, kNarrowIds);
    for (const ir::Attachment& attachment : attachments) {
      state.Add(attachment.kind);
      state.Add(state.numbers[Value(attachment.node)]);
    }
    state.Emit(metadata_code::kAttachment);
  };
  if (!function.attachments.empty()) emit(function.attachments);
  for (const auto& [inst, ordinal] : state.numbers.insts_with_attachments()) {
    state.Add(ordinal);
    emit(body.attachments(inst));
  }
  if (is_open) state.stream.ExitBlock();
}

}  // namespace dxilkit::bitcode
