#include "ir/interp/shader/run.h"

#include <algorithm>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/interp/shader/group.h"
#include "ir/interp/shader/pixels.h"
#include "ir/interp/shader/schedule.h"
#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

constexpr uint32_t kMaxGroupThreads = 1024;
constexpr uint32_t kMaxGroupsPerAxis = 65535;
constexpr uint64_t kMaxConstantBytes = uint64_t{4096} * dxil::kCBufferRowBytes;

absl::Status SetConstant(const Entry& entry, const ConstantSetting& setting, Inventor* inventor,
                         BoundResources& resources) {
  const uint64_t end = uint64_t{setting.offset} + setting.bytes.size();
  if (end > kMaxConstantBytes)
    return Error("a constant buffer has at most {} bytes, and a setting ends at {}", kMaxConstantBytes, end);
  if (inventor != nullptr) {
    Handle handle{.place = setting.slot, .properties = {.kind = dxil::ResourceKind::kCBuffer}};
    if (setting.slot.letter == dxil::RegisterLetter(dxil::ResourceClass::kCBuffer)) {
      handle.resource = dxil::ResourceIndex(*entry.module, entry.resources)
                            .AtRegister(dxil::ResourceClass::kCBuffer, setting.slot.space, setting.slot.number);
    }
    RETURN_IF_ERROR(inventor->Provide(handle, entry, resources));
  }
  std::string& bytes = resources.buffers[setting.slot].bytes;
  bytes.resize(std::max<uint64_t>(bytes.size(), RoundUp(end, dxil::kCBufferRowBytes)));
  bytes.replace(setting.offset, setting.bytes.size(), setting.bytes);
  return absl::OkStatus();
}

absl::Status RunGroups(Work& work, const RunOptions& options) {
  const dxil::Extent groups = options.groups.value_or(dxil::Extent{1, 1, 1});
  if (std::ranges::max(groups) > kMaxGroupsPerAxis)
    return Error("a dispatch has at most {} groups along each axis", kMaxGroupsPerAxis);
  const dxil::Extent threads = work.entry->point.ThreadCounts().value_or(dxil::Extent{});
  const uint64_t count = SaturatingMultiply(uint64_t{threads[0]} * threads[1], threads[2]);
  if (count == 0 || count > kMaxGroupThreads)
    return Error("a group must have 1 to {} threads, not {}", kMaxGroupThreads, count);
  work.units = uint64_t{groups[0]} * groups[1] * groups[2];
  work.threads_per_unit = static_cast<uint32_t>(count);
  work.make_stage = [&](OpRunner& ops) { return std::make_unique<GroupRunner>(ops, groups); };
  return RunUnits(work, options);
}

absl::StatusOr<StageOutputs> RunPixels(Work& work, const RunOptions& options) {
  const TargetSize size = options.size.value_or(TargetSize{1, 1});
  ASSIGN_OR_RETURN(StageOutputs outputs, MakeOutputs(*work.entry, size));
  ASSIGN_OR_RETURN(const StageInputs inputs, StageInputs::Of(*work.entry, options, size, work.supply.inventor));
  work.units = CountPixelWaves(size, work.wave_size);
  work.threads_per_unit = size == TargetSize{1, 1} ? kQuadSize : work.wave_size;
  work.make_stage = [&](OpRunner& ops) { return std::make_unique<PixelRunner>(ops, inputs, size, outputs); };
  RETURN_IF_ERROR(RunUnits(work, options));
  return outputs;
}

}  // namespace

absl::StatusOr<StageOutputs> RunWith(const Runnable& shader, const RunOptions& options, BoundResources& resources,
                                     Inventor* inventor) {
  const Entry& entry = shader.entry;
  const bool is_compute = entry.stage == dxil::ShaderKind::kCompute;
  if (options.groups && !is_compute) return Error("a {} shader has no thread groups", dxil::StageName(entry.stage));
  if (options.size && entry.stage != dxil::ShaderKind::kPixel)
    return Error("a {} shader has no target with a size", dxil::StageName(entry.stage));
  for (const ConstantSetting& setting : options.constants)
    RETURN_IF_ERROR(SetConstant(entry, setting, inventor, resources));
  Work work{
      .entry = &entry,
      .rules = {.like_gpu = true,
                .flush_float_denormals = options.keep_denormals ? entry.flushes_denormals : !entry.preserves_denormals,
                .undefined_is_zero = options.undefined_is_zero,
                .has_kernels = shader.has_kernels},
      .supply = {&resources, &shader.static_samplers, inventor}};
  ASSIGN_OR_RETURN(work.wave_size, ChooseWaveSize(entry.point, options.wave_size));
  if (!is_compute) return RunPixels(work, options);
  RETURN_IF_ERROR(RunGroups(work, options));
  return StageOutputs();
}

absl::StatusOr<StageOutputs> Run(const Runnable& shader, const RunOptions& options, BoundResources& resources) {
  RETURN_IF_ERROR(CheckInputNames(options, {&shader.entry}));
  if (!options.seed) return RunWith(shader, options, resources, nullptr);
  WordKinds kinds;
  kinds.Learn(*shader.entry.module, shader.entry.resources);
  Inventor inventor(*options.seed, kinds, options.max_memory_bytes);
  return RunWith(shader, options, resources, &inventor);
}

absl::Status Dispatch(const ir::Module& module, const DispatchOptions& options, Buffers& buffers) {
  Runnable shader;
  ASSIGN_OR_RETURN(shader.entry, Entry::Find(module, options.entry, /*must_be_compute=*/true));
  BoundResources resources;
  // Also when memory runs out, the caller gets the buffers back.
  const absl::Cleanup give_back = [&] { buffers.swap(resources.buffers); };
  buffers.swap(resources.buffers);
  const RunOptions general{.groups = options.groups,
                           .wave_size = options.wave_size,
                           .max_steps = options.max_steps,
                           .max_memory_bytes = options.max_memory_bytes,
                           .undefined_is_zero = options.undefined_is_zero};
  return Run(shader, general, resources).status();
}

}  // namespace dxilkit::interp
