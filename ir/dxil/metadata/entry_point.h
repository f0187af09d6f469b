// The records of dx.entryPoints: signatures and the properties of each stage. See metadata.h for the conventions.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ir/dxil/metadata/enums.h"
#include "ir/dxil/metadata/unknown_tags.h"
#include "ir/value.h"

namespace dxilkit::dxil {

inline constexpr uint32_t kColumnsPerRow = 4;
inline constexpr uint32_t kMaxSignatureRows = 32;
inline constexpr uint32_t kMaxStreams = 4;

struct SignatureElement {
  bool is_allocated() const { return start_row >= 0 && start_column >= 0; }
  bool operator==(const SignatureElement&) const = default;

  uint32_t id = 0;
  std::string name;  // The semantic without its index.
  ComponentType type = ComponentType::kF32;
  SemanticKind kind = SemanticKind::kArbitrary;
  std::vector<uint32_t> semantic_indices;  // One for each row.
  InterpolationMode interpolation = InterpolationMode::kUndefined;
  uint32_t rows = 1;
  uint32_t columns = 1;
  int32_t start_row = -1;
  int32_t start_column = -1;
  uint32_t stream = 0;
  uint32_t dynamic_index_mask = 0;  // Both masks count columns from the element's first.
  uint32_t usage_mask = 0;
  UnknownTags unknown_tags;
  ir::MdId node;
};
using Signature = std::vector<SignatureElement>;

struct Signatures {
  Signature& Of(SignatureKind kind) {
    return kind == SignatureKind::kInput ? input : kind == SignatureKind::kOutput ? output : patch_or_primitive;
  }
  const Signature& Of(SignatureKind kind) const {
    return kind == SignatureKind::kInput ? input : kind == SignatureKind::kOutput ? output : patch_or_primitive;
  }
  bool operator==(const Signatures&) const = default;

  Signature input;
  Signature output;
  Signature patch_or_primitive;  // Patch constants (hull, domain) or primitive outputs (mesh).
};
inline constexpr SignatureKind kSignatureKinds[] = {SignatureKind::kInput, SignatureKind::kOutput,
                                                    SignatureKind::kPatchConstOrPrim};

using Extent = std::array<uint32_t, 3>;

struct GeometryState {
  InputPrimitive input_primitive = InputPrimitive::kUndefined;
  uint32_t max_vertex_count = 0;
  uint32_t stream_mask = 0;
  PrimitiveTopology output_topology = PrimitiveTopology::kUndefined;
  uint32_t instance_count = 1;
  bool operator==(const GeometryState&) const = default;
};

struct DomainState {
  TessellatorDomain domain = TessellatorDomain::kUndefined;
  uint32_t input_control_points = 0;
  bool operator==(const DomainState&) const = default;
};

struct HullState {
  ir::GlobalId patch_constant_function;
  uint32_t input_control_points = 0;
  uint32_t output_control_points = 0;
  TessellatorDomain domain = TessellatorDomain::kUndefined;
  TessellatorPartitioning partitioning = TessellatorPartitioning::kUndefined;
  TessellatorOutputPrimitive output_primitive = TessellatorOutputPrimitive::kUndefined;
  uint32_t max_tessellation_factor_bits = 0;  // A float.
  bool operator==(const HullState&) const = default;
};

struct MeshState {
  Extent thread_counts{};
  uint32_t max_vertex_count = 0;
  uint32_t max_primitive_count = 0;
  MeshOutputTopology output_topology = MeshOutputTopology::kUndefined;
  uint32_t payload_size = 0;
  bool operator==(const MeshState&) const = default;
};

struct AmplificationState {
  Extent thread_counts{};
  uint32_t payload_size = 0;
  bool operator==(const AmplificationState&) const = default;
};

// With one size, `max` and `preferred` are 0.
struct WaveSize {
  uint32_t min = 0;
  uint32_t max = 0;
  uint32_t preferred = 0;
  bool has_range_form = false;  // Stored as three numbers, as from shader model 6.8.
  bool operator==(const WaveSize&) const = default;
};

struct NodeId {
  std::string name;
  uint32_t index = 0;
  bool operator==(const NodeId&) const = default;
};

// The SV_DispatchGrid field of a record.
struct RecordDispatchGrid {
  uint32_t byte_offset = 0;
  ComponentType component_type = ComponentType::kInvalid;
  uint32_t component_count = 0;
  bool operator==(const RecordDispatchGrid&) const = default;
};

struct NodeRecordType {
  uint32_t size = 0;
  std::optional<RecordDispatchGrid> dispatch_grid;
  uint32_t alignment = 0;
  UnknownTags unknown_tags;
  bool operator==(const NodeRecordType&) const = default;
};

// An input or output of a node shader.
struct NodeIo {
  uint32_t flags = 0;  // NodeIOFlags
  std::optional<NodeRecordType> record;
  std::optional<uint32_t> max_records;
  uint32_t output_array_size = 0;
  std::optional<uint32_t> max_records_shared_with;
  bool allow_sparse_nodes = false;
  std::optional<NodeId> output_id;
  UnknownTags unknown_tags;
  bool operator==(const NodeIo&) const = default;
};

struct NodeState {
  NodeLaunchType launch_type = NodeLaunchType::kInvalid;
  bool is_program_entry = false;
  std::optional<NodeId> id;
  std::optional<int32_t> local_root_arguments_table_index;  // DXC states -1 for none.
  std::optional<NodeId> share_input_of;
  std::optional<Extent> dispatch_grid;
  std::optional<Extent> max_dispatch_grid;
  uint32_t max_recursion_depth = 0;
  std::vector<NodeIo> inputs;
  std::vector<NodeIo> outputs;
  bool operator==(const NodeState&) const = default;
};

struct EntryPoint {
  // Wherever the stage keeps them.
  std::optional<Extent> ThreadCounts() const {
    if (mesh) return mesh->thread_counts;
    if (amplification) return amplification->thread_counts;
    return thread_counts;
  }
  bool operator==(const EntryPoint&) const = default;

  ir::GlobalId function;  // None in the first record of a library.
  std::string name;
  Signatures signatures;
  uint64_t shader_flags = 0;
  std::optional<ShaderKind> shader_kind;  // Stated only in libraries: see Metadata::StageOf.
  NodeState node_state;
  std::optional<Extent> thread_counts;  // Compute and node shaders.
  std::optional<WaveSize> wave_size;
  std::optional<GeometryState> geometry;
  std::optional<DomainState> domain;
  std::optional<HullState> hull;
  std::optional<MeshState> mesh;
  std::optional<AmplificationState> amplification;
  std::optional<uint32_t> ray_payload_size;  // Also the parameter size of a callable shader.
  std::optional<uint32_t> ray_attribute_size;
  std::optional<uint32_t> group_shared_limit;
  std::optional<uint32_t> auto_binding_space;
  std::optional<std::string> root_signature;  // The bytes of a library entry's own root signature.
  UnknownTags unknown_tags;
  ir::MdId node;
};

}  // namespace dxilkit::dxil
