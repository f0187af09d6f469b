#include "passes/legalize/memory/pointee_inference.h"

#include "ir/typing.h"
#include "passes/memory/intrinsics.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {

namespace {

bool TakesBytes(ir::Intrinsic intrinsic) { return ir::IsBulk(intrinsic) || ir::IsLifetime(intrinsic); }

}  // namespace

PointeeInference::PointeeInference(const ir::Module& module) : module_(module), layout_(module) {
  for (const GlobalId function : module.functions) AddSignature(function);
  for (const GlobalId function : module.Definitions()) {
    ir::ForEachInst(module, function, [&](const ir::InstView& inst) { AddInst(function, inst); });
  }
}

TypeId PointeeInference::FixedPointee(GlobalId function, Value pointer) const {
  if (pointer.is_global()) return module_[pointer.global()].value_type;
  if (pointer.is_constant()) {
    const ir::Constant constant = module_.constants[pointer];
    if (constant.kind != ir::ConstantKind::kExpression) return {};
    const Slice<Value> operands = module_.constants.operands(pointer);
    if (constant.opcode == Opcode::kGep)
      return ir::GepElementType(module_, constant.element_type(), operands.DropFront(1));
    const bool is_pointer_cast = constant.opcode == Opcode::kBitCast || constant.opcode == Opcode::kAddrSpaceCast;
    return is_pointer_cast ? FixedPointee(function, operands[0]) : TypeId();
  }
  if (!pointer.is_inst()) return {};
  const ir::InstView inst(module_, module_[function], pointer.inst());
  switch (inst.opcode()) {
    case Opcode::kAlloca:
      return inst.element_type();
    case Opcode::kGep:
      return ir::GepElementType(module_, inst.element_type(), module_[function].body.operands(inst.id()).DropFront(1));
    case Opcode::kPhi:
    case Opcode::kSelect:
    case Opcode::kFreeze:
    case Opcode::kBitCast:
    case Opcode::kAddrSpaceCast:
    case Opcode::kIntToPtr:
      return {};
    default:
      // Inside other types every pointer becomes an i8*.
      return inst.called_function() ? TypeId() : ir::kI8;
  }
}

uint32_t PointeeInference::NodeOf(GlobalId function, Value value) {
  const auto [entry, is_new] = node_of_.try_emplace({function, value}, static_cast<uint32_t>(nodes_.size()));
  if (is_new) nodes_.resize(sets_.Add() + 1);
  return sets_.Find(entry->second);
}

TypeId PointeeInference::PointeeOfNode(uint32_t node) { return nodes_[node].pointee ? nodes_[node].pointee : ir::kI8; }

TypeId PointeeInference::PointeeOf(GlobalId function, Value pointer) {
  const TypeId fixed = FixedPointee(function, pointer);
  return fixed ? fixed : PointeeOfNode(NodeOf(function, pointer));
}

void PointeeInference::Suggest(uint32_t node, TypeId pointee, Evidence evidence) {
  Node& known = nodes_[sets_.Find(node)];
  if (!pointee || evidence < known.evidence || !ir::IsValidPointee(module_.types, pointee)) return;
  // A use of the first member can be served from the whole, and a first member from any whole that flows in.
  if (evidence == known.evidence) {
    const uint64_t size = layout_.AllocSize(pointee);
    const uint64_t known_size = layout_.AllocSize(known.pointee);
    if (evidence == Evidence::kFlowsIn ? size >= known_size : size <= known_size) return;
  }
  known.evidence = evidence;
  known.pointee = pointee;
}

void PointeeInference::Flow(uint32_t into, GlobalId function, Value pointer) {
  if (const TypeId fixed = FixedPointee(function, pointer); fixed || !pointer.is_local()) {
    return Suggest(into, fixed, Evidence::kFlowsIn);
  }
  const uint32_t from = NodeOf(function, pointer);
  sets_.Merge(into, from);
  Suggest(into, nodes_[from].pointee, nodes_[from].evidence);
}

void PointeeInference::AddSignature(GlobalId function) {
  const ir::Global& global = module_[function];
  const Slice<TypeId> parameters = module_.types.parameters(global.value_type);
  for (uint32_t index = 0; index < parameters.size(); ++index) {
    if (!module_.types.IsPointer(parameters[index])) continue;
    const uint32_t node = NodeOf(function, Value::Argument(index));
    if (TakesBytes(ir::FindIntrinsic(module_.NameOf(function)))) Suggest(node, ir::kI8, Evidence::kAttribute);
    // 3.7 takes what `byval` copies from the pointee. An `sret` may have been given a flatter type by its uses.
    Suggest(node, TypeInAttribute(module_, global.attributes, index, "byval"), Evidence::kAttribute);
    Suggest(node, TypeInAttribute(module_, global.attributes, index, "sret"), Evidence::kFlowsIn);
  }
}

void PointeeInference::AddCall(GlobalId function, const ir::InstView& call) {
  const GlobalId callee = call.called_function();
  if (!callee || module_[callee].value_type != call.call_info().function_type) return;
  const absl::Span<const TypeId> parameters = module_.types.parameters(module_[callee].value_type).span();
  for (uint32_t index = 0; index < parameters.size(); ++index) {
    if (!module_.types.IsPointer(parameters[index])) continue;
    if (TakesBytes(ir::IntrinsicOf(module_, call))) continue;
    Flow(NodeOf(callee, Value::Argument(index)), function, call.operand(index));
  }
  if (module_.types.IsPointer(call.type())) Flow(NodeOf(callee, {}), function, call.value());
}

void PointeeInference::AddInst(GlobalId function, const ir::InstView& inst) {
  const auto use_as = [&](TypeId pointee) {
    const Value pointer = inst.pointer();
    if (pointer.is_inst() && module_[function].body[pointer.inst()].opcode == Opcode::kGep) return;
    if (pointer.is_local() && !FixedPointee(function, pointer))
      Suggest(NodeOf(function, pointer), pointee, Evidence::kUse);
  };
  switch (inst.opcode()) {
    case Opcode::kLoad:
    case Opcode::kStore:
    case Opcode::kAtomicRmw:
    case Opcode::kCmpXchg:
      return use_as(inst.accessed_type());
    case Opcode::kGep:
      return use_as(inst.element_type());
    case Opcode::kCall:
      return AddCall(function, inst);
    case Opcode::kRet:
    case Opcode::kPhi:
    case Opcode::kSelect:
    case Opcode::kFreeze:
    case Opcode::kBitCast:
    case Opcode::kAddrSpaceCast:
      for (size_t index = 0; index < inst.operand_count(); ++index) {
        if (!module_.types.IsPointer(inst.operand_type(index))) continue;
        Flow(NodeOf(function, inst.opcode() == Opcode::kRet ? Value() : inst.value()), function, inst.operand(index));
      }
      return;
    default:
      return;
  }
}

}  // namespace dxilkit::passes
