// Reads a module from text: DXC's dialect and that of LLVM 15 to 22, even mixed.
#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "dxilkit/limits.h"
#include "ir/module.h"

namespace dxilkit::text {

struct ParseOptions {
  std::string_view file_name = "<input>";
  Limits limits;
  // Records where each global, instruction and metadata node stood, for later messages.
  bool keep_positions = false;

  // Asked about a struct that the text uses before or without defining it. Gives the module's opaque struct of this
  // name its body and returns it, or returns none if it does not know the name.
  ir::TypeId (*define_struct)(ir::Module& module, std::string_view name) = nullptr;
  // Asked about a function that the text calls but never declares, once it is in the module with the type of its first
  // call. Gives it its attributes, or returns false if it does not know the name.
  bool (*declare_function)(ir::Module& module, ir::GlobalId function) = nullptr;
};

// Every instruction and constant of the result is well typed; ir::Verify checks the rest. A failure's message has, for
// each error, `file:line:column: error: cause`, the line, and a caret.
absl::StatusOr<ir::Module> ParseModule(std::string_view text, const ParseOptions& options = {});

}  // namespace dxilkit::text
