// A snapshot of the direct calls between a module's definitions.
#pragma once

#include <vector>

#include "absl/functional/function_ref.h"
#include "ir/inst_view.h"

namespace dxilkit::ir {

struct CallSite {
  GlobalId caller;
  InstId inst;
  GlobalId callee;
};

using CallFilter = absl::FunctionRef<bool(const InstView& call)>;

// The calls of definitions in one function that `follows` accepts, in layout order.
std::vector<CallSite> CallsIn(const Module& module, GlobalId function, CallFilter follows);

struct CallGraph {
  // Of the functions that `roots` reach through the calls that `follows` accepts.
  CallGraph(const Module& module, absl::Span<const GlobalId> roots, CallFilter follows);

  // Those that close no cycle. All calls in a function come before any call of it.
  std::vector<CallSite> bottom_up;
  // The others, in the order found.
  std::vector<CallSite> recursive;
};

}  // namespace dxilkit::ir
