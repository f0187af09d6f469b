// A snapshot of the direct calls between a module's definitions.
#pragma once

#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "ir/inst_view.h"

namespace dxilkit::ir {

struct CallSite {
  GlobalId caller;
  InstId inst;
  GlobalId callee;
};

using CallFilter = absl::FunctionRef<bool(GlobalId caller, const InstView& call)>;

inline bool AnyCall(GlobalId /*caller*/, const InstView& /*call*/) { return true; }

// The calls of definitions in one function that `follows` accepts, in layout order.
std::vector<CallSite> CallsIn(const Module& module, GlobalId function, CallFilter follows);

struct CallGraph {
  // Of the functions that `roots` reach through the calls that `follows` accepts.
  CallGraph(const Module& module, absl::Span<const GlobalId> roots, CallFilter follows);

  // Those that close no cycle. All calls in a function come before any call of it.
  std::vector<CallSite> bottom_up;
  // The others, in the order found.
  std::vector<CallSite> recursive;

  // For one of `recursive`: "@a calls @b calls @a". A long cycle is shortened.
  ABSL_ATTRIBUTE_COLD std::string DescribeCycle(const Module& module, const CallSite& call) const;

 private:
  std::vector<GlobalId> first_callers_;  // By function.
};

// Adds to `functions`, which is indexed by global, those that reach one of them by calls that close no cycle.
void MarkCallers(const Module& module, std::vector<bool>& functions);

}  // namespace dxilkit::ir
