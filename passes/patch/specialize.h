// Baking values of constant buffers into the code.
#pragma once

#include <string>

#include "ir/dxil/edit/resource_edits.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

struct KnownBytes {
  dxil::Register buffer;
  uint32_t offset = 0;
  std::string bytes;
};

// Replaces what the code reads there, and folds what follows. A read at a computed place tests whether it is one of
// them. Of two for one byte, the later counts. NOT_FOUND if the shader has no such buffer or byte.
absl::Status Specialize(ir::Module& module, const dxil::Metadata& metadata, absl::Span<const KnownBytes> known,
                        const PassOptions& options);

}  // namespace dxilkit::passes
