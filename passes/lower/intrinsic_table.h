// What each llvm.* and llvm.dx.* intrinsic on numbers becomes in DXIL.
#pragma once

#include <string_view>

#include "absl/types/span.h"
#include "ir/dxil/ops/ops.h"
#include "ir/intrinsics.h"
#include "passes/lower/op_builder.h"

namespace dxilkit::passes {

struct IntrinsicRow {
  using Scalars = absl::Span<const ir::Value>;

  // From ir/intrinsics.h, or spelled out for llvm.dx.*, which only lowering knows.
  ir::IntrinsicInfo intrinsic;
  // The plain case: this operation on each lane.
  dxil::Op op{};
  // Or else one of these two: for one lane, or from all lanes of all arguments to all scalars of the result.
  ir::Value (*for_lane)(OpBuilder&, Scalars) = nullptr;
  ir::Values (*for_whole)(OpBuilder&, Scalars) = nullptr;
  // `expand-intrinsics` can do it too, and does for the widths that DXIL lacks.
  bool is_optional = false;
};

// Null if there is none.
const IntrinsicRow* FindIntrinsicRow(std::string_view function_name);

}  // namespace dxilkit::passes
