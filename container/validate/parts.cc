#include "container/validate/parts.h"

#include <algorithm>

#include "container/build/rebuild.h"
#include "container/format/input/input.h"
#include "container/validate/root_signature.h"
#include "ir/analysis/verifier.h"
#include "ir/dxil/edit/repair.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/support/status.h"
#include "passes/validate/legality.h"
#include "passes/validate/operations.h"

namespace dxilkit::container {
namespace {

ir::Diagnostics AsDiagnostics(const absl::Status& status) {
  if (status.ok()) return {};
  return {{.message = std::string(MessageOf(status))}};
}

void Append(const ir::Diagnostics& more, ir::Diagnostics& faults) {
  faults.insert(faults.end(), more.begin(), more.end());
}

}  // namespace

ir::Diagnostics CheckRootSignaturePart(const Container& container, const ir::Module* module,
                                       const std::vector<ResourceName>& names) {
  absl::StatusOr<dxil::Metadata> metadata;
  if (module != nullptr) metadata = dxil::ReadMetadata(*module);
  const bool is_in_module = metadata.ok() && !metadata->root_signature.empty();
  const std::string* data = is_in_module ? &metadata->root_signature : container.Find(PartCode::kRootSignature);
  if (data == nullptr) return {};
  const absl::StatusOr<RootSignature> signature = RootSignature::Parse(*data);
  if (!signature.ok()) return AsDiagnostics(InPart(PartCode::kRootSignature, signature.status()));
  if (!metadata.ok()) return AsDiagnostics(CheckRootSignature(*signature));
  if (metadata->shader_model.is_library()) {
    return AsDiagnostics(Error("a library cannot have a root signature of its own; make it a subobject"));
  }
  ApplyNames(names, metadata->resources);
  return CheckBindings(*signature, metadata->shader_model.kind, metadata->resources);
}

absl::StatusOr<std::vector<std::string>> RepairAndCheck(ir::Module& module, Retained& retained, const Limits& limits) {
  RETURN_IF_ERROR(ir::Verify(module));
  ASSIGN_OR_RETURN(std::vector<std::string> notes, dxil::RepairModule(module));
  if (!notes.empty()) TrackNames(module, ResourceChange::kIdsOnly, limits, retained);

  ir::Diagnostics faults = passes::ValidateShader(module);
  // A lib_6_x library is only input for the linker, which legalizes it.
  if (dxil::HasMetadata(module) && dxil::TargetOf(module).shader_model.minor != dxil::kOfflineLibraryMinor) {
    Append(passes::FindIllegalCode(module), faults);
  }
  const Container no_parts;
  Append(CheckRootSignaturePart(retained.container ? *retained.container : no_parts, &module,
                                retained.names.value_or(std::vector<ResourceName>())),
         faults);
  std::stable_sort(faults.begin(), faults.end(), [&](const ir::Diagnostic& left, const ir::Diagnostic& right) {
    return ir::PositionOf(module, left) < ir::PositionOf(module, right);
  });
  RETURN_IF_ERROR(ir::ToStatus(module, faults));
  return notes;
}

}  // namespace dxilkit::container
