// The records of RDAT that describe an entry point of a library beyond its function record.
#pragma once

#include <cstdint>

#include "container/build/rdat/builder.h"
#include "ir/dxil/metadata/entry_point.h"

namespace dxilkit::container::rdat {

// What the function record holds of it.
struct EntryRecord {
  enum Flag : uint32_t {
    kProgramEntry = 1 << 0,
    kWritesPosition = 1 << 1,
    kWritesDepth = 1 << 2,
    kRunsPerSample = 1 << 3,
    kUsesViewId = 1 << 4,
  };

  uint32_t reference = kNoReference;
  uint32_t flags = 0;
};

EntryRecord AddNodeShader(const dxil::EntryPoint& entry, uint32_t groupshared_bytes, Builder& builder);
// Only preview shader models have these. Raytracing stages have no record.
EntryRecord AddStage(const dxil::EntryPoint& entry, dxil::ShaderKind stage, uint32_t groupshared_bytes,
                     Builder& builder);

}  // namespace dxilkit::container::rdat
