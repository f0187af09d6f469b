#include "ir/dxil/ops/op_calls.h"

#include <string>

#include "ir/diagnostic.h"
#include "ir/support/status.h"

namespace dxilkit::dxil {

const OpInfo* OpOf(const ir::InstView& inst) {
  if (!IsOpCall(inst)) return nullptr;
  const std::optional<uint64_t> opcode = inst.ConstantOperand(0);
  const OpInfo* info = opcode && *opcode <= UINT32_MAX ? FindOp(static_cast<uint32_t>(*opcode)) : nullptr;
  return info != nullptr && info->argument_count == inst.argument_count() ? info : nullptr;
}

ir::AttrListId OpAttributes(ir::Module& module, const OpInfo& info) {
  using ir::AttrKind;
  // In OpAttribute's order, after kNone.
  constexpr AttrKind kKinds[] = {AttrKind::kReadNone, AttrKind::kReadOnly, AttrKind::kArgMemOnly,
                                 AttrKind::kNoDuplicate, AttrKind::kNoReturn};
  if (info.attribute == OpAttribute::kNone) return module.FunctionAttributes({AttrKind::kNoUnwind});
  return module.FunctionAttributes({AttrKind::kNoUnwind, kKinds[static_cast<size_t>(info.attribute) - 1]});
}

absl::StatusOr<ir::GlobalId> DeclareOp(ir::Module& module, Op op, absl::Span<const ir::TypeId> overloads) {
  const OpInfo& info = InfoOf(op);
  if (!HasOverloads(module, info, overloads)) {
    if (overloads.size() != info.overload_count || !overloads[0]) {
      return Error("{} needs {} overload type(s)", info.name(), info.overload_count);
    }
    return Error("{} has no overload for {}", info.name(), ir::DescribeType(module, overloads[0]));
  }
  const std::string name = OpFunctionName(module, info, overloads);
  const ir::TypeId type = OpFunctionType(module, info, overloads);
  const ir::GlobalId existing = module.FindGlobal(name);
  if (!existing) return module.AddFunction(name, type, OpAttributes(module, info));
  if (module[existing].value_type == type) return existing;
  return Error("@{} is declared as {}, but {} needs {}", name, ir::DescribeType(module, module[existing].value_type),
               info.name(), ir::DescribeType(module, type));
}

absl::StatusOr<ir::Value> EmitOp(ir::Builder& builder, Op op, absl::Span<const ir::Value> arguments,
                                 ir::TypeId result_overload) {
  ir::Module& module = builder.module();
  const OpInfo& info = InfoOf(op);
  if (arguments.size() + 1 != info.argument_count) {
    return Error("{} takes {} arguments after the opcode, not {}", info.name(), info.argument_count - 1,
                 arguments.size());
  }
  absl::InlinedVector<ir::TypeId, 16> types;
  for (const ir::Value argument : arguments) types.push_back(builder.TypeOf(argument));
  Overloads overloads = InferOverloads(module, info, {}, types);
  if (!overloads.empty() && !overloads[0]) overloads[0] = result_overload;
  ASSIGN_OR_RETURN(const ir::GlobalId callee, DeclareOp(module, op, overloads));

  const auto parameters = module.types.parameters(module[callee].value_type);
  ir::Values operands{module.Int32(static_cast<uint32_t>(op))};
  for (uint32_t i = 1; i < info.argument_count; ++i) {
    if (types[i - 1] != parameters[i]) {
      return Error("argument {} ({}) of {} must be {}, not {}", i, info.ArgumentName(i), info.name(),
                   ir::DescribeType(module, parameters[i]), ir::DescribeType(module, types[i - 1]));
    }
    operands.push_back(arguments[i - 1]);
  }
  return builder.Call(callee, operands);
}

absl::StatusOr<ir::Value> OpEmitter::Emit(ir::Builder& builder, Op op, absl::Span<const ir::Value> arguments,
                                          ir::TypeId result_overload) {
  Pool<Model>& models = models_[op];
  for (const Model& model : models) {
    const absl::Span<const ir::TypeId> parameters = model.parameters.span();
    const auto fits = [&](ir::Value argument, ir::TypeId parameter) { return builder.TypeOf(argument) == parameter; };
    if (model.result_overload != result_overload ||
        !std::equal(arguments.begin(), arguments.end(), parameters.begin(), parameters.end(), fits))
      continue;
    operands_.clear();
    operands_.push_back(model.opcode);
    operands_.Append(arguments);
    operands_.push_back(model.callee);
    return builder.Emit(model.inst, operands_);
  }
  ASSIGN_OR_RETURN(const ir::Value call, EmitOp(builder, op, arguments, result_overload));
  const ir::InstView made(builder.module(), builder.function(), call.inst());
  models.push_back({result_overload, made.operand(0), made.callee(), made.inst(),
                    builder.types().parameters(made.call_info().function_type).DropFront(1)});
  return call;
}

}  // namespace dxilkit::dxil
