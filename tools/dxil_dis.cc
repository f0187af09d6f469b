#include "dxilkit/shader.h"
#include "tools/cli/color.h"
#include "tools/cli/tool.h"

namespace dxilkit::cli {
namespace {

absl::Status PrintGraph(Task& task) {
  const absl::StatusOr<Shader> shader = Shader::Load(task.bytes, task.load);
  return shader.ok() ? task.Yield(shader->PrintGraph()) : shader.status();
}

absl::Status PrintRecords(Task& task) {
  absl::Status status = DumpRecords(task.bytes, task.load, task.output);
  if (task.goes_to_terminal) task.output = EscapeControls(task.output);
  // What comes before the fault is the point of dumping a damaged file, but a failure writes no file.
  if (!status.ok() && !task.is_one_of_many) task.report = std::move(task.output);
  return status;
}

int Main(int argc, char** argv) {
  CommandLine command_line("dxil-dis", "Prints a DXIL shader as text that dxil-as turns back into the same bytes.",
                           "  dxil-dis shader.dxil -o shader.ll\n"
                           "  dxil-dis --cfg shader.dxil | dot -Tsvg -o shader.svg\n"
                           "  dxil-dis shaders/ --ext .dxil -o listings/\n");
  CommonOptions options;
  bool plain = false;
  bool annotates = false;
  bool graph = false;
  bool records = false;
  options.Declare(command_line);
  command_line.Flag("--plain", plain, "Print just what dxc -dumpbin prints, without the trailer");
  command_line.Flag("--annotate", annotates,
                    "Add comments: floats in decimal, and the names of resources, members and inputs");
  command_line.Flag("--cfg", graph, "Print the control-flow graphs for Graphviz");
  command_line.Flag("--records", records, "Print blocks and records with their bit offsets, up to any fault");
  command_line.AtMostOneOf({"--plain", "--annotate", "--cfg", "--records"});
  if (const std::optional<int> status = command_line.Parse(argc, argv)) return *status;

  if (graph) return RunTool(command_line, options, {OutputKind::kText, ".dot", PrintGraph});
  if (records) return RunTool(command_line, options, {OutputKind::kText, ".txt", PrintRecords});
  const TextForm form = plain ? TextForm::kPlain : annotates ? TextForm::kAnnotated : TextForm::kLossless;
  const auto print = [form](Task& task) {
    if (!task.may_stream) return YieldListing(task, Disassemble(task.bytes, form, task.load));
    task.stream = [&task, form](const auto& write) { return DisassembleTo(write, task.bytes, form, task.load); };
    return absl::OkStatus();
  };
  return RunTool(command_line, options, {OutputKind::kText, ".ll", print});
}

}  // namespace
}  // namespace dxilkit::cli

int main(int argc, char** argv) { return dxilkit::cli::Main(argc, argv); }
