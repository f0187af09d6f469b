#include "dxilkit/shader.h"

#include "container/format/input/utf16.h"
#include "container/reflect/reflection.h"
#include "ir/support/status.h"
#include "ir/text/color.h"
#include "ir/text/graph.h"
#include "tools/api/code_state.h"
#include "tools/api/run_passes.h"
#include "tools/api/shader_state.h"

namespace dxilkit {

std::string_view LibraryVersion() { return DXILKIT_VERSION; }

absl::StatusOr<Shader> Shader::Load(std::string_view bytes, const LoadOptions& options) {
  ASSIGN_OR_RETURN(container::Shader shader, container::Shader::Load(bytes, options));
  return detail::ShaderState::Wrap(std::move(shader));
}

absl::StatusOr<Shader> Shader::LoadWithPartsFrom(std::string_view text, std::string_view original,
                                                 const LoadOptions& options) {
  ASSIGN_OR_RETURN(auto shader, container::Shader::LoadWithPartsFrom(text, original, options));
  return detail::ShaderState::Wrap(std::move(shader));
}

Shader::Shader(std::unique_ptr<detail::ShaderState> state) : state_(std::move(state)) {}
Shader::Shader(const Shader& other) : state_(std::make_unique<detail::ShaderState>(*other.state_)) {
  state_->index = std::make_shared<detail::CodeIndex>(*other.state_->index);
}
Shader::Shader(Shader&& other) noexcept = default;
Shader::~Shader() = default;

Shader& Shader::operator=(Shader other) noexcept {
  state_.swap(other.state_);
  return *this;
}

InputKind Shader::input_kind() const { return state_->shader.input_kind(); }
bool Shader::has_module() const { return state_->shader.has_module(); }
bool Shader::has_parts() const { return state_->shader.has_parts(); }

absl::StatusOr<Reflection> Shader::Reflect() const { return container::ReflectSaved(state_->shader); }

Code Shader::code() const { return detail::CodeState::Read(state_->shader, state_->lineage, state_->index); }

absl::StatusOr<Validation> Shader::Validate(const ValidateOptions& options) const {
  return state_->shader.Validate(options);
}

absl::Status Shader::Edit(const std::function<absl::Status(Editor&)>& edit) {
  return RunPasses("edit", {.custom_passes = {{"edit", edit}}});
}

absl::Status Shader::RunPasses(std::string_view passes, const PassOptions& options) {
  const bool was_verified = state_->is_verified;
  absl::Status status = detail::ShaderState::Change(*this, [&](container::Shader& shader) {
    return detail::RunPasses(shader, state_->lineage, passes, options, was_verified);
  });
  state_->is_verified = was_verified || status.ok();
  if (!status.ok()) state_->lineage.Renew();
  return status;
}

absl::Status Shader::MoveResource(std::string_view resource, std::string_view binding) {
  return detail::ShaderState::Change(*this,
                                     [&](container::Shader& shader) { return shader.MoveResource(resource, binding); });
}

absl::StatusOr<std::vector<std::string>> Shader::RemoveUnusedResources() {
  return detail::ShaderState::Change(*this, [](container::Shader& shader) { return shader.RemoveUnusedResources(); });
}

absl::StatusOr<Saved> Shader::Save(const SaveOptions& options) const& { return state_->shader.Save(options); }
absl::StatusOr<Saved> Shader::Save(const SaveOptions& options) && {
  state_->index->Forget();
  return std::move(state_->shader).Save(options);
}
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

absl::Status DisassembleTo(const std::function<void(std::string_view)>& write, std::string_view bytes, TextForm form,
                           const LoadOptions& options) {
  ASSIGN_OR_RETURN(const std::string rest, container::Disassemble(bytes, form, options, write));
  write(rest);
  return absl::OkStatus();
}

absl::StatusOr<Saved> Assemble(std::string_view text, const SaveOptions& save, const LoadOptions& options) {
  return container::Assemble(text, save, options);
}

absl::Status DumpRecords(std::string_view bytes, const LoadOptions& options, std::string& out) {
  return container::DumpRecords(bytes, options, out);
}

absl::StatusOr<std::string> DecodeText(std::string_view bytes) {
  if (container::HasUtf16Mark(bytes)) return container::Utf16ToUtf8(bytes);
  return std::string(container::WithoutUtf8Mark(bytes));
}

std::string Colorize(std::string_view listing) { return text::Colorize(Printable(listing, "\r\n\t")); }

std::string EscapeControls(std::string_view text, std::string_view kept) { return Printable(text, kept); }

}  // namespace dxilkit
