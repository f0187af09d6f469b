// Reflection marks the cbuffer variables that the code reads, and engines upload only those.
#pragma once

#include <algorithm>
#include <vector>

#include "ir/dxil/metadata/metadata.h"
#include "ir/dxil/shader_module.h"

namespace dxilkit::container {

struct CBufferReads {
  bool Touches(uint64_t offset, uint64_t size) const {
    const auto first = std::lower_bound(offsets.begin(), offsets.end(), offset);
    return may_read_anything || (first != offsets.end() && *first - offset < size);
  }

  std::vector<uint64_t> offsets;   // The constant ones, in order.
  bool may_read_anything = false;  // Through one that is computed.
};

// For each of the shader's constant buffers. It has metadata; if it has no code, anything may be read.
std::vector<CBufferReads> FindCBufferReads(const dxil::ShaderModule& shader);

// Marks each variable that `shader` reads at a constant offset. No mark is cleared: a variable may also be reached
// through a computed offset. `metadata` is the view of `reflection`, which has the program's resources.
void MarkUsedVariables(const dxil::ShaderModule& shader, const ir::Module& reflection, dxil::Metadata& metadata);

}  // namespace dxilkit::container
