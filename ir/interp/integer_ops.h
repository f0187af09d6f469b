// The integer instructions on one lane, with LLVM's rules for poison and undefined bits.
#pragma once

#include <cstdint>

#include "ir/interp/cell.h"
#include "ir/interp/integer.h"

namespace dxilkit::interp {

// On defined values of up to 64 bits, as a GPU computes it: see Rules::like_gpu.
uint64_t WrappingBinary(ir::Opcode opcode, uint64_t left, uint64_t right, uint32_t width);
bool IntegerPredicateHolds(ir::Predicate predicate, bool is_less, bool is_equal);
uint64_t MinOrMax(uint64_t left, uint64_t right, uint32_t width, bool is_max, bool is_signed);

// add, sub, mul or shl, wide enough to lose nothing. The result reads as signed.
Integer ExactBinary(ir::Opcode opcode, const Integer& left, const Integer& right, bool is_signed);

Fault IntegerBinary(const Operation& operation, uint32_t lane, const Rules& rules);
void IntegerCompare(const Operation& operation, uint32_t lane);
// trunc, zext, sext; also the casts between pointers and integers.
void IntegerResize(const Operation& operation, uint32_t lane);

}  // namespace dxilkit::interp
