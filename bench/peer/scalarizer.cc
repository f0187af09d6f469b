// LLVM 14's scalarizer on the input of "pass/scalarize/vectors".
#include <benchmark/benchmark.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PassManager.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Transforms/Scalar/Scalarizer.h>

#include <memory>
#include <string>

#include "bench/pass_inputs.h"

namespace dxilkit::bench {
namespace {

void MeasureScalarizer(benchmark::State& state) {
  const std::string text = PassInputText(PassInput::kVectors, static_cast<int>(state.range(0)));
  llvm::LLVMContext context;
  std::unique_ptr<llvm::Module> module;
  double instructions = 0;
  for (auto _ : state) {
    state.PauseTiming();
    llvm::SMDiagnostic error;
    module = llvm::parseAssemblyString(text, error, context);
    if (module == nullptr) return state.SkipWithError("the input is refused");
    instructions = module->getInstructionCount();
    llvm::FunctionAnalysisManager analyses;
    analyses.registerPass([] { return llvm::PassInstrumentationAnalysis(); });
    analyses.registerPass([] { return llvm::DominatorTreeAnalysis(); });
    state.ResumeTiming();
    llvm::ScalarizerPass().run(*module->getFunction("test"), analyses);
  }
  state.counters["instructions"] = {instructions, benchmark::Counter::kIsIterationInvariantRate};
}

BENCHMARK(MeasureScalarizer)
    ->Name("pass/llvm-scalarizer/vectors")
    ->Arg(kFewRounds)
    ->Arg(kManyRounds)
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace dxilkit::bench
