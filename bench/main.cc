// Measures our reader, writer, printer and parser, and runs all benchmarks.
#include <benchmark/benchmark.h>

#include <string>
#include <string_view>

#include "bench/measure.h"
#include "bitcode/read/reader.h"
#include "bitcode/write/writer.h"
#include "ir/text/parser.h"
#include "ir/text/printer.h"

namespace dxilkit::bench {
namespace {

struct Dxilkit {
  using Module = absl::StatusOr<ir::Module>;
  static constexpr const char* kName = "dxilkit";
  static constexpr bool kParsesDebugInfo = true;

  static Module Read(const std::string& bitcode) {
    return bitcode::IsModernBitcode(bitcode) ? bitcode::ReadModernModule(bitcode) : bitcode::ReadModule(bitcode);
  }
  static Module Parse(const std::string& text) { return text::ParseModule(text); }
  static std::string Write(const Module& module) { return bitcode::WriteModule(*module).value_or(""); }
  static std::string Print(const Module& module) {
    std::string text;
    text::PrintModule(*module, {}, text).IgnoreError();
    return text;
  }
};

}  // namespace
}  // namespace dxilkit::bench

int main(int argc, char** argv) {
  namespace bench = dxilkit::bench;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  bench::Measurements<bench::Dxilkit>::Register(bench::ShaderWorkloads());
  bench::Measurements<bench::Dxilkit>::Register(bench::ScalingWorkloads());
  bench::Measurements<bench::Dxilkit>::RegisterModern("22");
  bench::RegisterValidation(bench::ShaderWorkloads());
  bench::RegisterValidation(bench::GrowingShaderWorkloads());
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return 0;
}
