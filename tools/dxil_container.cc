#include <fmt/format.h>

#include "dxilkit/parts.h"
#include "tools/cli/files.h"
#include "tools/cli/task_runner.h"
#include "tools/cli/tool.h"

namespace dxilkit::cli {
namespace {

absl::Status Describe(Task& task, bool as_json) {
  const absl::StatusOr<Reflection> reflection = Reflect(task.bytes, task.load);
  if (!reflection.ok()) return reflection.status();
  if (as_json) return task.Yield(ToJson(*reflection));
  return task.Yield(task.is_one_of_many ? fmt::format("{}:\n{}\n", task.load.file_name, ToText(*reflection))
                                        : ToText(*reflection));
}

absl::Status Verify(Task& task) {
  const absl::StatusOr<Verdict> verdict = VerifyContainer(task.bytes, task.load);
  if (!verdict.ok()) return verdict.status();
  std::string line = fmt::format("{}: digest: {}\n", task.load.file_name, DigestStateName(verdict->digest));
  if (verdict->faults.empty()) return task.Yield(line);
  task.report = std::move(line);
  std::string faults;
  for (const std::string& fault : verdict->faults) faults += fmt::format("{}: error: {}\n", task.load.file_name, fault);
  return absl::InvalidArgumentError(faults);
}

int Main(int argc, char** argv) {
  CommandLine command_line("dxil-container", "Inspects and changes the parts of a DXIL container.",
                           "  dxil-container info shader.dxil --json\n"
                           "  dxil-container extract RTS0 shader.dxil -o root.bin\n"
                           "  dxil-container set RTS0 root.bin shader.dxil -o new.dxil\n"
                           "  dxil-container strip --debug --reflection shaders/ -o shipping/\n");
  CommonOptions options;
  std::string part;
  std::string data_file;
  StripOptions strip_options;
  bool as_json = false;
  Command info = command_line.Subcommand("info", "Print parts, digest state, stage, versions, bindings and signatures",
                                         "  dxil-container info shader.dxil\n"
                                         "  dxil-container info --json shaders/\n");
  Command extract = command_line.Subcommand("extract", "Write one part's data",
                                            "  dxil-container extract RTS0 shader.dxil -o root.bin\n"
                                            "  dxil-container extract DXIL shaders/ -o programs/\n");
  Command set = command_line.Subcommand("set", "Add or replace a part",
                                        "  dxil-container set RTS0 root.txt shader.dxil -o new.dxil\n"
                                        "  dxil-container set STAT shader.refl stripped.dxil -o whole.dxil\n");
  Command remove = command_line.Subcommand("remove", "Remove a part",
                                           "  dxil-container remove PRIV shader.dxil -o new.dxil\n"
                                           "  dxil-container remove ILDN --keep-names shaders/ -o shaders/\n");
  Command strip =
      command_line.Subcommand("strip", "Remove what a shipped shader does not need (default: --debug)",
                              "  dxil-container strip shader.dxil -o shipping.dxil\n"
                              "  dxil-container strip --debug --reflection --keep-names shaders/ -o shipping/\n");
  Command sign = command_line.Subcommand("sign", "Write a true digest, or the preview value for a preview shader model",
                                         "  dxil-container sign unsigned.dxil -o signed.dxil\n"
                                         "  dxil-container sign --keep-names shaders/ -o shaders/\n");
  Command verify = command_line.Subcommand("verify", "Check the digest, the shader hash and that the parts can be read",
                                           "  dxil-container verify shader.dxil\n"
                                           "  dxil-container verify shaders/ --ext .cso\n");
  for (Command* command : {&extract, &set, &remove}) {
    command->Option("part", part, "", "A four-character code, such as RTS0");
    command->Require("part");
  }
  set.Option("data", data_file, "",
             "The file that holds the part's new data; for RTS0 it may be text in HLSL's syntax");
  set.Require("data");
  for (Command* command : {&info, &extract, &set, &remove, &strip, &sign, &verify}) options.Declare(*command);
  info.Flag("--json", as_json, "Print one JSON object for each input");
  strip.Flag("--debug", strip_options.debug_info, "Debug info and sources");
  strip.Flag("--reflection", strip_options.reflection, "Resource names and buffer layouts");
  strip.Flag("--root-signature", strip_options.root_signature, "The root signature");
  strip.Flag("--private", strip_options.private_data, "Private data");
  if (const std::optional<int> status = command_line.Parse(argc, argv)) return *status;
  if (!strip_options.reflection && !strip_options.root_signature && !strip_options.private_data)
    strip_options.debug_info = true;

  if (info.was_chosen()) {
    return RunTool(command_line, options, {OutputKind::kReport, as_json ? ".json" : ".txt", [&](Task& task) {
                                             return Describe(task, as_json);
                                           }});
  }
  if (verify.was_chosen()) return RunTool(command_line, options, {OutputKind::kReport, ".txt", Verify});

  const absl::StatusOr<std::string> data =
      set.was_chosen() ? ReadFile(data_file, Limits().max_input_bytes) : std::string();
  if (!data.ok()) {
    Report(FailedOutcome(data.status()));
    return kBadInput;
  }
  const auto change = [&](Task& task) {
    if (extract.was_chosen()) return task.Yield(ExtractPart(task.bytes, part, task.load));
    if (set.was_chosen()) return task.Yield(SetPart(task.bytes, part, *data, task.load));
    if (remove.was_chosen()) return task.Yield(RemovePart(task.bytes, part, task.load));
    return task.Yield(sign.was_chosen() ? SignContainer(task.bytes, task.load)
                                        : StripParts(task.bytes, strip_options, task.load));
  };
  return RunTool(command_line, options, {OutputKind::kBinary, extract.was_chosen() ? ".bin" : ".dxil", change});
}

}  // namespace
}  // namespace dxilkit::cli

int main(int argc, char** argv) { return dxilkit::cli::Main(argc, argv); }
