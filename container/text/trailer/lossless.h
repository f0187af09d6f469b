// Between a container and the trailer of its listing. A part is stored as bytes only if deriving it gives other bytes.
#pragma once

#include "absl/status/statusor.h"
#include "container/build/retained.h"
#include "container/text/trailer/trailer.h"
#include "dxilkit/limits.h"
#include "ir/module.h"

namespace dxilkit::container {

// `module` is the one printed, and `reflection` that of STAT. Each of the three may be null.
absl::StatusOr<Trailer> DescribeInTrailer(const Container* container, const ir::Module* module,
                                          const ir::Module* reflection, const Limits& limits);

struct Restored {
  bool is_edited = false;
  Retained retained;  // Unless edited, the whole container with its digest.
};

// `module` was parsed from the text above the trailer, or is null if there was none. It gets the trailer's hints.
absl::StatusOr<Restored> RestoreFromTrailer(Trailer trailer, ir::Module* module, const Limits& limits);

}  // namespace dxilkit::container
