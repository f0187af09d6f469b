#include "passes/lower/op_builder.h"

#include <utility>

#include "ir/dxil/ops/op_calls.h"
#include "ir/support/status.h"

namespace dxilkit::passes {

using ir::Value;

Value OpBuilder::Fail(std::string cause) {
  if (failure_.empty()) failure_ = std::move(cause);
  return module().Undef(ir::kI32);
}

Value OpBuilder::Op(dxil::Op op, absl::Span<const Value> arguments, ir::TypeId result_overload) {
  const dxil::OpInfo& info = dxil::InfoOf(op);
  if (!target_.AtLeast(6, info.min_minor))
    return Fail(fmt::format("{} needs shader model 6.{}", info.name(), info.min_minor));
  const absl::StatusOr<Value> call = dxil::EmitOp(rewriter_, op, arguments, result_overload);
  return call.ok() ? *call : Fail(std::string(MessageOf(call.status())));
}

Value OpBuilder::Field(Value result, uint32_t index, ir::TypeId type) {
  return failure_.empty() ? rewriter_.ExtractValue(result, {index}) : module().Undef(type);
}

Value OpBuilder::Like(Value value, double number) const {
  const ir::TypeId type = TypeOf(value);
  return module().types.IsFloat(type) ? module().Float(type, number)
                                      : module().SignedInt(type, static_cast<int64_t>(number));
}

Value OpBuilder::Arithmetic(Opcode for_integers, Opcode for_floats, Value left, Value right) {
  if (!module().types.IsFloat(TypeOf(left))) return rewriter_.Binary(for_integers, left, right);
  return rewriter_.Binary(for_floats, left, right, fast_math_);
}

Value OpBuilder::Compare(ir::Predicate predicate, Value left, Value right) {
  return rewriter_.Compare(predicate, left, right, ir::IsFloatPredicate(predicate) ? fast_math_ : 0);
}

}  // namespace dxilkit::passes
