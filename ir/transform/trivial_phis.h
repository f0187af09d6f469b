// Removing phis that can only ever have one value.
#pragma once

#include "ir/transform/rewriter.h"

namespace dxilkit::ir {

// What reaches the phi on every path, and so dominates it. None if its inputs, itself aside, differ.
Value OnlyInputOf(Module& module, const InstView& phi);

// Those of `phis` whose inputs, themselves aside, are all the same; also as a result of others going. An undef input
// agrees with a value that is available everywhere. Returns whether any went.
bool RemoveTrivialPhis(Rewriter& rewriter, absl::Span<const InstId> phis);

}  // namespace dxilkit::ir
