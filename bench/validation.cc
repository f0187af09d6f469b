// Measures validation, from the bytes of a file to its verdict: "validate/<workload>/dxilkit".
#include "dxilkit/validation.h"

#include <benchmark/benchmark.h>

#include "bench/measure.h"

namespace dxilkit::bench {
namespace {

void MeasureValidation(benchmark::State& state, const std::vector<Sample>& samples) {
  for (auto _ : state) {
    for (const Sample& sample : samples) {
      if (!Validate(sample.file).ok()) return state.SkipWithError("a sample gets no verdict");
    }
  }
  ReportRate(state, samples);
}

}  // namespace

void RegisterValidation(const std::vector<Workload>& workloads) {
  for (const Workload& workload : workloads) {
    const std::string name = "validate/" + workload.name + "/dxilkit";
    benchmark::RegisterBenchmark(name.c_str(), [&workload](benchmark::State& state) {
      MeasureValidation(state, workload.samples());
    })->Unit(benchmark::kMicrosecond);
  }
}

}  // namespace dxilkit::bench
