// The order of the checks.
#include "passes/validate/validate.h"

#include <optional>

#include "ir/analysis/verifier.h"
#include "ir/dxil/edit/repair.h"
#include "ir/dxil/edit/strip.h"
#include "ir/transform/remap.h"
#include "passes/validate/checks.h"
#include "passes/validate/dxc_view.h"

namespace dxilkit::passes {
namespace {

void CheckCode(const Subject& subject) {
  TypeRules types(subject);
  std::vector<GlobalUse> uses = CheckInstructions(subject, types);
  if (subject.report.is_full()) return;
  CheckVariables(subject, types, uses);
  CheckGroupShared(subject);
  CheckFunctions(subject, uses);
  CheckNamedMetadata(subject);
  CheckControlFlow(subject, uses);
}

void CheckTablesAndOperations(const Subject& subject) {
  if (subject.metadata != nullptr) {
    for (const dxil::EntryPoint* entry : subject.entries()) CheckStageState(subject, *entry);
    CheckResourceTable(subject);
    CheckCBuffers(subject);
  }
  CheckOperationCalls(subject);
}

void ReportUnreadableMetadata(const ir::Module& module, Report& report) {
  ir::Diagnostic fault;
  dxil::ReadMetadata(module, &fault).IgnoreError();
  const Rule rule = fault.node ? Rule::kMetaWellFormed : Rule::kMetaRequired;
  report.Add(rule, std::move(fault));
}

}  // namespace

void ValidateProgram(const ir::Module& module, const dxil::Metadata* metadata, Report& report,
                     const dxil::Requirements* known) {
  const std::optional<dxil::Metadata> corrected = metadata ? AsDxcLoadsIt(module, *metadata, report) : std::nullopt;
  const Subject subject(module, corrected ? &*corrected : metadata, Origin(module), report);
  CheckLlvmLayout(subject);
  CheckLlvmGlobals(subject);
  CheckWaveSizeTags(subject);
  if (metadata == nullptr) return ReportUnreadableMetadata(module, report);
  CheckMetadata(subject);
  CheckCode(subject);
  CheckTablesAndOperations(subject);
  CheckNeeds(subject, known != nullptr && !corrected ? *known : dxil::AnalyzeRequirements(module, *subject.metadata));
}

bool IsOnlyForTheLinker(const dxil::ShaderModel& model) {
  return model.is_library() && (model.minor == dxil::kOfflineLibraryMinor || model.minor == 1 || model.minor == 2);
}

void CheckDebugVersion(const ir::Module& module, Report& report) {
  constexpr uint64_t kVersion = 3;
  // LLVM 3.7 passes over a flag whose behaviour it does not know.
  const auto states_version = [&](ir::MdId flag) {
    const auto number = [&](size_t index) { return module.AsUnsigned(module.metadata.OperandOrNull(flag, index)); };
    return number(0) >= 1 && number(0) <= dxil::kLastFlagBehaviour && number(2) == kVersion &&
           module.AsString(module.metadata.OperandOrNull(flag, 1)) == "Debug Info Version";
  };
  if (!dxil::HasDebugInfo(module) || std::ranges::any_of(module.Named("llvm.module.flags"), states_version)) return;
  report.Add(Rule::kBitcodeValid, {}, "debug info needs the module flag !{{i32 2, !\"Debug Info Version\", i32 {}}}",
             kVersion);
}

bool CheckSoundness(const ir::Module& module, Report& report) {
  const ir::Diagnostics faults = ir::FindFaults(module);
  for (const ir::Diagnostic& fault : faults) report.Add(Rule::kBitcodeValid, fault);
  return faults.empty();
}

void ValidateModule(const ir::Module& module, const dxil::Metadata* metadata, Report& report,
                    const dxil::Requirements* known) {
  const bool has_debug_info = dxil::HasDebugInfo(module);
  const bool has_settings = module.HasNamed(dxil::kRootSignatureName) || module.HasNamed(dxil::kSubobjectsName);
  if (metadata == nullptr || !(has_debug_info || has_settings)) return ValidateProgram(module, metadata, report, known);
  CheckDebugVersion(module, report);
  // Ids stay, so the faults of the copy are those of the module.
  ir::Module program = module;
  program.RemoveNamed(dxil::kRootSignatureName);
  program.RemoveNamed(dxil::kSubobjectsName);
  if (has_debug_info) {
    dxil::StripDebugInfo(program);
    dxil::RemoveUnusedVariables(program, *metadata);
  }
  ValidateProgram(program, metadata, report);
}

void ValidateForSaving(const dxil::ShaderModule& shader, Report& report) {
  const dxil::Metadata* metadata = shader.metadata();
  if (metadata != nullptr ? !IsOnlyForTheLinker(metadata->shader_model) : dxil::HasMetadata(shader.module()))
    return ValidateModule(shader.module(), metadata, report, shader.requirements());
  CheckOperations(shader.module(), metadata, report);
}

void CheckLegalCode(const ir::Module& module, Origin origin, Report& report, bool trusts_loops) {
  const absl::StatusOr<dxil::Metadata> metadata = dxil::ReadMetadata(module);
  Subject subject(module, metadata.ok() ? &*metadata : nullptr, origin, report);
  subject.is_finished = false;
  subject.trusts_loops = trusts_loops;
  CheckCode(subject);
}

void CheckOperations(const ir::Module& module, const dxil::Metadata* metadata, Report& report) {
  Subject subject(module, metadata, Origin(module), report);
  subject.is_finished = metadata != nullptr && !IsOnlyForTheLinker(metadata->shader_model);
  CheckTablesAndOperations(subject);
}

absl::Status CheckLegality(ir::Module& module, PassContext& context) {
  Report report({.allowed = context.options().allowed_rules, .wants_first_errors = true});
  CheckLegalCode(module, context.origin(), report, context.follows_legalizing());
  return report.ToStatus(module);
}

absl::Status Validate(ir::Module& module, PassContext& context) {
  absl::StatusOr<dxil::Metadata> metadata = dxil::ReadMetadata(module);
  // Passes leave it to saving to repair what follows from the code, so that is not held against them.
  std::optional<ir::Module> repaired;
  if (metadata.ok() && context.follows_a_change()) {
    dxil::RepairModule(repaired.emplace(module), *metadata);
    metadata = dxil::ReadMetadata(*repaired);
  }
  const ir::Module& examined = repaired ? *repaired : module;
  Report report({.is_strict = false, .allowed = context.options().allowed_rules});
  ValidateModule(examined, metadata.ok() ? &*metadata : nullptr, report);
  report.SortByPlaceInText(examined);
  if (context.options().on_report) context.options().on_report(examined, report);
  return report.ToStatus(examined);
}

}  // namespace dxilkit::passes
