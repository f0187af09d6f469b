// The rules for the state that an entry point has for its stage.
#include <algorithm>
#include <bit>
#include <cmath>

#include "ir/support/bits.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

using dxil::EntryPoint;
using dxil::TessellatorDomain;

constexpr uint32_t kMaxControlPoints = 32;

struct Bounds {
  uint32_t least;
  uint32_t most;
};

void CheckCount(const Subject& subject, const EntryPoint& entry, Rule rule, std::string_view what, uint64_t count,
                Bounds bounds) {
  if (count >= bounds.least && count <= bounds.most) return;
  subject.report.Add(rule, entry, "has {} {}, but may have {} to {}", count, what, bounds.least, bounds.most);
}

uint64_t ScalarCountOf(const dxil::Signature& signature) {
  uint64_t count = 0;
  for (const dxil::SignatureElement& element : signature) count += uint64_t{element.rows} * element.columns;
  return count;
}

void CheckThreadGroup(const Subject& subject, const EntryPoint& entry, ShaderKind stage) {
  const uint32_t most = dxil::IsMeshLike(stage) ? 128 : 1024;
  const uint32_t most_deep = dxil::IsMeshLike(stage) ? 128 : 64;
  const auto [x, y, z] = entry.ThreadCounts().value_or(dxil::Extent());
  CheckCount(subject, entry, Rule::kSmThreadGroupChannelRange, "threads along x", x, {1, most});
  CheckCount(subject, entry, Rule::kSmThreadGroupChannelRange, "threads along y", y, {1, most});
  CheckCount(subject, entry, Rule::kSmThreadGroupChannelRange, "threads along z", z, {1, most_deep});
  const uint64_t plane = std::min<uint64_t>(uint64_t{x} * y, UINT32_MAX);
  if (plane * z <= most) return;
  subject.report.Add(Rule::kSmMaxTheadGroup, entry, "has {} x {} x {} threads in a group, but may have {} in all", x, y,
                     z, most);
}

void CheckWaveSize(const Subject& subject, const EntryPoint& entry, bool has_waves) {
  const dxil::WaveSize size = *entry.wave_size;
  Report& report = subject.report;
  const auto is_size = [&](uint32_t lanes) {
    if (std::has_single_bit(lanes) && lanes >= 4 && lanes <= 128) return true;
    report.Add(Rule::kSmWaveSizeValue, entry, "has the wave size {}, not 4, 8, 16, 32, 64 or 128", lanes);
    return false;
  };
  if (size.min == 0) {
    if (size.max != 0 || size.preferred != 0)
      report.Add(Rule::kSmWaveSizeAllZeroWhenUndefined, entry, "has no least wave size, so the other two must be 0");
    return;
  }
  if (!has_waves)
    report.Add(Rule::kSmWaveSizeOnComputeOrNode, entry, "has a wave size, but is no compute or node shader");
  if (!is_size(size.min)) return;
  if (size.max == 0) {
    if (size.preferred != 0)
      report.Add(Rule::kSmWaveSizeMaxAndPreferredZeroWhenNoRange, entry,
                 "prefers a wave size, but has no greatest one");
  } else if (!is_size(size.max) || size.max == size.min) {
    return;
  } else if (size.max < size.min) {
    report.Add(Rule::kSmWaveSizeMaxGreaterThanMin, entry, "has wave sizes from {} down to {}", size.min, size.max);
  } else if (size.preferred != 0 && is_size(size.preferred) &&
             std::clamp(size.preferred, size.min, size.max) != size.preferred) {
    report.Add(Rule::kSmWaveSizePreferredInRange, entry, "prefers the wave size {}, outside its range of {} to {}",
               size.preferred, size.min, size.max);
  }
}

void CheckTessellationFactors(const Subject& subject, const EntryPoint& entry, ShaderKind stage) {
  const TessellatorDomain domain = DomainOf(stage, entry);
  if (domain == TessellatorDomain::kUndefined || domain > TessellatorDomain::kQuad) {
    return subject.report.Add(Rule::kSmValidDomain, entry,
                              "has the domain {}, not 1 (isoline), 2 (triangle) or 3 (quad)", Number(domain));
  }
  const auto check = [&](dxil::SemanticKind kind, std::string_view name, uint32_t rows, Rule rule) {
    bool is_found = false;
    for (const dxil::SignatureElement& element : entry.signatures.patch_or_primitive) {
      if (element.kind != kind) continue;
      is_found = true;
      if (element.rows == rows && element.columns <= 1) continue;
      subject.report.Add(rule, {dxil::SignatureKind::kPatchConstOrPrim, element},
                         "has {} row(s) of {} column(s), but the domain needs {} of 1", element.rows, element.columns,
                         rows);
    }
    if (!is_found && rows != 0 && stage == ShaderKind::kHull)
      subject.report.Add(Rule::kSmTessFactorForDomain, entry, "lacks the patch constant {}, with {} row(s)", name,
                         rows);
  };
  // Isolines have 2 and 0, triangles 3 and 1, quads 4 and 2.
  check(dxil::SemanticKind::kTessFactor, "SV_TessFactor", Number(domain) + 1, Rule::kSmTessFactorSizeMatchDomain);
  check(dxil::SemanticKind::kInsideTessFactor, "SV_InsideTessFactor", Number(domain) - 1,
        Rule::kSmInsideTessFactorSizeMatchDomain);
}

void CheckTessellator(const Subject& subject, const EntryPoint& entry, const dxil::HullState& hull) {
  using enum dxil::TessellatorOutputPrimitive;
  Report& report = subject.report;
  if (const uint32_t number = Number(hull.partitioning); number == 0 || number > 4) {
    report.Add(number == 0 ? Rule::kMetaTessellatorPartition : Rule::kStrictEnumValue, entry,
               "has the partitioning {}, not 1 (integer), 2 (pow2), 3 or 4 (fractional)", number);
  }
  if (const uint32_t number = Number(hull.output_primitive); number == 0 || number > 4) {
    report.Add(number <= 5 ? Rule::kMetaTessellatorOutputPrimitive : Rule::kStrictEnumValue, entry,
               "has the output primitive {}, not 1 (point), 2 (line), 3 or 4 (triangle)", number);
  }
  if (const auto factor = std::bit_cast<float>(hull.max_tessellation_factor_bits); !(factor >= 1 && factor <= 64)) {
    report.Add(std::isnan(factor) ? Rule::kStrictStageState : Rule::kMetaMaxTessFactor, entry,
               "has the greatest tessellation factor {}, not from 1 to 64", factor);
  }
  const bool has_area = hull.domain == TessellatorDomain::kTri || hull.domain == TessellatorDomain::kQuad;
  const bool gives_triangles = hull.output_primitive == kTriangleCW || hull.output_primitive == kTriangleCCW;
  if (hull.domain == TessellatorDomain::kIsoLine && gives_triangles)
    report.Add(Rule::kSmIsoLineOutputPrimitiveMismatch, entry,
               "has isolines, which give points or lines, not triangles");
  if (has_area && hull.output_primitive == kLine)
    report.Add(Rule::kSmTriOutputPrimitiveMismatch, entry, "has patches, which give points or triangles, not lines");
}

void CheckHull(const Subject& subject, const EntryPoint& entry) {
  const dxil::HullState hull = entry.hull.value_or(dxil::HullState());
  CheckCount(subject, entry, Rule::kSmHSInputControlPointCountRange, "input control points", hull.input_control_points,
             {0, kMaxControlPoints});
  CheckCount(subject, entry, Rule::kSmOutputControlPointCountRange, "output control points", hull.output_control_points,
             {1, kMaxControlPoints});
  if (hull.input_control_points == 0 && !entry.signatures.input.empty())
    subject.report.Add(Rule::kSmZeroHSInputControlPointWithInput, entry, "has inputs, but no input control points");
  CheckTessellator(subject, entry, hull);
  if (!subject.module[entry.function].is_declaration()) return;
  CheckCount(subject, entry, Rule::kSmHullPassThruControlPointCountMatch, "output control points and no body",
             hull.output_control_points, {0, hull.input_control_points});
  CheckCount(subject, entry, Rule::kSmOutputControlPointsTotalScalars, "scalars in its output control points",
             ScalarCountOf(entry.signatures.output) * hull.output_control_points, {0, 3968});
}

void CheckGeometry(const Subject& subject, const EntryPoint& entry) {
  using enum dxil::PrimitiveTopology;
  const dxil::GeometryState state = entry.geometry.value_or(dxil::GeometryState());
  CheckCount(subject, entry, Rule::kSmGSOutputVertexCountRange, "output vertices", state.max_vertex_count, {0, 1024});
  CheckCount(subject, entry, Rule::kSmGSInstanceCountRange, "instances", state.instance_count, {1, 32});
  CheckCount(subject, entry, Rule::kSmGSTotalOutputVertexDataRange, "scalars in all its output vertices",
             ScalarCountOf(entry.signatures.output) * state.max_vertex_count, {0, 1024});
  const dxil::PrimitiveTopology topology = state.output_topology;
  if (ActiveStreamsOf(entry) == 0 || (topology != kPointList && topology != kLineStrip && topology != kTriangleStrip)) {
    subject.report.Add(
        Rule::kSmGSValidOutputPrimitiveTopology, entry,
        "has topology {} and stream mask {}; it needs 1 (points), 3 (lines) or 5 (triangles) and a stream",
        Number(topology), state.stream_mask);
  }
  if (VertexCountOf(state.input_primitive) != 0) return;
  const bool is_unset = state.input_primitive == dxil::InputPrimitive::kUndefined;
  subject.report.Add(is_unset ? Rule::kSuspectStageState : Rule::kSmGSValidInputPrimitive, entry,
                     "has the input primitive {}, not 1 to 3 or 6 to 39", Number(state.input_primitive));
}

void CheckMeshState(const Subject& subject, const EntryPoint& entry) {
  const dxil::MeshState mesh = entry.mesh.value_or(dxil::MeshState());
  CheckCount(subject, entry, Rule::kSmMeshShaderMaxVertexCount, "vertices", mesh.max_vertex_count, {0, 256});
  CheckCount(subject, entry, Rule::kSmMeshShaderMaxPrimitiveCount, "primitives", mesh.max_primitive_count, {0, 256});
  if (const uint32_t number = Number(mesh.output_topology); number != 1 && number != 2)
    subject.report.Add(number == 0 ? Rule::kSuspectStageState : Rule::kStrictEnumValue, entry,
                       "has the topology {}, not 1 (lines) or 2 (triangles)", number);

  const auto rows_of = [](const dxil::Signature& signature) {
    uint32_t rows = 0;
    for (const dxil::SignatureElement& element : signature) rows = std::max(rows, element.start_row + element.rows);
    return uint64_t{rows};
  };
  const dxil::Signature& vertices = entry.signatures.output;
  const dxil::Signature& primitives = entry.signatures.patch_or_primitive;
  constexpr Bounds kRows{0, dxil::kMaxSignatureRows};
  CheckCount(subject, entry, Rule::kSmMeshVSigRowCount, "rows of vertex outputs", rows_of(vertices), kRows);
  CheckCount(subject, entry, Rule::kSmMeshPSigRowCount, "rows of primitive outputs", rows_of(primitives), kRows);
  CheckCount(subject, entry, Rule::kSmMeshTotalSigRowCount, "rows of vertex and primitive outputs",
             rows_of(vertices) + rows_of(primitives), kRows);
  // Room is set aside for 32 vertices or primitives at a time.
  const uint64_t bytes = sizeof(uint32_t) * (ScalarCountOf(vertices) * RoundUp(mesh.max_vertex_count, 32) +
                                             ScalarCountOf(primitives) * RoundUp(mesh.max_primitive_count, 32));
  CheckCount(subject, entry, Rule::kSmMeshShaderOutputSize, "bytes of outputs", bytes, {0, 32 << 10});
  // DXC's validator adds in 32 bits.
  constexpr uint32_t kMostInAll = 47 << 10;
  const uint64_t in_all = bytes + mesh.payload_size;
  CheckCount(subject, entry,
             static_cast<uint32_t>(in_all) > kMostInAll ? Rule::kSmMeshShaderInOutSize : Rule::kStrictPayloadSize,
             "bytes of outputs and payload", in_all, {0, kMostInAll});
}

void CheckNodeInputs(const Subject& subject, const EntryPoint& entry) {
  using enum dxil::NodeIOFlags;
  const dxil::NodeState& node = entry.node_state;
  CheckCount(subject, entry, Rule::kDeclMultipleNodeInputs, "inputs", node.inputs.size(), {0, 1});
  // By launch type.
  constexpr std::pair<dxil::NodeIOFlags, std::string_view> kRecords[] = {{kDispatchRecord, "DispatchNodeInputRecord"},
                                                                         {kGroupRecord, "GroupNodeInputRecords"},
                                                                         {kThreadRecord, "ThreadNodeInputRecord"}};
  const uint32_t launch = Number(node.launch_type) - 1;
  if (launch >= std::size(kRecords)) {
    subject.report.Add(Rule::kStrictEnumValue, entry,
                       "has the launch type {}, not 1 (broadcasting), 2 (coalescing) or 3 (thread)",
                       Number(node.launch_type));
  }
  for (const dxil::NodeIo& input : node.inputs) {
    const bool is_known = launch < std::size(kRecords);
    const uint32_t empty_input = Number(kInput) | Number(kEmptyRecord);
    if ((input.flags & empty_input) == empty_input) continue;
    if (is_known && (input.flags & Number(kRecordGranularityMask)) == Number(kRecords[launch].first)) continue;
    subject.report.Add(Rule::kDeclNodeLaunchInputType, entry,
                       "has an input with flags {}, but its launch type takes {}", input.flags,
                       is_known ? kRecords[launch].second : "none");
  }
}

void CheckOwnState(const Subject& subject, const EntryPoint& entry, ShaderKind stage) {
  if (stage == ShaderKind::kMesh) CheckMeshState(subject, entry);
  if (stage == ShaderKind::kGeometry) CheckGeometry(subject, entry);
  if (stage == ShaderKind::kHull) CheckHull(subject, entry);
  if (stage == ShaderKind::kDomain && entry.domain) {
    CheckCount(subject, entry, Rule::kSmDSInputControlPointCountRange, "input control points",
               entry.domain->input_control_points, {0, kMaxControlPoints});
  }
  if (stage == ShaderKind::kHull || stage == ShaderKind::kDomain) CheckTessellationFactors(subject, entry, stage);
}

void CheckForeignState(const Subject& subject, const EntryPoint& entry, ShaderKind stage) {
  const std::pair<bool, ShaderKind> states[] = {{entry.geometry.has_value(), ShaderKind::kGeometry},
                                                {entry.domain.has_value(), ShaderKind::kDomain},
                                                {entry.hull.has_value(), ShaderKind::kHull},
                                                {entry.mesh.has_value(), ShaderKind::kMesh},
                                                {entry.amplification.has_value(), ShaderKind::kAmplification}};
  for (const auto& [is_stated, owner] : states) {
    if (is_stated == (owner == stage)) continue;
    subject.report.Add(Rule::kStrictStageState, entry, "is a {} shader, but {} the state of a {} shader",
                       dxil::StageName(stage), is_stated ? "has" : "lacks", dxil::StageName(owner));
  }
  if (!dxil::IsRaytracing(stage) && (entry.ray_payload_size || entry.ray_attribute_size)) {
    // DXC takes the payload size's first byte for a pixel shader's early depth, which is 0 or 1.
    const bool spoils_flags = subject.target.shader_model.kind == ShaderKind::kPixel &&
                              static_cast<uint8_t>(entry.ray_payload_size.value_or(0)) > 1 &&
                              !subject.metadata->HasFlag(dxil::ShaderFlag::kForceEarlyDepthStencil);
    subject.report.Add(spoils_flags ? Rule::kMetaFlagsUsage : Rule::kStrictStageState, entry,
                       "is a {} shader, but has the size of a ray's payload or attributes", dxil::StageName(stage));
  }
  if (dxil::IsKnown(stage) && stage != ShaderKind::kLibrary) return;
  const bool has_tags =
      static_cast<bool>(subject.module.metadata.OperandOrNull(entry.node, dxil::kEntryPropertiesOperand));
  subject.report.Add(has_tags ? Rule::kStrictStageState : Rule::kSmIncompatibleStage, entry,
                     "needs a stage under tag 8");
}

}  // namespace

uint32_t VertexCountOf(dxil::InputPrimitive primitive) {
  using enum dxil::InputPrimitive;
  if (primitive <= kTriangle) return Number(primitive);
  if (primitive == kLineWithAdjacency) return 4;
  if (primitive == kTriangleWithAdjacency) return 6;
  const bool is_patch = primitive >= kControlPointPatch1 && primitive <= kControlPointPatch32;
  return is_patch ? Number(primitive) - Number(kControlPointPatch1) + 1 : 0;
}

uint32_t ActiveStreamsOf(const EntryPoint& entry) {
  if (!entry.geometry || entry.geometry->output_topology == dxil::PrimitiveTopology::kUndefined) return 0;
  return entry.geometry->stream_mask & ((1U << dxil::kMaxStreams) - 1);
}

TessellatorDomain DomainOf(ShaderKind stage, const EntryPoint& entry) {
  if (stage == ShaderKind::kHull && entry.hull) return entry.hull->domain;
  return stage == ShaderKind::kDomain && entry.domain ? entry.domain->domain : TessellatorDomain::kUndefined;
}

void CheckStageState(const Subject& subject, const EntryPoint& entry) {
  const ShaderKind stage = subject.metadata->StageOf(entry);
  const bool has_launch_type = entry.node_state.launch_type != dxil::NodeLaunchType::kInvalid;
  const bool is_node = stage == ShaderKind::kNode || has_launch_type;
  if (stage != ShaderKind::kNode && has_launch_type) {
    subject.report.Add(stage == ShaderKind::kCompute ? Rule::kMetaComputeWithNode : Rule::kStrictStageState, entry,
                       "is a {} shader, but has a node's launch type", dxil::StageName(stage));
  }
  if (stage != ShaderKind::kHull && subject.module[entry.function].is_declaration())
    subject.report.Add(Rule::kMetaEntryFunction, entry, "has no function with a body");
  if (entry.wave_size) CheckWaveSize(subject, entry, stage == ShaderKind::kCompute || is_node);
  if (HasGroups(stage) || is_node) CheckThreadGroup(subject, entry, is_node ? ShaderKind::kNode : stage);
  if (is_node) CheckNodeInputs(subject, entry);
  // DXC's validator asks no other state of what it takes for a node.
  if (!is_node || entry.mesh || entry.geometry || entry.hull || entry.domain) CheckOwnState(subject, entry, stage);
  CheckForeignState(subject, entry, stage);
}

}  // namespace dxilkit::passes
