#include "container/build/reflection_module.h"

#include "container/build/annotation_import.h"
#include "container/build/used_variables.h"
#include "container/format/input/input.h"
#include "ir/dxil/analysis/dependence/tables.h"
#include "ir/dxil/analysis/signature_access.h"
#include "ir/dxil/edit/strip.h"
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

}  // namespace

absl::StatusOr<ir::Module> BuildReflectionModule(const ir::Module& program, const ir::Module* before,
                                                 const std::vector<ResourceName>& names,
                                                 std::vector<std::string>& notes) {
  ASSIGN_OR_RETURN(ir::Module reflection, dxil::MakeReflectionModule(program));
  ASSIGN_OR_RETURN(const dxil::Metadata as_read, dxil::ReadMetadata(reflection));
  dxil::Metadata metadata = as_read;
  const dxil::ShaderKind stage = metadata.shader_model.kind;
  const bool is_shader = !metadata.shader_model.is_library();
  // Programs for validators before 1.5 do not state their usage masks; reflection always does.
  if (is_shader && !StatesUsage(metadata.primary().signatures)) {
    dxil::DeriveSignatureMasks(program, stage, metadata.primary());
  }
  ApplyNames(names, metadata.resources);
  if (before != nullptr) {
    const absl::StatusOr<dxil::Metadata> old_metadata = dxil::ReadMetadata(*before);
    RETURN_IF_ERROR(InPart(PartCode::kReflection, old_metadata.status()));
    ImportAnnotations(*before, old_metadata->annotations, reflection, metadata.annotations, notes);
    MarkUsedVariables(program, reflection, metadata);
    // The same holds for the dependency tables and validator 1.0.
    if (is_shader && metadata.view_id_state.empty() && !old_metadata->view_id_state.empty()) {
      metadata.view_id_state = dxil::EncodeViewIdState(dxil::DeriveViewIdState(program, stage, metadata.primary()),
                                                       stage, metadata.HasFlag(dxil::ShaderFlag::kViewID));
    }
  }
  dxil::WriteMetadata(reflection, metadata, as_read);
  return reflection;
}

}  // namespace dxilkit::container
