// Names for the groups of operations that analyses, passes and the interpreter treat alike.
#pragma once

#include "ir/opcodes.h"

namespace dxilkit::ir {

// Remainders too.
constexpr bool IsDivision(Opcode opcode) { return opcode >= Opcode::kUDiv && opcode <= Opcode::kSRem; }
constexpr bool IsShift(Opcode opcode) { return opcode >= Opcode::kShl && opcode <= Opcode::kAShr; }
constexpr bool IsBitwise(Opcode opcode) { return opcode >= Opcode::kAnd && opcode <= Opcode::kXor; }
constexpr bool IsAddSubOrMul(Opcode opcode) { return opcode >= Opcode::kAdd && opcode <= Opcode::kMul; }
constexpr bool IsIntResize(Opcode opcode) { return opcode >= Opcode::kTrunc && opcode <= Opcode::kSExt; }
constexpr bool IsCommutative(Opcode opcode) {
  return opcode == Opcode::kAdd || opcode == Opcode::kMul || IsBitwise(opcode) || opcode == Opcode::kFAdd ||
         opcode == Opcode::kFMul;
}
constexpr bool IsFloatUpdate(RmwOp op) { return op >= RmwOp::kFAdd; }
constexpr bool IsEquality(Predicate predicate) { return predicate == Predicate::kEq || predicate == Predicate::kNe; }

// The same order of integers, taken as signed or as unsigned. An equality stays as it is.
constexpr Predicate WithSign(Predicate predicate, bool is_signed) {
  constexpr int kToSigned = static_cast<int>(Predicate::kSgt) - static_cast<int>(Predicate::kUgt);
  if (IsEquality(predicate) || IsSigned(predicate) == is_signed) return predicate;
  return static_cast<Predicate>(static_cast<int>(predicate) + (is_signed ? kToSigned : -kToSigned));
}

}  // namespace dxilkit::ir
