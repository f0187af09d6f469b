// Emitting DXIL operations and the arithmetic around them. The first failure is kept, and harmless values stand in from
// then on, so that an expansion reads like its formula and is checked once.
#pragma once

#include <cstdint>
#include <string>

#include "absl/types/span.h"
#include "ir/dxil/metadata/target.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/dxil/ops/ops.h"
#include "ir/transform/folding_builder.h"

namespace dxilkit::passes {

class OpBuilder : public ir::FoldingBuilder {
 public:
  using Value = ir::Value;

  OpBuilder(ir::Builder& builder, const dxil::Target& target, dxil::OpEmitter& emitter)
      : FoldingBuilder(Shallow(builder)), target_(target), emitter_(emitter) {}

  const dxil::Target& target() const { return target_; }

  // An operation has no fast-math flags. It allows what `fast` does unless it is marked.
  void MarkOperationsPrecise() { is_precise_ = true; }

  Value Fail(std::string cause);
  // Empty if all went well.
  const std::string& failure() const { return failure_; }

  Value Op(dxil::Op op, absl::Span<const Value> arguments, ir::TypeId result_overload = {});
  // Of an operation's result, which has that type.
  Value Field(Value result, uint32_t index, ir::TypeId type);

  Value Int8(uint64_t number) const { return module().Int(ir::kI8, number); }
  Value Int32(uint64_t number) const { return module().Int(ir::kI32, number); }
  // A constant of the same type, integer or float.
  Value Number(Value value, double number);
  Value Div(Value left, Value right) { return Arithmetic(ir::Opcode::kSDiv, ir::Opcode::kFDiv, left, right); }
  Value Scale(Value value, double factor) { return Mul(value, Number(value, factor)); }
  using FoldingBuilder::Compare;
  Value Compare(ir::Predicate predicate, Value left, double right) {
    return Compare(predicate, left, Number(left, right));
  }

 private:
  const dxil::Target& target_;
  dxil::OpEmitter& emitter_;
  std::string failure_;
  bool is_precise_ = false;
};

}  // namespace dxilkit::passes
