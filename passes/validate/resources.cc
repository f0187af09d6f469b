#include <optional>
#include <string>
#include <string_view>

#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

using dxil::Op;
using dxil::Resource;
using dxil::ResourceClass;
using dxil::ResourceProperties;

// "t2", "t2 to t5" or "t2 and up", then the space.
std::string DescribeRange(const dxil::ResourceBinding& binding) {
  const char letter = dxil::RegisterLetter(binding.resource_class);
  std::string text = fmt::format("{}{}", letter, binding.lower_bound);
  if (binding.upper_bound != binding.lower_bound) {
    text += binding.upper_bound == dxil::kUnbounded ? " and up" : fmt::format(" to {}{}", letter, binding.upper_bound);
  }
  return binding.space == 0 ? text : fmt::format("{}, space{}", text, binding.space);
}

void CheckRegister(const OpCall& call, std::optional<uint64_t> slot, const Resource& resource) {
  if (!slot || resource.Covers(static_cast<uint32_t>(*slot))) return;
  call.Fail("the handle is for {}, but !dx.resources puts {} {} at {}",
            dxil::RegisterName(resource.resource_class, static_cast<uint32_t>(*slot), resource.space),
            dxil::ClassName(resource.resource_class), resource.id, DescribeRange(dxil::BindingOf(resource)));
}

void CheckCreateHandle(const OpCall& call, const dxil::ResourceIndex& index) {
  const dxil::CreateHandleCall creation{call.inst};
  const std::optional<uint64_t> slot = creation.slot();
  if (const Resource* resource = index.NamedBy(call.inst, call.info.op)) return CheckRegister(call, slot, *resource);
  const auto resource_class = static_cast<ResourceClass>(creation.resource_class().value_or(0));
  if (!IsKnown(resource_class)) {
    return call.Fail("the resource class must be 0 (SRV), 1 (UAV), 2 (constant buffer) or 3 (sampler)");
  }
  call.Fail("the handle is for {} {}{}, which !dx.resources does not declare", dxil::ClassName(resource_class),
            creation.range_id().value_or(0),
            slot ? fmt::format(" ({}{})", dxil::RegisterLetter(resource_class), *slot) : "");
}

void CheckCreateHandleFromBinding(const OpCall& call, const dxil::ResourceIndex& index) {
  const dxil::HandleFromBindingCall creation{call.inst};
  const std::optional<dxil::ResourceBinding> binding = dxil::ReadBinding(call.module, creation.binding());
  if (!binding) return call.Fail("the binding of a handle must be four integers");
  const Resource* resource = index.NamedBy(call.inst, call.info.op);
  if (resource == nullptr) {
    return call.Fail("the handle is for {}, which !dx.resources does not declare", DescribeRange(*binding));
  }
  if (*binding != dxil::BindingOf(*resource)) {
    return call.Fail("the handle binds {}, but !dx.resources declares {}", DescribeRange(*binding),
                     DescribeRange(dxil::BindingOf(*resource)));
  }
  CheckRegister(call, creation.slot(), *resource);
}

void CheckCreateHandleForLib(const OpCall& call, const dxil::ResourceIndex& index) {
  const ir::Function& body = call.module[call.function].body;
  const auto operand_if = [&](ir::Value value, ir::Opcode opcode) {
    return value.is_inst() && body[value.inst()].opcode == opcode ? body.operands(value.inst())[0] : value;
  };
  const ir::Value address = operand_if(dxil::HandleForLibCall{call.inst}.resource(), ir::Opcode::kLoad);
  const ir::GlobalId variable = dxil::GlobalBehind(call.module, operand_if(address, ir::Opcode::kGep));
  // A static variable may hold a copy of a resource.
  if (!variable || !call.module[variable].is_declaration() || index.WithSymbol(variable) != nullptr) return;
  call.Fail("the handle is for @{}, which !dx.resources does not declare", call.module.NameOf(variable));
}

void CheckAnnotation(const OpCall& call, dxil::HandleResolver& handles) {
  const std::optional<ResourceProperties> stated =
      dxil::ReadProperties(call.module, dxil::AnnotateHandleCall{call.inst}.properties());
  if (!stated || stated->kind == dxil::ResourceKind::kInvalid) {
    return call.Fail("the properties of a handle must be two integers that name a resource kind");
  }
  const dxil::HandleInfo handle = handles.Resolve(call.function, call.inst.value());
  if (handle.resource == nullptr || handle.is_ambiguous || handle.is_from_heap) return;
  const ResourceProperties declared = dxil::PropertiesOf(call.module, *handle.resource);
  const auto agree = [&](std::string_view what, auto member) {
    if ((*stated).*member == declared.*member) return true;
    call.Fail("the handle's {} is {}, but !dx.resources gives {} {}", what, static_cast<uint32_t>((*stated).*member),
              dxil::Describe(*handle.resource), static_cast<uint32_t>(declared.*member));
    return false;
  };
  if (!agree("UAV flag", &ResourceProperties::is_uav) || !agree("resource kind", &ResourceProperties::kind)) return;
  if (dxil::IsTyped(declared.kind)) agree("element type", &ResourceProperties::element_type);
  if (declared.kind == dxil::ResourceKind::kStructuredBuffer) agree("stride", &ResourceProperties::stride);
  if (declared.kind == dxil::ResourceKind::kSampler) agree("comparison flag", &ResourceProperties::is_comparison);
}

// The class that an operation demands of its first handle, if it is particular.
std::optional<ResourceClass> ClassOfFirstHandle(Op op) {
  switch (op) {
    case Op::kCBufferLoad:
    case Op::kCBufferLoadLegacy:
      return ResourceClass::kCBuffer;
    case Op::kTextureStore:
    case Op::kTextureStoreSample:
    case Op::kBufferStore:
    case Op::kRawBufferStore:
    case Op::kRawBufferVectorStore:
    case Op::kBufferUpdateCounter:
    case Op::kAtomicBinOp:
    case Op::kAtomicCompareExchange:
      return ResourceClass::kUAV;
    default:
      return std::nullopt;
  }
}

void CheckClass(const OpCall& call, dxil::HandleResolver& handles, uint32_t argument, ResourceClass wanted) {
  const dxil::HandleInfo handle = handles.Resolve(call.function, call.inst.operand(argument));
  const ResourceClass found = handle.properties ? handle.properties->resource_class() : ResourceClass::kInvalid;
  if (found == wanted || found == ResourceClass::kInvalid) return;
  call.Fail("argument {} ({}) of {} must be a handle of class {}, not {}", argument, call.info.ArgumentName(argument),
            call.info.name(), dxil::ClassName(wanted), dxil::ClassName(found));
}

}  // namespace

void CheckResourceTable(const dxil::ResourceTable& table, const dxil::ResourceIndex& index, bool is_library,
                        Report& report) {
  for (const Resource* resource : table.InBindingOrder()) {
    if (!resource->is_allocated()) {
      if (!is_library) report.At(resource->node, "{} has no register", dxil::Describe(*resource));
    } else if (resource->range_size == 0 || resource->upper_bound() < resource->lower_bound) {
      report.At(resource->node, "{} cannot span {} registers", dxil::Describe(*resource), resource->range_size);
    }
  }
  const Resource* furthest = nullptr;
  for (const Resource* resource : index.by_register()) {
    const bool same_space = furthest != nullptr && furthest->resource_class == resource->resource_class &&
                            furthest->space == resource->space;
    if (same_space && furthest->Covers(resource->lower_bound)) {
      report.At(resource->node, "{} {} at {} overlaps {} {} at {}", dxil::ClassName(resource->resource_class),
                resource->id, DescribeRange(dxil::BindingOf(*resource)), dxil::ClassName(furthest->resource_class),
                furthest->id, DescribeRange(dxil::BindingOf(*furthest)));
    }
    if (!same_space || resource->upper_bound() > furthest->upper_bound()) furthest = resource;
  }
}

void CheckHandles(const OpCall& call, dxil::HandleResolver& handles) {
  switch (call.info.op) {
    case Op::kCreateHandle:
      return CheckCreateHandle(call, handles.index());
    case Op::kCreateHandleFromBinding:
      return CheckCreateHandleFromBinding(call, handles.index());
    case Op::kCreateHandleForLib:
      return CheckCreateHandleForLib(call, handles.index());
    case Op::kAnnotateHandle:
      return CheckAnnotation(call, handles);
    default:
      break;
  }
  if (const std::optional<ResourceClass> wanted = ClassOfFirstHandle(call.info.op))
    CheckClass(call, handles, dxil::AccessCall::kHandle, *wanted);
  if (call.info.Has(dxil::OpTrait::kSamples)) {
    CheckClass(call, handles, dxil::SampleCall::kHandle, ResourceClass::kSRV);
    CheckClass(call, handles, dxil::SampleCall::kSampler, ResourceClass::kSampler);
  }
}

}  // namespace dxilkit::passes
