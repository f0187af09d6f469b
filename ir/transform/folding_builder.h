// Emitting arithmetic that is simplified as it is made, so that a pass can write out the general case and still leave
// tidy code. An undef operand counts as zero.
#pragma once

#include <cstdint>

#include "ir/analysis/known_bits.h"
#include "ir/transform/rewriter.h"

namespace dxilkit::ir {

class FoldingBuilder {
 public:
  // It also looks at how the operands are computed.
  explicit FoldingBuilder(Rewriter& rewriter) : FoldingBuilder(rewriter, &rewriter.forwarding()) {}
  // Only constants and identities. It costs nothing to set up, and suits a function that is half rewritten.
  static FoldingBuilder Shallow(Builder& builder) { return {builder, nullptr}; }

  Builder& builder() const { return builder_; }
  Module& module() const { return module_; }
  KnownBits& bits() { return bits_; }
  TypeId TypeOf(Value value) const { return builder_.TypeOf(value); }
  // Of a number, or of a vector's lanes.
  uint32_t WidthOf(Value value) const { return module_.types.width(module_.types.ScalarOf(TypeOf(value))); }
  // A constant of the same type.
  Value Like(Value value, int64_t number) { return module_.SignedInt(TypeOf(value), number); }
  // For the Arithmetic and Compare of floats that follow.
  void SetFastMath(uint32_t flags) { fast_math_ = flags & kFastMath; }

  // Something simpler with the same result, for which it may emit an instruction; none if there is nothing simpler.
  Value Simplify(const Inst& shape, absl::Span<const Value> operands) {
    const Opcode opcode = shape.opcode;
    const bool has_identities = IsIntBinary(opcode) || IsCast(opcode) || opcode == Opcode::kICmp ||
                                opcode == Opcode::kSelect || (IsFloatBinary(opcode) && shape.Has(kFast));
    const bool may_fold = !operands.empty() && !operands.front().is_local() && !operands.back().is_local();
    return has_identities || may_fold ? FoldOrSimplify(shape, operands) : Value();
  }
  Value Emit(const Inst& shape, absl::Span<const Value> operands);

  Value Binary(Opcode opcode, Value left, Value right, uint32_t flags = 0) {
    return Emit({.opcode = opcode, .flags = flags, .type = TypeOf(left)}, {left, right});
  }
  // These three work on floats too.
  Value Add(Value left, Value right) { return Arithmetic(Opcode::kAdd, Opcode::kFAdd, left, right); }
  Value Sub(Value left, Value right) { return Arithmetic(Opcode::kSub, Opcode::kFSub, left, right); }
  Value Mul(Value left, Value right) { return Arithmetic(Opcode::kMul, Opcode::kFMul, left, right); }
  Value Arithmetic(Opcode for_integers, Opcode for_floats, Value left, Value right);
  Value And(Value left, Value right) { return Binary(Opcode::kAnd, left, right); }
  Value Or(Value left, Value right) { return Binary(Opcode::kOr, left, right); }
  Value Xor(Value left, Value right) { return Binary(Opcode::kXor, left, right); }
  Value Not(Value value) { return Xor(value, Like(value, -1)); }
  Value Negate(Value value) { return Sub(Like(value, 0), value); }
  Value Shl(Value value, uint32_t count) { return Binary(Opcode::kShl, value, Like(value, count)); }
  Value LShr(Value value, uint32_t count) { return Binary(Opcode::kLShr, value, Like(value, count)); }
  Value AShr(Value value, uint32_t count) { return Binary(Opcode::kAShr, value, Like(value, count)); }
  Value Compare(Predicate predicate, Value left, Value right);
  Value IsNegative(Value value) { return Compare(Predicate::kSlt, value, Like(value, 0)); }
  Value Select(Value condition, Value if_true, Value if_false) {
    return Emit({.opcode = Opcode::kSelect, .type = TypeOf(if_true)}, {condition, if_true, if_false});
  }
  // For these three, a vector keeps its lanes.
  Value Cast(Opcode opcode, Value value, TypeId scalar);
  Value Resize(Value value, uint32_t width, bool is_signed = false);
  Value AsInt(Value number) { return Cast(Opcode::kBitCast, number, module_.types.Int(WidthOf(number))); }
  // The bits of a value as another type of numbers: cut, or filled with zeros, at the top.
  Value Reinterpret(Value value, TypeId type);

 private:
  FoldingBuilder(Builder& builder, Forwarding* forwarding);

  // None if the builder is shallow, or no instruction defines the value.
  std::optional<InstView> DefinitionOf(Value value) const;
  std::optional<InstView> Match(Value value, Opcode opcode) const;
  bool IsSmallInt(TypeId type) const { return module_.types.IsInt(type) && module_.types.width(type) <= 64; }
  Value FoldOrSimplify(const Inst& shape, absl::Span<const Value> operands);
  Value SimplifyBinary(Opcode opcode, Value left, Value right);
  Value JoinMasks(Value left, Value right);
  Value SimplifyFast(Opcode opcode, Value left, Value right);
  Value SimplifyWithNumber(Opcode opcode, Value left, uint64_t number);
  Value SimplifyMask(Value value, uint64_t mask);
  Value SimplifyShift(Opcode opcode, Value value, uint32_t count);
  Value SimplifyCast(Opcode opcode, Value value, TypeId type);
  Value SimplifyResize(Opcode opcode, InstView inner, TypeId type);
  Value SimplifyCompare(Predicate predicate, Value left, Value right);
  Value SimplifySelect(Value condition, Value if_true, Value if_false);
  // If `value` is an `or` of which only one side can have bits in `demanded`, that side.
  Value SideWithBits(Value value, uint64_t demanded);

  Builder& builder_;
  Module& module_;
  Forwarding* forwarding_;  // Null if it is shallow.
  KnownBits bits_;
  uint32_t depth_ = 0;
  uint32_t fast_math_ = 0;
};

}  // namespace dxilkit::ir
