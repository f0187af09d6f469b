#include "container/reflect/entry_points.h"

#include <bit>

#include "container/reflect/settings.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/metadata/enum_names.h"
#include "ir/dxil/metadata/semantics.h"

namespace dxilkit::container {
namespace {

std::vector<ReflectedElement> ReflectSignature(const dxil::Signature& signature, bool native_16bit) {
  std::vector<ReflectedElement> elements;
  for (const dxil::SignatureElement& element : signature) {
    const std::string_view system_value = dxil::SemanticName(element.kind);
    elements.push_back({.semantic = element.name,
                        .semantic_indices = element.semantic_indices,
                        .system_value = std::string(system_value.empty() ? "Arbitrary" : system_value),
                        .type = std::string(dxil::InfoOf(element.type).hlsl.For(native_16bit)),
                        .interpolation = std::string(dxil::WordAt(dxil::kInterpolations, element.interpolation)),
                        .start_row = element.start_row,
                        .start_column = element.start_column,
                        .columns = element.columns,
                        .stream = element.stream,
                        .usage_mask = element.usage_mask});
  }
  return elements;
}

StageProperties ReflectProperties(const dxil::EntryPoint& entry) {
  using dxil::WordAt;
  const dxil::WaveSize waves = entry.wave_size.value_or(dxil::WaveSize());
  StageProperties properties{
      .early_depth = (entry.shader_flags & MaskOf(dxil::ShaderFlag::kForceEarlyDepthStencil)) != 0,
      .wave_size = waves.min,
      .max_wave_size = waves.max,
      .preferred_wave_size = waves.preferred,
      .payload_size = entry.ray_payload_size.value_or(0),
      .attribute_size = entry.ray_attribute_size.value_or(0)};
  if (const std::optional<dxil::GeometryState>& geometry = entry.geometry) {
    properties.input_primitive = dxil::InputPrimitiveName(static_cast<uint32_t>(geometry->input_primitive));
    properties.output_topology = WordAt(dxil::kTopologies, geometry->output_topology);
    properties.max_vertices = geometry->max_vertex_count;
    properties.instances = geometry->instance_count;
  }
  if (const std::optional<dxil::HullState>& hull = entry.hull) {
    properties.output_topology = WordAt(dxil::kOutputPrimitives, hull->output_primitive);
    properties.domain = WordAt(dxil::kDomains, hull->domain);
    properties.input_control_points = hull->input_control_points;
    properties.output_control_points = hull->output_control_points;
    properties.partitioning = WordAt(dxil::kPartitionings, hull->partitioning);
    properties.max_tessellation_factor = std::bit_cast<float>(hull->max_tessellation_factor_bits);
  }
  if (entry.domain) {
    properties.domain = WordAt(dxil::kDomains, entry.domain->domain);
    properties.input_control_points = entry.domain->input_control_points;
  }
  if (const std::optional<dxil::MeshState>& mesh = entry.mesh) {
    properties.output_topology = WordAt(dxil::kMeshTopologies, mesh->output_topology);
    properties.max_vertices = mesh->max_vertex_count;
    properties.max_primitives = mesh->max_primitive_count;
    properties.payload_size = mesh->payload_size;
  }
  if (entry.amplification) properties.payload_size = entry.amplification->payload_size;
  return properties;
}

}  // namespace

ReflectedEntryPoint ReflectEntryPoint(const dxil::Metadata& metadata, const dxil::EntryPoint& entry) {
  const bool native_16bit = metadata.HasFlag(dxil::ShaderFlag::kUseNativeLowPrecision);
  return {entry.name,
          std::string(dxil::StageName(metadata.StageOf(entry))),
          entry.ThreadCounts(),
          ReflectSignature(entry.signatures.input, native_16bit),
          ReflectSignature(entry.signatures.output, native_16bit),
          ReflectSignature(entry.signatures.patch_or_primitive, native_16bit),
          ReflectProperties(entry),
          ReflectRootSignature(entry.root_signature.value_or(""))};
}

}  // namespace dxilkit::container
