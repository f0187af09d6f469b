#include "dxilkit/shader.h"
#include "tools/cli/files.h"
#include "tools/cli/save_flags.h"
#include "tools/cli/task_runner.h"
#include "tools/cli/tool.h"

int main(int argc, char** argv) {
  using namespace dxilkit::cli;
  CommandLine command_line("dxil-as",
                           "Assembles a DXIL listing into a signed container. After an edit it repairs what follows "
                           "from the code, and signs only what is valid.",
                           "  dxil-as shader.ll -o shader.dxil\n"
                           "  dxil-as dumpbin.ll --parts-from shader.dxil -o patched.dxil\n"
                           "  dxil-as shader.ll --header g_shader -o shader.h\n"
                           "  dxil-as listings/ -o shaders/\n");
  CommonOptions options;
  SaveFlags save;
  options.Declare(command_line);
  options.DeclareAllow(command_line);
  save.Declare(command_line);
  std::string original_name;
  command_line.Option("--parts-from", original_name, "ORIGINAL",
                      "For a listing without a trailer: take names, layouts, the root signature and all other parts "
                      "from the shader that it was printed from. Faults that this one has are only warnings");
  if (const std::optional<int> status = command_line.Parse(argc, argv)) return *status;

  const absl::StatusOr<std::string> original =
      original_name.empty() ? std::string() : ReadFile(original_name, dxilkit::Limits().max_input_bytes);
  if (!original.ok()) {
    Report(FailedOutcome(original.status()));
    return kBadInput;
  }
  const auto assemble = [&](Task& task) {
    if (original_name.empty()) return task.Yield(dxilkit::Assemble(task.bytes, save.Options(), task.load));
    absl::StatusOr<dxilkit::Shader> shader = dxilkit::Shader::LoadWithPartsFrom(task.bytes, *original, task.load);
    return shader.ok() ? task.Yield(std::move(*shader).Save(save.Options())) : shader.status();
  };
  return RunTool(command_line, options, {save.output_kind(), save.extension(), assemble});
}
