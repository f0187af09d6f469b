#include "container/build/rdat/builder.h"

#include <vector>

#include "container/format/bytes.h"

namespace dxilkit::container::rdat {
namespace {

constexpr Section kSectionOrder[] = {
    Section::kStrings,          Section::kResources,      Section::kFunctions,   Section::kArrays,
    Section::kRawBytes,         Section::kSubobjects,     Section::kNodeIds,     Section::kNodeAttributes,
    Section::kNodeIoAttributes, Section::kNodeIos,        Section::kNodeShaders, Section::kSignatureElements,
    Section::kVertexShaders,    Section::kPixelShaders,   Section::kHullShaders, Section::kDomainShaders,
    Section::kGeometryShaders,  Section::kComputeShaders, Section::kMeshShaders, Section::kAmplificationShaders,
};

}  // namespace

uint32_t Builder::Insert(Section section, std::string item, bool is_shared) {
  Pool& pool = PoolOf(section);
  const auto end = static_cast<uint32_t>(pool.bytes.size());
  const auto [entry, is_new] = pool.offsets.try_emplace(item, end);
  if (is_shared && !is_new) return entry->second;
  pool.bytes += entry->first;
  return end;
}

uint32_t Builder::String(std::string_view string) { return Insert(Section::kStrings, std::string(string) + '\0'); }

uint32_t Builder::RawBytes(std::string_view bytes) { return Insert(Section::kRawBytes, std::string(bytes)); }

uint32_t Builder::Array(std::span<const uint32_t> items) {
  ByteWriter array;
  array.U32(static_cast<uint32_t>(items.size()));
  for (const uint32_t item : items) array.U32(item);
  return Insert(Section::kArrays, array.Take()) / kWordBytes;
}

uint32_t Builder::Record(Section table, std::span<const uint32_t> words) {
  ByteWriter record;
  for (const uint32_t word : words) record.U32(word);
  const uint32_t size = record.size();
  PoolOf(table).record_size = size;
  return Insert(table, record.Take(), shares_records_) / size;
}

std::string Builder::Serialize() const {
  std::vector<Section> sections;
  for (const Section section : kSectionOrder) {
    if (!pools_[static_cast<size_t>(section)].bytes.empty()) sections.push_back(section);
  }
  ByteWriter part;
  part.U32(kVersion);
  part.U32(static_cast<uint32_t>(sections.size()));
  size_t offset_slot = part.size();
  part.Bytes(std::string(sections.size() * kWordBytes, '\0'));
  for (const Section section : sections) {
    const Pool& pool = pools_[static_cast<size_t>(section)];
    part.PatchU32(offset_slot, part.size());
    offset_slot += kWordBytes;
    part.U32(static_cast<uint32_t>(section));
    part.U32(0);
    const uint32_t start = part.size();
    if (pool.record_size != 0) {
      part.U32(static_cast<uint32_t>(pool.bytes.size()) / pool.record_size);
      part.U32(pool.record_size);
    }
    part.Bytes(pool.bytes);
    part.PadToWord();
    part.PatchU32(start - kWordBytes, part.size() - start);
  }
  return part.Take();
}

}  // namespace dxilkit::container::rdat
