#include "passes/memory/pointer_classes.h"

#include <algorithm>
#include <utility>

#include "ir/analysis/reached_values.h"
#include "passes/memory/address.h"
#include "passes/memory/intrinsics.h"
#include "passes/support/signatures.h"

namespace dxilkit::passes {
namespace {

bool HasPointerInSignature(const ir::Module& module, GlobalId function) {
  const Slice<TypeId> members = module.types.members(module[function].value_type);
  return std::any_of(members.begin(), members.end(), [&](TypeId type) { return module.types.IsPointer(type); });
}

bool IsDerivedConstant(const ir::Module& module, Value value) {
  return module.Is(value, ir::ConstantKind::kExpression) &&
         DerivesPointer(module.types, module.constants[value].opcode, module.constants[value].type);
}

// The pool also holds constants that nothing uses any more.
std::vector<Value> FindAddressesInIntegers(const ir::Module& module) {
  std::vector<Value> casts;
  for (uint32_t index = 0; index < module.constants.size(); ++index) {
    const ir::Constant constant = module.constants[ir::ConstantPool::At(index)];
    if (constant.kind == ir::ConstantKind::kExpression && constant.opcode == Opcode::kPtrToInt)
      casts.push_back(ir::ConstantPool::At(index));
  }
  if (casts.empty()) return casts;
  ir::ReachedValues reached(module);
  for (const GlobalId global : module.variables) reached.Add(global);
  for (const GlobalId global : module.functions) reached.Add(global);
  while (const GlobalId global = reached.TakeNewGlobal()) reached.AddUsesOf(module[global]);
  std::erase_if(casts, [&](Value cast) { return !reached.Has(cast); });
  return casts;
}

}  // namespace

bool IsOwnedObject(const ir::Module& module, GlobalId function, Value root) {
  if (root.is_inst()) return module[function].body[root.inst()].opcode == Opcode::kAlloca;
  if (!root.is_global()) return false;
  const ir::Global& global = module[root.global()];
  if (!global.is_variable() || global.is_externally_initialized || global.linkage == ir::Linkage::kAppending) {
    return false;
  }
  // Nothing outside a shader can supply groupshared memory, so a declaration of it is as good as a definition.
  return global.initializer || module.types.address_space(global.type) == ir::kGroupSharedSpace;
}

TypeId AllocatedType(ir::Module& module, const ir::InstView& allocation) {
  const std::optional<uint64_t> count = allocation.ConstantOperand(0);
  if (!count) return {};
  return count == 1 ? allocation.element_type() : module.types.Array(allocation.element_type(), *count);
}

PointerClasses::PointerClasses(const StorageRules& rules)
    : rules_(rules), module_(rules.module()), local_nodes_(module_) {
  AddGlobals();
  const std::vector<GlobalId> definitions = module_.Definitions();
  is_changeable_.resize(module_.global_id_count());
  if (std::any_of(definitions.begin(), definitions.end(),
                  [&](GlobalId function) { return HasPointerInSignature(module_, function); })) {
    for (const GlobalId function : FindChangeableFunctions(module_)) is_changeable_[function.index()] = true;
  }
  for (const GlobalId function : definitions) AddSignature(function);
  for (const GlobalId function : definitions) {
    function_ = function;
    ir::ForEachInst(module_, function, [&](const ir::InstView& inst) {
      if (MayTouchPointers(inst.opcode())) AddInst(inst);
    });
  }
  for (const auto& [function, gep] : geps_) {
    const ir::Function& body = module_[function].body;
    function_ = function;
    const ClassId id = Of(function, gep);
    if ((*this)[id].flows) NoteGranule(id, body[gep].element_type(), body.OperandSpan(body[gep]));
  }
  // A pointer kept in memory that is not the module's own may be anyone's.
  std::vector<bool> is_foreign(classes_.size());
  for (const Source& source : sources_) {
    if (!source.is_owned) is_foreign[Of(source.function, source.value).index()] = true;
  }
  for (const ClassId holder : pointer_holders_) {
    if (!is_foreign[Find(holder).index()]) continue;
    for (const auto& [space, exposed] : exposed_nodes_) FactsOf(exposed).is_open = true;
  }
}

ClassId PointerClasses::NewNode() {
  classes_.push_back({});
  return ClassId(sets_.Add());
}

ClassId PointerClasses::Join(ClassId a, ClassId b) {
  if (!a || !b) return a ? a : b;
  const auto [kept, merged] = std::minmax({Find(a), Find(b)});
  sets_.Merge(kept.index(), merged.index());
  PointerClass& into = classes_[kept.index()];
  const PointerClass from = classes_[merged.index()];
  into.defects |= from.defects;
  into.granule = std::min(into.granule, from.granule);
  into.spans_functions |= from.spans_functions || (into.function && from.function && into.function != from.function);
  if (!into.function) into.function = from.function;
  into.flows |= from.flows;
  into.crosses_calls |= from.crosses_calls;
  into.is_exposed |= from.is_exposed;
  into.meets_null |= from.meets_null;
  into.is_open |= from.is_open;
  into.is_in_constant |= from.is_in_constant;
  return kept;
}

ClassId PointerClasses::NodeOf(GlobalId function, Value value) const {
  while (IsDerivedConstant(module_, value)) value = module_.constants.operands(value)[0];
  return value.is_local() ? local_nodes_.Get(function, value) : global_nodes_.Get(value.global());
}

ClassId PointerClasses::OfExposed(TypeId pointer) const {
  const auto found = exposed_nodes_.find(module_.types.address_space(pointer));
  return found == exposed_nodes_.end() ? ClassId() : Find(found->second);
}

ClassId PointerClasses::ExposedNode(TypeId pointer) {
  ClassId& node = exposed_nodes_[module_.types.address_space(pointer)];
  if (!node) {
    node = NewNode();
    FactsOf(node).is_exposed = FactsOf(node).flows = true;
    Note(node, Defect::kStoredPointer);
  }
  return node;
}

void PointerClasses::Note(ClassId node, Defects defects) {
  defects_ |= defects;
  if (node) FactsOf(node).defects |= defects;
}

void PointerClasses::AddGlobals() {
  for (const std::vector<GlobalId>* list : {&module_.variables, &module_.aliases}) {
    for (const GlobalId id : *list) {
      global_nodes_.Set(id, NewNode());
      AddSource(id, global_nodes_.Get(id));
      if (sources_.back().is_owned) Note(global_nodes_.Get(id), rules_.OfObject(module_[id].value_type));
      if (!module_.types.pointee(module_[id].type)) Note(global_nodes_.Get(id), Defect::kOpaquePointer);
    }
  }
  std::vector<bool> seen(module_.constants.size());
  for (const std::vector<GlobalId>* list : {&module_.variables, &module_.aliases}) {
    for (const GlobalId id : *list) {
      function_ = id;
      if (module_[id].linkage != ir::Linkage::kAppending) AddInitializer(module_[id].initializer, seen);
    }
  }
  if (!function_) return;
  for (const Value constant : FindAddressesInIntegers(module_)) AddInitializer(constant, seen);
}

void PointerClasses::AddInitializer(Value constant, std::vector<bool>& seen) {
  if (!constant) return;
  if (NodeOf({}, constant)) {
    const ClassId node = ExposedNode(module_.TypeOf(constant));
    Flow(node, constant);
    FactsOf(node).is_in_constant = true;
    if (module_[function_].kind == ir::GlobalKind::kAlias) FactsOf(node).is_open = true;
    return;
  }
  if (!constant.is_constant() || seen[constant.index()]) return;
  seen[constant.index()] = true;
  for (const Value operand : module_.constants.operands(constant)) AddInitializer(operand, seen);
}

void PointerClasses::AddSignature(GlobalId function) {
  function_ = function;
  const TypeId type = module_[function].value_type;
  for (uint32_t index = 0; index < module_.types.parameters(type).size(); ++index) {
    const Value argument = Value::Argument(index);
    if (!IsPointer(argument)) continue;
    if (!is_changeable_[function.index()] || ByValueType(module_, module_[function], index)) {
      AddSource(argument, Visit(argument));
    } else {
      Flow(Visit(argument), argument);
    }
  }
  if (!module_.types.IsPointer(module_.types.result(type))) return;
  result_nodes_.Set(function, NewNode());
  FactsOf(ResultNode(function)).is_open = !is_changeable_[function.index()];
}

void PointerClasses::AddSource(Value value, ClassId node) {
  const GlobalId function = value.is_global() ? GlobalId() : function_;
  const TypeId type = function ? module_.TypeOf(module_[function], value) : module_.TypeOf(value);
  if (node)
    sources_.push_back({function, value, IsOwnedObject(module_, function, value), module_.types.address_space(type)});
}

ClassId PointerClasses::Visit(Value pointer) {
  ClassId node;
  if (pointer.is_local()) {
    ClassId& known = local_nodes_.At(function_, pointer);
    if (known) return known;
    node = known = NewNode();
    if (!module_.types.pointee(module_.TypeOf(module_[function_], pointer))) Note(node, Defect::kOpaquePointer);
  } else {
    node = NodeOf({}, pointer);
    for (Value link = pointer; node && link.is_constant(); link = module_.constants.operands(link)[0]) {
      const ir::Constant shape = module_.constants[link];
      AddDerivation(node, {.opcode = shape.opcode, .type = shape.type, .extra = shape.extra},
                    module_.constants.operands(link).span());
      if (shape.opcode == Opcode::kGep)
        NoteGranule(node, shape.element_type(), module_.constants.operands(link).span());
    }
  }
  if (!node) return node;
  PointerClass& facts = FactsOf(node);
  facts.spans_functions |= facts.function && facts.function != function_;
  facts.function = function_;
  return node;
}

void PointerClasses::Flow(ClassId node, Value pointer) {
  const ClassId from = Visit(pointer);
  node = Join(node, from);
  if (!node) return;
  PointerClass& facts = FactsOf(node);
  facts.flows = true;
  if (module_.types.address_space(module_.TypeOf(module_[function_], pointer)) == ir::kGroupSharedSpace) {
    Note(node, Defect::kGroupSharedFlow);
  }
  if (from || module_.IsUndefOrPoison(pointer)) return;
  const Address address = AddressOfConstant(rules_.module(), module_[function_], rules_.layout(), pointer);
  const auto number = static_cast<uint32_t>(address.offset.constant);
  if (module_.IsZero(address.root) && address.offset.is_constant() && number < kNullBias) {
    facts.meets_null = true;
    facts.granule = std::min(facts.granule, static_cast<uint32_t>(AlignmentOf(number)));
  } else {
    facts.is_open = true;
  }
}

void PointerClasses::AddDerivation(ClassId node, const ir::Inst& shape, absl::Span<const Value> operands) {
  const ir::TypePool& types = module_.types;
  const ir::Global& function = module_[function_];
  if (types.address_space(shape.type) == kImmediateConstantSpace) Note(node, Defect::kByteGep);
  if (shape.opcode != Opcode::kGep) {
    return Note(node,
                rules_.OfPointerCast(types.pointee(module_.TypeOf(function, operands[0])), types.pointee(shape.type)));
  }
  if (shape.element_type() == ir::kI8 || (operands.size() > 1 && !module_.IsZero(operands[1])))
    Note(node, Defect::kByteGep);
}

void PointerClasses::NoteGranule(ClassId node, TypeId element, absl::Span<const Value> operands) {
  const uint64_t alignment = OffsetOfGep(module_, module_[function_], rules_.layout(), element, operands).Alignment();
  FactsOf(node).granule = std::min(FactsOf(node).granule, static_cast<uint32_t>(alignment));
}

void PointerClasses::AddAccess(const ir::InstView& inst) {
  const ClassId address = Visit(inst.pointer());
  const TypeId type = inst.accessed_type();
  if (!rules_.IsLifetimeStore(inst)) Note(address, rules_.OfAccess(type));
  if (!module_.types.IsPointer(type)) return;
  if (address) pointer_holders_.push_back(address);
  Flow(ExposedNode(type), inst.opcode() == Opcode::kLoad ? inst.value() : inst.stored_value());
  if (inst.opcode() != Opcode::kLoad && inst.opcode() != Opcode::kStore) FactsOf(ExposedNode(type)).is_open = true;
}

void PointerClasses::AddCall(const ir::InstView& inst) {
  const GlobalId callee = inst.called_function();
  const bool is_defined =
      callee && !module_[callee].body.empty() && inst.call_info().function_type == module_[callee].value_type;
  const auto cross = [&](ClassId node, Value pointer) {
    Flow(node, pointer);
    FactsOf(node).crosses_calls = true;
  };
  const Slice<Value> operands = module_[function_].body.operands(inst.id());
  for (uint32_t index = 0; index + 1 < operands.size(); ++index) {
    const Value argument = operands[index];
    if (!IsPointer(argument)) continue;
    if (const ClassId parameter = is_defined ? NodeOf(callee, Value::Argument(index)) : ClassId()) {
      cross(parameter, argument);
    } else {
      Note(Visit(argument), ir::IsBulk(ir::IntrinsicOf(module_, inst)) ? Defects{Defect::kBulkIntrinsic} : 0);
    }
  }
  if (!module_.types.IsPointer(inst.type())) return;
  if (is_defined) return cross(ResultNode(callee), inst.value());
  AddSource(inst.value(), Visit(inst.value()));
}

void PointerClasses::AddInst(const ir::InstView& inst) {
  const bool makes_pointer = module_.types.IsPointer(inst.type());
  switch (inst.opcode()) {
    case Opcode::kAlloca: {
      const ClassId node = Visit(inst.value());
      Note(node, rules_.OfObject(inst.element_type()) | (inst.ConstantOperand(0) == 1 ? 0 : Defects{Defect::kByteGep}));
      return AddSource(inst.value(), node);
    }
    case Opcode::kLoad:
    case Opcode::kStore:
    case Opcode::kAtomicRmw:
    case Opcode::kCmpXchg:
      return AddAccess(inst);
    case Opcode::kCall:
      return AddCall(inst);
    case Opcode::kRet:
      if (ResultNode(function_)) Flow(ResultNode(function_), inst.operand(0));
      return;
    case Opcode::kICmp:
      if (!IsPointer(inst.operand(0))) return;
      Flow(Visit(inst.operand(0)), inst.operand(1));
      return Flow(Visit(inst.operand(1)), inst.operand(0));
    case Opcode::kPtrToInt:
      if (IsPointer(inst.operand(0))) Flow(ExposedNode(inst.operand_type(0)), inst.operand(0));
      return;
    case Opcode::kIntToPtr:
      if (makes_pointer) Flow(ExposedNode(inst.type()), inst.value());
      return;
    case Opcode::kPhi:
    case Opcode::kSelect:
    case Opcode::kFreeze:
      for (size_t index = 0; makes_pointer && index < inst.operand_count(); ++index) {
        if (IsPointer(inst.operand(index))) Flow(Visit(inst.value()), inst.operand(index));
      }
      return;
    default:
      break;
  }
  if (!makes_pointer) return;
  const ClassId node = Visit(inst.value());
  if (!DerivesPointer(module_.types, inst.opcode(), inst.type())) return AddSource(inst.value(), node);
  const ClassId from = Visit(inst.operand(0));
  if (!from) FactsOf(node).meets_null = true;
  AddDerivation(Join(node, from), inst.inst(), module_[function_].body.operands(inst.id()).span());
  if (inst.opcode() == Opcode::kGep) geps_.push_back({function_, inst.id()});
}

}  // namespace dxilkit::passes
