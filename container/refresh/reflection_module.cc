#include "container/refresh/reflection_module.h"

#include "container/input/input.h"
#include "container/refresh/annotation_import.h"
#include "container/refresh/used_variables.h"
#include "ir/dxil/metadata.h"
#include "ir/dxil/strip.h"
#include "ir/support/status.h"

namespace dxilkit::container {

absl::StatusOr<ir::Module> BuildReflectionModule(const ir::Module& program, const ir::Module* before,
                                                 const std::vector<ResourceName>& names,
                                                 std::vector<std::string>& notes) {
  ASSIGN_OR_RETURN(ir::Module reflection, dxil::MakeReflectionModule(program));
  if (before == nullptr && names.empty()) return reflection;

  ASSIGN_OR_RETURN(const dxil::Metadata as_read, dxil::ReadMetadata(reflection));
  dxil::Metadata metadata = as_read;
  ApplyNames(names, metadata.resources);
  if (before != nullptr) {
    const absl::StatusOr<dxil::Metadata> old_metadata = dxil::ReadMetadata(*before);
    RETURN_IF_ERROR(InPart(PartCode::kReflection, old_metadata.status()));
    ImportAnnotations(*before, old_metadata->annotations, reflection, metadata.annotations, notes);
    MarkUsedVariables(program, reflection, metadata);
  }
  dxil::WriteMetadata(reflection, metadata, as_read);
  return reflection;
}

}  // namespace dxilkit::container
