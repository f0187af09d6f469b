#include "container/format/pipeline_state.h"

#include <numeric>

#include "container/format/bytes.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

constexpr uint32_t kInfoBytes[PipelineStatePart::kNewestVersion + 1] = {24, 36, 48, 52, 56};
constexpr uint32_t kResourceBytes[PipelineStatePart::kNewestVersion + 1] = {16, 16, 24, 24, 24};
constexpr uint32_t kElementBytes = 16;
constexpr uint8_t kAllocatedBit = 0x40;

// Newer versions only add fields at a record's end, where a reader yields zeros and a writer's output is cut.
PipelineInfo ParseInfo(std::string_view record) {
  ByteReader reader(record);
  PipelineInfo info;
  for (uint32_t& word : info.stage) word = reader.U32();
  info.min_wave_size = reader.U32();
  info.max_wave_size = reader.U32();
  info.shader_kind = reader.U8();
  info.uses_view_id = reader.U8();
  info.stage_extra = reader.U16();
  for (uint8_t& count : info.element_counts) count = reader.U8();
  info.input_rows = reader.U8();
  for (uint8_t& rows : info.output_rows) rows = reader.U8();
  for (uint32_t& count : info.thread_counts) count = reader.U32();
  info.entry_name = reader.U32();
  info.groupshared_bytes = reader.U32();
  return info;
}

std::string SerializeInfo(const PipelineInfo& info) {
  ByteWriter writer;
  for (const uint32_t word : info.stage) writer.U32(word);
  writer.U32(info.min_wave_size);
  writer.U32(info.max_wave_size);
  writer.U8(info.shader_kind);
  writer.U8(info.uses_view_id);
  writer.U16(info.stage_extra);
  for (const uint8_t count : info.element_counts) writer.U8(count);
  writer.U8(info.input_rows);
  for (const uint8_t rows : info.output_rows) writer.U8(rows);
  for (const uint32_t count : info.thread_counts) writer.U32(count);
  writer.U32(info.entry_name);
  writer.U32(info.groupshared_bytes);
  return writer.Take();
}

PipelineResource ParseResource(std::string_view record) {
  ByteReader reader(record);
  return {.type = static_cast<PipelineResourceType>(reader.U32()),
          .space = reader.U32(),
          .first_register = reader.U32(),
          .last_register = reader.U32(),
          .kind = reader.U32(),
          .flags = reader.U32()};
}

std::string SerializeResource(const PipelineResource& resource) {
  ByteWriter writer;
  writer.U32(static_cast<uint32_t>(resource.type));
  writer.U32(resource.space);
  writer.U32(resource.first_register);
  writer.U32(resource.last_register);
  writer.U32(resource.kind);
  writer.U32(resource.flags);
  return writer.Take();
}

PipelineElement ParseElement(std::string_view record) {
  ByteReader reader(record);
  PipelineElement element{.name = reader.U32(), .indices = reader.U32(), .rows = reader.U8(), .start_row = reader.U8()};
  const uint8_t placement = reader.U8();
  element.columns = placement & 0xF;
  element.start_column = placement >> 4 & 3;
  element.allocated = (placement & kAllocatedBit) != 0;
  element.semantic_kind = reader.U8();
  element.component_type = reader.U8();
  element.interpolation = reader.U8();
  const uint8_t mask_and_stream = reader.U8();
  element.dynamic_index_mask = mask_and_stream & 0xF;
  element.stream = mask_and_stream >> 4 & 3;
  return element;
}

void WriteElement(const PipelineElement& element, ByteWriter& writer) {
  writer.U32(element.name);
  writer.U32(element.indices);
  writer.U8(element.rows);
  writer.U8(element.start_row);
  writer.U8(static_cast<uint8_t>((element.columns & 0xF) | (element.start_column & 3) << 4 |
                                 (element.allocated ? kAllocatedBit : 0)));
  writer.U8(element.semantic_kind);
  writer.U8(element.component_type);
  writer.U8(element.interpolation);
  writer.U8(static_cast<uint8_t>((element.dynamic_index_mask & 0xF) | (element.stream & 3) << 4));
  writer.U8(0);
}

// A record size, then the records; nothing at all if there are none.
template <typename Record>
bool ReadRecords(ByteReader& reader, uint32_t count, uint32_t least_size, Record (*parse)(std::string_view),
                 std::vector<Record>& records) {
  if (count == 0) return reader.ok();
  const uint32_t size = reader.U32();
  if (size < least_size || !reader.Holds(count, size)) return false;
  for (uint32_t i = 0; i < count; ++i) records.push_back(parse(reader.Bytes(size)));
  return true;
}

std::vector<uint32_t> ReadWords(ByteReader& reader, size_t count) {
  std::vector<uint32_t> words(reader.Holds(count, kWordBytes) ? count : 0);
  for (uint32_t& word : words) word = reader.U32();
  return words;
}

}  // namespace

absl::StatusOr<PipelineStatePart> PipelineStatePart::Parse(std::string_view data) {
  ByteReader reader(data);
  const std::string_view info = reader.Bytes(reader.U32());
  if (info.size() < kInfoBytes[0]) return Error("byte 0: the runtime information is cut off");
  PipelineStatePart part;
  while (info.size() < kInfoBytes[part.version]) --part.version;
  part.info = ParseInfo(info.substr(0, kInfoBytes[part.version]));

  size_t place = reader.offset();
  if (!ReadRecords(reader, reader.U32(), kResourceBytes[0], ParseResource, part.resources)) {
    return Error("byte {}: the resources are cut off", place);
  }
  if (part.version == 0) return part;

  place = reader.offset();
  part.strings = reader.Bytes(reader.U32());
  part.semantic_indices = ReadWords(reader, reader.U32());
  const uint32_t count = std::accumulate(part.info.element_counts.begin(), part.info.element_counts.end(), 0U);
  if (!ReadRecords(reader, count, kElementBytes, ParseElement, part.elements)) {
    return Error("byte {}: the signatures are cut off", place);
  }
  part.dependency_words = ReadWords(reader, reader.remaining() / kWordBytes);
  return part;
}

std::string PipelineStatePart::Serialize() const {
  ByteWriter writer;
  writer.U32(kInfoBytes[version]);
  writer.Bytes(SerializeInfo(info).substr(0, kInfoBytes[version]));
  writer.U32(static_cast<uint32_t>(resources.size()));
  if (!resources.empty()) writer.U32(kResourceBytes[version]);
  for (const PipelineResource& resource : resources) {
    writer.Bytes(SerializeResource(resource).substr(0, kResourceBytes[version]));
  }
  if (version == 0) return writer.Take();

  writer.U32(static_cast<uint32_t>(strings.size()));
  writer.Bytes(strings);
  writer.U32(static_cast<uint32_t>(semantic_indices.size()));
  for (const uint32_t index : semantic_indices) writer.U32(index);
  if (!elements.empty()) writer.U32(kElementBytes);
  for (const PipelineElement& element : elements) WriteElement(element, writer);
  for (const uint32_t word : dependency_words) writer.U32(word);
  return writer.Take();
}

std::string_view PipelineStatePart::EntryName() const { return StringAt(strings, info.entry_name); }

}  // namespace dxilkit::container
