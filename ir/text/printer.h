// Prints a module as DXC does. A module with modern constructs prints so that it parses back.
#pragma once

#include <functional>
#include <string>

#include "absl/status/status.h"
#include "dxilkit/limits.h"
#include "ir/inst_view.h"
#include "ir/module.h"
#include "ir/text/numbering.h"
#include "ir/text/output.h"

namespace dxilkit::text {

// Gives a text for the end of a line, or an empty one. The printer makes it a comment, after any other.
class Annotator {
 public:
  virtual ~Annotator() = default;
  virtual std::string OnInstruction(ir::GlobalId function, const ir::InstView& inst) = 0;
  virtual std::string OnVariable(ir::GlobalId variable) = 0;
  virtual std::string OnNode(ir::MdId node) = 0;
};
inline constexpr std::string_view kAnnotationMark = "  ; ";

struct PrintOptions {
  Limits limits;
  // Called for each call, and each other instruction that has a debug location. What it appends to `comment`, which
  // is empty, ends the instruction's line as it stands, leading spaces and `;` included.
  std::function<void(const ir::InstView& inst, ir::MdId location, std::string& comment)> comment;
  // If given, it takes the start of a long text in pieces, with what `out` held before, and `out` is left the rest.
  Sink sink;
  Annotator* annotator = nullptr;
};

// Appends to `out`, which stays as it was after a failure unless the sink has taken that.
absl::Status PrintModule(const ir::Module& module, const PrintOptions& options, std::string& out);

// Appends `!DIExpression(...)` for an expression node, and nothing for other metadata.
void AppendExpression(const ir::Module& module, ir::MdId expression, std::string& out);

// Single things as PrintModule spells them. They are cut off with "..." at this length, and then cost no more.
inline constexpr size_t kLongestSpelling = 1000;
std::string SpellType(const ir::Module& module, const Numbers& numbers, ir::TypeId type);
// With its type, as in "i32 %5". `function` is needed for local values only.
std::string SpellValue(const ir::Module& module, const Numbers& numbers, ir::GlobalId function, ir::Value value);
std::string SpellInstruction(const ir::Module& module, const Numbers& numbers, ir::GlobalId function, ir::InstId inst);

}  // namespace dxilkit::text
