#include "container/format/container.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "container/format/bytes.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

constexpr uint16_t kMajorVersion = 1;
constexpr size_t kSizeOffset = kSignedOffset + 2 * sizeof(uint16_t);
constexpr size_t kHeaderBytes = kSizeOffset + 2 * kWordBytes;
constexpr size_t kPartHeaderBytes = 2 * kWordBytes;

struct KnownPart {
  PartCode code;
  std::string_view description;
};

// In the order that DXC writes them.
constexpr KnownPart kKnownParts[] = {
    {PartCode::kFeatures, "required features"},
    {PartCode::kInputSignature, "input signature"},
    {PartCode::kOutputSignature, "output signature"},
    {PartCode::kThirdSignature, "patch constant or primitive signature"},
    {PartCode::kCompilerVersion, "compiler version"},
    {PartCode::kRuntimeData, "runtime data of a library"},
    {PartCode::kPipelineState, "pipeline state"},
    {PartCode::kRootSignature, "root signature"},
    {PartCode::kDebugProgram, "program with debug info"},
    {PartCode::kReflection, "reflection"},
    {PartCode::kDebugName, "name of the debug file"},
    {PartCode::kShaderHash, "shader hash"},
    {PartCode::kProgram, "program"},
    {PartCode::kSourceInfo, "sources and compiler arguments"},
    {PartCode::kPdbInfo, "sources and compiler arguments"},
    {PartCode::kLegacyReflection, "reflection of a pre-DXIL shader"},
    {PartCode::kLegacyDebugInfo, "debug info of a pre-DXIL shader"},
    {PartCode::kShaderModel4Code, "shader model 4 byte code"},
    {PartCode::kShaderModel5Code, "shader model 5 byte code"},
    {PartCode::kPrivate, "private data"},
};

const KnownPart* FindKnown(PartCode code) {
  const KnownPart* found = std::find_if(std::begin(kKnownParts), std::end(kKnownParts),
                                        [&](const KnownPart& known) { return known.code == code; });
  return found == std::end(kKnownParts) ? nullptr : found;
}

// Private data has any length and would misalign what followed it, so even unknown parts go before it.
bool Precedes(PartCode code, PartCode other) {
  if (other == PartCode::kPrivate) return true;
  const KnownPart* first = FindKnown(code);
  const KnownPart* second = FindKnown(other);
  return first != nullptr && second != nullptr && first < second;
}

absl::StatusOr<Part> ParsePart(std::string_view bytes, uint32_t offset, size_t index) {
  ByteReader reader(bytes, offset);
  const auto code = static_cast<PartCode>(reader.U32());
  const uint32_t size = reader.U32();
  if (!reader.ok()) {
    return Error("container header: part {} is at byte {}, outside the container's {} bytes", index, offset,
                 bytes.size());
  }
  if (size > reader.remaining()) {
    return Error("part {} at byte {}: it states {} bytes, but only {} are left", PartName(code), offset, size,
                 reader.remaining());
  }
  return Part{code, std::string(reader.Bytes(size))};
}

}  // namespace

std::string PartName(PartCode code) {
  ByteWriter writer;
  writer.U32(static_cast<uint32_t>(code));
  std::string name = writer.Take();
  const bool readable = std::all_of(
      name.begin(), name.end(), [](char c) { return absl::ascii_isalnum(static_cast<unsigned char>(c)) || c == '_'; });
  return readable ? name : fmt::format("0x{:08x}", static_cast<uint32_t>(code));
}

std::optional<PartCode> ParsePartName(std::string_view name) {
  if (name.size() == kWordBytes) return static_cast<PartCode>(FourCc(name));
  if (!ConsumePrefix(name, "0x") || name.size() != 2 * kWordBytes) return std::nullopt;
  const std::optional<uint32_t> code = ParseWhole<uint32_t>(name, 16);
  return code ? std::optional(static_cast<PartCode>(*code)) : std::nullopt;
}

std::string_view DescribePart(PartCode code) {
  const KnownPart* known = FindKnown(code);
  return known == nullptr ? std::string_view() : known->description;
}

absl::Status InPart(PartCode code, const absl::Status& status) {
  return status.ok() ? status : At("part " + PartName(code), status);
}

uint32_t StatedSize(std::string_view bytes) { return ByteReader(bytes, kSizeOffset).U32(); }

absl::StatusOr<Container> Container::Parse(std::string_view bytes) {
  if (!bytes.starts_with(kContainerMagic)) return Error("not a container: it does not start with DXBC");
  if (bytes.size() < kHeaderBytes) {
    return Error("the container is cut off: it has {} bytes, and its header alone takes {}", bytes.size(),
                 kHeaderBytes);
  }
  const uint32_t size = StatedSize(bytes);
  if (size > bytes.size()) {
    return Error("the container is cut off: it has {} of the {} bytes that its header states", bytes.size(), size);
  }
  bytes = bytes.substr(0, size);

  Container container;
  ByteReader header(bytes, kContainerMagic.size());
  container.digest = DigestFromBytes(header.Bytes(sizeof(Digest)));
  const uint16_t major_version = header.U16();
  container.minor_version = header.U16();
  header.U32();
  const uint32_t count = header.U32();
  if (!header.Holds(count, kWordBytes + kPartHeaderBytes)) {
    return Error("container header: it and its {} parts do not fit the {} bytes that it states", count, size);
  }
  if (major_version != kMajorVersion) return Error("container header: unknown version {}", major_version);

  // Overlapping parts would let a small file fill memory.
  uint64_t used = kHeaderBytes;
  for (size_t i = 0; i < count; ++i) {
    ASSIGN_OR_RETURN(Part part, ParsePart(bytes, header.U32(), i));
    used += kWordBytes + kPartHeaderBytes + part.data.size();
    if (used > size) return Error("part {}: it overlaps another part", PartName(part.code));
    container.parts.push_back(std::move(part));
  }
  return container;
}

std::string Container::Serialize() const {
  const size_t first_offset = kHeaderBytes + kWordBytes * parts.size();
  size_t size = first_offset;
  for (const Part& part : parts) size += kPartHeaderBytes + part.data.size();

  ByteWriter writer;
  writer.Reserve(size);
  writer.Bytes(kContainerMagic);
  writer.Bytes(BytesOf(digest));
  writer.U16(kMajorVersion);
  writer.U16(minor_version);
  writer.U32(static_cast<uint32_t>(size));
  writer.U32(static_cast<uint32_t>(parts.size()));
  size_t offset = first_offset;
  for (const Part& part : parts) {
    writer.U32(static_cast<uint32_t>(offset));
    offset += kPartHeaderBytes + part.data.size();
  }
  for (const Part& part : parts) {
    writer.U32(static_cast<uint32_t>(part.code));
    writer.U32(static_cast<uint32_t>(part.data.size()));
    writer.Bytes(part.data);
  }
  return writer.Take();
}

bool Container::HasLayoutOf(std::string_view bytes) const {
  ByteReader offsets(bytes, kHeaderBytes);
  size_t offset = kHeaderBytes + kWordBytes * parts.size();
  for (const Part& part : parts) {
    if (offsets.U32() != offset) return false;
    offset += kPartHeaderBytes + part.data.size();
  }
  return offset == StatedSize(bytes);
}

const std::string* Container::Find(PartCode code) const {
  for (const Part& part : parts) {
    if (part.code == code) return &part.data;
  }
  return nullptr;
}

void Container::Set(PartCode code, std::string data) {
  for (Part& part : parts) {
    if (part.code == code) {
      part.data = std::move(data);
      return;
    }
  }
  const auto next =
      std::find_if(parts.begin(), parts.end(), [&](const Part& part) { return Precedes(code, part.code); });
  parts.insert(next, Part{code, std::move(data)});
}

bool Container::Remove(PartCode code) {
  return std::erase_if(parts, [&](const Part& part) { return part.code == code; }) != 0;
}

}  // namespace dxilkit::container
