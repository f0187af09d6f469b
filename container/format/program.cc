#include "container/format/program.h"

#include "container/format/bytes.h"
#include "ir/dxil/metadata/target.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

constexpr std::string_view kMark = "DXIL";
constexpr uint32_t kMarkOffset = 8;  // The bitcode's offset counts from here.
constexpr uint32_t kProgramHeaderBytes = 24;
constexpr uint8_t kReleasedMajor = 6;

}  // namespace

bool ProgramHeader::IsPreview() const {
  if (model_major != kReleasedMajor) return model_major > kReleasedMajor;
  return model_minor > dxil::kHighestReleasedMinor && model_minor != dxil::kOfflineLibraryMinor;
}

bool Program::HasMark(std::string_view data) { return ByteReader(data, kMarkOffset).Bytes(kMark.size()) == kMark; }

uint64_t Program::StatedSize(std::string_view data) {
  return uint64_t{ByteReader(data, kWordBytes).U32()} * kWordBytes;
}

absl::StatusOr<Program> Program::Parse(std::string_view data) {
  if (data.size() < kProgramHeaderBytes) {
    return Error("the program is cut off: it has {} bytes, and its header alone takes {}", data.size(),
                 kProgramHeaderBytes);
  }
  if (!HasMark(data)) return Error("byte {}: the program header lacks its mark DXIL", kMarkOffset);
  Program program;
  ByteReader reader(data);
  const uint16_t model = reader.U16();
  program.header.model_major = static_cast<uint8_t>(model >> 4 & 0xF);
  program.header.model_minor = static_cast<uint8_t>(model & 0xF);
  program.header.shader_kind = reader.U16();
  reader.Seek(kMarkOffset + kMark.size());
  program.header.dxil_version = reader.U32();
  const uint64_t offset = uint64_t{reader.U32()} + kMarkOffset;
  const uint32_t size = reader.U32();
  reader.Seek(offset);
  program.bitcode = reader.Bytes(size);
  if (!reader.ok()) {
    return Error("the program is cut off: its header states {} bytes of bitcode at byte {}, but it ends at byte {}",
                 size, offset, data.size());
  }
  return program;
}

std::string Program::Serialize() const {
  const auto size = static_cast<size_t>(AlignToWord(kProgramHeaderBytes + bitcode.size()));
  ByteWriter writer;
  writer.Reserve(size);
  writer.U16(static_cast<uint16_t>((header.model_major & 0xF) << 4 | (header.model_minor & 0xF)));
  writer.U16(header.shader_kind);
  writer.U32(static_cast<uint32_t>(size / kWordBytes));
  writer.Bytes(kMark);
  writer.U32(header.dxil_version);
  writer.U32(kProgramHeaderBytes - kMarkOffset);
  writer.U32(static_cast<uint32_t>(bitcode.size()));
  writer.Bytes(bitcode);
  writer.PadToWord();
  return writer.Take();
}

}  // namespace dxilkit::container
