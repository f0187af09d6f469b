#include "tools/cli/task_runner.h"
#include "tools/cli/tool.h"
#include "tools/run/job.h"

namespace dxilkit::cli {
namespace {

int Main(int argc, char** argv) {
  CommandLine command_line(
      "dxil-run",
      "Runs a pixel, vertex or compute shader on the CPU. REG is a resource's name, a register such as t0, u1,space2 "
      "or "
      "heap7, or an output's semantic.",
      "  dxil-run post.cso --size 640x360 --input TEXCOORD=uv --texture scene=in.png --out SV_Target0=out.png\n"
      "  dxil-run post.cso --seed 1 --sampler s0=linear,clamp --set Post.exposure=1.5 --print SV_Target0=float\n"
      "  dxil-run post.cso --compare patched.cso\n"
      "  dxil-run shader.dxil --dispatch 4,1,1 --in t0=input.bin --zero u0=256 --print u0=float:8\n");
  CommonOptions options;
  RunFlags flags;
  options.Declare(command_line);
  flags.Declare(command_line);
  if (const std::optional<int> status = command_line.Parse(argc, argv)) return *status;
  absl::StatusOr<RunPlan> plan = RunPlan::Parse(flags);
  if (!plan.ok()) return command_line.BadUsage(std::string(plan.status().message()));
  if (const absl::Status status = plan->ReadFiles(); !status.ok()) {
    Report(FailedOutcome(status));
    return kBadInput;
  }
  const OutputKind kind = flags.outputs.empty() ? OutputKind::kReport : OutputKind::kText;
  return RunTool(command_line, options, {kind, ".txt", [&](Task& task) { return RunJob(*plan, options.jobs, task); }});
}

}  // namespace
}  // namespace dxilkit::cli

int main(int argc, char** argv) { return dxilkit::cli::Main(argc, argv); }
