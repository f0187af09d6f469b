// The members of Editor that add resources, make handles and order their accesses.
#include "dxilkit/editor.h"
#include "ir/dxil/edit/new_resource.h"
#include "ir/dxil/edit/resource_edits.h"
#include "tools/api/code_state.h"
#include "tools/api/scalars.h"

namespace dxilkit {
namespace {

using dxil::ResourceKind;

absl::Status SetBinding(std::string_view binding, dxil::Resource& resource) {
  resource.lower_bound = dxil::kUnallocated;
  if (binding.empty()) return absl::OkStatus();
  const std::optional<dxil::Register> place = dxil::ParseRegister(binding);
  if (!place || place->resource_class != resource.resource_class) {
    return Error("'{}' is not a register such as {}0 or {}0,space1", binding,
                 dxil::RegisterLetter(resource.resource_class), dxil::RegisterLetter(resource.resource_class));
  }
  resource.lower_bound = place->slot;
  resource.space = place->space;
  return absl::OkStatus();
}

// dxil::AddResource refuses far less nesting than this cuts off.
std::vector<dxil::BufferField> Translate(const std::vector<BufferField>& fields, uint32_t depth_left = 64) {
  std::vector<dxil::BufferField> translated;
  for (size_t index = 0; index < fields.size() && depth_left != 0; ++index) {
    const BufferField& field = fields[index];
    translated.push_back({field.name, detail::ComponentTypeOf(field.type), field.columns, field.rows,
                          field.is_row_major, field.array_length, field.offset, field.struct_name,
                          Translate(field.fields, depth_left - 1)});
  }
  return translated;
}

absl::StatusOr<dxil::NewResource> Translate(const ResourceDescription& description) {
  dxil::NewResource translated{.component_count = description.components};
  dxil::Resource& resource = translated.resource;
  RETURN_IF_ERROR(dxil::SetHlslType(description.type, resource));
  RETURN_IF_ERROR(SetBinding(description.binding, resource));
  resource.name = description.name;
  resource.range_size = description.count;
  resource.has_counter = description.has_counter;
  resource.globally_coherent = description.is_globally_coherent;
  if (dxil::IsTyped(resource.kind) ||
      (resource.kind == ResourceKind::kStructuredBuffer && description.fields.empty())) {
    resource.element_type = detail::ComponentTypeOf(description.element);
  }
  translated.fields = Translate(description.fields);
  if (description.size == 0) return translated;
  if (resource.kind == ResourceKind::kStructuredBuffer) {
    resource.stride = description.size;
  } else if (resource.kind == ResourceKind::kCBuffer) {
    resource.size_in_bytes = description.size;
  } else {
    return Error("only a structured or constant buffer has a size");
  }
  return translated;
}

}  // namespace

void Editor::AddResource(const ResourceDescription& resource) {
  detail::Declarations* const declarations = state().DeclarationsFor("AddResource");
  if (declarations == nullptr) return;
  const absl::StatusOr<dxil::NewResource> translated = Translate(resource);
  state().Fail("AddResource", translated.ok() ? declarations->AddResource(*translated) : translated.status());
  state().NoteChange();
}

Value Editor::Handle(std::string_view resource, Value element, bool is_non_uniform) {
  detail::Declarations* const declarations = state().DeclarationsFor("Handle");
  const auto build = [&](ir::Rewriter& rewriter, const ir::Values& operands) -> absl::StatusOr<ir::Value> {
    ASSIGN_OR_RETURN(const dxil::Resource* const found, declarations->FindResource(resource));
    if (element && TypeOf(element) != Type::Int32()) return Error("the element must be an i32");
    return dxil::EmitHandle(rewriter, state().emitter(), declarations->metadata().shader_model, *found,
                            element ? operands[0] : ir::Value(), is_non_uniform);
  };
  return state().Emit("Handle", {&element, element ? 1U : 0U}, build, detail::CodeState::Checker::kBuild);
}

Value Editor::HeapHandle(const ResourceDescription& resource, Value index, bool is_non_uniform) {
  const detail::Declarations* const declarations = state().DeclarationsFor("HeapHandle");
  if (!resource.binding.empty() || resource.count != 1)
    return state().Fail("HeapHandle", "a resource from a heap has no binding or count");
  return state().Emit(
      "HeapHandle", {index}, [&](ir::Rewriter& rewriter, const ir::Values& operands) -> absl::StatusOr<ir::Value> {
        ASSIGN_OR_RETURN(const dxil::NewResource translated, Translate(resource));
        return dxil::EmitHeapHandle(rewriter, declarations->metadata(), translated, operands[0], is_non_uniform);
      });
}

Value Editor::ResourceAtomic(AtomicOp operation, Value handle, const std::vector<Value>& address, Value value) {
  static_assert(static_cast<uint32_t>(AtomicOp::kExchange) == static_cast<uint32_t>(dxil::AtomicBinOpCode::kExchange));
  if (address.empty() || address.size() > 3) return state().Fail("ResourceAtomic", "an address has one to three parts");
  const auto part = [&](size_t index) { return index < address.size() ? address[index] : Undef(Type::Int32()); };
  return state().EmitOp("ResourceAtomic", dxil::Op::kAtomicBinOp,
                        {handle, Int32(static_cast<int64_t>(operation)), part(0), part(1), part(2), value});
}

Value Editor::Barrier(BarrierMode mode) {
  return state().EmitOp("Barrier", dxil::Op::kBarrier, {Int32(static_cast<int64_t>(mode))});
}

}  // namespace dxilkit
