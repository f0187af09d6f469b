// Constant folding. `shape` gives the opcode, code, flags, result type and extra, and the operands must fit it.
#pragma once

#include "ir/module.h"

namespace dxilkit::ir {

// What to do where a result is not one fixed value on every GPU: a division by zero, a shift past the width, a
// conversion out of range, arithmetic with NaNs or denormals.
enum class Unfixed : uint8_t { kLeave, kFoldAsLlvm };

// The constant that an operation on numbers, or on vectors or aggregates of them, yields. The operands may be any
// values; none comes back if they are not such constants, or are integers of more than 128 bits.
Value FoldOperation(Module& module, const Inst& shape, absl::Span<const Value> operands,
                    Unfixed unfixed = Unfixed::kLeave);

// A constant expression as LLVM 3.7's parser makes it: folded where that would be, else interned as written.
Value FoldExpression(Module& module, const Inst& shape, absl::Span<const Value> operands);

// The number, or vector of numbers, that a constant expression comes to; else `value` itself.
Value FoldedIfNumber(Module& module, Value value);

}  // namespace dxilkit::ir
