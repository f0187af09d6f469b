// Changing the parameters and results of functions, together with their calls.
#pragma once

#include <optional>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "passes/support/pass.h"

namespace dxilkit::passes {

using PartTypes = absl::InlinedVector<ir::TypeId, 4>;

// A value of more parts than this stays whole in a signature.
inline constexpr uint64_t kMaxSlotParts = 4096;

// A parameter of a function or, with no `parameter`, its result.
struct SignatureSlot {
  ir::GlobalId function;
  std::optional<uint32_t> parameter;
  ir::TypeId type;
};

// How values cross a call. Bodies keep their types: a value is split on one side and joined on the other, and it is
// for the pass to dissolve that code afterwards.
struct Convention {
  // What passes in place of the slot, which may be no part at all; nothing if it stays as it is.
  absl::FunctionRef<std::optional<PartTypes>(const SignatureSlot& slot)> parts_of;
  absl::FunctionRef<ir::Values(ir::Rewriter& rewriter, const SignatureSlot& slot, ir::Value whole)> split;
  absl::FunctionRef<ir::Value(ir::Rewriter& rewriter, const SignatureSlot& slot, absl::Span<const ir::Value> parts)>
      join;
};

// By global: whether anything uses it other than by calling it at its own type.
std::vector<bool> FindAddressTaken(const ir::Module& module);

// The definitions with local linkage that are only ever called, directly and at their own type.
std::vector<ir::GlobalId> FindChangeableFunctions(const ir::Module& module);

// Applies `convention` to all of those. Of a result in several parts the first is returned, and the others are stored
// through pointers that follow the parameters. A slot that changes loses its attributes.
absl::Status ChangeSignatures(ir::Module& module, PassContext& context, const Convention& convention);

}  // namespace dxilkit::passes
