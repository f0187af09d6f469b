#include "tools/cli/task_runner.h"

#include <fmt/format.h>

#include <new>

#include "dxilkit/shader.h"
#include "tools/cli/files.h"

namespace dxilkit::cli {
namespace {

absl::Status WriteOutputs(const TaskPlan& plan, Task& task) {
  const std::filesystem::path path = ToPath(plan.output);
  const bool has_folder = plan.last_folder != nullptr;
  if (has_folder && path.parent_path() != *plan.last_folder) {
    *plan.last_folder = path.parent_path();
    MakeFolders(*plan.last_folder);
  }
  for (const Task::SideFile& file : task.side_files) {
    const std::string name =
        has_folder ? ToText(path.parent_path() / path.stem()) + '.' + ToText(ToPath(file.name).filename()) : file.name;
    if (absl::Status status = WriteFile(name, file.bytes); !status.ok()) return status;
  }
  if (task.stream) return WriteFile(plan.output, task.stream);
  if (plan.output != kStandardStream) return WriteFile(plan.output, task.output);
  task.report = task.report.empty() ? std::move(task.output) : task.report + task.output;
  return absl::OkStatus();
}

absl::Status Perform(const Tool& tool, const TaskPlan& plan, Task& task) {
  absl::StatusOr<std::string> bytes = ReadFile(plan.input, task.load.limits.max_input_bytes);
  if (!bytes.ok()) return bytes.status();
  task.bytes = *std::move(bytes);
  const absl::Status status = tool.work(task);
  if (!status.ok()) return status;
  if (!plan.namesake.empty()) {
    task.Note(fmt::format("{} is written beside {}, which stays as it was; --keep-names keeps the inputs' names",
                          EscapeControls(plan.output, ""), EscapeControls(plan.namesake, "")));
  }
  return WriteOutputs(plan, task);
}

}  // namespace

absl::Status Task::Yield(absl::StatusOr<std::string> result) {
  if (!result.ok()) return result.status();
  output = goes_to_terminal ? EscapeControls(*result) : *std::move(result);
  return absl::OkStatus();
}

absl::Status Task::Yield(absl::StatusOr<Saved> saved) {
  if (!saved.ok()) return saved.status();
  return Yield(std::move(saved->bytes));
}

void Task::Note(std::string_view text, Severity severity) { messages += NoteLine(load.file_name, severity, text); }

std::string ShownName(const std::string& file) {
  return file == kStandardStream ? "<stdin>" : EscapeControls(file, "");
}

std::string NoteLine(std::string_view shown_name, Severity severity, std::string_view text) {
  return fmt::format("{}: {}: {}\n", shown_name, severity == Severity::kWarning ? "warning" : "note", text);
}

Outcome FailedOutcome(const absl::Status& status) {
  std::string message(status.message());
  if (!message.ends_with('\n')) message += '\n';
  return {.is_ok = false, .standard_error = std::move(message)};
}

Outcome RunTask(const Tool& tool, const LoadOptions& load, const TaskPlan& plan) {
  Task task{.load = load,
            .is_one_of_many = plan.is_one_of_many,
            .goes_to_terminal = plan.output == kStandardStream && IsTerminal(stdout),
            .may_stream = !plan.is_one_of_many && plan.output != kStandardStream};
  task.load.file_name = ShownName(plan.input);
  task.load.on_note = [&task](Severity severity, std::string_view text) { task.Note(text, severity); };
  absl::Status status;
  try {
    status = Perform(tool, plan, task);
  } catch (const std::bad_alloc&) {
    status = FileError(task.load.file_name, "out of memory");
  }
  Outcome outcome = status.ok() ? Outcome() : FailedOutcome(status);
  outcome.is_ok &= !task.has_failed;
  outcome.standard_output = std::move(task.report);
  outcome.standard_error.insert(0, task.messages);
  return outcome;
}

bool Report(const Outcome& outcome) {
  const absl::Status printed = outcome.standard_output.empty()
                                   ? absl::OkStatus()
                                   : WriteFile(std::string(kStandardStream), outcome.standard_output);
  Print(stderr, EscapeControls(outcome.standard_error));
  if (!printed.ok()) Print(stderr, FailedOutcome(printed).standard_error);
  return outcome.is_ok && printed.ok();
}

}  // namespace dxilkit::cli
