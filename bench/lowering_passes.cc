// The throughput of `lower` and of each of its own passes, in instructions of that pass's input per second, at two
// sizes ten times apart.
#include <benchmark/benchmark.h>

#include <string>
#include <string_view>
#include <vector>

#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "ir/text/parser.h"
#include "passes/runner.h"

namespace dxilkit::bench {
namespace {

constexpr char kStart[] = R"(target triple = "dxil-pc-shadermodel6.6-compute"
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="64,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %first = call BUFFER @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %second = call BUFFER @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
)";

constexpr char kRound[] = R"(  %index# = add i32 %id, #
  %from# = call ptr @llvm.dx.resource.getpointer(BUFFER %first, i32 %index#)
  %loaded# = load <4 x float>, ptr %from#
  %unit# = call fast <4 x float> @llvm.dx.normalize.v4f32(<4 x float> %loaded#)
  %curved# = call fast <4 x float> @llvm.exp.v4f32(<4 x float> %unit#)
  %other# = call ptr @llvm.dx.resource.getpointer(BUFFER %second, i32 %index#)
  %early# = icmp ult i32 %id, #
  %to# = select i1 %early#, ptr %from#, ptr %other#
  store <4 x float> %curved#, ptr %to#
)";

absl::StatusOr<ir::Module> Shader(int64_t rounds, const char* fast_math) {
  std::string text = kStart;
  for (int64_t round = 1; round <= rounds; ++round) text += absl::StrReplaceAll(kRound, {{"#", std::to_string(round)}});
  text = absl::StrReplaceAll(text, {{"BUFFER", R"(target("dx.RawBuffer", <4 x float>, 1, 0))"}, {"fast", fast_math}}) +
         "  ret void\n}\n";
  return text::ParseModule(text, {.declare_function = [](ir::Module&, ir::GlobalId) { return true; }});
}

// The module as the pipeline hands it to `name`.
absl::StatusOr<ir::Module> InputOf(std::string_view name, int64_t rounds) {
  // lower-hints has work only if the flags are spelled out, as clang does.
  ASSIGN_OR_RETURN(ir::Module module, Shader(rounds, name == "lower-hints" ? "reassoc nnan ninf nsz arcp" : "fast"));
  if (name == "lower") return module;
  std::vector<std::string> earlier;
  for (const passes::Step& step : passes::FindPass("lower")->steps) {
    if (passes::PassOf(step).name == name) break;
    earlier.emplace_back(passes::PassOf(step).name);
  }
  RETURN_IF_ERROR(passes::RunPasses(module, absl::StrJoin(earlier, ",")).status());
  return module;
}

void Lowering(benchmark::State& state, std::string_view name) {
  const absl::StatusOr<ir::Module> input = InputOf(name, state.range(0));
  if (!input.ok()) return state.SkipWithError(std::string(input.status().message()).c_str());
  ir::Module module;
  for ([[maybe_unused]] auto iteration : state) {
    state.PauseTiming();
    module = *input;
    state.ResumeTiming();
    const absl::StatusOr<bool> changed = passes::RunPasses(module, name, {.input_is_verified = true});
    if (!changed.ok()) return state.SkipWithError(changed.status().ToString().c_str());
    if (!*changed) return state.SkipWithError("the pass had nothing to do");
  }
  state.SetItemsProcessed(state.iterations() *
                          static_cast<int64_t>((*input)[input->FindGlobal("main")].body.CountInsts()));
}

#define DXILKIT_MEASURE(label, name) \
  BENCHMARK_CAPTURE(Lowering, label, name)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond)
DXILKIT_MEASURE(lower, "lower");
DXILKIT_MEASURE(hints, "lower-hints");
DXILKIT_MEASURE(choices, "separate-resource-choices");
DXILKIT_MEASURE(resources, "lower-resources");
DXILKIT_MEASURE(intrinsics, "lower-intrinsics");
DXILKIT_MEASURE(merge, "merge-buffer-accesses");
DXILKIT_MEASURE(finish, "finish-lowering");
#undef DXILKIT_MEASURE

}  // namespace
}  // namespace dxilkit::bench
