// The layout of each dx.* record, stated once for the reader and the writer of the typed view.
//
// `Layout(io, record)` visits a tuple's operands in order through:
//   Field(name, value)   an operand: i32 for numbers and enums, i1 for bools, a tuple for records, arrays and vectors
//   Rest(name, vector, n)  the remaining operands, up to n
//   More(condition)      whether optional operands follow: the writer obeys `condition`, the reader looks
//   Expect(name)         notes it as irregular if no operand follows, and says whether one does
//   AllowMore()          further operands are no irregularity
//   Origin(node)         where the reader notes the tuple's id
//   Tags(unknown, visit) the remaining operands, as tags and values; `visit` gets an object with Tag(tag, name, value),
//                        which the writer skips for an empty optional or a default value, and Allow(tag) for a tag
//                        that is kept as unknown but is no irregularity
//   TagList(unknown, visit)  one operand that is such a list, or null if it would be empty
// The wrappers below choose another form for a value.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "ir/dxil/metadata/metadata.h"

namespace dxilkit::dxil::layout {

// An integer constant of another width.
template <uint32_t Width, typename T>
struct Sized {
  T& value;
};
template <uint32_t Width, typename T>
Sized<Width, T> Bits(T& value) {
  return {value};
}

// A float constant, kept as its bits.
struct FloatBits {
  uint32_t& bits;
};

// A constant array of i8 or i32.
template <typename Container>
struct Packed {
  Container& elements;
};

// A tuple that holds nothing but the value.
template <typename T>
struct Boxed {
  T value;
};

template <typename Container>
Boxed<Packed<Container>> BoxedArray(Container& elements) {
  return {{elements}};
}

// A vector that is null, not an empty tuple, when it has no elements.
template <typename T>
struct NullIfEmpty {
  std::vector<T>& elements;
};

// The resources of one class, which decides their layout; null if there are none.
struct ResourceList {
  std::vector<Resource>& elements;
  ResourceClass resource_class;
};

// A tuple that is null when the record has its default value.
template <typename T>
struct NullIfDefault {
  T& record;
};

// The forms of a tag's value.
struct AsIs {
  template <typename T>
  T& operator()(T& value) const {
    return value;
  }
};
struct AsI32 {
  auto operator()(bool& value) const { return Bits<32>(value); }
};
struct AsBoxed {
  auto operator()(uint32_t& value) const { return Boxed<uint32_t&>{value}; }
  auto operator()(std::string& bytes) const { return BoxedArray(bytes); }
};

template <typename Io, typename T>
void Layout(Io& io, Boxed<T>& box) {
  io.Field("value", box.value);
  if (std::is_same_v<T, uint32_t&>) io.AllowMore();
}

void Layout(auto& io, Extent& extent) {
  for (uint32_t& size : extent) io.Field("size", size);
  io.AllowMore();
}

void Layout(auto& io, Version& version) {
  io.Field("major version", version.major);
  io.Field("minor version", version.minor);
}

void Layout(auto& io, ShaderModel& model) {
  std::string prefix(ProfilePrefix(model.kind));
  io.Field("profile", prefix);
  model.kind = ShaderKindOfPrefix(prefix);
  io.Field("major version", model.major);
  io.Field("minor version", model.minor);
}

// Resources.

void Layout(auto& io, Resource& resource) {
  io.Origin(resource.node);
  io.Field("resource id", resource.id);
  io.Field("symbol", resource.symbol);
  io.Field("resource name", resource.name);
  io.Field("space", resource.space);
  io.Field("first register", resource.lower_bound);
  io.Field("range size", resource.range_size);
  switch (resource.resource_class) {
    case ResourceClass::kSRV:
      io.Field("resource kind", resource.kind);
      io.Field("sample count", resource.sample_count);
      break;
    case ResourceClass::kUAV:
      io.Field("resource kind", resource.kind);
      io.Field("globally coherent flag", resource.globally_coherent);
      io.Field("counter flag", resource.has_counter);
      io.Field("rasterizer ordered flag", resource.rasterizer_ordered);
      break;
    case ResourceClass::kCBuffer:
      resource.kind = ResourceKind::kCBuffer;
      io.Field("buffer size", resource.size_in_bytes);
      break;
    default:
      resource.kind = ResourceKind::kSampler;
      io.Field("sampler kind", resource.sampler_kind);
  }
  io.TagList(resource.unknown_tags, [&](auto& tags) {
    if (resource.resource_class == ResourceClass::kCBuffer) return tags.Allow(0);  // Once marked a tbuffer.
    if (resource.resource_class == ResourceClass::kSampler) return tags.Allow(std::nullopt);
    tags.Tag(0, "element type", resource.element_type);
    tags.Tag(1, "stride", resource.stride);
    if (resource.resource_class == ResourceClass::kSRV) return;
    tags.Tag(2, "feedback type", resource.feedback_type);
    tags.Tag(3, "64-bit atomics flag", resource.atomic64_use, AsI32{});
    tags.Tag(4, "reorder coherent flag", resource.reorder_coherent);
  });
}

void Layout(auto& io, ResourceTable& table) {
  for (const ResourceClass resource_class : kResourceClasses) {
    io.Field("resource list", ResourceList{table.Of(resource_class), resource_class});
  }
}

// Entry points.

void Layout(auto& io, SignatureElement& element) {
  io.Origin(element.node);
  io.Field("element id", element.id);
  io.Field("semantic name", element.name);
  io.Field("component type", Bits<8>(element.type));
  io.Field("semantic kind", Bits<8>(element.kind));
  io.Field("semantic index list", element.semantic_indices);
  io.Field("interpolation mode", Bits<8>(element.interpolation));
  io.Field("row count", element.rows);
  io.Field("column count", Bits<8>(element.columns));
  io.Field("start row", element.start_row);
  io.Field("start column", Bits<8>(element.start_column));
  io.TagList(element.unknown_tags, [&](auto& tags) {
    tags.Tag(0, "stream", element.stream);
    tags.Allow(1);  // The variable that stood for the element before lowering.
    tags.Tag(2, "dynamic index mask", element.dynamic_index_mask);
    tags.Tag(3, "usage mask", element.usage_mask);
  });
}

void Layout(auto& io, Signatures& signatures) {
  for (const SignatureKind kind : kSignatureKinds) {
    io.Field("signature", NullIfEmpty<SignatureElement>{signatures.Of(kind)});
  }
}

void Layout(auto& io, GeometryState& state) {
  io.Field("input primitive", state.input_primitive);
  io.Field("maximum vertex count", state.max_vertex_count);
  io.Field("stream mask", state.stream_mask);
  io.Field("output topology", state.output_topology);
  io.Field("instance count", state.instance_count);
}

void Layout(auto& io, DomainState& state) {
  io.Field("domain", state.domain);
  io.Field("input control point count", state.input_control_points);
}

void Layout(auto& io, HullState& state) {
  io.Field("patch constant function", state.patch_constant_function);
  io.Field("input control point count", state.input_control_points);
  io.Field("output control point count", state.output_control_points);
  io.Field("domain", state.domain);
  io.Field("partitioning", state.partitioning);
  io.Field("output primitive", state.output_primitive);
  io.Field("maximum tessellation factor", FloatBits{state.max_tessellation_factor_bits});
}

void Layout(auto& io, MeshState& state) {
  io.Field("thread counts", state.thread_counts);
  io.Field("maximum vertex count", state.max_vertex_count);
  io.Field("maximum primitive count", state.max_primitive_count);
  io.Field("output topology", state.output_topology);
  if (io.Expect("payload size")) io.Field("payload size", state.payload_size);
}

void Layout(auto& io, AmplificationState& state) {
  io.Field("thread counts", state.thread_counts);
  if (io.Expect("payload size")) io.Field("payload size", state.payload_size);
}

void Layout(auto& io, WaveSize& size) {
  io.Field("wave size", size.min);
  size.has_range_form = io.More(size.has_range_form);
  if (!size.has_range_form) return;
  io.Field("greatest wave size", size.max);
  io.Field("preferred wave size", size.preferred);
  io.AllowMore();
}

void Layout(auto& io, NodeId& id) {
  io.Field("node name", id.name);
  io.Field("node index", id.index);
  io.AllowMore();
}

void Layout(auto& io, RecordDispatchGrid& grid) {
  io.Field("byte offset", grid.byte_offset);
  io.Field("component type", grid.component_type);
  io.Field("component count", grid.component_count);
}

void Layout(auto& io, NodeRecordType& record) {
  io.Tags(record.unknown_tags, [&](auto& tags) {
    tags.Always(0, "record size", record.size);
    tags.Tag(1, "dispatch grid", record.dispatch_grid);
    tags.Tag(2, "record alignment", record.alignment);
  });
}

void Layout(auto& io, NodeIo& port) {
  io.Tags(port.unknown_tags, [&](auto& tags) {
    tags.Always(1, "flags", port.flags);
    tags.Tag(2, "record type", port.record);
    tags.Tag(3, "maximum record count", port.max_records);
    tags.Tag(5, "output array size", port.output_array_size);
    tags.Tag(4, "shared record budget", port.max_records_shared_with);
    tags.Tag(6, "sparse nodes flag", port.allow_sparse_nodes);
    tags.Tag(0, "output id", port.output_id);
  });
}

template <typename Tags>
void WaveSizeTags(Tags& tags, std::optional<WaveSize>& size) {
  const bool is_range = size && size->has_range_form;
  if (Tags::kReading || !is_range) tags.Tag(kWaveSizeTag, "wave size", size);
  if (Tags::kReading || is_range) tags.Tag(kWaveSizeRangeTag, "wave size range", size);
}

void PropertyTags(auto& tags, EntryPoint& entry) {
  NodeState& node = entry.node_state;
  tags.Tag(0, "shader flags", entry.shader_flags);
  tags.Tag(8, "shader kind", entry.shader_kind);
  tags.Tag(13, "launch type", node.launch_type);
  const bool is_node = node.launch_type != NodeLaunchType::kInvalid;
  if (is_node) WaveSizeTags(tags, entry.wave_size);
  tags.Tag(14, "program entry flag", node.is_program_entry);
  tags.Tag(15, "node id", node.id);
  tags.Tag(16, "local root arguments table index", node.local_root_arguments_table_index);
  tags.Tag(17, "shared input", node.share_input_of);
  tags.Tag(18, "dispatch grid", node.dispatch_grid);
  tags.Tag(22, "maximum dispatch grid", node.max_dispatch_grid);
  tags.Tag(19, "maximum recursion depth", node.max_recursion_depth);
  tags.Tag(20, "node input list", node.inputs);
  tags.Tag(21, "node output list", node.outputs);
  tags.Tag(4, "thread counts", entry.thread_counts);
  if (!is_node) WaveSizeTags(tags, entry.wave_size);
  tags.Tag(1, "geometry shader state", entry.geometry);
  tags.Tag(2, "domain shader state", entry.domain);
  tags.Tag(3, "hull shader state", entry.hull);
  tags.Tag(6, "payload size", entry.ray_payload_size);
  tags.Tag(7, "attribute size", entry.ray_attribute_size);
  tags.Tag(9, "mesh shader state", entry.mesh);
  tags.Tag(10, "amplification shader state", entry.amplification);
  tags.Tag(24, "groupshared limit", entry.group_shared_limit);
  tags.Tag(5, "automatic binding space", entry.auto_binding_space, AsBoxed{});
  tags.Tag(12, "root signature", entry.root_signature, AsBoxed{});
}

// The first entry point also names the module's resources.
struct EntryRecord {
  EntryPoint& entry;
  ir::MdId resources;
};

void Layout(auto& io, EntryRecord& record) {
  EntryPoint& entry = record.entry;
  io.Origin(entry.node);
  io.Field("entry function", entry.function);
  io.Field("entry name", entry.name);
  io.Field("signature list", NullIfDefault<Signatures>{entry.signatures});
  io.Field("resource table", record.resources);
  io.TagList(entry.unknown_tags, [&](auto& tags) { PropertyTags(tags, entry); });
}

// Annotations.

void Layout(auto& io, MatrixAnnotation& matrix) {
  io.Field("row count", matrix.rows);
  io.Field("column count", matrix.columns);
  io.Field("orientation", matrix.orientation);
}

void Layout(auto& io, FieldAnnotation& field) {
  io.Tags(field.unknown_tags, [&](auto& tags) {
    tags.Tag(6, "field name", field.name);
    tags.Tag(8, "precise flag", field.precise);
    tags.Tag(2, "matrix", field.matrix);
    tags.Tag(3, "offset", field.offset);
    tags.Tag(4, "semantic", field.semantic);
    tags.Tag(5, "interpolation mode", field.interpolation);
    tags.Tag(7, "component type", field.component_type);
    tags.Tag(9, "used flag", field.used);
    tags.Tag(10, "resource properties", field.resource_properties);
    tags.Tag(11, "bit field list", field.bit_fields);
    tags.Tag(12, "bit field width", field.bit_field_width);
    tags.Tag(13, "vector size", field.vector_size);
  });
}

void Layout(auto& io, TemplateArgument& argument) {
  io.Tags(argument.unknown_tags, [&](auto& tags) {
    tags.Tag(0, "template type", argument.type);
    tags.Tag(1, "template integer", argument.integer);
  });
}

// The type comes before this tuple, in the list, and says how many of its operands are fields.
void Layout(auto& io, StructAnnotation& annotation) {
  io.Origin(annotation.node);
  io.Field("struct size", annotation.size);
  io.Rest("field annotation", annotation.fields, io.ElementCount(annotation.type));
  if (!io.More(!annotation.template_arguments.empty() || !annotation.unknown_tags.empty())) return;
  io.TagList(annotation.unknown_tags,
             [&](auto& tags) { tags.Tag(0, "template argument list", annotation.template_arguments); });
}

void Layout(auto& io, ParameterAnnotation& parameter) {
  io.Field("parameter qualifier", parameter.qualifier);
  io.Field("field annotation", parameter.field);
  io.Field("semantic index list", parameter.semantic_indices);
}

void Layout(auto& io, PayloadFieldAnnotation& field) {
  io.Tags(field.unknown_tags, [&](auto& tags) { tags.Always(0, "access qualifiers", field.access); });
}

// Lists whose items take two operands each.

void PairLayout(auto& io, StructAnnotation& annotation) {
  io.Field("annotated type", annotation.type);
  io.Field("struct annotation", annotation);
}

void PairLayout(auto& io, FunctionAnnotation& annotation) {
  io.Field("annotated function", annotation.function);
  io.Field("function annotation", annotation.parameters);
}

void PairLayout(auto& io, PayloadAnnotation& annotation) {
  io.Field("annotated type", annotation.type);
  io.Field("payload annotation", annotation.fields);
}

void PairLayout(auto& io, Counter& counter) {
  io.Field("counter name", counter.name);
  io.Field("counter value", counter.value);
}

// The first operand of a list of annotations.
inline constexpr uint32_t kStructListTag = 0;
inline constexpr uint32_t kFunctionListTag = 1;

template <typename T>
struct PairList {
  std::optional<uint32_t> tag;
  std::vector<T>& items;
};

template <typename Io, typename T>
void Layout(Io& io, PairList<T>& list) {
  if (list.tag) io.Field("annotation tag", *list.tag);
  for (size_t i = Io::kReading ? list.items.size() : 0; io.More(i < list.items.size()); ++i) {
    if (Io::kReading) list.items.emplace_back();
    PairLayout(io, list.items[i]);
  }
}

}  // namespace dxilkit::dxil::layout
