// Atomic instructions are legal only on groupshared memory. On a thread's own memory they are a load and a store.
#include <algorithm>

#include "passes/legalize/memory/passes.h"
#include "passes/memory/pointer_classes.h"

namespace dxilkit::passes {
namespace {

using ir::RmwOp;

// None for the floating-point minimum and maximum, which have no plain instruction.
Value Combine(ir::Builder& builder, RmwOp op, Value old, Value operand) {
  const auto keep_if = [&](Predicate order) {
    return builder.Select(builder.Compare(order, old, operand), old, operand);
  };
  const auto apply = [&](Opcode opcode) { return builder.Binary(opcode, old, operand); };
  // clang-format off
  switch (op) {
    case RmwOp::kXchg: return operand;
    case RmwOp::kAdd: return apply(Opcode::kAdd);
    case RmwOp::kSub: return apply(Opcode::kSub);
    case RmwOp::kAnd: return apply(Opcode::kAnd);
    case RmwOp::kOr: return apply(Opcode::kOr);
    case RmwOp::kXor: return apply(Opcode::kXor);
    case RmwOp::kFAdd: return apply(Opcode::kFAdd);
    case RmwOp::kFSub: return apply(Opcode::kFSub);
    case RmwOp::kMax: return keep_if(Predicate::kSgt);
    case RmwOp::kMin: return keep_if(Predicate::kSlt);
    case RmwOp::kUMax: return keep_if(Predicate::kUgt);
    case RmwOp::kUMin: return keep_if(Predicate::kUlt);
    case RmwOp::kNand:
      return builder.Binary(Opcode::kXor, apply(Opcode::kAnd), builder.module().SignedInt(builder.TypeOf(old), -1));
    default: return {};
  }
  // clang-format on
}

absl::Status Expand(ir::Rewriter& rewriter, const ir::InstView& inst) {
  const ir::TypeId type = inst.accessed_type();
  const ir::Align align =
      ir::Align::FromBytes(AlignmentOf(std::max<uint64_t>(rewriter.types().BitsOf(type) / kByteBits, 1)));
  const Value old = rewriter.Load(type, inst.pointer(), align);
  if (inst.opcode() == Opcode::kAtomicRmw) {
    const Value combined = Combine(rewriter, inst.inst().rmw_op(), old, inst.stored_value());
    if (!combined)
      return Refuse(rewriter, inst.id(), "DXIL has no atomic minimum or maximum of floating-point numbers");
    rewriter.Store(combined, inst.pointer(), align);
    rewriter.Replace(inst.id(), old);
    return absl::OkStatus();
  }
  const Value is_equal = rewriter.Compare(Predicate::kEq, old, inst.operand(1));
  rewriter.Store(rewriter.Select(is_equal, inst.stored_value(), old), inst.pointer(), align);
  const Value with_old = rewriter.InsertValue(rewriter.module().Undef(inst.type()), old, {0});
  rewriter.Replace(inst.id(), rewriter.InsertValue(with_old, is_equal, {1}));
  return absl::OkStatus();
}

}  // namespace

absl::Status ExpandLocalAtomics(ir::Module& module, PassContext& context) {
  const StorageRules rules(module, context.target());
  const PointerClasses classes(rules);
  // A pointer of the thread's own address space may have been cast from groupshared memory, or be someone else's.
  SideTable<ClassId, bool> may_be_shared;
  for (const Source& source : classes.sources()) {
    if (!source.is_owned || source.address_space != kThreadLocalSpace) {
      may_be_shared.Set(classes.Of(source.function, source.value), true);
    }
  }
  return ForEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    const auto is_atomic = [](const ir::Inst& inst) {
      return inst.opcode == Opcode::kAtomicRmw || inst.opcode == Opcode::kCmpXchg;
    };
    for (const ir::InstView inst : rewriter.AllWhere(is_atomic)) {
      const ClassId id = classes.Of(rewriter.function_id(), inst.pointer());
      if (id && !may_be_shared.Get(id) && !classes[id].is_open) RETURN_IF_ERROR(Expand(rewriter, inst));
    }
    return absl::OkStatus();
  });
}

}  // namespace dxilkit::passes
