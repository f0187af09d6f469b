// LLVM 14 on the same bitcode and text, with a fresh context for each module. It stands in for DXC.
#include <llvm/AsmParser/Parser.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/raw_ostream.h>

#include <memory>
#include <string>
#include <utility>

#include "bench/measure.h"

namespace dxilkit::bench {
namespace {

struct Llvm {
  static constexpr const char* kName = "llvm";
  static constexpr bool kParsesDebugInfo = false;

  struct Module {
    bool ok() const { return module != nullptr; }

    std::unique_ptr<llvm::LLVMContext> context = std::make_unique<llvm::LLVMContext>();
    std::unique_ptr<llvm::Module> module;
  };

  static Module Read(const std::string& bitcode) {
    Module result;
    auto module = llvm::parseBitcodeFile({bitcode, "sample"}, *result.context);
    if (module) result.module = std::move(*module);
    llvm::consumeError(module.takeError());
    return result;
  }

  static Module Parse(const std::string& text) {
    Module result;
    llvm::SMDiagnostic error;
    result.module = llvm::parseAssemblyString(text, error, *result.context);
    return result;
  }

  static std::string Write(const Module& module) {
    std::string bitcode;
    llvm::raw_string_ostream out(bitcode);
    llvm::WriteBitcodeToFile(*module.module, out);
    return bitcode;
  }

  static std::string Print(const Module& module) {
    std::string text;
    llvm::raw_string_ostream out(text);
    module.module->print(out, nullptr);
    return text;
  }
};

const bool kIsRegistered =
    (Measurements<Llvm>::Register(ShaderWorkloads()), Measurements<Llvm>::RegisterModern("14"), true);

}  // namespace
}  // namespace dxilkit::bench
