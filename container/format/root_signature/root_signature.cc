#include "container/format/root_signature/root_signature.h"

#include <algorithm>

#include "container/format/bytes.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

constexpr uint32_t kHeaderBytes = 24;
constexpr uint32_t kParameterBytes = 12;
constexpr uint32_t kLeastRangeBytes = 20;
constexpr uint32_t kSamplerBytes = 52;
// Tables may share their ranges, so a small part could stand for very many. Real ones have a few dozen.
constexpr size_t kSharedRangeAllowance = size_t{1} << 16;

bool IsKnown(RangeType type) { return type <= RangeType::kSampler; }
bool IsKnown(RootParameterType type) { return type <= RootParameterType::kUav; }

// Each of these visits the words of one record in stored order, for reading and writing alike.

template <typename Range, typename Visit>
void VisitRange(Range& range, bool has_flags, Visit visit) {
  visit(range.type);
  visit(range.count);
  visit(range.first_register);
  visit(range.space);
  if (has_flags) visit(range.flags);
  visit(range.offset);
}

// For any parameter but a table.
template <typename Parameter, typename Visit>
void VisitPayload(Parameter& parameter, bool has_flags, Visit visit) {
  visit(parameter.first_register);
  visit(parameter.space);
  if (parameter.type == RootParameterType::kConstants) {
    visit(parameter.constant_count);
  } else if (has_flags) {
    visit(parameter.flags);
  }
}

template <typename Sampler, typename Visit>
void VisitSampler(Sampler& sampler, RootSignatureVersion version, Visit visit) {
  for (auto* word : {&sampler.filter, &sampler.address_u, &sampler.address_v, &sampler.address_w, &sampler.mip_lod_bias,
                     &sampler.max_anisotropy, &sampler.comparison, &sampler.border_color, &sampler.min_lod,
                     &sampler.max_lod, &sampler.first_register, &sampler.space, &sampler.visibility}) {
    visit(*word);
  }
  if (version >= RootSignatureVersion::k1_2) visit(sampler.flags);
}

auto From(ByteReader& reader) {
  return [&reader]<typename Word>(Word& word) { word = static_cast<Word>(reader.U32()); };
}

auto To(ByteWriter& writer) {
  return [&writer](auto word) { writer.U32(static_cast<uint32_t>(word)); };
}

struct Reading {
  bool has_flags;
  size_t ranges_left;
  uint64_t reach;
};

absl::Status ReadRanges(ByteReader& reader, Reading& reading, RootParameter& table) {
  const uint32_t count = reader.U32();
  const uint32_t offset = reader.U32();
  // DXC wants room for one range even in a table that has none.
  reading.reach = std::max(reading.reach, uint64_t{offset} + kLeastRangeBytes + (reading.has_flags ? kWordBytes : 0));
  if (count == 0) return absl::OkStatus();
  reader.Seek(offset);
  if (!reader.Holds(count, kLeastRangeBytes)) return Error("its {} ranges end past the part", count);
  if (count > reading.ranges_left) return Error("the tables share too many ranges");
  reading.ranges_left -= count;
  table.ranges.resize(count);
  for (DescriptorRange& range : table.ranges) {
    VisitRange(range, reading.has_flags, From(reader));
    if (!IsKnown(range.type)) return Error("unknown range type {}", static_cast<uint32_t>(range.type));
  }
  return absl::OkStatus();
}

absl::Status ReadPayload(ByteReader reader, Reading& reading, RootParameter& parameter) {
  if (!IsKnown(parameter.type)) return Error("unknown type {}", static_cast<uint32_t>(parameter.type));
  if (parameter.type == RootParameterType::kTable) {
    RETURN_IF_ERROR(ReadRanges(reader, reading, parameter));
  } else {
    VisitPayload(parameter, reading.has_flags, From(reader));
  }
  return reader.ok() ? absl::OkStatus() : Error("it ends past the part");
}

absl::Status ReadParameters(std::string_view bytes, uint32_t count, uint32_t offset, Reading& reading,
                            RootSignature& signature) {
  if (count == 0) return absl::OkStatus();
  ByteReader reader(bytes, offset);
  if (!reader.Holds(count, kParameterBytes)) return Error("the {} root parameters end past the part", count);
  for (uint32_t i = 0; i < count; ++i) {
    RootParameter& parameter = signature.parameters.emplace_back();
    From(reader)(parameter.type);
    parameter.visibility = reader.U32();
    const absl::Status status = ReadPayload(ByteReader(bytes, reader.U32()), reading, parameter);
    if (!status.ok()) return Error("root parameter {}: {}", i, MessageOf(status));
  }
  return absl::OkStatus();
}

absl::Status ReadSamplers(std::string_view bytes, uint32_t count, uint32_t offset, RootSignature& signature) {
  if (count == 0) return absl::OkStatus();
  ByteReader reader(bytes, offset);
  const uint32_t size = kSamplerBytes + (signature.version >= RootSignatureVersion::k1_2 ? kWordBytes : 0);
  if (!reader.Holds(count, size)) return Error("the {} static samplers end past the part", count);
  signature.samplers.resize(count);
  for (StaticSampler& sampler : signature.samplers) VisitSampler(sampler, signature.version, From(reader));
  return absl::OkStatus();
}

void WritePayload(const RootParameter& parameter, bool has_flags, ByteWriter& writer) {
  if (parameter.type != RootParameterType::kTable) return VisitPayload(parameter, has_flags, To(writer));
  To(writer)(parameter.ranges.size());
  To(writer)(writer.size() + kWordBytes);
  for (const DescriptorRange& range : parameter.ranges) VisitRange(range, has_flags, To(writer));
}

}  // namespace

absl::StatusOr<RootSignature> RootSignature::Parse(std::string_view bytes, uint64_t* reach) {
  RootSignature signature;
  ByteReader header(bytes);
  From(header)(signature.version);
  const uint32_t parameter_count = header.U32();
  const uint32_t parameter_offset = header.U32();
  const uint32_t sampler_count = header.U32();
  const uint32_t sampler_offset = header.U32();
  signature.flags = header.U32();
  if (!header.ok()) return Error("the root signature ends inside its header");
  if (signature.version < RootSignatureVersion::k1_0 || signature.version > RootSignatureVersion::k1_2) {
    return Error("root signature version {} is not 1 (1.0), 2 (1.1) or 3 (1.2)",
                 static_cast<uint32_t>(signature.version));
  }
  Reading reading{.has_flags = signature.version >= RootSignatureVersion::k1_1,
                  .ranges_left = std::max(bytes.size() / kLeastRangeBytes, kSharedRangeAllowance),
                  .reach = std::max(parameter_offset, sampler_offset)};
  RETURN_IF_ERROR(ReadParameters(bytes, parameter_count, parameter_offset, reading, signature));
  RETURN_IF_ERROR(ReadSamplers(bytes, sampler_count, sampler_offset, signature));
  if (reach != nullptr) *reach = reading.reach;
  return signature;
}

std::string RootSignature::Serialize() const {
  ByteWriter writer;
  const auto write = To(writer);
  write(version);
  write(parameters.size());
  write(kHeaderBytes);
  write(samplers.size());
  const size_t sampler_offset_slot = writer.size();
  write(0);
  write(flags);
  for (const RootParameter& parameter : parameters) {
    write(parameter.type);
    write(parameter.visibility);
    write(0);
  }
  for (size_t i = 0; i < parameters.size(); ++i) {
    writer.PatchU32(kHeaderBytes + (i + 1) * kParameterBytes - kWordBytes, writer.size());
    WritePayload(parameters[i], version != RootSignatureVersion::k1_0, writer);
  }
  writer.PatchU32(sampler_offset_slot, writer.size());
  for (const StaticSampler& sampler : samplers) VisitSampler(sampler, version, write);
  return writer.Take();
}

}  // namespace dxilkit::container
