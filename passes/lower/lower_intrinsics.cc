// The pass `lower-intrinsics`: calls of the intrinsics in intrinsic_table.h become DXIL operations, lane by lane.
#include <algorithm>

#include "ir/intrinsics.h"
#include "passes/lower/bindings.h"
#include "passes/lower/intrinsic_table.h"
#include "passes/lower/passes.h"

namespace dxilkit::passes {
namespace {

constexpr char kWrongTypes[] = "its types are not those of the intrinsic";

bool IsNative(TypeId scalar, const dxil::Target& target) {
  return scalar == ir::kI32 || scalar == ir::kI64 || (scalar == ir::kI16 && target.native_16bit);
}

class CallLowering {
 public:
  CallLowering(ir::Rewriter& rewriter, const dxil::Target& target, dxil::OpEmitter& emitter, const InstView& call)
      : math_(rewriter, target, emitter), rewriter_(rewriter), types_(rewriter.types()), call_(call) {}

  absl::Status Lower(const IntrinsicRow& row) {
    math_.SetFastMath(call_.inst().flags);
    if (!call_.inst().Has(ir::kFast)) math_.MarkOperationsPrecise();
    const bool fits = ir::FitsSignature(types_, row.intrinsic.signature, call_.call_info().function_type);
    const Value result = fits ? Compute(row) : math_.Fail(kWrongTypes);
    if (!math_.failure().empty()) {
      return Refuse(rewriter_, call_.id(), fmt::format("cannot lower @{}: {}", call_.callee_name(), math_.failure()));
    }
    rewriter_.Replace(call_.id(), result);
    return absl::OkStatus();
  }

 private:
  // A scalar stands for itself in every lane.
  Value LaneOf(Value value, uint64_t lane) {
    const TypeId type = rewriter_.TypeOf(value);
    if (!types_.IsVector(type)) return value;
    return lane < types_.length(type) ? rewriter_.MemberOf(value, static_cast<uint32_t>(lane))
                                      : math_.Fail(kWrongTypes);
  }

  uint64_t LaneCount(TypeId type) const { return std::max<uint64_t>(types_.LanesOf(type), 1); }

  Value ComputeLane(const IntrinsicRow& row, uint64_t lane) {
    Values arguments;
    for (const Value argument : call_.arguments()) arguments.push_back(LaneOf(argument, lane));
    return row.for_lane != nullptr ? row.for_lane(math_, arguments) : math_.Op(row.op, arguments);
  }

  Value Compute(const IntrinsicRow& row) {
    Values scalars;
    if (row.for_whole == nullptr) {
      for (uint64_t lane = 0; lane < LaneCount(call_.type()); ++lane) scalars.push_back(ComputeLane(row, lane));
    } else {
      for (const Value argument : call_.arguments()) {
        for (uint64_t lane = 0; lane < LaneCount(rewriter_.TypeOf(argument)); ++lane)
          scalars.push_back(LaneOf(argument, lane));
      }
      scalars = row.for_whole(math_, scalars);
    }
    absl::Span<const Value> left = scalars;
    return Assemble(call_.type(), left);
  }

  // Takes what it needs off the front of `scalars`.
  Value Assemble(TypeId type, absl::Span<const Value>& scalars) {
    if (!types_.IsVector(type) && !types_.IsStruct(type)) {
      if (scalars.empty() || rewriter_.TypeOf(scalars[0]) != type) return math_.Fail(kWrongTypes);
      const Value scalar = scalars[0];
      scalars.remove_prefix(1);
      return scalar;
    }
    Value whole = math_.module().Undef(type);
    for (uint32_t index = 0; index < types_.MemberCount(type) && math_.failure().empty(); ++index) {
      whole = rewriter_.WithMember(whole, Assemble(types_.MemberAt(type, index), scalars), index);
    }
    return whole;
  }

  OpBuilder math_;
  ir::Rewriter& rewriter_;
  const ir::TypePool& types_;
  const InstView& call_;
};

}  // namespace

absl::Status LowerIntrinsics(ir::Module& module, PassContext& context) {
  const ResourceIntrinsics resource_intrinsics(module);
  dxil::OpEmitter emitter;
  SideTable<ir::GlobalId, const IntrinsicRow*> rows;
  for (const ir::GlobalId function : module.functions) rows.Set(function, FindIntrinsicRow(module.NameOf(function)));
  bool has_warned = false;
  return ForEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    for (const InstView call : rewriter.All(ir::Opcode::kCall)) {
      const IntrinsicRow* row = rows.Get(call.called_function());
      if (row == nullptr) {
        if (!ir::IsIntrinsic(call.callee_name(), "dx") || resource_intrinsics.Of(call) != ResourceIntrinsic::kNone)
          continue;
        return Refuse(rewriter, call.id(), fmt::format("the intrinsic @{} is not supported", call.callee_name()));
      }
      if (row->is_optional && !IsNative(module.types.ScalarOf(call.type()), context.target())) continue;
      const bool loses_fusion = row->intrinsic.family == InfoOf(ir::Intrinsic::kFma).family &&
                                module.types.ScalarOf(call.type()) != ir::kDouble;
      if (loses_fusion && !std::exchange(has_warned, true)) {
        context.Warn(module,
                     {.global = rewriter.function_id(),
                      .inst = call.id(),
                      .message = "DXIL fuses only doubles, so llvm.fma becomes mad, which a GPU may round twice"});
      }
      const uint64_t given = call.argument_count() == 0 ? 0 : module.types.LanesOf(call.operand_type(0));
      RETURN_IF_ERROR(context.CheckRoom(rewriter, module.types.LanesOf(call.type()) + given));
      RETURN_IF_ERROR(CallLowering(rewriter, context.target(), emitter, call).Lower(*row));
    }
    return absl::OkStatus();
  });
}

}  // namespace dxilkit::passes
