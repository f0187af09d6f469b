// The rules for making handles and passing them to operations.
#include <algorithm>

#include "ir/dxil/ops/op_calls.h"
#include "passes/validate/op_call.h"

namespace dxilkit::passes {
namespace {

TypeId StructNamed(const ir::Module& module, std::string_view name) {
  const StringId id = module.strings.Find(name);
  return id ? module.types.FindStruct(id) : TypeId();
}

bool IsBlank(const ir::Module& module, Value handle) {
  return module.Is(handle, ir::ConstantKind::kUndef) || module.Is(handle, ir::ConstantKind::kNull);
}

bool MayLeadToVariable(Opcode opcode) { return opcode == Opcode::kLoad || opcode == Opcode::kGep; }

void CheckRegister(const OpCall& call, std::optional<uint64_t> slot, const dxil::ResourceBinding& range) {
  if (!slot || (*slot >= range.lower_bound && *slot <= range.upper_bound)) return;
  call.Fail(Rule::kInstrOpConstRange, "the handle is for {}, but its resource is at {}",
            dxil::RegisterName(range.resource_class, static_cast<uint32_t>(*slot), range.space), dxil::Describe(range));
}

}  // namespace

HandleRules::HandleRules(const Subject& subject)
    : subject_(subject),
      module_(subject.module),
      resolver_(module_, subject.metadata->resources),
      handle_type_(StructNamed(module_, dxil::kHandleTypeName)),
      node_handle_types_{StructNamed(module_, "dx.types.NodeHandle"),
                         StructNamed(module_, "dx.types.NodeRecordHandle")} {
  if (!subject.is_library()) return;
  for (const dxil::Resource* resource : subject.metadata->resources.InBindingOrder()) {
    if (!resource->symbol) continue;
    const bool is_cast = module_.Is(resource->symbol, ir::ConstantKind::kExpression) && subject.AtLeast(6);
    const Value variable = is_cast ? module_.constants.operands(resource->symbol)[0] : resource->symbol;
    const dxil::Resource* first = by_variable_.try_emplace(variable, resource).first->second;
    if (first == resource || dxil::PropertiesOf(module_, *first) == dxil::PropertiesOf(module_, *resource)) continue;
    subject.report.Add(Rule::kInstrResourceMapToSingleEntry, *resource, "has the variable of {}, but other properties",
                       dxil::Describe(*first));
  }
}

void HandleRules::Enter(GlobalId function) {
  function_ = function;
  variables_.Clear();
  uses_.reset();
}

const dxil::Resource* HandleRules::RecordOf(const InstView& creation) const {
  const dxil::CreateHandleCall call{creation};
  const std::optional<uint64_t> resource_class = call.resource_class();
  if (!resource_class || *resource_class >= std::size(dxil::kResourceClasses) || !call.range_id()) return nullptr;
  const std::vector<dxil::Resource>& list = subject_.metadata->resources.lists[*resource_class];
  return *call.range_id() < list.size() ? &list[*call.range_id()] : nullptr;
}

// Follows loads and GEPs. Code that cannot run may have a cycle of them.
const dxil::Resource* HandleRules::RecordBehind(Value value) {
  const ir::Function& body = module_[function_].body;
  ir::Values path;
  while (value.is_inst()) {
    if (!MayLeadToVariable(body[value.inst()].opcode)) break;
    if (const Value known = variables_.Get(value.inst())) {
      value = known;
      break;
    }
    variables_.Set(value.inst(), value);
    path.push_back(value);
    value = body.operands(value.inst())[0];
  }
  while (module_.Is(value, ir::ConstantKind::kExpression) && module_.constants[value].opcode == Opcode::kGep)
    value = module_.constants.operands(value)[0];
  for (const Value step : path) variables_.Set(step.inst(), value);
  const auto found = value.is_constant_or_global() ? by_variable_.find(value) : by_variable_.end();
  return found == by_variable_.end() ? nullptr : found->second;
}

void HandleRules::CheckVariableUses(const InstView& inst) {
  const Opcode opcode = inst.opcode();
  if (by_variable_.empty() || !subject_.is_finished) return;
  const ir::Function& body = module_[function_].body;
  const bool may_use = opcode == Opcode::kCall || opcode == Opcode::kLoad || opcode == Opcode::kGep;
  for (const Value operand : body.OperandSpan(inst.inst())) {
    if (operand.is_inst() && (may_use || !MayLeadToVariable(body[operand.inst()].opcode))) continue;
    if (operand.is_constant() && !module_.constants[operand].has_operands()) continue;
    const bool is_cast =
        module_.Is(operand, ir::ConstantKind::kExpression) && module_.constants[operand].opcode != Opcode::kGep;
    if (may_use && !is_cast) continue;
    const dxil::Resource* resource = RecordBehind(is_cast ? module_.constants.operands(operand)[0] : operand);
    if (resource == nullptr) continue;
    if (opcode == Opcode::kBitCast && !is_cast) {
      if (!uses_) uses_.emplace(module_, function_);
      if (uses_->Of(inst.value()).empty()) return;
    }
    return subject_.report.Add(Rule::kInstrResourceUser, {function_, inst.id()},
                               "the variable of {} may only be indexed, loaded and passed to a call", resource->name);
  }
}

void HandleRules::Check(OpCall& call) {
  switch (call.info.op) {
    case Op::kCreateHandle:
      return CheckCreation(call);
    case Op::kCreateHandleFromBinding:
      return CheckBinding(call);
    case Op::kAnnotateHandle:
      return CheckAnnotation(call);
    case Op::kCreateHandleForLib:
      return CheckLibraryHandle(call);
    case Op::kAnnotateNodeHandle:
    case Op::kAnnotateNodeRecordHandle:
      if (IsBlank(module_, call.inst.operand(1))) call.Fail(Rule::kStrictHandleSource, "{} is no handle", call.Name(1));
      return;
    default:
      for (size_t argument = 1; argument < std::min(call.handles.size(), call.inst.argument_count()); ++argument)
        CheckArgument(call, argument);
  }
}

void HandleRules::CheckArgument(OpCall& call, size_t argument) {
  const TypeId type = call.inst.operand_type(argument);
  if (type != handle_type_ && type != node_handle_types_[0] && type != node_handle_types_[1]) return;
  const Value handle = call.inst.operand(argument);
  if (IsBlank(module_, handle))
    return call.Fail(Rule::kInstrNoReadingUninitialized, "{} is no handle, but undef or zeros", call.Name(argument));
  if (type != handle_type_) return;

  const InstView source(module_, module_[function_], handle.is_inst() ? handle.inst() : call.inst.id());
  const dxil::OpInfo* origin = handle.is_inst() ? dxil::OpOf(source) : nullptr;
  const auto comes_from = [&](Op op) { return origin != nullptr && origin->op == op; };
  std::optional<dxil::ResourceProperties>& properties = call.handles[argument];
  // The faults of the first two are reported where they stand.
  if (comes_from(Op::kAnnotateHandle)) {
    properties = dxil::ReadProperties(module_, dxil::AnnotateHandleCall{source}.properties());
    if (properties && properties->kind == dxil::ResourceKind::kInvalid) properties.reset();
    if (properties && properties->reorder_coherent && !subject_.AtLeast(9))
      call.Fail(Rule::kInstrReorderCoherentRequiresSM69, "{} is reordercoherent, which needs shader model 6.9",
                call.Name(argument));
  } else if (comes_from(Op::kCreateHandle)) {
    if (const dxil::Resource* resource = RecordOf(source)) properties = dxil::PropertiesOf(module_, *resource);
  } else if (const dxil::Resource* resource = comes_from(Op::kCreateHandleForLib)
                                                  ? RecordBehind(dxil::HandleForLibCall{source}.resource())
                                                  : nullptr) {
    properties = dxil::PropertiesOf(module_, *resource);
  } else if (subject_.is_finished) {
    call.Fail(Rule::kInstrHandleNotFromCreateHandle,
              "{} must be the very result of {}; choose the index, not the handle", call.Name(argument),
              subject_.AtLeast(6)     ? "AnnotateHandle"
              : subject_.is_library() ? "CreateHandleForLib, for a variable in !dx.resources"
                                      : "CreateHandle");
  }
}

void HandleRules::CheckCreation(const OpCall& call) const {
  if (subject_.is_library() || subject_.AtLeast(6)) {
    call.Fail(Rule::kSmOpcodeInInvalidFunction, "CreateHandle is not allowed in {}; use {}",
              dxil::ProfileName(subject_.target.shader_model),
              subject_.is_library() ? "CreateHandleForLib" : "CreateHandleFromBinding and AnnotateHandle");
    if (subject_.is_library()) return;
  }
  const dxil::CreateHandleCall creation{call.inst};
  const std::optional<uint64_t> class_number = call.NeedConstant(1, Rule::kInstrOpConstRange);
  const std::optional<uint64_t> id = call.NeedConstant(dxil::CreateHandleCall::kRangeId, Rule::kInstrOpConstRange);
  if (!class_number || !id) return;
  const auto resource_class = static_cast<dxil::ResourceClass>(*class_number);
  const std::optional<uint64_t> slot = creation.slot();
  const dxil::Resource* resource = RecordOf(call.inst);
  if (!IsKnown(resource_class)) {
    call.Fail(Rule::kInstrOpConstRange,
              "the resource class must be 0 (SRV), 1 (UAV), 2 (constant buffer) or 3 (sampler)");
  } else if (resource == nullptr) {
    call.Fail(Rule::kInstrOpConstRange, "the handle is for {} {}{}, which !dx.resources does not declare",
              dxil::ClassName(resource_class), *id,
              slot ? fmt::format(" ({}{})", dxil::RegisterLetter(resource_class), *slot) : "");
  } else if (slot) {
    CheckRegister(call, slot, dxil::BindingOf(*resource));
  } else if (const TypeId element = dxil::HlslTypeOf(module_, *resource);
             element && module_.types.IsPointer(module_.TypeOf(resource->symbol)) &&
             module_.types.pointee(module_.TypeOf(resource->symbol)) == element) {
    call.Fail(Rule::kInstrOpConstRange, "the register must be a constant, since the type of {} {} is no array",
              dxil::ClassName(resource_class), *id);
  }
}

void HandleRules::CheckLibraryHandle(const OpCall& call) {
  if (!subject_.is_library())
    return call.Fail(Rule::kSmOpcodeInInvalidFunction, "CreateHandleForLib is allowed only in libraries");
  // In a finished library the rules for variables find this. A static variable may hold a copy of a resource.
  const Value loaded = dxil::HandleForLibCall{call.inst}.resource();
  if (subject_.is_finished || RecordBehind(loaded) != nullptr || !loaded.is_inst()) return;
  const GlobalId variable = variables_.Get(loaded.inst()).global();
  if (!variable || !module_[variable].is_declaration() || resolver_.index().WithSymbol(variable) != nullptr) return;
  call.Fail(Rule::kStrictHandleBinding, "the handle is for @{}, which !dx.resources does not declare",
            module_.NameOf(variable));
}

void HandleRules::CheckBinding(const OpCall& call) const {
  const dxil::HandleFromBindingCall creation{call.inst};
  const std::optional<dxil::ResourceBinding> binding = dxil::ReadBinding(module_, creation.binding());
  if (!binding || !IsKnown(binding->resource_class))
    return call.Fail(Rule::kInstrOpConstRange, "the binding of a handle must be four integers, the last from 0 to 3");
  CheckRegister(call, creation.slot(), *binding);
  const dxil::Resource* resource = resolver_.index().NamedBy(call.inst, call.info.op);
  if (resource == nullptr) {
    call.Fail(Rule::kStrictHandleBinding, "the handle is for {}, which !dx.resources does not declare",
              dxil::Describe(*binding));
  } else if (*binding != dxil::BindingOf(*resource)) {
    call.Fail(Rule::kStrictHandleBinding, "the handle binds {}, but !dx.resources declares {}",
              dxil::Describe(*binding), dxil::Describe(dxil::BindingOf(*resource)));
  }
}

void HandleRules::CheckAnnotation(const OpCall& call) {
  using dxil::ResourceProperties;
  const dxil::AnnotateHandleCall annotation{call.inst};
  const std::optional<ResourceProperties> stated = dxil::ReadProperties(module_, annotation.properties());
  if (!stated || stated->kind == dxil::ResourceKind::kInvalid)
    return call.Fail(Rule::kInstrOpConstRange,
                     "the properties of a handle must be two integers that name a resource kind");
  if (!dxil::IsKnown(stated->kind))
    return call.Fail(Rule::kStrictEnumValue, "no resource has kind {}", Number(stated->kind));
  if (IsBlank(module_, annotation.handle()))
    return call.Fail(Rule::kStrictHandleSource, "{} is no handle, but undef or zeros", call.Name(1));
  const dxil::HandleInfo handle = resolver_.Resolve(function_, annotation.handle());
  if (handle.resource == nullptr || handle.is_ambiguous || handle.is_from_heap) return;
  const InstId source = annotation.handle().inst();
  if (source && module_[function_].body[source].opcode == Opcode::kLoad && RecordBehind(annotation.handle()) != nullptr)
    return call.Fail(Rule::kStrictHandleSource, "{} is a resource; CreateHandleForLib makes its handle", call.Name(1));
  const ResourceProperties declared = dxil::PropertiesOf(module_, *handle.resource);
  const auto agree = [&](std::string_view what, auto member) {
    if ((*stated).*member == declared.*member) return true;
    call.Fail(Rule::kStrictHandleProperties, "the handle's {} is {}, but that of {} {} in !dx.resources is {}", what,
              Number((*stated).*member), dxil::ClassName(handle.resource->resource_class), handle.resource->id,
              Number(declared.*member));
    return false;
  };
  if (!agree("UAV flag", &ResourceProperties::is_uav) || !agree("resource kind", &ResourceProperties::kind)) return;
  // Older compilers left out the element type of a multisampled array.
  if (dxil::IsTyped(declared.kind) && stated->element_type != dxil::ComponentType::kInvalid)
    agree("element type", &ResourceProperties::element_type);
  if (declared.kind == dxil::ResourceKind::kStructuredBuffer) agree("stride", &ResourceProperties::stride);
  if (declared.kind == dxil::ResourceKind::kSampler) agree("comparison flag", &ResourceProperties::is_comparison);
}

void HandleRules::CheckCounter(const OpCall& call) {
  const Value handle = dxil::AccessCall{call.inst}.handle();
  const std::optional<uint64_t> step = call.inst.ConstantOperand(dxil::CounterCall::kStep);
  if (!step || !handle.is_inst()) return;
  const InstView source(module_, module_[function_], handle.inst());
  const dxil::Resource* resource = dxil::IsOp(source, Op::kCreateHandle) ? RecordOf(source) : nullptr;
  if (resource != nullptr && counts_up_.try_emplace(resource, *step == 1).first->second != (*step == 1))
    call.Fail(Rule::kInstrOnlyOneAllocConsume, "the counter of UAV {} goes both up and down; use two buffers",
              resource->id);
}

}  // namespace dxilkit::passes
