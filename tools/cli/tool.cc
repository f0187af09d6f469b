#include "tools/cli/tool.h"

#include <fmt/format.h>

#include <algorithm>

#include "dxilkit/shader.h"
#include "tools/cli/batch.h"
#include "tools/cli/files.h"
#include "tools/cli/named_inputs.h"
#include "tools/cli/numbers.h"
#include "tools/cli/task_runner.h"
#include "tools/cli/threads.h"

namespace dxilkit::cli {
namespace {

bool SetLimit(std::string_view setting, Limits& limits) {
  const std::string_view name = setting.substr(0, setting.find('='));
  const std::string_view digits = setting.substr(std::min(setting.size(), name.size() + 1));
  const std::optional<uint64_t> value = ParseCount(digits);
  return value && SetLimitByName(limits, name, *value);
}

}  // namespace

absl::Status SetLimits(const std::vector<std::string>& settings, Limits& limits) {
  for (const std::string& setting : settings) {
    if (!SetLimit(setting, limits))
      return absl::InvalidArgumentError(fmt::format("'{}' does not set a limit, as max_nesting=256 does", setting));
  }
  return absl::OkStatus();
}

void CommonOptions::Declare(Command& command) {
  command.Option("inputs", inputs, "", "Files, folders, @LIST with one of those on each line, or - for standard input");
  command.Option("-o,--output", output, "PATH",
                 "The output file (default: -, standard output); for many inputs, a folder");
  command.Option("-j,--jobs", jobs, "N", "Threads to use (default: all cores)");
  command.Option("--ext", extensions, ".EXT", "In folders, take only files with this ending");
  command.Flag("--keep-names", keeps_names,
               "In an output folder, keep each input's name: blur.ps stays blur.ps, and its listing is blur.ps.ll");
  command.Option("--array", array_name, "NAME", "Of a C header, read this array (default: the first DXIL shader)");
  command.Option("--limit", limits, "NAME=N", "Change a limit, such as max_nesting=256");
}

void CommonOptions::DeclareAllow(Command& command) {
  command.Option("--allow", allowed_rules, "RULE", "Take the faults of this rule for warnings");
}

int RunTool(const CommandLine& command_line, const CommonOptions& options, const Tool& tool) {
  if (const absl::Status status = CheckAllowedRules(options.allowed_rules); !status.ok())
    return command_line.BadUsage(std::string(status.message()));
  LoadOptions load{.allowed_rules = options.allowed_rules, .array_name = options.array_name, .indexes_code = false};
  if (const absl::Status status = SetLimits(options.limits, load.limits); !status.ok())
    return command_line.BadUsage(std::string(status.message()));
  if (options.inputs.empty()) return command_line.BadUsage("no input; - is standard input");

  if (const absl::Status status = CheckName(options.output); !status.ok()) {
    Report(FailedOutcome(status));
    return kBadInput;
  }

  const bool has_output = !options.output.empty() && options.output != kStandardStream;
  const bool names_folder =
      has_output && (options.keeps_names || !ToPath(options.output).has_filename() || IsFolder(options.output));
  if (options.inputs.size() > 1 || NamesMany(options.inputs[0]) || names_folder) {
    if (std::count(options.inputs.begin(), options.inputs.end(), kStandardStream) != 0) {
      return command_line.BadUsage("standard input cannot go with other inputs or an output folder");
    }
    if (!has_output && tool.output_kind != OutputKind::kReport)
      return command_line.BadUsage("many inputs need an output folder: -o FOLDER");
    CommonOptions batch = options;
    if (!has_output) batch.output.clear();
    batch.is_output_device = has_output && Inspect(ToPath(options.output)).kind == FileKind::kOther;
    return RunBatch(command_line, batch, load, tool);
  }
  if (!has_output && tool.output_kind == OutputKind::kBinary && IsTerminal(stdout)) {
    return command_line.BadUsage("the output is binary and would go to a terminal; name a file with -o");
  }
  constexpr uint64_t kLargeInput = 256 << 10;
  if (Inspect(ToPath(options.inputs[0])).size > kLargeInput) {
    PrepareLargeHeap();
    if (CountThreads(options.jobs) > 1)
      load.on_threads = [](const std::function<void()>& work) { RunOnThreads(2, work); };
  }
  const TaskPlan plan{options.inputs[0], has_output ? options.output : std::string(kStandardStream)};
  return Report(RunTask(tool, load, plan)) ? kSuccess : kBadInput;
}

}  // namespace dxilkit::cli
