#include "container/format/signature.h"

#include "container/format/bytes.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

constexpr uint32_t kFirstRecordOffset = 8;
constexpr uint32_t kRecordBytes = 32;

}  // namespace

absl::StatusOr<SignaturePart> SignaturePart::Parse(std::string_view data) {
  ByteReader reader(data);
  const uint32_t count = reader.U32();
  reader.Seek(reader.U32());
  if (!reader.Holds(count, kRecordBytes)) return Error("its {} records do not fit its {} bytes", count, data.size());
  const size_t names_offset = reader.offset() + size_t{count} * kRecordBytes;

  SignaturePart part{.names = std::string(data.substr(names_offset))};
  part.records.resize(count);
  for (SignatureRecord& record : part.records) {
    record.stream = reader.U32();
    const size_t place = reader.offset();
    const uint32_t name = reader.U32();
    if (name < names_offset || name >= data.size()) return Error("byte {}: there is no name at byte {}", place, name);
    record.name = static_cast<uint32_t>(name - names_offset);
    record.semantic_index = reader.U32();
    record.system_value = reader.U32();
    record.component_type = reader.U32();
    record.row = reader.U32();
    record.mask = reader.U8();
    record.usage_mask = reader.U8();
    reader.U16();
    record.min_precision = reader.U32();
  }
  return part;
}

std::string SignaturePart::Serialize() const {
  const auto count = static_cast<uint32_t>(records.size());
  ByteWriter writer;
  writer.U32(count);
  writer.U32(kFirstRecordOffset);
  for (const SignatureRecord& record : records) {
    writer.U32(record.stream);
    writer.U32(kFirstRecordOffset + count * kRecordBytes + record.name);
    writer.U32(record.semantic_index);
    writer.U32(record.system_value);
    writer.U32(record.component_type);
    writer.U32(record.row);
    writer.U8(record.mask);
    writer.U8(record.usage_mask);
    writer.U16(0);
    writer.U32(record.min_precision);
  }
  writer.Bytes(names);
  return writer.Take();
}

std::string_view SignaturePart::NameOf(const SignatureRecord& record) const { return StringAt(names, record.name); }

}  // namespace dxilkit::container
