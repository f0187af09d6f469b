// The time of `legalize` and `lower`, named "<pipeline>/<input>". It uses only the installed headers, so that it can be
// linked with an earlier release too.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <sstream>
#include <string>
#include <vector>

#include "bench/pass_inputs.h"
#include "dxilkit/shader.h"

namespace {

namespace fs = std::filesystem;
using Texts = std::vector<std::string>;

Texts ProgramsIn(const fs::path& folder) {
  std::vector<fs::path> files(fs::directory_iterator(folder), fs::directory_iterator{});
  std::sort(files.begin(), files.end());
  Texts texts;
  for (const fs::path& file : files) {
    if (file.extension() != ".ll") continue;
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    texts.push_back(text.str());
  }
  return texts;
}

void MeasurePipeline(benchmark::State& state, const std::string& pipeline, const std::function<Texts()>& make_texts) {
  std::vector<dxilkit::Shader> shaders;
  for (const std::string& text : make_texts()) {
    absl::StatusOr<dxilkit::Shader> shader = dxilkit::Shader::Load(text);
    if (!shader.ok()) return state.SkipWithError(shader.status().ToString().c_str());
    shaders.push_back(*std::move(shader));
  }
  std::chrono::duration<double> spent{};
  dxilkit::PassOptions options;
  options.on_time = [&](const dxilkit::PassInfo& pass, std::chrono::nanoseconds time) {
    if (pass.name == pipeline) spent += time;
  };
  for (auto _ : state) {
    spent = {};
    for (const dxilkit::Shader& shader : shaders) {
      const absl::Status status = dxilkit::Shader(shader).RunPasses(pipeline, options);
      if (!status.ok()) return state.SkipWithError(status.ToString().c_str());
    }
    state.SetIterationTime(spent.count());
  }
}

void Register(const std::string& pipeline, const std::string& input, const std::function<Texts()>& make_texts) {
  benchmark::RegisterBenchmark((pipeline + "/" + input).c_str(), MeasurePipeline, pipeline, make_texts)
      ->UseManualTime()
      ->Unit(benchmark::kMicrosecond);
}

void RegisterGenerated(const std::string& pipeline, const std::string& input) {
  Register(pipeline, input, [=] { return Texts{dxilkit::bench::PassInputText(input, dxilkit::bench::kManyRounds)}; });
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  for (const char* input : {"integers", "vectors", "control", "memory", "functions"})
    RegisterGenerated("legalize", input);
  RegisterGenerated("lower", "shader");
  if (const char* corpus = std::getenv("DXILKIT_CORPUS")) {
    Register("legalize", "programs", [=] { return ProgramsIn(fs::path(corpus) / "legalize"); });
    Register("lower", "clang", [=] { return ProgramsIn(fs::path(corpus) / "clang"); });
  }
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return 0;
}
