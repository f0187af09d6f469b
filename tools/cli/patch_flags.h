// The options of dxil-opt that make up a patch.
#pragma once

#include <string>
#include <vector>

#include "dxilkit/patch.h"
#include "tools/cli/command_line.h"

namespace dxilkit::cli {

class PatchFlags {
 public:
  void Declare(Command& command);
  // After parsing. The first fails on bad usage, and the second on a library or a text file that cannot be read.
  absl::Status Check();
  absl::Status ReadFiles(const Limits& limits);

  // Passes and the removal of unused resources come between the two.
  Patch of_code;
  Patch of_bindings;
  bool skips_misfits = false;

 private:
  std::vector<std::string> libraries_;
  std::vector<std::string> wraps_;
  std::vector<std::string> constants_;
  std::vector<std::string> moves_;
  std::vector<std::string> root_signatures_;
  std::vector<std::string> clauses_;
};

}  // namespace dxilkit::cli
