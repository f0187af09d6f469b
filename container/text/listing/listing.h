// The listing that `dxc -dumpbin` prints: a header of comments, then the module with comments on its instructions.
#pragma once

#include <string>

#include "absl/status/status.h"
#include "container/format/container.h"
#include "dxilkit/limits.h"
#include "ir/dxil/shader_module.h"
#include "ir/text/printer.h"

namespace dxilkit::container {

struct ListingSource {
  const dxil::ShaderModule& shader;                // ILDB's if there is one, else DXIL's.
  const Container* container = nullptr;            // Null for a bare part, bare bitcode or text.
  const dxil::ShaderModule* reflection = nullptr;  // STAT's.
  bool is_annotated = false;
};

// Appends to `out`, which stays as it was after a failure. A damaged part or malformed metadata is no failure: a
// comment stands in for its section. For `sink`, see text::PrintOptions; its first piece has all the header.
absl::Status AppendListing(const ListingSource& source, const Limits& limits, std::string& out,
                           const text::Sink& sink = {});
// The module alone, with the comments on its instructions.
absl::Status AppendModule(const ir::Module& module, const Limits& limits, std::string& out, const text::Sink& sink = {},
                          text::Annotator* annotator = nullptr);

}  // namespace dxilkit::container
