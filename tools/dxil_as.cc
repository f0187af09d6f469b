#include "dxilkit/shader.h"
#include "tools/cli/save_flags.h"
#include "tools/cli/tool.h"

int main(int argc, char** argv) {
  using namespace dxilkit::cli;
  CommandLine command_line("dxil-as",
                           "Assembles a DXIL listing into a signed container. After an edit it repairs what follows "
                           "from the code, and refuses what is half made.",
                           "  dxil-as shader.ll -o shader.dxil\n"
                           "  dxil-as shader.ll --header g_shader -o shader.h\n"
                           "  dxil-as listings/ -o shaders/\n");
  CommonOptions options;
  SaveFlags save;
  options.Declare(command_line);
  save.Declare(command_line);
  if (const std::optional<int> status = command_line.Parse(argc, argv)) return *status;

  const auto assemble = [&](Task& task) {
    return task.Yield(dxilkit::Assemble(task.bytes, save.Options(), task.load));
  };
  return RunTool(command_line, options, {save.output_kind(), save.extension(), assemble});
}
