#include "dxilkit/compute.h"

#include "ir/analysis/verifier.h"
#include "ir/dxil/edit/resource_edits.h"
#include "ir/interp/shader/compute.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"
#include "tools/api/shader_state.h"

namespace dxilkit {
namespace {

constexpr char kHeapLetter = 'h';

absl::StatusOr<interp::Register> RegisterOf(const BufferSlot& slot) {
  if (slot.letter == kHeapLetter) return interp::Register{.number = slot.number, .is_heap = true};
  for (const dxil::ResourceClass resource_class : dxil::kResourceClasses) {
    if (dxil::RegisterLetter(resource_class) == slot.letter)
      return interp::Register{resource_class, slot.number, slot.space};
  }
  return Error("a buffer slot's letter must be t, u, b or h");
}

}  // namespace

absl::StatusOr<BufferSlot> BufferSlot::Parse(std::string_view text) {
  if (std::string_view digits = text; ConsumePrefix(digits, "heap")) {
    if (const auto number = ParseWhole<uint32_t>(digits)) return BufferSlot{.letter = kHeapLetter, .number = *number};
  }
  const std::optional<dxil::Register> parsed = dxil::ParseRegister(text);
  if (!parsed || parsed->resource_class == dxil::ResourceClass::kSampler) {
    return Error("'{}' is not a buffer's register such as t0, u1,space2, b0 or heap7", text);
  }
  return BufferSlot{dxil::RegisterLetter(parsed->resource_class), parsed->slot, parsed->space};
}

absl::Status Dispatch(const Shader& shader, const DispatchOptions& options, Buffers& buffers) {
  const container::Shader& inner = detail::ShaderState::Of(shader);
  RETURN_IF_ERROR(inner.ExpectModule());
  RETURN_IF_ERROR(ir::Verify(inner.module()));

  interp::Buffers lent;
  std::vector<std::pair<Buffer*, interp::Buffer*>> pairs;
  for (auto& [slot, buffer] : buffers) {
    ASSIGN_OR_RETURN(const interp::Register place, RegisterOf(slot));
    pairs.emplace_back(&buffer, &lent[place]);
  }
  const auto exchange = [&] {
    for (const auto& [ours, theirs] : pairs) {
      std::swap(ours->bytes, theirs->bytes);
      std::swap(ours->counter, theirs->counter);
    }
  };
  exchange();
  const absl::Status status = interp::Dispatch(inner.module(),
                                               {.groups = options.groups,
                                                .wave_size = options.wave_size,
                                                .max_steps = options.max_steps,
                                                .max_memory_bytes = options.max_memory_bytes,
                                                .undefined_is_zero = options.undefined_is_zero,
                                                .entry = options.entry},
                                               lent);
  exchange();
  return container::InFile(inner.options().file_name, status);
}

}  // namespace dxilkit
