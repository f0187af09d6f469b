// The throughput of the pipelines and of each pass, in instructions of its input per second, and the heap that the
// module holds afterwards. They are named "pass/<pass>/<input>/<rounds>".
#include <benchmark/benchmark.h>

#include <string>
#include <vector>

#include "absl/base/attributes.h"
#include "bench/heap.h"
#include "bench/pass_inputs.h"
#include "bench/workloads.h"
#include "bitcode/read/reader.h"
#include "ir/text/parser.h"
#include "passes/runner.h"

namespace dxilkit::bench {
namespace {

struct Work {
  std::string input;
  std::vector<std::string> passes;
};

// "a,b" measures b on the output of a, and "lower:b" on what the pipeline hands it.
std::vector<Work> AllWork() {
  return {
      {"integers",
       {"legalize", "expand-intrinsics", "legalize-integers", "legalize-integers,split-packed-i64", "eliminate-freeze",
        "downgrade-operations", "simplify", "remove-dead-code", "split-blocks"}},
      {"vectors", {"legalize", "scalarize", "scalarize-all", "narrow-lane-indices"}},
      {"control",
       {"legalize", "split-aggregates", "eliminate-undef", "eliminate-unreachable", "eliminate-bitcasts",
        "eliminate-common-subexpressions", "simplify-branches", "legalize,check-legality"}},
      {"memory",
       {"legalize", "split-memory-accesses", "expand-local-atomics", "legalize-memory", "resolve-pointers",
        "expand-memory-intrinsics", "flatten-arrays", "scalarize-storage", "legalize-byte-geps", "widen-memory",
        "narrow-gep-indices", "legalize-memory,type-pointers", "legalize-lifetimes", "promote-allocas"}},
      {"functions",
       {"legalize", "finalize-linkage", "remove-dead-globals", "downgrade-attributes", "downgrade-metadata",
        "downgrade-debug-info", "strip-debug", "inline", "set-dxil-layout"}},
      {"calls", {"inline"}},
      {"variables", {"promote-allocas"}},
      {"loop", {"promote-allocas"}},
      {"shader",
       {"lower", "lower:separate-resource-choices", "lower:lower-resources", "lower:lower-intrinsics",
        "lower:merge-buffer-accesses", "lower:finish-lowering"}},
      {"hints", {"lower:lower-hints"}},
      {"resources", {"lower", "lower:lower-resources"}},
      {"choices", {"lower:separate-resource-choices"}},
  };
}

// The passes to run first, for a list that ends in ',' or a pipeline's name that ends in ':'.
std::string PassesBefore(const std::string& prefix, std::string_view pass) {
  if (!prefix.ends_with(':')) return prefix;
  std::string earlier;
  for (const passes::Step& step : passes::FindPass(prefix.substr(0, prefix.size() - 1))->steps) {
    if (passes::PassOf(step).name == pass) break;
    earlier.append(passes::PassOf(step).name) += ',';
  }
  return earlier;
}

// As a user's pass would with Editor::SplitBlock, from first to last.
absl::Status SplitAtEachAdd(ir::Module& module, passes::PassContext& context) {
  return passes::ForEachFunction(module, context, [](ir::Rewriter& rewriter) {
    for (const ir::InstView add : rewriter.All(ir::Opcode::kAdd)) rewriter.Br(rewriter.SplitBlock(add.id()));
    return absl::OkStatus();
  });
}

// bench/passes has callgrind count what this function executes.
ABSL_ATTRIBUTE_NOINLINE absl::StatusOr<bool> CountedRun(ir::Module& module, const std::string& pass) {
  return passes::RunPasses(module, pass,
                           {.input_is_verified = true, .user_passes = {{"split-blocks", SplitAtEachAdd}}});
}

void MeasurePass(benchmark::State& state, const std::string& input_name, const std::string& before,
                 const std::string& pass) {
  absl::StatusOr<ir::Module> input = text::ParseModule(PassInputText(input_name, static_cast<int>(state.range(0))));
  const absl::Status prepared =
      input.ok() ? passes::RunPasses(*input, PassesBefore(before, pass)).status() : input.status();
  if (!prepared.ok()) return state.SkipWithError(prepared.ToString().c_str());
  const size_t heap_before = HeapBytesInUse();
  ir::Module module;
  for (auto _ : state) {
    state.PauseTiming();
    module = ir::Module(*input);
    state.ResumeTiming();
    const absl::StatusOr<bool> changed = CountedRun(module, pass);
    if (!changed.ok()) return state.SkipWithError(changed.status().ToString().c_str());
    if (!*changed && !passes::FindPass(pass)->only_reads) return state.SkipWithError("the pass had nothing to do");
  }
  state.counters["instructions"] = {static_cast<double>(input->CountInsts()),
                                    benchmark::Counter::kIsIterationInvariantRate};
  state.counters["heap_bytes"] = static_cast<double>(HeapBytesInUse() - heap_before);
}

// To set beside "read/<workload>/dxilkit".
void MeasureLegalShaders(benchmark::State& state, const std::vector<Sample>& samples) {
  std::vector<ir::Module> modules;
  double instructions = 0;
  for (const Sample& sample : samples) {
    absl::StatusOr<ir::Module> module = bitcode::ReadModule(sample.bitcode);
    if (!module.ok() || passes::RunPasses(*module, "legalize").value_or(true)) continue;
    instructions += static_cast<double>(module->CountInsts());
    modules.push_back(*std::move(module));
  }
  for (auto _ : state) {
    for (ir::Module& module : modules) {
      benchmark::DoNotOptimize(passes::RunPasses(module, "legalize", {.input_is_verified = true}));
    }
  }
  state.counters["instructions"] = {instructions, benchmark::Counter::kIsIterationInvariantRate};
}

bool RegisterAll() {
  for (const Work& work : AllWork()) {
    for (const std::string& names : work.passes) {
      const std::string pass = names.substr(names.find_first_of(",:") + 1);
      const std::string before = names.substr(0, names.size() - pass.size());
      const std::string name = "pass/" + pass + "/" + work.input;
      benchmark::RegisterBenchmark(name.c_str(), MeasurePass, work.input, before, pass)
          ->Arg(kFewRounds)
          ->Arg(kManyRounds)
          ->Unit(benchmark::kMicrosecond);
    }
  }
  for (const Workload& workload : ShaderWorkloads()) {
    benchmark::RegisterBenchmark(("legalize/" + workload.name + "/dxilkit").c_str(), [&workload](
                                                                                         benchmark::State& state) {
      MeasureLegalShaders(state, workload.samples());
    })->Unit(benchmark::kMicrosecond);
  }
  return true;
}

const bool kIsRegistered = RegisterAll();

}  // namespace
}  // namespace dxilkit::bench
