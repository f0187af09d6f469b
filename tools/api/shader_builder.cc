#include "dxilkit/shader_builder.h"

#include "container/format/root_signature/text.h"
#include "ir/dxil/edit/shader_builder.h"
#include "ir/support/limits.h"
#include "tools/api/code_state.h"
#include "tools/api/entry_points.h"
#include "tools/api/run_passes.h"
#include "tools/api/shader_state.h"

namespace dxilkit {
namespace {

using detail::CodeState;

absl::Status Begin(CodeState& state, const StageDescription& stage) {
  const std::optional<dxil::ShaderModel> model = dxil::ParseProfile(stage.profile);
  if (!model) return Error("'{}' is not a profile such as ps_6_0 or lib_6_6", stage.profile);
  ir::Module& module = state.mutable_module();
  dxil::StageSetup setup{.model = *model, .native_16bit = stage.native_16bit};
  ASSIGN_OR_RETURN(setup.validator_version, detail::ParseValidatorVersion(stage.validator_version));
  if (!model->is_library()) {
    ASSIGN_OR_RETURN(setup.entry, detail::MakeEntryPoint(module, *model, model->kind,
                                                         {stage.entry, "", stage.thread_counts, stage.properties}));
  } else if (!model->AtLeast(6, 3)) {
    return Error("a library needs shader model 6.3");
  } else if (!stage.root_signature.empty() || stage.properties != StageProperties()) {
    return Error("a library has no root signature or properties of its own");
  }
  ASSIGN_OR_RETURN(dxil::Metadata metadata, dxil::BeginShader(setup));
  if (!stage.root_signature.empty()) {
    ASSIGN_OR_RETURN(const container::RootSignature root,
                     container::ParseRootSignatureText(stage.root_signature, std::nullopt));
    metadata.root_signature = root.Serialize();
  }
  // Written now as well, so that the module states its target and entry point while it is being built.
  dxil::SetTarget(module, metadata);
  dxil::WriteMetadata(module, metadata);
  state.SetMetadata(std::move(metadata));
  state.limits = Bounded(stage.limits);
  if (const ir::GlobalId function = setup.entry.function) {
    state.current = &state.RewriterOf(function);
    state.current->InsertAtEnd(module[function].body.entry());
  }
  state.StartIndexing();
  return absl::OkStatus();
}

}  // namespace

ShaderBuilder::ShaderBuilder(const StageDescription& stage) : Editor(std::make_shared<CodeState>()) {
  state().Fail("ShaderBuilder", Begin(state(), stage));
}

absl::StatusOr<Shader> ShaderBuilder::Finish() && { return std::move(*this).Finish({}); }

absl::StatusOr<Shader> ShaderBuilder::Finish(const LoadOptions& options) && {
  CodeState& spent = state();
  absl::Status status = spent.Finish();
  if (status.ok()) status = dxil::FinishShader(spent.mutable_module(), spent.DeclarationsFor("Finish")->metadata());
  spent.Close();
  RETURN_IF_ERROR(status);
  LoadOptions kept = options;
  kept.limits = spent.limits;
  return detail::ShaderState::Wrap(container::Shader::FromModule(std::exchange(spent.mutable_module(), {}), kept),
                                   spent.lineage(), /*is_verified=*/true);
}

}  // namespace dxilkit
