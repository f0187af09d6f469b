#include <fmt/format.h>

#include "dxilkit/parts.h"
#include "dxilkit/shader.h"
#include "tools/cli/color.h"
#include "tools/cli/columns.h"
#include "tools/cli/files.h"
#include "tools/cli/patch_flags.h"
#include "tools/cli/save_flags.h"
#include "tools/cli/task_runner.h"
#include "tools/cli/tool.h"

namespace dxilkit::cli {
namespace {

struct Flags {
  void Declare(Command& command) {
    command.Flag("-S", text, "Write text");
    save.Declare(command);
    command.AtMostOneOf({"-S", "--bitcode", "--header"});
    command.Option("--passes", passes, "A,B", "Passes and pipelines to run, in order");
    command.Flag("--list-passes", lists_passes, "List them and exit");
    command.Option("--print-after", options.print_after, "NAME", "Print the module to standard error after this pass");
    command.Flag("--verify-each", options.verify_each, "Verify the module after every pass");
    command.Flag("--time-passes", times_passes, "Print each pass's time to standard error");
    command.Option("--validator-version", options.validator_version, "1.N",
                   "For lower (default: 1.8, or the least that the shader model needs)");
    patch.Declare(command);
    command.Flag("--remove-unused-resources", removes_unused, "Remove the resources that the code does not use");
  }

  std::string PassList() const {
    std::string list;
    for (const std::string& names : passes) list += (list.empty() ? "" : ",") + names;
    return list;
  }

  SaveFlags save;
  PatchFlags patch;
  PassOptions options;
  std::vector<std::string> passes;
  bool text = false;
  bool lists_passes = false;
  bool times_passes = false;
  bool removes_unused = false;
};

void PrintPasses() {
  NamedTexts rows;
  for (const PassInfo& pass : ListPasses())
    rows.emplace_back(pass.name, fmt::format("{}{}", pass.is_pipeline ? "Pipeline: " : "", pass.summary));
  Print(stdout, InColumns(rows));
}

absl::Status RunPasses(const Flags& flags, Task& task, Shader& shader) {
  PassOptions options = flags.options;
  options.on_print = [&](std::string_view pass, std::string_view text) {
    task.messages += fmt::format("; After {}:\n{}", pass, text);
  };
  if (flags.times_passes) {
    options.on_time = [&](const PassInfo& pass, std::chrono::duration<double, std::milli> time) {
      task.Note(fmt::format("{:10.3f} ms  {}{}", time.count(), pass.name, pass.is_pipeline ? " (in all)" : ""));
    };
  }
  return shader.RunPasses(flags.PassList(), options);
}

absl::Status Change(const Flags& flags, Task& task, Shader& shader) {
  const bool runs_passes = !flags.passes.empty() && shader.has_module();
  // A patch needs a shader, which a front end's output only becomes through passes.
  const bool passes_go_first = runs_passes && shader.code().EntryPoints().empty() && !shader.has_parts();
  absl::Status status = passes_go_first ? RunPasses(flags, task, shader) : absl::OkStatus();
  if (status.ok()) status = ApplyPatch(flags.patch.of_code, shader);
  if (status.ok() && runs_passes && !passes_go_first) status = RunPasses(flags, task, shader);
  if (!status.ok()) return status;
  if (flags.removes_unused && shader.has_module()) {
    const absl::StatusOr<std::vector<std::string>> removed = shader.RemoveUnusedResources();
    if (!removed.ok()) return removed.status();
    for (const std::string& line : *removed) task.Note(line);
  }
  return ApplyPatch(flags.patch.of_bindings, shader);
}

absl::Status Write(const Flags& flags, Task& task, Shader shader) {
  if (flags.text)
    return YieldListing(
        task, shader.Print(shader.has_parts() ? TextForm::kLossless : TextForm::kModule, flags.save.verbatim));
  return task.Yield(std::move(shader).Save(flags.save.Options()));
}

// A container stays the same to the byte, unless another form is asked for.
absl::Status PassOn(const Flags& flags, Task& task, const absl::Status& misfit) {
  const std::string message(misfit.message());
  const std::string mark = task.load.file_name + ": error: ";
  task.messages.clear();
  task.Note("unchanged: " + (message.starts_with(mark) ? message.substr(mark.size()) : message));
  if (task.bytes.starts_with("DXBC") && !flags.text && flags.save.Options().format == SaveFormat::kContainer)
    return task.Yield(task.bytes);
  absl::StatusOr<Shader> shader = Shader::Load(task.bytes, task.load);
  return shader.ok() ? Write(flags, task, *std::move(shader)) : shader.status();
}

// Such as the byte code of shader model 5, which a dump may hold too.
bool HasOnlyOtherParts(const Task& task) {
  const absl::StatusOr<Reflection> reflection = Reflect(task.bytes, {.limits = task.load.limits});
  return reflection.ok() && reflection->input_kind == InputKind::kContainer && reflection->stage.empty();
}

absl::Status Rewrite(const Flags& flags, Task& task) {
  task.load.will_be_linked = !flags.patch.of_code.libraries.empty();
  absl::StatusOr<Shader> shader = Shader::Load(task.bytes, task.load);
  const absl::Status status = shader.ok() ? Change(flags, task, *shader) : shader.status();
  if (status.ok()) return Write(flags, task, *std::move(shader));
  const bool passes_on =
      flags.patch.skips_misfits && (shader.ok() ? absl::IsNotFound(status) : HasOnlyOtherParts(task));
  return passes_on ? PassOn(flags, task, status) : status;
}

int Main(int argc, char** argv) {
  CommandLine command_line(
      "dxil-opt", "Reads a shader or LLVM IR, as text or binary, changes it as asked, and writes it again.",
      "  dxil-opt --passes=legalize -S modern.ll\n"
      "  dxil-opt --passes=lower clang-output.ll -o shader.dxil\n"
      "  dxil-opt --rebind bloom=t7,space1 shader.dxil -o moved.dxil\n"
      "  dxil-opt shaders/ --link mod.cso --wrap-output SV_Target0=ToneMap --if-present -o patched/\n");
  CommonOptions options;
  Flags flags;
  options.Declare(command_line);
  options.DeclareAllow(command_line);
  flags.Declare(command_line);
  if (const std::optional<int> status = command_line.Parse(argc, argv)) return *status;
  if (flags.lists_passes) {
    PrintPasses();
    return kSuccess;
  }
  if (const absl::Status status = CheckPasses(flags.PassList(), flags.options); !status.ok()) {
    return command_line.BadUsage(std::string(status.message()) + "; --list-passes lists the passes");
  }
  Limits limits;
  absl::Status status = flags.patch.Check();
  status.Update(SetLimits(options.limits, limits));
  if (!status.ok()) return command_line.BadUsage(std::string(status.message()));
  status = flags.patch.ReadFiles(limits);
  if (!status.ok()) {
    Report(FailedOutcome(status));
    return kBadInput;
  }
  return RunTool(command_line, options,
                 {flags.text ? OutputKind::kText : flags.save.output_kind(),
                  flags.text ? ".ll" : flags.save.extension(), [&](Task& task) { return Rewrite(flags, task); }});
}

}  // namespace
}  // namespace dxilkit::cli

int main(int argc, char** argv) { return dxilkit::cli::Main(argc, argv); }
