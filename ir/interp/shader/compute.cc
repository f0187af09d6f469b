#include "ir/interp/shader/compute.h"

#include <algorithm>
#include <bit>

#include "ir/dxil/metadata/metadata.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/interp/shader/group.h"
#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

constexpr uint32_t kMinWaveSize = 4;
constexpr uint32_t kMaxWaveSize = 128;
constexpr uint32_t kUsualWaveSize = 32;
constexpr uint32_t kMaxGroupThreads = 1024;
constexpr uint32_t kMaxGroupsPerAxis = 65535;

absl::StatusOr<const dxil::EntryPoint*> FindEntry(const ir::Module& module, const dxil::Metadata& metadata,
                                                  std::string_view name) {
  const dxil::EntryPoint* found = nullptr;
  for (const dxil::EntryPoint& entry : metadata.entry_points) {
    if (metadata.StageOf(entry) != dxil::ShaderKind::kCompute || (!name.empty() && entry.name != name)) continue;
    if (found != nullptr) return Error("the library has several compute shaders: name one as the entry");
    found = &entry;
  }
  if (found == nullptr && !name.empty()) return Error("there is no compute shader named {}", name);
  if (found == nullptr)
    return Error("only compute shaders can be run, and this is {}", dxil::ProfileName(metadata.shader_model));
  if (!found->function || module[found->function].body.empty() ||
      !module.types.parameters(module[found->function].value_type).empty()) {
    return Error("the entry point must be a defined function without parameters");
  }
  return found;
}

absl::StatusOr<uint32_t> ChooseWaveSize(const dxil::EntryPoint& entry, uint32_t asked) {
  const dxil::WaveSize stated = entry.wave_size.value_or(dxil::WaveSize{.min = kMinWaveSize, .max = kMaxWaveSize});
  const uint32_t most = std::max(stated.min, stated.max);
  uint32_t size = asked != 0 ? asked : stated.preferred;
  if (size == 0) size = std::clamp(kUsualWaveSize, stated.min, most);
  if (!std::has_single_bit(size) || size < kMinWaveSize || size > kMaxWaveSize) {
    return Error("the wave size must be a power of two from {} to {}, not {}", kMinWaveSize, kMaxWaveSize, size);
  }
  if (size < stated.min || size > most) return Error("the shader's [WaveSize] does not allow {}", size);
  return size;
}

bool UsesQuads(const ir::Module& module) {
  bool uses_quads = false;
  for (const ir::GlobalId function : module.Definitions()) {
    dxil::ForEachOp(module, function, [&](const ir::InstView&, const dxil::OpInfo& info) {
      uses_quads |= info.Has(dxil::OpTrait::kDerivative) || info.name().starts_with("Quad");
    });
  }
  return uses_quads;
}

absl::StatusOr<GroupShape> ShapeOf(const ir::Module& module, const dxil::EntryPoint& entry, uint32_t wave_size) {
  const dxil::Target target = dxil::TargetOf(module);
  GroupShape shape{.entry = entry.function,
                   .threads = entry.ThreadCounts().value_or(dxil::Extent{}),
                   .native_16bit = target.native_16bit};
  const uint64_t count = SaturatingMultiply(uint64_t{shape.threads[0]} * shape.threads[1], shape.threads[2]);
  if (count == 0 || count > kMaxGroupThreads)
    return Error("a group must have 1 to {} threads, not {}", kMaxGroupThreads, count);
  ASSIGN_OR_RETURN(shape.wave_size, ChooseWaveSize(entry, wave_size));
  shape.has_square_quads =
      target.AtLeast(6, 6) && shape.threads[0] % 2 == 0 && shape.threads[1] % 2 == 0 && UsesQuads(module);
  return shape;
}

bool FlushesDenormals(const ir::Module& module, ir::GlobalId function) {
  const auto mode = module.FindAttribute(module[function].attributes, ir::kFunctionSlot, "fp32-denorm-mode");
  return mode && module.strings[mode->text] == "ftz";
}

}  // namespace

absl::Status Dispatch(const ir::Module& module, const DispatchOptions& options, Buffers& buffers) {
  if (!dxil::HasMetadata(module))
    return Error("the module has no DXIL metadata; the pipeline `lower` makes a shader of clang's output");
  if (*std::max_element(options.groups.begin(), options.groups.end()) > kMaxGroupsPerAxis) {
    return Error("a dispatch has at most {} groups along each axis", kMaxGroupsPerAxis);
  }
  ASSIGN_OR_RETURN(const dxil::Metadata metadata, dxil::ReadMetadata(module));
  ASSIGN_OR_RETURN(const dxil::EntryPoint* entry, FindEntry(module, metadata, options.entry));
  ASSIGN_OR_RETURN(const GroupShape shape, ShapeOf(module, *entry, options.wave_size));

  const Rules rules{.like_gpu = true,
                    .flush_float_denormals = FlushesDenormals(module, shape.entry),
                    .undefined_is_zero = options.undefined_is_zero};
  Program program(module, rules, {options.max_steps, options.max_memory_bytes});
  RETURN_IF_ERROR(program.Load());
  Bindings bindings(program, metadata.resources, buffers);
  GroupRunner runner(program, bindings, shape);
  const uint64_t layer = uint64_t{options.groups[0]} * options.groups[1];
  for (uint64_t group = 0; group < layer * options.groups[2]; ++group) {
    RETURN_IF_ERROR(
        runner.Run({static_cast<uint32_t>(group % options.groups[0]),
                    static_cast<uint32_t>(group % layer / options.groups[0]), static_cast<uint32_t>(group / layer)}));
  }
  return absl::OkStatus();
}

}  // namespace dxilkit::interp
