#include <fmt/format.h>

#include "dxilkit/shader.h"
#include "tools/cli/color.h"
#include "tools/cli/columns.h"
#include "tools/cli/files.h"
#include "tools/cli/save_flags.h"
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
    command.Option("--rebind", moves, "FROM=TO", "Move a resource, given by name or register: bloom=t7,space1");
    command.Flag("--remove-unused-resources", removes_unused, "Remove the resources that the code does not use");
  }

  std::string PassList() const {
    std::string list;
    for (const std::string& names : passes) list += (list.empty() ? "" : ",") + names;
    return list;
  }

  SaveFlags save;
  PassOptions options;
  std::vector<std::string> passes;
  std::vector<std::string> moves;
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
  if (!flags.passes.empty() && shader.has_module()) {
    if (absl::Status status = RunPasses(flags, task, shader); !status.ok()) return status;
  }
  if (flags.removes_unused && shader.has_module()) {
    const absl::StatusOr<std::vector<std::string>> removed = shader.RemoveUnusedResources();
    if (!removed.ok()) return removed.status();
    for (const std::string& line : *removed) task.Note(line);
  }
  for (const std::string_view move : flags.moves) {
    const size_t equals = move.rfind('=');
    if (absl::Status status = shader.MoveResource(move.substr(0, equals), move.substr(equals + 1)); !status.ok())
      return status;
  }
  return absl::OkStatus();
}

absl::Status Rewrite(const Flags& flags, Task& task) {
  absl::StatusOr<Shader> shader = Shader::Load(task.bytes, task.load);
  if (!shader.ok()) return shader.status();
  if (absl::Status status = Change(flags, task, *shader); !status.ok()) return status;
  if (flags.text)
    return YieldListing(
        task, shader->Print(shader->has_parts() ? TextForm::kLossless : TextForm::kModule, flags.save.verbatim));
  return task.Yield(std::move(*shader).Save(flags.save.Options()));
}

int Main(int argc, char** argv) {
  CommandLine command_line("dxil-opt",
                           "Reads a shader or LLVM IR, as text or binary, changes it as asked, and writes it again.",
                           "  dxil-opt --passes=legalize -S modern.ll\n"
                           "  dxil-opt --passes=lower clang-output.ll -o shader.dxil\n"
                           "  dxil-opt --rebind bloom=t7,space1 shader.dxil -o moved.dxil\n");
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
  for (const std::string& move : flags.moves) {
    if (move.find('=') == std::string::npos) return command_line.BadUsage("--rebind takes FROM=TO, such as bloom=t7");
  }
  return RunTool(command_line, options,
                 {flags.text ? OutputKind::kText : flags.save.output_kind(),
                  flags.text ? ".ll" : flags.save.extension(), [&](Task& task) { return Rewrite(flags, task); }});
}

}  // namespace
}  // namespace dxilkit::cli

int main(int argc, char** argv) { return dxilkit::cli::Main(argc, argv); }
