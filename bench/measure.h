// The four measurements, the same for us and for the peer. They are named "<action>/<workload>/<library>".
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include "bench/heap.h"
#include "bench/workloads.h"

namespace dxilkit::bench {

// Negative if the work gives false.
template <typename Work>
double Seconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  const bool is_done = work();
  return is_done ? std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() : -1;
}

inline double CountInstructions(const std::vector<Sample>& samples) {
  size_t count = 0;
  for (const Sample& sample : samples) count += sample.instructions;
  return static_cast<double>(count);
}

inline void ReportRate(benchmark::State& state, const std::vector<Sample>& samples) {
  state.counters["instructions"] = {CountInstructions(samples), benchmark::Counter::kIsIterationInvariantRate};
}

// In validation.cc. LLVM 14 has nothing to compare it with.
void RegisterValidation(const std::vector<Workload>& workloads);

// A Library has a `kName`, and static Read(bitcode), Parse(text), Write(module) and Print(module). The first two return
// an owner of the module and its context that has `ok()`; the others return the output, which is empty on failure.
template <typename Library>
class Measurements {
 public:
  static void Register(const std::vector<Workload>& workloads) {
    for (const Workload& workload : workloads) {
      const auto add = [&workload](const std::string& action, void (*measure)(benchmark::State&, const Samples&)) {
        const std::string name = action + "/" + workload.name + "/" + Library::kName;
        benchmark::RegisterBenchmark(name.c_str(), [&workload, measure](benchmark::State& state) {
          measure(state, workload.samples());
        })->Unit(benchmark::kMicrosecond);
      };
      add("read", Read);
      add("write", Emit<Library::Write>);
      add("print", Emit<Library::Print>);
      add("parse", Parse);
    }
  }

  // On the newest bitcode that the library is measured with.
  static void RegisterModern(std::string_view version) {
    const std::optional<Workload> workload = ModernWorkload(version);
    if (!workload) return;
    const std::string name = std::string("read/modern/") + Library::kName;
    benchmark::RegisterBenchmark(name.c_str(), [workload](benchmark::State& state) {
      Read(state, workload->samples());
    })->Unit(benchmark::kMicrosecond);
  }

 private:
  using Samples = std::vector<Sample>;
  using Modules = std::vector<decltype(Library::Read({}))>;

  // Building a module is timed with its destruction. Its heap is measured apart, with all samples alive at once.
  template <typename Build>
  static void MeasureBuilding(benchmark::State& state, const Samples& samples, Build build) {
    for (auto _ : state) {
      for (const Sample& sample : samples) {
        if (!build(sample).ok()) return state.SkipWithError("a sample is refused");
      }
    }
    ReportRate(state, samples);
    const size_t before = HeapBytesInUse();
    Modules modules;
    modules.reserve(samples.size());
    for (const Sample& sample : samples) modules.push_back(build(sample));
    state.counters["heap_bytes_per_instruction"] =
        static_cast<double>(HeapBytesInUse() - before) / CountInstructions(samples);
  }

  static void Read(benchmark::State& state, const Samples& samples) {
    MeasureBuilding(state, samples, [](const Sample& sample) { return Library::Read(sample.bitcode); });
  }

  // Where a workload is mixed, both libraries leave out the samples that the peer cannot parse.
  static void Parse(benchmark::State& state, const Samples& samples) {
    Samples plain = samples;
    std::erase_if(plain, [](const Sample& sample) { return sample.has_debug_info; });
    if (plain.empty() && !Library::kParsesDebugInfo) return state.SkipWithError("cannot parse LLVM 3.7's debug info");
    MeasureBuilding(state, plain.empty() ? samples : plain,
                    [](const Sample& sample) { return Library::Parse(sample.text); });
  }

  template <auto kEmit>
  static void Emit(benchmark::State& state, const Samples& samples) {
    Modules modules;
    for (const Sample& sample : samples) {
      modules.push_back(Library::Read(sample.bitcode));
      if (!modules.back().ok()) return state.SkipWithError("a sample is refused");
    }
    for (auto _ : state) {
      for (const auto& module : modules) {
        if (kEmit(module).empty()) return state.SkipWithError("a module gives no output");
      }
    }
    ReportRate(state, samples);
  }
};

}  // namespace dxilkit::bench
