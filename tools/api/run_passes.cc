#include "tools/api/run_passes.h"

#include <algorithm>

#include "container/validate/findings.h"
#include "ir/dxil/edit/shader_builder.h"
#include "ir/text/printer.h"
#include "passes/runner.h"
#include "tools/api/code_state.h"

namespace dxilkit {
namespace {

PassInfo InfoOf(const passes::Pass& pass) { return {pass.name, pass.summary, !pass.steps.empty()}; }

// `names` and `lineage` may be null if the passes will not run.
absl::StatusOr<passes::PassOptions> Translate(const PassOptions& options,
                                              const std::vector<container::ResourceName>* names,
                                              const detail::Lineage* lineage) {
  passes::PassOptions translated{.verify_each = options.verify_each};
  ASSIGN_OR_RETURN(translated.validator_version, detail::ParseValidatorVersion(options.validator_version));
  for (const CustomPass& pass : options.custom_passes) {
    if (!pass.run) return Error("the custom pass '{}' has no function", pass.name);
    translated.user_passes.push_back(
        {pass.name, [&pass, names, lineage](ir::Module& module, passes::PassContext& context) {
           return detail::CodeState::Edit(module, *names, *lineage, context.options().limits, pass.run);
         }});
  }
  for (const std::string& name : options.print_after) RETURN_IF_ERROR(passes::CheckPassNames(name, translated));
  return translated;
}

absl::Status AfterPass(const PassOptions& options, const Limits& limits, const passes::Pass& pass,
                       const ir::Module& module, std::chrono::nanoseconds time) {
  if (options.on_time) options.on_time(InfoOf(pass), time);
  if (!options.on_print || std::count(options.print_after.begin(), options.print_after.end(), pass.name) == 0)
    return absl::OkStatus();
  std::string text;
  RETURN_IF_ERROR(text::PrintModule(module, {.limits = limits}, text));
  options.on_print(pass.name, text);
  return absl::OkStatus();
}

}  // namespace

std::vector<PassInfo> ListPasses() {
  std::vector<PassInfo> list;
  for (const passes::Pass& pass : passes::AllPasses()) list.push_back(InfoOf(pass));
  return list;
}

absl::Status CheckPasses(std::string_view passes, const PassOptions& options) {
  ASSIGN_OR_RETURN(const passes::PassOptions translated, Translate(options, nullptr, nullptr));
  return passes::CheckPassNames(passes, translated);
}

namespace detail {

absl::StatusOr<std::optional<dxil::Version>> ParseValidatorVersion(std::string_view text) {
  const std::optional<dxil::Version> version = dxil::ParseVersion(text);
  if (!version && !text.empty()) return Error("'{}' is not a validator version such as 1.8", text);
  return version;
}

absl::Status RunPasses(container::Shader& shader, const Lineage& lineage, std::string_view names,
                       const PassOptions& options, bool is_verified) {
  const Limits& limits = shader.options().limits;
  ASSIGN_OR_RETURN(const std::vector<passes::Rule> allowed, passes::ParseAllowedRules(shader.options().allowed_rules));
  return shader.Change([&](dxil::ShaderModule& owner, const auto& resource_names) -> absl::Status {
    ASSIGN_OR_RETURN(passes::PassOptions translated, Translate(options, &resource_names, &lineage));
    translated.limits = limits;
    translated.copy_of_input = &shader.module();  // `owner` takes its place only in the end.
    translated.input_is_verified = is_verified;
    translated.input_was_changed = shader.was_changed();
    translated.allowed_rules = allowed;
    translated.on_report = [&](const ir::Module& module, const passes::Report& report) {
      container::Notes notes = shader.notes();
      container::WarnOfFaults(report, module, notes);
    };
    translated.on_note = [&](bool is_warning, std::string_view text) {
      shader.notes().Add(is_warning ? Severity::kWarning : Severity::kNote, text);
    };
    if (options.on_time || !options.print_after.empty())
      translated.after_pass = std::bind_front(AfterPass, std::cref(options), limits);
    return owner.Change([&](ir::Module& module) { return passes::RunPasses(module, names, translated); });
  });
}

}  // namespace detail
}  // namespace dxilkit
