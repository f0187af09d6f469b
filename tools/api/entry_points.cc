#include "tools/api/entry_points.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "ir/dxil/edit/shader_builder.h"
#include "ir/dxil/metadata/enum_names.h"
#include "ir/support/status.h"

namespace dxilkit::detail {
namespace {

using dxil::ShaderKind;

// Each property is taken out as it is used, so those that are left are not the stage's.
class StageSetter {
 public:
  StageSetter(StageProperties properties, dxil::EntryPoint& entry) : left_(std::move(properties)), entry_(entry) {}

  absl::Status Set(const dxil::ShaderModel& model, ShaderKind stage, dxil::Extent thread_counts) {
    const bool has_groups = stage == ShaderKind::kCompute || IsMeshLike(stage);
    if (has_groups) RETURN_IF_ERROR(dxil::CheckThreadCounts(thread_counts));
    if (stage == ShaderKind::kPixel && Take(left_.early_depth))
      entry_.shader_flags |= MaskOf(dxil::ShaderFlag::kForceEarlyDepthStencil);
    if (stage == ShaderKind::kCompute) SetCompute(model, thread_counts);
    if (stage == ShaderKind::kGeometry) SetGeometry();
    if (stage == ShaderKind::kHull || stage == ShaderKind::kDomain) SetTessellation(stage);
    if (stage == ShaderKind::kMesh) SetMesh(thread_counts);
    if (stage == ShaderKind::kAmplification) entry_.amplification = {thread_counts, Take(left_.payload_size)};
    if (IsRaytracing(stage) && left_.payload_size != 0) entry_.ray_payload_size = Take(left_.payload_size);
    if (IsRaytracing(stage) && left_.attribute_size != 0) entry_.ray_attribute_size = Take(left_.attribute_size);
    if (left_ != StageProperties())
      return Error("a property is set that a {} shader does not have", dxil::StageName(stage));
    return status_;
  }

 private:
  template <typename T>
  static T Take(T& property, std::type_identity_t<T> fallback = {}) {
    T value = std::exchange(property, {});
    return value != T() ? value : fallback;
  }

  // The number below `end` that `name_of` gives this word.
  template <typename Enum, typename NameOf>
  Enum Choose(std::string_view what, const std::string& word, size_t end, NameOf name_of) {
    for (uint32_t number = 1; number < end; ++number) {
      if (word != "invalid" && name_of(number) == word) return static_cast<Enum>(number);
    }
    status_.Update(Error("'{}' is no {} of this stage", word, what));
    return {};
  }
  template <typename Enum>
  Enum Choose(std::string_view what, const std::string& word, absl::Span<const std::string_view> words) {
    return Choose<Enum>(what, word, words.size(), [&](uint32_t number) { return words[number]; });
  }

  void SetCompute(const dxil::ShaderModel& model, dxil::Extent thread_counts) {
    entry_.thread_counts = thread_counts;
    const dxil::WaveSize size{Take(left_.wave_size), Take(left_.max_wave_size), Take(left_.preferred_wave_size),
                              model.AtLeast(6, 8)};
    const bool is_range = size.max != 0 || size.preferred != 0;
    if (size.min == 0 && !is_range) return;
    if (!model.AtLeast(6, is_range ? 8 : 6))
      status_.Update(Error("a wave size needs shader model 6.6, and a range of them 6.8"));
    entry_.wave_size = size;
  }

  void SetGeometry() {
    constexpr size_t kPrimitiveEnd = static_cast<size_t>(dxil::InputPrimitive::kControlPointPatch32) + 1;
    entry_.geometry = {
        .input_primitive = Choose<dxil::InputPrimitive>("input primitive", Take(left_.input_primitive, "triangle"),
                                                        kPrimitiveEnd, dxil::InputPrimitiveName),
        .max_vertex_count = Take(left_.max_vertices, 3),
        .stream_mask = 1,
        .output_topology =
            Choose<dxil::PrimitiveTopology>("topology", Take(left_.output_topology, "triangle"), dxil::kTopologies),
        .instance_count = Take(left_.instances, 1)};
  }

  void SetTessellation(ShaderKind stage) {
    const auto domain = Choose<dxil::TessellatorDomain>("domain", Take(left_.domain, "tri"), dxil::kDomains);
    const uint32_t corners = static_cast<uint32_t>(domain) + 1;
    const uint32_t points = Take(left_.input_control_points, corners);
    if (stage == ShaderKind::kDomain) {
      entry_.domain = {domain, points};
      return;
    }
    const char* const topology = domain == dxil::TessellatorDomain::kIsoLine ? "line" : "triangle_cw";
    entry_.hull = {.input_control_points = points,
                   .output_control_points = Take(left_.output_control_points, points),
                   .domain = domain,
                   .partitioning = Choose<dxil::TessellatorPartitioning>(
                       "partitioning", Take(left_.partitioning, "integer"), dxil::kPartitionings),
                   .output_primitive = Choose<dxil::TessellatorOutputPrimitive>(
                       "topology", Take(left_.output_topology, topology), dxil::kOutputPrimitives),
                   .max_tessellation_factor_bits = std::bit_cast<uint32_t>(Take(left_.max_tessellation_factor, 64))};
  }

  void SetMesh(dxil::Extent thread_counts) {
    entry_.mesh = {
        thread_counts, Take(left_.max_vertices, 3), Take(left_.max_primitives, 1),
        Choose<dxil::MeshOutputTopology>("topology", Take(left_.output_topology, "triangle"), dxil::kMeshTopologies),
        Take(left_.payload_size)};
  }

  StageProperties left_;
  dxil::EntryPoint& entry_;
  absl::Status status_;
};

ir::GlobalId AddExternalFunction(ir::Module& module, std::string_view name, absl::Span<const ir::TypeId> parameters) {
  const ir::GlobalId function = module.AddFunction(name, module.types.Function(ir::kVoid, parameters));
  module[function].body.AddBlock();
  return function;
}

}  // namespace

absl::StatusOr<dxil::EntryPoint> MakeEntryPoint(ir::Module& module, const dxil::ShaderModel& model, ShaderKind stage,
                                                const EntryDescription& description,
                                                absl::Span<const ir::TypeId> parameters) {
  if (description.name.empty()) return Error("the entry point needs a name");
  if (module.FindGlobal(description.name)) return Error("the name '{}' is taken", description.name);
  if (IsMeshLike(stage) && !model.AtLeast(6, 5)) return Error("a {} shader needs shader model 6.5", StageName(stage));
  dxil::EntryPoint entry{.name = description.name};
  if (model.is_library()) entry.shader_kind = stage;
  RETURN_IF_ERROR(StageSetter(description.properties, entry).Set(model, stage, description.thread_counts));
  entry.function = AddExternalFunction(module, entry.name, parameters);
  if (entry.hull)
    entry.hull->patch_constant_function = AddExternalFunction(module, module.UniqueName(entry.name + ".patch"), {});
  return entry;
}

}  // namespace dxilkit::detail
