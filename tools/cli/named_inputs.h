// From arguments to the files and folders that they name: `@list` has one on each line, and on Windows a name may have
// wildcards.
#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace dxilkit::cli {

// Whether an argument stands for many files: a folder, a list or a pattern.
bool NamesMany(const std::string& argument);

// A failure stands in the place of a list that cannot be read, or of a pattern that matches nothing.
using NamedInputs = std::vector<absl::StatusOr<std::string>>;
NamedInputs ExpandArguments(const std::vector<std::string>& arguments);

}  // namespace dxilkit::cli
