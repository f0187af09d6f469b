#include "dxilkit/run.h"

#include <algorithm>
#include <bit>

#include "container/format/root_signature/root_signature.h"
#include "dxilkit/compute.h"
#include "ir/analysis/verifier.h"
#include "ir/interp/shader/compare.h"
#include "ir/interp/shader/run.h"
#include "ir/support/status.h"
#include "tools/api/shader_state.h"

namespace dxilkit {
namespace {

absl::Status CheckRunnable(const container::Shader& shader) {
  RETURN_IF_ERROR(shader.ExpectModule());
  return ir::Verify(shader.module());
}

template <typename Map>
absl::Status CheckLetters(const Map& map) {
  for (const auto& [slot, resource] : map) {
    if (std::string_view("tubsh").find(slot.letter) == std::string_view::npos)
      return Error("a buffer slot's letter must be t, u, b or h");
  }
  return absl::OkStatus();
}

absl::Status CheckLetters(const BoundResources& resources) {
  RETURN_IF_ERROR(CheckLetters(resources.buffers));
  RETURN_IF_ERROR(CheckLetters(resources.textures));
  return CheckLetters(resources.samplers);
}

// The bits of a D3D12_FILTER, from the lowest: two each for mip, magnify and minify, anisotropy, and two for the
// reduction.
Sampler SamplerOf(const container::StaticSampler& stated) {
  constexpr uint32_t kCountsTexels = 2;
  const auto filter = [&](int bit) { return static_cast<Sampler::Filter>(stated.filter >> bit & 1); };
  const uint32_t reduction = stated.filter >> 7 & 3;
  // Transparent black, opaque black and white, and the last two again as integers.
  const double grey = stated.border_color != 0 && stated.border_color % 2 == 0 ? 1 : 0;
  return {.minify = filter(4),
          .magnify = filter(2),
          .mip = filter(0),
          .max_anisotropy = (stated.filter >> 6 & 1) != 0 ? stated.max_anisotropy : 1,
          .address = {static_cast<Sampler::Address>(stated.address_u), static_cast<Sampler::Address>(stated.address_v),
                      static_cast<Sampler::Address>(stated.address_w)},
          .border = {grey, grey, grey, stated.border_color != 0 ? 1.0 : 0.0},
          .comparison = static_cast<Sampler::Comparison>(std::clamp(stated.comparison, 1U, 8U)),
          .reduction = reduction == 1 ? Sampler::Reduction::kAverage : static_cast<Sampler::Reduction>(reduction),
          .bias = std::bit_cast<float>(stated.mip_lod_bias),
          .min_lod = std::bit_cast<float>(stated.min_lod),
          .max_lod = std::bit_cast<float>(stated.max_lod),
          .counts_texels = (stated.flags & kCountsTexels) != 0};
}

absl::StatusOr<interp::Runnable> FindRunnable(const container::Shader& shader, std::string_view entry) {
  constexpr uint32_t kSeenByAll = 0, kSeenByVertices = 1, kSeenByPixels = 5;
  interp::Runnable runnable;
  ASSIGN_OR_RETURN(runnable.entry, interp::Entry::Find(shader.module(), entry));
  const std::string& bytes =
      shader.root_signature() != nullptr ? *shader.root_signature() : runnable.entry.root_signature;
  if (bytes.empty() || runnable.entry.resources.Of(dxil::ResourceClass::kSampler).empty()) return runnable;
  const absl::StatusOr<container::RootSignature> signature = container::RootSignature::Parse(bytes);
  RETURN_IF_ERROR(At("the root signature", signature.status()));
  const uint32_t own = runnable.entry.stage == dxil::ShaderKind::kPixel ? kSeenByPixels : kSeenByVertices;
  for (const container::StaticSampler& stated : signature->samplers) {
    if (stated.visibility != kSeenByAll && stated.visibility != own) continue;
    runnable
        .static_samplers[{dxil::RegisterLetter(dxil::ResourceClass::kSampler), stated.first_register, stated.space}] =
        SamplerOf(stated);
  }
  return runnable;
}

absl::Status InFileOf(const Shader& shader, const absl::Status& status) {
  return container::InFile(detail::ShaderState::Of(shader).options().file_name, status);
}

absl::StatusOr<interp::Runnable> RunnableOf(const Shader& shader, std::string_view entry) {
  const container::Shader& inner = detail::ShaderState::Of(shader);
  RETURN_IF_ERROR(InFileOf(shader, CheckRunnable(inner)));
  absl::StatusOr<interp::Runnable> runnable = FindRunnable(inner, entry);
  RETURN_IF_ERROR(InFileOf(shader, runnable.status()));
  return runnable;
}

}  // namespace

absl::StatusOr<BufferSlot> BufferSlot::Parse(std::string_view text) {
  const std::optional<BufferSlot> slot = ShaderNames::ParseRegister(text);
  if (slot && slot->letter != dxil::RegisterLetter(dxil::ResourceClass::kSampler)) return *slot;
  return Error("'{}' is not a buffer's register such as t0, u1,space2, b0 or heap7", text);
}

absl::Status Dispatch(const Shader& shader, const DispatchOptions& options, Buffers& buffers) {
  const container::Shader& inner = detail::ShaderState::Of(shader);
  RETURN_IF_ERROR(CheckRunnable(inner));
  RETURN_IF_ERROR(CheckLetters(buffers));
  return InFileOf(shader, interp::Dispatch(inner.module(), options, buffers));
}

absl::StatusOr<StageOutputs> RunShader(const Shader& shader, const RunOptions& options, BoundResources& resources) {
  RETURN_IF_ERROR(CheckLetters(resources));
  ASSIGN_OR_RETURN(const interp::Runnable runnable, RunnableOf(shader, options.entry));
  absl::StatusOr<StageOutputs> outputs = interp::Run(runnable, options, resources);
  RETURN_IF_ERROR(InFileOf(shader, outputs.status()));
  return outputs;
}

absl::StatusOr<Comparison> CompareShaders(const Shader& first, const Shader& second, const RunOptions& options,
                                          const BoundResources& resources, const CompareOptions& compare) {
  RETURN_IF_ERROR(CheckLetters(resources));
  ASSIGN_OR_RETURN(const interp::Runnable one, RunnableOf(first, options.entry));
  ASSIGN_OR_RETURN(const interp::Runnable other, RunnableOf(second, options.entry));
  return interp::Compare({&one, &other}, options, resources, compare, [&](size_t which, const absl::Status& status) {
    return InFileOf(which == 0 ? first : second, status);
  });
}

}  // namespace dxilkit
