#include <fmt/format.h>

#include "dxilkit/validation.h"
#include "tools/cli/columns.h"
#include "tools/cli/files.h"
#include "tools/cli/tool.h"

namespace dxilkit::cli {
namespace {

absl::Status ValidateOne(Task& task, const ValidateOptions& options, bool as_json) {
  const absl::StatusOr<Validation> validation = Validate(task.bytes, options, task.load);
  if (!validation.ok()) {
    // A script that reads the JSON must hear of every input.
    const Finding failure{.rule = "Bitcode.Valid", .message = std::string(validation.status().message())};
    if (as_json) task.report = FindingsToJson({.file_name = task.load.file_name, .findings = {failure}});
    return validation.status();
  }
  const std::string verdict = fmt::format("{}: {}valid\n", task.load.file_name, validation->is_valid ? "" : "not ");
  if (!as_json) task.messages += FindingsToText(*validation);
  task.has_failed = !validation->is_valid;
  return task.Yield(as_json ? FindingsToJson(*validation) : verdict);
}

int Main(int argc, char** argv) {
  CommandLine command_line("dxil-val",
                           "Says whether shaders are valid DXIL, and if not, where and why. It changes nothing.",
                           "  dxil-val shader.dxil\n"
                           "  dxil-val --strict edited.ll\n"
                           "  dxil-val --json shaders/\n");
  CommonOptions options;
  ValidateOptions validate;
  bool as_json = false;
  bool lists_rules = false;
  options.Declare(command_line);
  options.DeclareAllow(command_line);
  command_line.Flag("--strict", validate.strict, "Also refuse the faults that DXC's validator lets through");
  command_line.Flag("--json", as_json, "Print one JSON object for each input");
  command_line.Flag("--list-rules", lists_rules, "List the rules and exit");
  if (const std::optional<int> status = command_line.Parse(argc, argv)) return *status;
  if (lists_rules) {
    NamedTexts rows;
    for (const RuleInfo& rule : ListRules()) rows.emplace_back(rule.name, rule.summary);
    Print(stdout, InColumns(rows));
    return kSuccess;
  }
  return RunTool(command_line, options, {OutputKind::kReport, as_json ? ".json" : ".txt", [&](Task& task) {
                                           return ValidateOne(task, validate, as_json);
                                         }});
}

}  // namespace
}  // namespace dxilkit::cli

int main(int argc, char** argv) { return dxilkit::cli::Main(argc, argv); }
