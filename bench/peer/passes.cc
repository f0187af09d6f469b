// LLVM 14's counterparts of our passes, on the same inputs. They are named "peer/<our pass>/<input>/<its pass>".
#include <benchmark/benchmark.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/SourceMgr.h>

#include <chrono>
#include <memory>
#include <string>

#include "absl/strings/str_replace.h"
#include "bench/pass_inputs.h"

namespace dxilkit::bench {
namespace {

struct Counterpart {
  std::string pass;
  std::string input;
  std::string llvm_pass;
};

// Negative if it fails.
double SecondsToRun(const std::string& pass, llvm::Module& module) {
  const std::unique_ptr<LLVMOpaquePassBuilderOptions, void (*)(LLVMPassBuilderOptionsRef)> options(
      LLVMCreatePassBuilderOptions(), LLVMDisposePassBuilderOptions);
  const auto start = std::chrono::steady_clock::now();
  if (LLVMErrorRef error = LLVMRunPasses(llvm::wrap(&module), pass.c_str(), nullptr, options.get())) {
    LLVMConsumeError(error);
    return -1;
  }
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void MeasureCounterpart(benchmark::State& state, const Counterpart& counterpart) {
  // The flag is newer than LLVM 14.
  const std::string text = absl::StrReplaceAll(PassInputText(counterpart.input, kManyRounds), {{"or disjoint", "or"}});
  for (auto _ : state) {
    llvm::LLVMContext context;
    llvm::SMDiagnostic error;
    const std::unique_ptr<llvm::Module> module = llvm::parseAssemblyString(text, error, context);
    if (module == nullptr) return state.SkipWithError("the input is refused");
    const unsigned instructions = module->getInstructionCount();
    // Setting up LLVM's pass manager is not held against it.
    llvm::Module empty("empty", context);
    const double setup = SecondsToRun(counterpart.llvm_pass, empty);
    const double seconds = SecondsToRun(counterpart.llvm_pass, *module);
    if (seconds < 0 || module->getInstructionCount() == instructions)
      return state.SkipWithError("the pass failed or had nothing to do");
    state.SetIterationTime(seconds - setup);
  }
}

bool RegisterCounterparts() {
  const Counterpart counterparts[] = {{"scalarize", "vectors", "scalarizer"},
                                      {"promote-allocas", "variables", "sroa"},
                                      {"inline", "calls", "always-inline"},
                                      {"eliminate-common-subexpressions", "control", "early-cse"},
                                      {"simplify-branches", "control", "simplifycfg"},
                                      {"remove-dead-code", "integers", "adce"}};
  for (const Counterpart& counterpart : counterparts) {
    const std::string name = "peer/" + counterpart.pass + "/" + counterpart.input + "/" + counterpart.llvm_pass;
    benchmark::RegisterBenchmark(name.c_str(), MeasureCounterpart, counterpart)
        ->UseManualTime()
        ->Unit(benchmark::kMicrosecond);
  }
  return true;
}

const bool kHasCounterparts = RegisterCounterparts();

}  // namespace
}  // namespace dxilkit::bench
