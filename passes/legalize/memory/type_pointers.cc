// Every `ptr` gets a pointee. A use that wants another one gets a GEP down to the first member, or else a bitcast.
#include <utility>
#include <vector>

#include "ir/analysis/local_table.h"
#include "ir/support/hash_map.h"
#include "ir/transform/remap.h"
#include "ir/typing.h"
#include "passes/legalize/memory/passes.h"
#include "passes/legalize/memory/pointee_inference.h"
#include "passes/memory/address.h"

namespace dxilkit::passes {
namespace {

// Types and constants, which belong to no function.
class ModuleTyper {
 public:
  explicit ModuleTyper(ir::Module& module) : module_(module), types_(module.types) {}

  // With i8* for each pointer inside. Identified structs keep their ids.
  TypeId Typed(TypeId type) { return typed_.Get(type) ? typed_.Get(type) : TypeAnew(type); }

  // `like` is a pointer or a vector of pointers.
  TypeId PointerTo(TypeId pointee, TypeId like) {
    if (types_.IsPointer(like) && types_.pointee(like) == pointee) return like;
    return types_.ShapedLike(like, types_.Pointer(pointee, types_.address_space(types_.ScalarOf(like))));
  }

  void NoteOldType(GlobalId function, TypeId type) { old_function_types_.Set(function, type); }
  bool IsCalledAtOwnType(GlobalId function, TypeId old_type) const {
    return old_function_types_.Get(function) == old_type;
  }

  void TypeStructBodies() {
    for (TypeId type(0); type.index() < types_.size(); type = TypeId(type.index() + 1)) {
      if (!types_[type].is_identified) continue;
      const std::vector<TypeId> fields = TypedMembers(type);
      if (fields != types_.members(type).ToVector()) types_.SetBody(type, fields, types_[type].is_packed);
    }
  }

  // The indices that lead from a pointer to `from` to its first member of type `to`. Empty if there is none.
  ir::Values ZerosDownTo(TypeId from, TypeId to) {
    ir::Values zeros = {module_.Int32(0)};
    for (; from && from != to;
         from = types_.IsAggregate(from) || types_.IsVector(from) ? types_.MemberAt(from, 0) : TypeId()) {
      zeros.push_back(zeros[0]);
    }
    return from ? zeros : ir::Values();
  }

  // A constant or global that is typed already, as `wanted`.
  Value Coerce(Value value, TypeId wanted) {
    const TypeId type = module_.TypeOf(value);
    if (type == wanted) return value;
    if (value.is_constant() && !module_.constants[value].has_operands()) {
      return module_.constants.InternLeaf(module_.constants[value].kind, wanted, 0);
    }
    ir::Values operands =
        types_.IsPointer(type) ? ZerosDownTo(types_.pointee(type), types_.pointee(wanted)) : ir::Values();
    const bool is_gep = !operands.empty();
    operands.insert(operands.begin(), value);
    if (!is_gep) return module_.Expression({.opcode = Opcode::kBitCast, .type = wanted}, operands);
    return module_.Expression(
        {.opcode = Opcode::kGep, .flags = ir::kInBounds, .type = wanted, .extra = types_.pointee(type).index()},
        operands);
  }

  // Needs the globals to have their types.
  Value TypedConstant(Value value) {
    return !value.is_constant() || (module_.constants[value].is_plain() && ir::IsPredefined(module_.TypeOf(value)))
               ? value
               : TypeConstant(value);
  }

 private:
  Value TypeConstant(Value value) {
    const ir::Constant constant = module_.constants[value];
    const TypeId type = Typed(constant.type);
    if (!constant.has_operands()) {
      if (type == constant.type) return value;
      return constant.kind == ir::ConstantKind::kInlineAsm ? module_.Rebuild(value, type, {})
                                                           : module_.constants.InternLeaf(constant.kind, type, 0);
    }
    if (const auto known = constants_.find(value); known != constants_.end()) return known->second;
    std::vector<Value> operands = module_.constants.operands(value).ToVector();
    for (Value& operand : operands) operand = TypedConstant(operand);
    const Value typed = Rebuild(value, type, operands);
    return constants_[value] = typed;
  }

  TypeId TypeAnew(TypeId type) {
    TypeId typed = type;
    if (types_.IsPointer(type) && !types_.pointee(type)) {
      typed = types_.Pointer(ir::kI8, types_.address_space(type));
    } else if (!types_[type].is_identified && types_.kind(type) != ir::TypeKind::kTarget &&
               !types_.members(type).empty()) {
      typed = types_.WithMembers(type, TypedMembers(type));
    }
    typed_.Set(type, typed);
    return typed;
  }

  std::vector<TypeId> TypedMembers(TypeId type) {
    std::vector<TypeId> members = types_.members(type).ToVector();
    for (TypeId& member : members) member = Typed(member);
    return members;
  }

  Value Rebuild(Value value, TypeId type, std::vector<Value>& operands) {
    const ir::Constant constant = module_.constants[value];
    if (constant.kind == ir::ConstantKind::kAggregate) {
      for (size_t index = 0; index < operands.size(); ++index) {
        operands[index] = Coerce(operands[index], types_.MemberAt(type, index));
      }
    } else if (constant.opcode == Opcode::kGep) {
      const TypeId element = Typed(constant.element_type());
      operands[0] = Coerce(operands[0], PointerTo(element, module_.TypeOf(operands[0])));
      type = ir::GepType(module_, element, operands, [&](Value operand) { return module_.TypeOf(operand); });
      return module_.Expression(
          {.opcode = Opcode::kGep, .flags = constant.flags, .type = type, .extra = element.index()}, operands);
    } else if (types_.IsPointer(type) &&
               (constant.opcode == Opcode::kAddrSpaceCast || constant.opcode == Opcode::kBitCast)) {
      type = PointerTo(types_.pointee(module_.TypeOf(operands[0])), type);
      if (type == module_.TypeOf(operands[0])) return operands[0];
    } else if (constant.opcode == Opcode::kICmp) {
      operands[1] = Coerce(operands[1], module_.TypeOf(operands[0]));
    } else if (constant.opcode == Opcode::kSelect) {
      operands = {operands[0], Coerce(operands[1], type), Coerce(operands[2], type)};
    }
    return module_.Rebuild(value, type, operands);
  }

  ir::Module& module_;
  ir::TypePool& types_;
  SideTable<TypeId, TypeId> typed_;
  SideTable<GlobalId, TypeId> old_function_types_;
  HashMap<Value, Value> constants_;
};

class FunctionTyper {
 public:
  FunctionTyper(ModuleTyper& typer, ir::Rewriter& rewriter)
      : typer_(typer), rewriter_(rewriter), module_(rewriter.module()) {}

  // `pointees` has an entry for each instruction that makes a pointer.
  void Run(const ir::LocalTable<TypeId>& pointees) {
    ir::Function& body = rewriter_.body();
    std::vector<ir::InstId> users;
    for (const ir::BlockId block : body.blocks()) {
      for (const ir::InstId id : body.insts(block)) {
        for (Value& operand : body.MutableOperands(id)) operand = typer_.TypedConstant(operand);
        if (!MayTouchPointers(body[id].opcode)) continue;
        TypeResult(id, pointees.Get(rewriter_.function_id(), id));
        users.push_back(id);
      }
    }
    for (const ir::InstView inst : rewriter_.Over(std::move(users))) {
      for (size_t index = 0, count = inst.operand_count(); index < count; ++index) {
        const TypeId type = inst.operand_type(index);
        const TypeId wanted = ir::IsPredefined(type) ? TypeId() : WantedType(inst, index, type);
        if (wanted && wanted != type) rewriter_.SetOperand(inst.id(), index, Coerce(inst, index, wanted));
      }
      if (inst.opcode() == Opcode::kBitCast && inst.operand_type(0) == inst.type())
        rewriter_.Replace(inst.id(), inst.operand(0));
    }
  }

 private:
  void TypeResult(ir::InstId id, TypeId pointee) {
    ir::Inst& inst = rewriter_.body()[id];
    inst.type = pointee ? typer_.PointerTo(typer_.Typed(pointee), inst.type) : typer_.Typed(inst.type);
    if (inst.opcode == Opcode::kAlloca || inst.opcode == Opcode::kGep)
      inst.extra = typer_.Typed(inst.element_type()).index();
    if (inst.opcode != Opcode::kCall && inst.opcode != Opcode::kInvoke) return;
    const ir::InstView call = rewriter_.View(id);
    ir::CallInfo info = call.call_info();
    info.function_type = typer_.Typed(info.function_type);
    const GlobalId callee = call.called_function();
    if (callee && typer_.IsCalledAtOwnType(callee, call.call_info().function_type))
      info.function_type = module_[callee].value_type;
    if (info != call.call_info()) inst.extra = module_.InternCallInfo(info).index();
    inst.type = module_.types.result(info.function_type);
  }

  // None where any type will do.
  TypeId WantedType(const ir::InstView& inst, size_t index, TypeId type) {
    if (!module_.types.IsPointer(module_.types.ScalarOf(type))) return {};
    switch (inst.opcode()) {
      case Opcode::kLoad:
        return typer_.PointerTo(inst.type(), type);
      case Opcode::kStore:
      case Opcode::kAtomicRmw:
      case Opcode::kCmpXchg: {
        const TypeId stored = inst.accessed_type();
        const TypeId plain = module_.types.IsPointer(stored) ? typer_.PointerTo(ir::kI8, stored) : stored;
        return index == inst.pointer_index() ? typer_.PointerTo(plain, type) : plain;
      }
      case Opcode::kGep:
        return typer_.PointerTo(inst.element_type(), type);
      case Opcode::kPhi:
      case Opcode::kSelect:
      case Opcode::kFreeze:
        return inst.type();
      case Opcode::kBitCast:
      case Opcode::kAddrSpaceCast:
        return typer_.PointerTo(module_.types.pointee(module_.types.ScalarOf(inst.type())), type);
      case Opcode::kICmp:
        return inst.operand_type(inst.operand(0).is_constant() ? 1 : 0);
      case Opcode::kRet:
        return module_.types.result(rewriter_.function().value_type);
      case Opcode::kPtrToInt:
        return {};
      case Opcode::kCall:
      case Opcode::kInvoke: {
        const TypeId function = inst.call_info().function_type;
        if (index + 1 == inst.operand_count()) return typer_.PointerTo(function, type);
        return index < module_.types.parameters(function).size() ? module_.types.parameters(function)[index] : TypeId();
      }
      default:
        return typer_.PointerTo(ir::kI8, type);
    }
  }

  Value Coerce(const ir::InstView& user, size_t index, TypeId wanted) {
    const Value value = user.operand(index);
    if (!value.is_local()) return typer_.Coerce(value, wanted);
    Value* made = nullptr;
    if (user.opcode() == Opcode::kPhi) {
      const ir::BlockId from = user.operand(index + 1).block();
      made = &edges_[{user.id(), from}];
      if (*made) return *made;
      rewriter_.InsertBefore(rewriter_.body().TerminatorOf(from));
    }
    const TypeId type = rewriter_.TypeOf(value);
    const ir::TypePool& types = module_.types;
    const ir::Values zeros =
        types.IsPointer(type) ? typer_.ZerosDownTo(types.pointee(type), types.pointee(wanted)) : ir::Values();
    const Value coerced = zeros.empty() ? rewriter_.Cast(Opcode::kBitCast, value, wanted)
                                        : rewriter_.Gep(types.pointee(type), value, zeros);
    if (made != nullptr) *made = coerced;
    return coerced;
  }

  ModuleTyper& typer_;
  ir::Rewriter& rewriter_;
  ir::Module& module_;
  HashMap<std::pair<ir::InstId, ir::BlockId>, Value> edges_;
};

TypeId InferFunctionType(ir::Module& module, PointeeInference& inference, ModuleTyper& typer, GlobalId function) {
  const TypeId type = module[function].value_type;
  const absl::Span<const TypeId> old = module.types.members(type).span();
  if (std::all_of(old.begin(), old.end(), ir::IsPredefined)) return type;
  std::vector<TypeId> members(old.begin(), old.end());
  for (uint32_t slot = 0; slot < members.size(); ++slot) {
    if (!module.types.IsPointer(members[slot])) {
      members[slot] = typer.Typed(members[slot]);
      continue;
    }
    const TypeId pointee =
        slot == 0 ? inference.PointeeOfResult(function) : inference.PointeeOf(function, Value::Argument(slot - 1));
    members[slot] = typer.PointerTo(typer.Typed(pointee), members[slot]);
  }
  return module.types.WithMembers(type, members);
}

void TypeGlobals(ir::Module& module, PointeeInference& inference, ModuleTyper& typer) {
  std::vector<TypeId> function_types;
  for (const GlobalId function : module.functions)
    function_types.push_back(InferFunctionType(module, inference, typer, function));
  for (size_t index = 0; index < function_types.size(); ++index) {
    typer.NoteOldType(module.functions[index],
                      std::exchange(module[module.functions[index]].value_type, function_types[index]));
  }
  for (const std::vector<GlobalId>* list : {&module.functions, &module.variables, &module.aliases}) {
    for (const GlobalId id : *list) {
      module[id].value_type = typer.Typed(module[id].value_type);
      module[id].type = typer.PointerTo(module[id].value_type, module[id].type);
    }
  }
  for (const std::vector<GlobalId>* list : {&module.functions, &module.variables, &module.aliases}) {
    for (const GlobalId id : *list) {
      ir::Global& global = module[id];
      for (Value* extra : {&global.prefix, &global.prologue, &global.personality}) *extra = typer.TypedConstant(*extra);
      if (!global.initializer) continue;
      global.initializer =
          typer.Coerce(typer.TypedConstant(global.initializer), global.is_variable() ? global.value_type : global.type);
    }
  }
}

void TypeMetadata(ir::Module& module, ModuleTyper& typer) {
  bool has_changed = false;
  for (ir::MdId id(0); id.index() < module.metadata.size(); id = ir::MdId(id.index() + 1)) {
    const Value old = module.metadata.value(id);
    const Value typed = typer.TypedConstant(old);
    if (typed == old) continue;
    module.metadata.DefineValue(id, typed);
    has_changed = true;
  }
  if (has_changed) ir::MergeEqualMetadata(module);
}

}  // namespace

absl::Status TypePointers(ir::Module& module, PassContext& context) {
  if (!module.uses_opaque_pointers) return absl::OkStatus();
  PointeeInference inference(module);
  ir::LocalTable<TypeId> pointees(module);
  for (const GlobalId function : module.Definitions()) {
    ir::ForEachInst(module, function, [&](const ir::InstView& inst) {
      if (module.types.IsPointer(inst.type()) || inst.opcode() == Opcode::kGep)
        pointees.At(function, inst.value()) = inference.PointeeOf(function, inst.value());
    });
  }
  ModuleTyper typer(module);
  module.uses_opaque_pointers = false;
  typer.TypeStructBodies();
  TypeGlobals(module, inference, typer);
  RETURN_IF_ERROR(RewriteEachFunction(module, context,
                                      [&](ir::Rewriter& rewriter) { FunctionTyper(typer, rewriter).Run(pointees); }));
  TypeMetadata(module, typer);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
