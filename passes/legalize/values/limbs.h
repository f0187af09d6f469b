// Arithmetic on an integer that is held in several of a legal width, the lowest first. All of it wraps at the limbs'
// total width, and both operands have as many limbs.
#pragma once

#include <cstdint>

#include "ir/transform/folding_builder.h"

namespace dxilkit::passes {

using Limbs = ir::Values;

// `opcode` is any integer operation but a division or remainder. With one limb, those too.
Limbs BinaryOfLimbs(ir::FoldingBuilder& math, ir::Opcode opcode, const Limbs& left, const Limbs& right);
ir::Value CompareLimbs(ir::FoldingBuilder& math, ir::Predicate predicate, const Limbs& left, const Limbs& right);
// The same number in `count` limbs of `width` bits, cut off or extended.
Limbs ResizeLimbs(ir::FoldingBuilder& math, const Limbs& limbs, uint32_t width, size_t count, bool is_signed);

}  // namespace dxilkit::passes
