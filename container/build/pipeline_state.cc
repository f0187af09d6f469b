// Building PSV0.
#include <algorithm>
#include <initializer_list>

#include "container/build/metadata_parts.h"
#include "container/format/bytes.h"
#include "ir/data_layout.h"
#include "ir/dxil/metadata/view_id.h"
#include "ir/support/bits.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

using dxil::ResourceKind;
using dxil::SemanticKind;
using dxil::ShaderKind;

constexpr uint32_t kBitsPerWord = 32;

uint32_t VersionOf(const dxil::Metadata& metadata) {
  constexpr uint32_t kFirstValidatorMinor[PipelineStatePart::kNewestVersion] = {1, 6, 8, 10};
  return static_cast<uint32_t>(std::count_if(std::begin(kFirstValidatorMinor), std::end(kFirstValidatorMinor),
                                             [&](uint32_t minor) { return metadata.ValidatorAtLeast(1, minor); }));
}

bool HasAny(const dxil::Signature& signature, std::initializer_list<SemanticKind> kinds) {
  return std::any_of(signature.begin(), signature.end(), [&](const dxil::SignatureElement& element) {
    return std::find(kinds.begin(), kinds.end(), element.kind) != kinds.end();
  });
}

bool RunsPerSample(const dxil::Signature& inputs) {
  return std::any_of(inputs.begin(), inputs.end(), [](const dxil::SignatureElement& element) {
    return element.kind == SemanticKind::kSampleIndex ||
           element.interpolation == dxil::InterpolationMode::kLinearSample ||
           element.interpolation == dxil::InterpolationMode::kLinearNoperspectiveSample;
  });
}

uint8_t RowsOf(const dxil::Signature& signature, uint32_t stream = 0) {
  uint32_t rows = 0;
  for (const dxil::SignatureElement& element : signature) {
    if (element.is_allocated() && element.stream == stream) {
      rows = std::max(rows, static_cast<uint32_t>(element.start_row) + element.rows);
    }
  }
  return static_cast<uint8_t>(rows);
}

uint32_t GroupsharedBytes(const ir::Module& module) {
  const ir::DataLayout layout(module);
  uint64_t bytes = 0;
  for (const ir::GlobalId id : module.variables) {
    if (module.types.address_space(module[id].type) == ir::kGroupSharedSpace) {
      bytes += layout.AllocSize(module[id].value_type);
    }
  }
  return static_cast<uint32_t>(bytes);
}

template <typename... Fields>
std::array<uint32_t, 4> Words(Fields... fields) {
  return {static_cast<uint32_t>(fields)...};
}

std::array<uint32_t, 4> StageWords(ShaderKind stage, const dxil::EntryPoint& entry, uint32_t groupshared_bytes) {
  const dxil::Signature& outputs = entry.signatures.output;
  const bool position = HasAny(outputs, {SemanticKind::kPosition});
  switch (stage) {
    case ShaderKind::kVertex:
      return Words(position);
    case ShaderKind::kHull: {
      const dxil::HullState hull = entry.hull.value_or(dxil::HullState());
      return Words(hull.input_control_points, hull.output_control_points, hull.domain, hull.output_primitive);
    }
    case ShaderKind::kDomain: {
      const dxil::DomainState domain = entry.domain.value_or(dxil::DomainState());
      return Words(domain.input_control_points, position, domain.domain);
    }
    case ShaderKind::kGeometry: {
      const dxil::GeometryState geometry = entry.geometry.value_or(dxil::GeometryState());
      return Words(geometry.input_primitive, geometry.output_topology,
                   std::max(geometry.stream_mask % (1U << dxil::kMaxStreams), 1U), position);
    }
    case ShaderKind::kPixel: {
      const bool depth =
          HasAny(outputs, {SemanticKind::kDepth, SemanticKind::kDepthLessEqual, SemanticKind::kDepthGreaterEqual});
      return Words(uint32_t{depth} | uint32_t{RunsPerSample(entry.signatures.input)} << 8);
    }
    case ShaderKind::kMesh: {
      const dxil::MeshState mesh = entry.mesh.value_or(dxil::MeshState());
      return Words(groupshared_bytes, 0, mesh.payload_size,
                   (mesh.max_vertex_count & UINT16_MAX) | mesh.max_primitive_count << 16);
    }
    case ShaderKind::kAmplification:
      return Words(entry.amplification.value_or(dxil::AmplificationState()).payload_size);
    default:
      return {};
  }
}

uint8_t ThirdSignatureRows(ShaderKind stage, const dxil::EntryPoint& entry) {
  const bool has_third = stage == ShaderKind::kHull || stage == ShaderKind::kDomain || stage == ShaderKind::kMesh;
  return has_third ? RowsOf(entry.signatures.patch_or_primitive) : uint8_t{0};
}

uint32_t StageExtra(ShaderKind stage, const dxil::EntryPoint& entry) {
  if (stage == ShaderKind::kGeometry && entry.geometry) return entry.geometry->max_vertex_count;
  const uint32_t topology =
      stage == ShaderKind::kMesh && entry.mesh ? static_cast<uint32_t>(entry.mesh->output_topology) : 0;
  return ThirdSignatureRows(stage, entry) | topology << 8;
}

PipelineInfo InfoOf(const ir::Module& module, const dxil::Metadata& metadata) {
  const ShaderKind stage = metadata.shader_model.kind;
  const dxil::EntryPoint& entry = metadata.primary();
  PipelineInfo info;
  if (stage == ShaderKind::kCompute || stage == ShaderKind::kMesh || stage == ShaderKind::kAmplification) {
    info.thread_counts = entry.ThreadCounts().value_or(dxil::Extent());
    info.groupshared_bytes = GroupsharedBytes(module);
  }
  info.stage = StageWords(stage, entry, info.groupshared_bytes);
  if (stage == ShaderKind::kCompute && entry.wave_size && entry.wave_size->min != 0) {
    info.min_wave_size = entry.wave_size->min;
    info.max_wave_size = entry.wave_size->max != 0 ? entry.wave_size->max : entry.wave_size->min;
  }
  info.shader_kind = static_cast<uint8_t>(stage);
  info.uses_view_id = metadata.HasFlag(dxil::ShaderFlag::kViewID) ? 1 : 0;
  info.stage_extra = static_cast<uint16_t>(StageExtra(stage, entry));
  for (size_t i = 0; i < info.element_counts.size(); ++i) {
    info.element_counts[i] = static_cast<uint8_t>(entry.signatures.Of(dxil::kSignatureKinds[i]).size());
  }
  info.input_rows = RowsOf(entry.signatures.input);
  for (uint32_t stream = 0; stream < dxil::kMaxStreams; ++stream) {
    info.output_rows[stream] = RowsOf(entry.signatures.output, stream);
  }
  return info;
}

PipelineResourceType TypeOf(const dxil::Resource& resource) {
  using Type = PipelineResourceType;
  const bool is_uav = resource.resource_class == dxil::ResourceClass::kUAV;
  switch (resource.kind) {
    case ResourceKind::kSampler:
      return Type::kSampler;
    case ResourceKind::kCBuffer:
      return Type::kCBuffer;
    case ResourceKind::kRTAccelerationStructure:
      return Type::kRawSrv;
    case ResourceKind::kRawBuffer:
      return is_uav ? Type::kRawUav : Type::kRawSrv;
    case ResourceKind::kStructuredBuffer:
      if (!is_uav) return Type::kStructuredSrv;
      return resource.has_counter ? Type::kStructuredUavWithCounter : Type::kStructuredUav;
    default:
      return is_uav ? Type::kTypedUav : Type::kTypedSrv;
  }
}

PipelineResource RecordOf(const dxil::Resource& resource) {
  const bool atomic64 = resource.resource_class == dxil::ResourceClass::kUAV && resource.atomic64_use;
  return {.type = TypeOf(resource),
          .space = resource.space,
          .first_register = resource.lower_bound,
          .last_register = resource.upper_bound(),
          .kind = static_cast<uint32_t>(resource.kind),
          .flags = atomic64 ? PipelineResource::kUsedByAtomic64 : 0};
}

uint32_t AddString(std::string_view text, std::string& strings) {
  const auto offset = static_cast<uint32_t>(strings.size());
  strings.append(text).push_back('\0');
  return offset;
}

uint32_t AddIndices(const std::vector<uint32_t>& indices, std::vector<uint32_t>& table) {
  const auto found = std::search(table.begin(), table.end(), indices.begin(), indices.end());
  const auto position = static_cast<uint32_t>(found - table.begin());
  if (found == table.end()) table.insert(table.end(), indices.begin(), indices.end());
  return position;
}

void AddElement(const dxil::Metadata& metadata, const dxil::SignatureElement& element, PipelineStatePart& part) {
  const bool has_name = element.kind == SemanticKind::kArbitrary && !element.name.empty();
  const bool allocated = element.is_allocated();
  part.elements.push_back({.name = has_name ? AddString(element.name, part.strings) : 0,
                           .indices = AddIndices(element.semantic_indices, part.semantic_indices),
                           .rows = static_cast<uint8_t>(element.rows),
                           .start_row = static_cast<uint8_t>(allocated ? element.start_row : 0),
                           .columns = static_cast<uint8_t>(element.columns),
                           .start_column = static_cast<uint8_t>(allocated ? element.start_column : 0),
                           .allocated = allocated,
                           .semantic_kind = static_cast<uint8_t>(element.kind),
                           .component_type = static_cast<uint8_t>(RegisterComponentType(metadata, element.type)),
                           .interpolation = static_cast<uint8_t>(element.interpolation),
                           .dynamic_index_mask = static_cast<uint8_t>(element.dynamic_index_mask),
                           .stream = static_cast<uint8_t>(element.stream)});
}

// A bit for each scalar of `rows` rows.
void AppendMask(const dxil::ScalarSet& scalars, uint32_t rows, std::vector<uint32_t>& words) {
  for (uint32_t first = 0; first < rows * dxil::kColumnsPerRow; first += kBitsPerWord) {
    words.push_back(static_cast<uint32_t>((scalars >> first & dxil::ScalarSet(UINT32_MAX)).to_ulong()));
  }
}

// Each mask has the words of `mask_rows`, and the whole table those that the signatures call for. Words that do not fit
// are left in `excess`, and what was there shows wherever the masks do not reach.
void AppendTable(const std::vector<dxil::ScalarSet>& masks, uint32_t mask_rows, uint32_t source_rows,
                 uint32_t target_rows, std::vector<uint32_t>& excess, std::vector<uint32_t>& words) {
  const size_t mask_words = RoundUp(target_rows * dxil::kColumnsPerRow, kBitsPerWord) / kBitsPerWord;
  const size_t size = mask_words * source_rows * dxil::kColumnsPerRow;
  if (size == 0) return;
  std::vector<uint32_t> table;
  for (const dxil::ScalarSet& mask : masks) AppendMask(mask, mask_rows, table);
  excess.resize(std::max({excess.size(), table.size(), size}));
  std::copy(table.begin(), table.end(), excess.begin());
  const auto end = excess.begin() + static_cast<ptrdiff_t>(size);
  words.insert(words.end(), excess.begin(), end);
  excess.erase(excess.begin(), end);
}

std::vector<uint32_t> DependencyWords(const dxil::ViewIdState& state, const PipelineInfo& info, uint32_t third_rows,
                                      MaskWidth width) {
  const auto stage = static_cast<ShaderKind>(info.shader_kind);
  const uint32_t streams = stage == ShaderKind::kGeometry ? dxil::kMaxStreams : 1;
  std::vector<uint32_t> words;
  if (info.uses_view_id != 0) {
    for (uint32_t i = 0; i < streams; ++i) AppendMask(state.outputs[i].on_view_id, info.output_rows[i], words);
    if (stage != ShaderKind::kDomain) AppendMask(state.patch_or_primitive.on_view_id, third_rows, words);
  }
  if (stage == ShaderKind::kMesh) return words;
  std::vector<uint32_t> excess;
  const auto append = [&](const std::vector<dxil::ScalarSet>& masks, uint32_t source_rows,
                          const dxil::Dependencies& target, uint32_t target_rows) {
    const uint32_t stated_rows = (target.scalar_count + dxil::kColumnsPerRow - 1) / dxil::kColumnsPerRow;
    AppendTable(masks, width == MaskWidth::kAsStated ? stated_rows : target_rows, source_rows, target_rows, excess,
                words);
    if (width == MaskWidth::kOfSignature) excess.clear();
  };
  for (uint32_t i = 0; i < streams; ++i)
    append(state.outputs[i].on_input, info.input_rows, state.outputs[i], info.output_rows[i]);
  if (stage == ShaderKind::kHull)
    append(state.patch_or_primitive.on_input, info.input_rows, state.patch_or_primitive, third_rows);
  if (stage == ShaderKind::kDomain) append(state.outputs_on_patch, third_rows, state.outputs[0], info.output_rows[0]);
  return words;
}

}  // namespace

absl::StatusOr<PipelineStatePart> DerivePipelineState(const ir::Module& module, const dxil::Metadata& metadata,
                                                      MaskWidth width) {
  constexpr uint32_t kFirstVersionWithEntryName = 3;
  const ShaderKind stage = metadata.shader_model.kind;
  const dxil::EntryPoint& entry = metadata.primary();
  PipelineStatePart part{.version = VersionOf(metadata), .info = InfoOf(module, metadata)};
  for (const dxil::Resource* resource : metadata.resources.InBindingOrder())
    part.resources.push_back(RecordOf(*resource));
  if (part.version == 0) return part;

  AddString("", part.strings);
  for (const dxil::SignatureKind kind : dxil::kSignatureKinds) {
    for (const dxil::SignatureElement& element : entry.signatures.Of(kind)) AddElement(metadata, element, part);
  }
  if (part.version >= kFirstVersionWithEntryName) part.info.entry_name = AddString(entry.name, part.strings);
  part.strings.resize(static_cast<size_t>(AlignToWord(part.strings.size())));

  dxil::ViewIdState state;
  if (!metadata.view_id_state.empty()) {
    ASSIGN_OR_RETURN(state, dxil::DecodeViewIdState(metadata.view_id_state, stage, part.info.uses_view_id != 0));
  }
  part.dependency_words = DependencyWords(state, part.info, ThirdSignatureRows(stage, entry), width);
  return part;
}

}  // namespace dxilkit::container
