// The records of the graphics and compute stages, and of their signatures.
#include <vector>

#include "container/build/rdat/entry_records.h"
#include "ir/dxil/metadata/semantics.h"

namespace dxilkit::container::rdat {
namespace {

using dxil::SemanticKind;
using dxil::ShaderKind;

// One record in the making. Its fields insert strings and arrays, so they are added in the order of insertion.
class StageRecord {
 public:
  explicit StageRecord(Builder& builder) : builder_(builder) {}

  // Of what the signature shows, only `wanted_flags` reach the function record.
  StageRecord& Signature(const dxil::Signature& signature, uint32_t wanted_flags = 0) {
    std::vector<uint32_t> elements;
    for (const dxil::SignatureElement& element : signature) {
      elements.push_back(AddElement(element));
      flags_ |= FlagsOf(element) & wanted_flags;
    }
    return Word(builder_.Array(elements));
  }
  // Dependency tables have an offset and a size, which DXC leaves zero.
  StageRecord& EmptyTables(size_t count) {
    words_.resize(words_.size() + 2 * count);
    return *this;
  }
  StageRecord& ThreadGroup(const dxil::EntryPoint& entry, uint32_t groupshared_bytes) {
    return Word(builder_.Array(entry.ThreadCounts().value_or(dxil::Extent{}))).Word(groupshared_bytes);
  }
  StageRecord& Word(uint32_t word) {
    words_.push_back(word);
    return *this;
  }

  EntryRecord Finish(Section table) { return {builder_.Record(table, words_), flags_}; }

 private:
  static uint32_t FlagsOf(const dxil::SignatureElement& element) {
    const bool is_per_sample = element.kind == SemanticKind::kSampleIndex ||
                               element.interpolation == dxil::InterpolationMode::kLinearSample ||
                               element.interpolation == dxil::InterpolationMode::kLinearNoperspectiveSample;
    return (element.kind == SemanticKind::kPosition ? EntryRecord::kWritesPosition : 0U) |
           (is_per_sample ? EntryRecord::kRunsPerSample : 0U) |
           (dxil::IsDepth(element.kind) ? EntryRecord::kWritesDepth : 0U);
  }

  uint32_t AddElement(const dxil::SignatureElement& element) {
    const std::string_view canonical = dxil::SemanticName(element.kind);
    const uint32_t placement =
        ((element.columns - 1) & 3) | (element.start_column & 3) << 2 | (element.stream & 3) << 4;
    const uint32_t masks = (element.usage_mask & 0xF) | element.dynamic_index_mask << 4;
    return builder_.Record(
        Section::kSignatureElements,
        {builder_.String(canonical.empty() ? element.name : canonical), builder_.Array(element.semantic_indices),
         PackBytes(element.kind, element.type, element.interpolation, element.is_allocated() ? element.start_row : -1),
         PackBytes(placement, masks, 0, 0)});
  }

  Builder& builder_;
  std::vector<uint32_t> words_;
  uint32_t flags_ = 0;
};

uint32_t GeometryWord(const dxil::EntryPoint& entry) {
  const dxil::GeometryState state = entry.geometry.value_or(dxil::GeometryState());
  uint32_t streams = 0;
  for (const dxil::SignatureElement& element : entry.signatures.output)
    streams |= 1U << element.stream % dxil::kMaxStreams;
  // The topology is the first stream's, even if that one is not in use.
  const auto topology = (state.stream_mask & 1) != 0 ? state.output_topology : dxil::PrimitiveTopology::kUndefined;
  return PackBytes(state.input_primitive, topology, state.max_vertex_count, streams);
}

EntryRecord AddHull(const dxil::EntryPoint& entry, StageRecord& record) {
  const dxil::HullState state = entry.hull.value_or(dxil::HullState());
  const dxil::Signatures& signatures = entry.signatures;
  record.Signature(signatures.input)
      .Signature(signatures.output)
      .Signature(signatures.patch_or_primitive)
      .EmptyTables(4);
  record.Word(PackBytes(state.input_control_points, state.output_control_points, state.domain, state.output_primitive));
  return record.Finish(Section::kHullShaders);
}

EntryRecord AddDomain(const dxil::EntryPoint& entry, StageRecord& record) {
  const dxil::DomainState state = entry.domain.value_or(dxil::DomainState());
  record.Signature(entry.signatures.input).Signature(entry.signatures.output, EntryRecord::kWritesPosition);
  record.Signature(entry.signatures.patch_or_primitive).EmptyTables(3);
  return record.Word(PackBytes(state.input_control_points, state.domain, 0, 0)).Finish(Section::kDomainShaders);
}

EntryRecord AddMesh(const dxil::EntryPoint& entry, uint32_t groupshared_bytes, StageRecord& record) {
  constexpr uint32_t kBytesDependingOnViewId = 0;
  const dxil::MeshState state = entry.mesh.value_or(dxil::MeshState());
  record.Signature(entry.signatures.output, EntryRecord::kWritesPosition)
      .Signature(entry.signatures.patch_or_primitive);
  record.EmptyTables(2).ThreadGroup(entry, groupshared_bytes).Word(kBytesDependingOnViewId).Word(state.payload_size);
  record.Word(PackHalves(state.max_vertex_count, state.max_primitive_count));
  return record.Word(PackBytes(state.output_topology, 0, 0, 0)).Finish(Section::kMeshShaders);
}

}  // namespace

EntryRecord AddStage(const dxil::EntryPoint& entry, ShaderKind stage, uint32_t groupshared_bytes, Builder& builder) {
  const dxil::Signatures& signatures = entry.signatures;
  StageRecord record(builder);
  switch (stage) {
    case ShaderKind::kVertex:
      record.Signature(signatures.input).Signature(signatures.output, EntryRecord::kWritesPosition);
      return record.EmptyTables(1).Finish(Section::kVertexShaders);
    case ShaderKind::kPixel:
      record.Signature(signatures.input, EntryRecord::kRunsPerSample);
      return record.Signature(signatures.output, EntryRecord::kWritesDepth).Finish(Section::kPixelShaders);
    case ShaderKind::kGeometry:
      record.Signature(signatures.input).Signature(signatures.output, EntryRecord::kWritesPosition);
      return record.EmptyTables(2).Word(GeometryWord(entry)).Finish(Section::kGeometryShaders);
    case ShaderKind::kHull:
      return AddHull(entry, record);
    case ShaderKind::kDomain:
      return AddDomain(entry, record);
    case ShaderKind::kCompute:
      return record.ThreadGroup(entry, groupshared_bytes).Finish(Section::kComputeShaders);
    case ShaderKind::kMesh:
      return AddMesh(entry, groupshared_bytes, record);
    case ShaderKind::kAmplification:
      record.ThreadGroup(entry, groupshared_bytes).Word(entry.amplification ? entry.amplification->payload_size : 0);
      return record.Finish(Section::kAmplificationShaders);
    default:
      return {};
  }
}

}  // namespace dxilkit::container::rdat
