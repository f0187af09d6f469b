// Rendering a reflection as JSON. Every key is always there; what does not apply is null or an empty list.
#include "container/format/input/input.h"
#include "container/format/root_signature/grammar.h"
#include "dxilkit/parts.h"
#include "dxilkit/reflection.h"
#include "tools/api/json_writer.h"

namespace dxilkit {
namespace {

class Writer : public detail::JsonWriter<Writer> {
 public:
  using JsonWriter::Write;

  void Write(const Reflection& reflection) {
    Open('{');
    Field("file", reflection.file_name);
    Field("input", container::NameOf(reflection.input_kind));
    Field("digest_state", reflection.digest_state ? DigestStateName(*reflection.digest_state) : "");
    Field("digest", reflection.digest);
    Field("shader_hash", reflection.shader_hash);
    Field("code_hash", reflection.code_hash);
    Field("debug_name", reflection.debug_name);
    Field("stage", reflection.stage);
    Field("shader_model", reflection.shader_model);
    Field("dxil_version", reflection.dxil_version);
    Field("validator_version", reflection.validator_version);
    Field("root_signature_version", reflection.root_signature_version);
    Field("root_signature", reflection.root_signature);
    Field("parts", reflection.parts);
    Field("entry_points", reflection.entry_points);
    Field("bindings", reflection.bindings);
    Field("root_signature_data", reflection.root_signature_data);
    Field("feature_bits", reflection.feature_bits);
    Field("features", reflection.features);
    Field("compiler", reflection.compiler);
    Field("statistics", reflection.statistics);
    Field("functions", reflection.functions);
    Field("subobjects", reflection.subobjects);
    Close('}');
  }

  void Write(const ReflectedPart& part) {
    Open('{');
    Field("name", part.name);
    Field("size", part.size);
    Field("description", part.description);
    Close('}');
  }

  void Write(const ReflectedEntryPoint& entry) {
    Open('{');
    Field("name", entry.name);
    Field("stage", entry.stage);
    Field("thread_counts", entry.thread_counts);
    Field("inputs", entry.inputs);
    Field("outputs", entry.outputs);
    Field("patch_constants_or_primitives", entry.patch_constants_or_primitives);
    Field("properties", entry.properties);
    Field("root_signature", entry.root_signature);
    Close('}');
  }

  void Write(const ReflectedElement& element) {
    Open('{');
    Field("semantic", element.semantic);
    Field("semantic_indices", element.semantic_indices);
    Field("system_value", element.system_value);
    Field("type", element.type);
    Field("interpolation", element.interpolation);
    Field("start_row", NullIf(element.start_row < 0, element.start_row));
    Field("start_column", NullIf(element.start_column < 0, element.start_column));
    Field("columns", element.columns);
    Field("stream", element.stream);
    Field("usage_mask", element.usage_mask);
    Close('}');
  }

  void Write(const ReflectedBinding& binding) {
    Open('{');
    Field("name", binding.name);
    Field("class", binding.resource_class);
    Field("kind", binding.kind);
    Field("id", binding.id);
    Field("binding", binding.binding);
    Field("space", NullIf(binding.space == UINT32_MAX, binding.space));
    Field("first_register", NullIf(binding.binding.empty(), binding.first_register));
    Field("count", NullIf(binding.count == ReflectedBinding::kUnbounded, binding.count));
    Field("size", NullIf(binding.size == 0, binding.size));
    Field("fields", binding.fields);
    Field("type", binding.type);
    Field("element_type", binding.element_type);
    Field("scalar", binding.scalar);
    Field("components", binding.components);
    Field("sample_count", binding.sample_count);
    Field("has_counter", binding.has_counter);
    Field("is_comparison", binding.is_comparison);
    Field("is_globally_coherent", binding.is_globally_coherent);
    Field("is_rasterizer_ordered", binding.is_rasterizer_ordered);
    Close('}');
  }

  void Write(const ReflectedField& field) {
    Open('{');
    Field("name", field.name);
    Field("type", field.type);
    Field("offset", field.offset);
    Field("size", field.size);
    Field("elements", field.elements);
    Field("stride", field.stride);
    Field("scalar", field.scalar);
    Field("rows", field.rows);
    Field("columns", field.columns);
    Field("is_row_major", field.is_row_major);
    Field("members", field.members);
    Field("is_used", field.is_used);
    Field("bit_offset", field.bit_offset);
    Field("bit_width", field.bit_width);
    Close('}');
  }

  void Write(const StageProperties& properties) {
    Open('{');
    Field("early_depth", properties.early_depth);
    Field("wave_size", properties.wave_size);
    Field("max_wave_size", properties.max_wave_size);
    Field("preferred_wave_size", properties.preferred_wave_size);
    Field("input_primitive", properties.input_primitive);
    Field("output_topology", properties.output_topology);
    Field("max_vertices", properties.max_vertices);
    Field("max_primitives", properties.max_primitives);
    Field("instances", properties.instances);
    Field("domain", properties.domain);
    Field("input_control_points", properties.input_control_points);
    Field("output_control_points", properties.output_control_points);
    Field("partitioning", properties.partitioning);
    Field("max_tessellation_factor", properties.max_tessellation_factor);
    Field("payload_size", properties.payload_size);
    Field("attribute_size", properties.attribute_size);
    Close('}');
  }

  void Write(const ReflectedFunction& function) {
    Open('{');
    Field("name", function.name);
    Field("symbol", function.symbol);
    Field("stage", function.stage);
    Field("is_exported", function.is_exported);
    Field("bindings", function.bindings);
    Field("imports", function.imports);
    Field("shader_model", function.shader_model);
    Field("feature_bits", function.feature_bits);
    Close('}');
  }

  void Write(const ReflectedSubobject& subobject) {
    Open('{');
    Field("name", subobject.name);
    Field("kind", subobject.kind);
    Field("flags", subobject.flags);
    Field("max_payload_size", subobject.max_payload_size);
    Field("max_attribute_size", subobject.max_attribute_size);
    Field("max_recursion_depth", subobject.max_recursion_depth);
    Field("is_procedural", subobject.is_procedural);
    Field("any_hit", subobject.any_hit);
    Field("closest_hit", subobject.closest_hit);
    Field("intersection", subobject.intersection);
    Field("associated", subobject.associated);
    Field("exports", subobject.exports);
    Field("root_signature", subobject.root_signature);
    Close('}');
  }

  void Write(const ReflectedStatistic& statistic) {
    Open('{');
    Field("name", statistic.name);
    Field("count", statistic.count);
    Close('}');
  }

  void Write(const ReflectedRootSignature& signature) {
    Open('{');
    Field("version", signature.version);
    Field("flags", signature.flags);
    Field("parameters", signature.parameters);
    Field("samplers", signature.samplers);
    Close('}');
  }

  void Write(const ReflectedRootParameter& parameter) {
    Open('{');
    Field("type", container::grammar::ClauseOf(parameter).keyword);
    Field("visibility", parameter.visibility);
    Field("first_register", parameter.first_register);
    Field("space", parameter.space);
    Field("constant_count", parameter.constant_count);
    Field("flags", parameter.flags);
    Field("ranges", parameter.ranges);
    Close('}');
  }

  void Write(const ReflectedRange& range) {
    Open('{');
    Field("type", container::grammar::ClauseOf(range).keyword);
    Field("count", NullIf(range.count == ReflectedRange::kUnbounded, range.count));
    Field("first_register", range.first_register);
    Field("space", range.space);
    Field("flags", range.flags);
    Field("offset", NullIf(range.offset == ReflectedRange::kAppend, range.offset));
    Close('}');
  }

  void Write(const ReflectedStaticSampler& sampler) {
    Open('{');
    Field("filter", sampler.filter);
    Field("address_u", sampler.address_u);
    Field("address_v", sampler.address_v);
    Field("address_w", sampler.address_w);
    Field("mip_lod_bias", sampler.mip_lod_bias);
    Field("max_anisotropy", sampler.max_anisotropy);
    Field("comparison", sampler.comparison);
    Field("border_color", sampler.border_color);
    Field("min_lod", sampler.min_lod);
    Field("max_lod", sampler.max_lod);
    Field("first_register", sampler.first_register);
    Field("space", sampler.space);
    Field("visibility", sampler.visibility);
    Field("flags", sampler.flags);
    Close('}');
  }
};

}  // namespace

std::string ToJson(const Reflection& reflection) {
  Writer writer;
  writer.Write(reflection);
  return writer.Take();
}

}  // namespace dxilkit
