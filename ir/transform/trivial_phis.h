// Removing phis that can only ever have one value.
#pragma once

#include "ir/transform/rewriter.h"

namespace dxilkit::ir {

// Those of `phis` whose inputs, themselves aside, are all the same; also as a result of others going. An undef input
// agrees with a value that is available everywhere. Returns whether any went.
bool RemoveTrivialPhis(Rewriter& rewriter, absl::Span<const InstId> phis);

}  // namespace dxilkit::ir
