// The intrinsics that take more than one DXIL operation. Each gets scalars, as IntrinsicRow describes.
#pragma once

#include "passes/lower/intrinsic_table.h"

namespace dxilkit::passes::expand {

using Scalars = IntrinsicRow::Scalars;

ir::Value Atan2(OpBuilder& math, Scalars in);
ir::Value IsInfinite(OpBuilder& math, Scalars in);
ir::Value IsNan(OpBuilder& math, Scalars in);
ir::Value Lerp(OpBuilder& math, Scalars in);
ir::Value Power(OpBuilder& math, Scalars in);
ir::Value IntegerPower(OpBuilder& math, Scalars in);
ir::Value RoundAway(OpBuilder& math, Scalars in);
ir::Value ScaleByPowerOfTwo(OpBuilder& math, Scalars in);
ir::Value Sign(OpBuilder& math, Scalars in);

ir::Values Ballot(OpBuilder& math, Scalars in);
ir::Values Cross(OpBuilder& math, Scalars in);
ir::Values Normalize(OpBuilder& math, Scalars in);
ir::Values SplitDouble(OpBuilder& math, Scalars in);
// `multiply_add` is FMad, IMad or UMad.
ir::Value Dot(OpBuilder& math, dxil::Op multiply_add, Scalars in);
// Joins with `and` or `or` whether each is other than zero.
ir::Value AllOrAny(OpBuilder& math, ir::Opcode opcode, Scalars in);

}  // namespace dxilkit::passes::expand
