#include "container/format/small_parts.h"

#include "container/format/bytes.h"
#include "ir/support/status.h"

namespace dxilkit::container {

absl::StatusOr<FeaturePart> FeaturePart::Parse(std::string_view data) {
  ByteReader reader(data);
  const FeaturePart part{.bits = reader.U64()};
  if (!reader.ok()) return Error("{} bytes are too few for the feature bits", data.size());
  return part;
}

std::string FeaturePart::Serialize() const {
  ByteWriter writer;
  writer.U64(bits);
  return writer.Take();
}

absl::StatusOr<HashPart> HashPart::Parse(std::string_view data) {
  ByteReader reader(data);
  const HashPart part{.flags = reader.U32(), .digest = DigestFromBytes(reader.Bytes(sizeof(Digest)))};
  if (!reader.ok()) return Error("{} bytes are too few for a shader hash", data.size());
  return part;
}

std::string HashPart::Serialize() const {
  ByteWriter writer;
  writer.U32(flags);
  writer.Bytes(BytesOf(digest));
  return writer.Take();
}

DebugNamePart DebugNamePart::After(const Digest& shader_hash) { return {ToHex(BytesOf(shader_hash)) + ".pdb"}; }

absl::StatusOr<DebugNamePart> DebugNamePart::Parse(std::string_view data) {
  ByteReader reader(data, sizeof(uint16_t));
  DebugNamePart part{.name = std::string(reader.Bytes(reader.U16()))};
  if (!reader.ok()) return Error("the name runs past the part's {} bytes", data.size());
  return part;
}

std::string DebugNamePart::Serialize() const {
  ByteWriter writer;
  writer.U16(0);
  writer.U16(static_cast<uint16_t>(name.size()));
  writer.Bytes(name);
  writer.U8(0);
  writer.PadToWord();
  return writer.Take();
}

}  // namespace dxilkit::container
