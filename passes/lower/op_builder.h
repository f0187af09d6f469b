// Emitting DXIL operations and the arithmetic around them. The first failure is kept, and harmless values stand in from
// then on, so that an expansion reads like its formula and is checked once.
#pragma once

#include <cstdint>
#include <string>

#include "absl/types/span.h"
#include "ir/dxil/metadata/target.h"
#include "ir/dxil/ops/ops.h"
#include "ir/transform/rewriter.h"

namespace dxilkit::passes {

class OpBuilder {
 public:
  using Value = ir::Value;
  using Opcode = ir::Opcode;

  OpBuilder(ir::Rewriter& rewriter, const dxil::Target& target) : rewriter_(rewriter), target_(target) {}

  ir::Rewriter& rewriter() const { return rewriter_; }
  ir::Module& module() const { return rewriter_.module(); }
  const dxil::Target& target() const { return target_; }
  ir::TypeId TypeOf(Value value) const { return rewriter_.TypeOf(value); }
  uint32_t WidthOf(Value number) const { return module().types.width(TypeOf(number)); }

  Value Fail(std::string cause);
  // Empty if all went well.
  const std::string& failure() const { return failure_; }
  // For the floating-point instructions that follow.
  void SetFastMath(uint32_t flags) { fast_math_ = flags & ir::kFastMath; }

  Value Op(dxil::Op op, absl::Span<const Value> arguments, ir::TypeId result_overload = {});
  // Of an operation's result, which has that type.
  Value Field(Value result, uint32_t index, ir::TypeId type);

  Value Int8(uint64_t number) const { return module().Int(ir::kI8, number); }
  Value Int32(uint64_t number) const { return module().Int(ir::kI32, number); }
  // A constant of the same type.
  Value Like(Value value, double number) const;
  // These work on integers and on floats.
  Value Add(Value left, Value right) { return Arithmetic(Opcode::kAdd, Opcode::kFAdd, left, right); }
  Value Sub(Value left, Value right) { return Arithmetic(Opcode::kSub, Opcode::kFSub, left, right); }
  Value Mul(Value left, Value right) { return Arithmetic(Opcode::kMul, Opcode::kFMul, left, right); }
  Value Div(Value left, Value right) { return Arithmetic(Opcode::kSDiv, Opcode::kFDiv, left, right); }
  Value Scale(Value value, double factor) { return Mul(value, Like(value, factor)); }
  Value Compare(ir::Predicate predicate, Value left, Value right);
  Value Compare(ir::Predicate predicate, Value left, double right) {
    return Compare(predicate, left, Like(left, right));
  }
  Value Select(Value condition, Value if_true, Value if_false) {
    return rewriter_.Select(condition, if_true, if_false);
  }

 private:
  Value Arithmetic(Opcode for_integers, Opcode for_floats, Value left, Value right);

  ir::Rewriter& rewriter_;
  const dxil::Target& target_;
  uint32_t fast_math_ = 0;
  std::string failure_;
};

}  // namespace dxilkit::passes
