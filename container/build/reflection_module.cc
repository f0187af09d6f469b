#include "container/build/reflection_module.h"

#include "container/build/annotation_import.h"
#include "container/build/used_variables.h"
#include "ir/dxil/analysis/counters.h"
#include "ir/dxil/analysis/dependence/tables.h"
#include "ir/dxil/analysis/signature_access.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

bool StatesUsage(const dxil::Signatures& signatures) {
  for (const dxil::SignatureKind kind : dxil::kSignatureKinds) {
    for (const dxil::SignatureElement& element : signatures.Of(kind)) {
      if (element.usage_mask != 0) return true;
    }
  }
  return false;
}

absl::Status CarryOver(const dxil::ShaderModule& program, const Retained& retained, ir::Module& reflection,
                       dxil::Metadata& metadata, Notes& notes) {
  const dxil::ShaderKind stage = metadata.shader_model.kind;
  const bool is_shader = !metadata.shader_model.is_library();
  // Programs for validators before 1.5 do not state their usage masks; reflection always does.
  if (is_shader && !StatesUsage(metadata.primary().signatures)) {
    dxil::DeriveSignatureMasks(program.module(), stage, metadata.primary());
  }
  metadata.resources = WithNames(*retained.names, std::move(metadata.resources));
  ASSIGN_OR_RETURN(const ReflectionModule before, *retained.reflection);
  if (before == nullptr) return absl::OkStatus();
  RETURN_IF_ERROR(InPart(PartCode::kReflection, before->metadata_status()));

  ImportAnnotations(before->module(), before->metadata()->annotations, reflection, metadata.annotations, notes);
  MarkUsedVariables(program, reflection, metadata);
  // As with the masks, for the dependency tables and validator 1.0.
  if (is_shader && metadata.view_id_state.empty() && !before->metadata()->view_id_state.empty()) {
    const auto state = dxil::DeriveViewIdState(program.module(), stage, metadata.primary());
    metadata.view_id_state = dxil::EncodeViewIdState(state, stage, metadata.HasFlag(dxil::ShaderFlag::kViewID));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<ir::Module> BuildReflectionModule(const dxil::ShaderModule& program, const Retained* retained,
                                                 Notes* notes) {
  ir::Module reflection = program.module().WithoutBodies();
  for (const ir::GlobalId function : program.module().Definitions()) {
    reflection[function].attachments.clear();
    reflection[function].linkage = ir::Linkage::kExternal;
  }
  dxil::Metadata metadata = *program.metadata();
  metadata.validator_version = dxil::Version{0, 0};
  metadata.counters = dxil::CountInstructions(program.module());
  if (retained != nullptr) RETURN_IF_ERROR(CarryOver(program, *retained, reflection, metadata, *notes));
  dxil::WriteMetadata(reflection, metadata, program.metadata());
  dxil::MoveMetadataLast(reflection);
  return reflection;
}

}  // namespace dxilkit::container
