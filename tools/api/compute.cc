#include "dxilkit/compute.h"

#include "ir/analysis/verifier.h"
#include "ir/dxil/edit/resource_edits.h"
#include "ir/interp/shader/compute.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"
#include "tools/api/shader_state.h"

namespace dxilkit {

absl::StatusOr<BufferSlot> BufferSlot::Parse(std::string_view text) {
  if (std::string_view digits = text; ConsumePrefix(digits, "heap")) {
    if (const auto number = ParseWhole<uint32_t>(digits)) return BufferSlot{interp::kHeapLetter, *number};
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
  for (const auto& [slot, buffer] : buffers) {
    if (std::string_view("tubsh").find(slot.letter) == std::string_view::npos)
      return Error("a buffer slot's letter must be t, u, b or h");
  }
  return container::InFile(inner.options().file_name, interp::Dispatch(inner.module(), options, buffers));
}

}  // namespace dxilkit
