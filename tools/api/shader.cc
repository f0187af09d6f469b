#include "dxilkit/shader.h"

#include "container/reflection/reflection.h"
#include "ir/support/status.h"
#include "ir/text/color.h"
#include "ir/text/graph.h"
#include "tools/api/code_state.h"
#include "tools/api/run_passes.h"
#include "tools/api/shader_state.h"

namespace dxilkit {
namespace {

// Works on a copy, so that a failure leaves nothing half done.
absl::Status Change(container::Shader& shader, absl::FunctionRef<absl::Status(container::Shader&)> change) {
  RETURN_IF_ERROR(shader.ExpectModule());
  container::Shader changed = shader;
  RETURN_IF_ERROR(container::InFile(shader.options().file_name, change(changed)));
  shader = std::move(changed);
  return absl::OkStatus();
}

}  // namespace

std::string_view LibraryVersion() { return DXILKIT_VERSION; }

bool SetLimitByName(Limits& limits, std::string_view name, uint64_t value) {
  // Beyond these, the stack or the IR's 28-bit ids could overflow.
  constexpr uint64_t kGreatestNesting = 1024;
  constexpr uint64_t kGreatestCount = uint64_t{1} << 27;
  constexpr uint64_t kGreatestInput = uint64_t{1} << 30;
  const auto set = [&]<typename Field>(std::string_view field_name, Field& field, uint64_t greatest) {
    if (name != field_name || value > greatest) return false;
    field = static_cast<Field>(value);
    return true;
  };
  return set("max_input_bytes", limits.max_input_bytes, kGreatestInput) ||
         set("max_nesting", limits.max_nesting, kGreatestNesting) ||
         set("max_decoded_operands", limits.max_decoded_operands, kGreatestCount) ||
         set("max_printed_bytes", limits.max_printed_bytes, UINT64_MAX) ||
         set("max_pass_growth", limits.max_pass_growth, kGreatestCount);
}

absl::StatusOr<Shader> Shader::Load(std::string_view bytes, const LoadOptions& options) {
  ASSIGN_OR_RETURN(container::Shader shader, container::Shader::Load(bytes, options));
  return detail::ShaderState::Wrap(std::move(shader));
}

Shader::Shader(std::unique_ptr<detail::ShaderState> state) : state_(std::move(state)) {}
Shader::Shader(const Shader& other) : state_(std::make_unique<detail::ShaderState>(*other.state_)) {}
Shader::Shader(Shader&& other) noexcept = default;
Shader::~Shader() = default;

Shader& Shader::operator=(Shader other) noexcept {
  state_.swap(other.state_);
  return *this;
}

InputKind Shader::input_kind() const { return state_->shader.input_kind(); }
bool Shader::has_module() const { return state_->shader.has_module(); }
bool Shader::has_parts() const { return state_->shader.has_parts(); }

absl::StatusOr<Reflection> Shader::Reflect() const { return container::Reflect(state_->shader); }

Code Shader::code() const { return detail::CodeState::Read(has_module() ? &state_->shader.module() : nullptr); }

absl::Status Shader::Edit(const std::function<absl::Status(Editor&)>& edit) {
  return RunPasses("edit", {.custom_passes = {{"edit", edit}}});
}

absl::Status Shader::RunPasses(std::string_view passes, const PassOptions& options) {
  return Change(state_->shader, [&](container::Shader& shader) { return detail::RunPasses(shader, passes, options); });
}

absl::Status Shader::MoveResource(std::string_view resource, std::string_view binding) {
  return Change(state_->shader, [&](container::Shader& shader) { return shader.MoveResource(resource, binding); });
}

absl::StatusOr<std::vector<std::string>> Shader::RemoveUnusedResources() {
  absl::StatusOr<std::vector<std::string>> removed;
  RETURN_IF_ERROR(Change(state_->shader, [&](container::Shader& shader) {
    removed = shader.RemoveUnusedResources();
    return removed.status();
  }));
  return removed;
}

absl::StatusOr<Saved> Shader::Save(const SaveOptions& options) const& { return state_->shader.Save(options); }
absl::StatusOr<Saved> Shader::Save(const SaveOptions& options) && { return std::move(state_->shader).Save(options); }
absl::StatusOr<std::string> Shader::Print(TextForm form, bool verbatim) const {
  return state_->shader.Print(form, verbatim);
}

absl::StatusOr<std::string> Shader::PrintGraph() const {
  const container::Shader& shader = state_->shader;
  RETURN_IF_ERROR(shader.ExpectModule());
  std::string graph;
  RETURN_IF_ERROR(container::InFile(shader.options().file_name,
                                    text::PrintGraph(shader.module(), {.limits = shader.options().limits}, graph)));
  return graph;
}

absl::StatusOr<std::string> Disassemble(std::string_view bytes, TextForm form, const LoadOptions& options) {
  return container::Disassemble(bytes, form, options);
}

absl::StatusOr<Saved> Assemble(std::string_view text, const SaveOptions& save, const LoadOptions& options) {
  return container::Assemble(text, save, options);
}

absl::Status DumpRecords(std::string_view bytes, const LoadOptions& options, std::string& out) {
  return container::DumpRecords(bytes, options, out);
}

std::string Colorize(std::string_view listing) { return text::Colorize(listing); }

}  // namespace dxilkit
