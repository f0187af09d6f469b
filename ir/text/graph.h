// Control-flow graphs in Graphviz's language.
#pragma once

#include <string>

#include "absl/status/status.h"
#include "ir/module.h"
#include "ir/text/printer.h"

namespace dxilkit::text {

// Appends one graph, with a cluster for each function that has a body and a box of instructions for each block.
absl::Status PrintGraph(const ir::Module& module, const PrintOptions& options, std::string& out);

}  // namespace dxilkit::text
