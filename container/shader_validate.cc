// Validating a shader: for its own sake, and before an edited one is signed.
#include <utility>

#include "container/build/rebuild.h"
#include "container/format/digest.h"
#include "container/shader.h"
#include "container/validate/findings.h"
#include "container/validate/parts.h"
#include "container/validate/settings.h"
#include "ir/analysis/verifier.h"
#include "ir/dxil/edit/repair.h"
#include "ir/support/jobs.h"
#include "passes/validate/validate.h"

namespace dxilkit {
namespace container {
namespace {

using passes::Report;
using passes::Rule;

void CheckSigning(DigestState digest, Report& report) {
  if (digest == DigestState::kWrong)
    report.Add(Rule::kStrictDigest, {}, "the digest is wrong: the container was changed after it was signed");
  if (digest == DigestState::kZero)
    report.Add(Rule::kSuspectUnsigned, {},
               "the container is unsigned, so Direct3D 12 refuses it; dxil-container sign signs it");
}

absl::StatusOr<Validation> ValidateBinary(const Container& container, absl::FunctionRef<DigestState()> check_digest,
                                          Report report, const Limits& limits, const LoadOptions& options) {
  if (IsPreDxil(container)) return NoModuleError(container, InputKind::kContainer);
  absl::StatusOr<ExaminedModules> modules;
  DigestState digest{};
  RunJobs(options.on_threads,
          {[&] { modules = ValidateContainer(container, limits, report); }, [&] { digest = check_digest(); }});
  RETURN_IF_ERROR(modules.status());
  CheckSigning(digest, report);
  return ToValidation(std::move(report), modules->program ? &modules->program->module() : nullptr,
                      modules->debug ? &*modules->debug : nullptr, options.file_name);
}

absl::StatusOr<Validation> ValidateInput(std::string_view bytes, const ValidateOptions& validate,
                                         const LoadOptions& options) {
  ASSIGN_OR_RETURN(const std::vector<Rule> allowed, passes::ParseAllowedRules(options.allowed_rules));
  ASSIGN_OR_RETURN(const Input input, Input::Identify(bytes, options));
  Report report({.is_strict = validate.strict, .allowed = allowed});
  absl::Status damage;
  if (input.kind() == InputKind::kContainer) {
    const absl::StatusOr<Container> container = input.ParseContainer();
    if (container.ok() && !container->HasLayoutOf(input.bytes()))
      report.Add(Rule::kContainerContentInvalid, {},
                 "the parts do not stand back to back; dxil-container sign mends that");
    const auto check_digest = [&] { return CheckDigest(input.bytes()); };
    if (container.ok()) return ValidateBinary(*container, check_digest, report, input.limits(), options);
    damage = container.status();
  } else {
    const bool is_bare = input.kind() == InputKind::kBitcode || input.kind() == InputKind::kProgramPart;
    const absl::StatusOr<Shader> shader = Shader::Load(input, options);
    if (shader.ok() || !is_bare) return shader.ok() ? shader->Validate(validate) : shader.status();
    // Without the file's name, which the finding adds.
    damage = Shader::Load(input, {.limits = options.limits}).status();
  }
  if (absl::IsResourceExhausted(damage)) return damage;
  report.Add(input.has_container() ? Rule::kContainerReadable : Rule::kBitcodeValid, damage);
  return ToValidation(std::move(report), nullptr, nullptr, options.file_name);
}

}  // namespace

absl::Status Shader::Repair(Notes& notes) {
  if (shader_->metadata() == nullptr) return absl::OkStatus();
  shader_->LearnRequirements();
  RETURN_IF_ERROR(shader_->Change([&](ir::Module& module) {
    const std::vector<std::string> repairs = dxil::RepairModule(module, *shader_->metadata(), shader_->requirements());
    for (const std::string& repair : repairs) notes.Add(Severity::kNote, repair);
    return !repairs.empty();
  }));
  retained_.FollowNames(*shader_, ResourceChange::kIdsOnly);
  return absl::OkStatus();
}

void Shader::CheckSettings(Report& report) const {
  const dxil::Metadata* metadata = shader_ ? shader_->metadata() : nullptr;
  const Container none;
  const std::vector<ResourceName> no_names;
  CheckRootSignaturePart(retained_.container ? *retained_.container : none, metadata,
                         retained_.names ? *retained_.names : no_names, report);
  if (retained_.subobjects) CheckSubobjects(*retained_.subobjects, report);
  if (shader_) CheckStatedSubobjects(*shader_, options_.limits, report);
}

Report Shader::FaultsOfOriginal(const std::optional<Container>& parts) const {
  Report report;
  absl::StatusOr<Shader> original;
  if (lender_ != nullptr) {
    original = Load(lender_->bytes, {.limits = options_.limits, .array_name = lender_->array_name});
  } else if (shader_ && shader_->original() != nullptr) {
    original = Shader(input_kind_, options_);
    original->shader_ = *shader_->original();
    original->retained_.container = parts;
  }
  if (!original.ok() || !original->shader_ || !ir::FindFaults(original->module()).empty()) return report;
  Notes unheard;
  if (original->retained_.container)
    TakeSettings(*original->shader_, original->retained_, options_.limits, unheard).IgnoreError();
  passes::ValidateForSaving(*original->shader_, report);
  original->CheckSettings(report);
  return report;
}

absl::Status Shader::RepairAndCheck(bool takes_settings, Notes& notes) {
  ASSIGN_OR_RETURN(const std::vector<Rule> allowed, passes::ParseAllowedRules(options_.allowed_rules));
  Report report({.allowed = allowed});
  // Taking the settings may replace the root signature that the original came with.
  const std::optional<Container> as_loaded =
      shader_ && module().HasNamed(dxil::kRootSignatureName) ? retained_.container : std::nullopt;
  if (shader_) {
    if (!passes::CheckSoundness(module(), report)) return report.ToStatus(module());
    RETURN_IF_ERROR(Repair(notes));
    if (takes_settings) {
      RETURN_IF_ERROR(TakeSettings(*shader_, retained_, options_.limits, notes));
      AddLocalFlags(*retained_.subobjects, notes);
    }
    shader_->LearnRequirements();
    passes::ValidateForSaving(*shader_, report);
  }
  CheckSettings(report);
  if (report.faults().empty()) return absl::OkStatus();

  report.Excuse(FaultsOfOriginal(as_loaded ? as_loaded : retained_.container));
  const ir::Module none;
  const ir::Module& examined = shader_ ? module() : none;
  report.SortByPlaceInText(examined);
  WarnOfFaults(report, examined, notes);
  return report.ToStatus(examined, /*names_allow=*/!shader_ || shader_->metadata() != nullptr);
}

absl::StatusOr<bool> Shader::MayBeSigned() const {
  const dxil::Metadata* const metadata = shader_->metadata();
  if (metadata == nullptr || !passes::IsOnlyForTheLinker(metadata->shader_model)) return true;
  ASSIGN_OR_RETURN(const std::vector<Rule> allowed, passes::ParseAllowedRules(options_.allowed_rules));
  Report as_finished({.allowed = allowed});
  passes::ValidateModule(module(), metadata, as_finished, shader_->requirements());
  return !as_finished.has_errors();
}

absl::StatusOr<Validation> Shader::Validate(const ValidateOptions& options) const {
  const auto validate = [&]() -> absl::StatusOr<Validation> {
    ASSIGN_OR_RETURN(const std::vector<Rule> allowed, passes::ParseAllowedRules(options_.allowed_rules));
    Report report({.is_strict = options.strict, .allowed = allowed});
    const bool has_its_parts = has_own_container() && (shader_ ? !shader_->is_edited() : !has_edited_settings_);
    if (has_its_parts && (input_kind_ == InputKind::kContainer || !shader_)) {
      const auto digest = [&] {
        return is_digest_true_ ? DigestState::kTrue
                               : SentinelState(retained_.container->digest).value_or(DigestState::kWrong);
      };
      return ValidateBinary(*retained_.container, digest, report, options_.limits, options_);
    }
    if (!shader_) {
      CheckSettings(report);
      return ToValidation(std::move(report), nullptr, nullptr, options_.file_name);
    }
    if (!passes::CheckSoundness(module(), report))
      return ToValidation(std::move(report), &module(), nullptr, options_.file_name);
    std::optional<Shader> repaired;
    Notes unheard;
    if (was_changed_) RETURN_IF_ERROR(repaired.emplace(*this).Repair(unheard));
    const Shader& examined = repaired ? *repaired : *this;
    passes::ValidateModule(examined.module(), examined.shader_->metadata(), report);
    if (has_its_parts && shader_->metadata() != nullptr) {
      CheckParts(*retained_.container, *shader_, retained_.names.value_or(std::vector<ResourceName>()), options_.limits,
                 report);
    } else {
      examined.CheckSettings(report);
    }
    return ToValidation(std::move(report), &examined.module(), nullptr, options_.file_name);
  };
  absl::StatusOr<Validation> validation = validate();
  RETURN_IF_ERROR(InFile(options_.file_name, validation.status()));
  return validation;
}

}  // namespace container

absl::StatusOr<Validation> Validate(std::string_view bytes, const ValidateOptions& validate,
                                    const LoadOptions& options) {
  absl::StatusOr<Validation> validation = container::ValidateInput(bytes, validate, options);
  RETURN_IF_ERROR(container::InFile(options.file_name, validation.status()));
  return validation;
}

}  // namespace dxilkit
