// What each llvm.* and llvm.dx.* intrinsic on numbers becomes in DXIL.
#pragma once

#include <string_view>

#include "absl/types/span.h"
#include "ir/dxil/ops/ops.h"
#include "passes/lower/op_builder.h"

namespace dxilkit::passes {

struct IntrinsicRow {
  using Scalars = absl::Span<const ir::Value>;

  std::string_view family;
  // A letter for each parameter: 'f' for floats, 'i' for integers and 'x' for either, all of one type; 'n' for
  // integers, and 'r' for floats, of any type. Each may be a vector.
  std::string_view parameters;
  // The plain case: this operation on each lane, with these i8 constants, written as digits, after the arguments.
  dxil::Op op{};
  std::string_view constants;
  // Or else one of these two: for one lane, or from all lanes of all arguments to all scalars of the result.
  ir::Value (*for_lane)(OpBuilder&, Scalars) = nullptr;
  ir::Values (*for_whole)(OpBuilder&, Scalars) = nullptr;
  // `expand-intrinsics` can do it too, and does for the widths that DXIL lacks.
  bool is_optional = false;
};

// Null if there is none.
const IntrinsicRow* FindIntrinsicRow(std::string_view function_name);

}  // namespace dxilkit::passes
