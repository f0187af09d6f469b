// A fault in a module, and how it is put into words.
#pragma once

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "ir/module.h"

namespace dxilkit::ir {

// Set whichever places apply.
struct Diagnostic {
  GlobalId global;  // A variable, or the function that holds `inst`.
  InstId inst;
  Value operand;  // The operand at fault; its name in the input stands in for "{}" in the message.
  MdId node;
  std::string message;
};
using Diagnostics = std::vector<Diagnostic>;

// Checks stop collecting here.
inline constexpr size_t kMaxDiagnostics = 20;

// Where it stood in the parsed text; line 0 if that is not known.
TextPosition PositionOf(const Module& module, const Diagnostic& diagnostic);

// "file:line:column: error: in function @main: cause" if the module kept text positions; else the function and the
// instruction's number and opcode stand in for line and column. A debug location, if any, is added.
std::string Describe(const Module& module, const Diagnostic& diagnostic);
// Of that, all after "error: ", and the cause alone.
std::string DescribeInModule(const Module& module, const Diagnostic& diagnostic);
std::string CauseOf(const Module& module, const Diagnostic& diagnostic);

// Ok if there is none; else one line for each.
absl::Status ToStatus(const Module& module, absl::Span<const Diagnostic> diagnostics);

// "@main".
std::string DescribeGlobal(const Module& module, GlobalId global);

// A short spelling for messages, such as "[4 x i32]"; cut off if it is long.
std::string DescribeType(const Module& module, TypeId type);

}  // namespace dxilkit::ir
