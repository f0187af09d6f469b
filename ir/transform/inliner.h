// Copying a callee's body in place of one call.
#pragma once

#include <vector>

#include "ir/transform/rewriter.h"

namespace dxilkit::ir {

// The callee is another definition, called at its own type. Returns the new instructions, in layout order.
std::vector<InstId> InlineCall(Rewriter& rewriter, InstId call, absl::Span<const Value> arguments);

}  // namespace dxilkit::ir
