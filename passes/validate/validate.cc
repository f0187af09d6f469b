#include "passes/validate/checks.h"

namespace dxilkit::passes {

void CheckLegalCode(const ir::Module& module, const dxil::Target& target, Origin origin, Report& report) {
  const Subject subject{module, target, origin, report};
  TypeRules types(subject);
  const std::vector<GlobalUse> uses = CheckInstructions(subject, types);
  if (report.is_full()) return;
  CheckGlobals(subject, types, uses);
  CheckControlFlow(subject, uses);
}

absl::Status CheckLegality(ir::Module& module, PassContext& context) {
  Report report;
  CheckLegalCode(module, context.target(), context.origin(), report);
  return ir::ToStatus(module, report.faults());
}

void Validate(const ir::Module& module, const dxil::Metadata* metadata, Report& report) {
  CheckOperations(module, metadata, report);
  // A lib_6_x library is only input for the linker, which legalizes it.
  if (metadata == nullptr || metadata->shader_model.minor == dxil::kOfflineLibraryMinor) return;
  CheckLegalCode(module, dxil::TargetOf(module), Origin(module), report);
}

}  // namespace dxilkit::passes
