#include "passes/lower/op_builder.h"

#include <utility>

#include "ir/dxil/edit/hints.h"
#include "ir/dxil/ops/op_calls.h"
#include "ir/support/status.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {

Value OpBuilder::Fail(std::string cause) {
  if (failure_.empty()) failure_ = std::move(cause);
  return module().Undef(ir::kI32);
}

Value OpBuilder::Op(dxil::Op op, absl::Span<const Value> arguments, ir::TypeId result_overload) {
  const dxil::OpInfo& info = dxil::InfoOf(op);
  if (!target_.AtLeast(6, info.min_minor))
    return Fail(fmt::format("{} needs shader model 6.{}", info.name(), info.min_minor));
  const absl::StatusOr<Value> call = emitter_.Emit(builder(), op, arguments, result_overload);
  if (!call.ok()) return Fail(std::string(MessageOf(call.status())));
  if (is_precise_ && module().types.IsFloat(TypeOf(*call)))
    dxil::MakePrecise(module(), builder().function_id(), call->inst());
  return *call;
}

Value OpBuilder::Field(Value result, uint32_t index, ir::TypeId type) {
  return failure_.empty() ? builder().ExtractValue(result, {index}) : module().Undef(type);
}

Value OpBuilder::Number(Value value, double number) {
  const ir::TypeId type = TypeOf(value);
  return module().types.IsFloat(type) ? module().Float(type, number) : Like(value, static_cast<int64_t>(number));
}

}  // namespace dxilkit::passes
