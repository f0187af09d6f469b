// The members of Editor that add resources and make handles.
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
  for (const BufferField& field : description.fields) {
    translated.fields.push_back({field.name, detail::ComponentTypeOf(field.type), field.columns, field.rows,
                                 field.is_row_major, field.array_length, field.offset});
  }
  return translated;
}

absl::Status Add(detail::CodeState& state, dxil::Metadata& metadata, const ResourceDescription& description) {
  if (!description.name.empty() && !dxil::ParseRegister(description.name) &&
      state.FindResource(description.name).ok()) {
    return Error("there is a resource named '{}' already", description.name);
  }
  ASSIGN_OR_RETURN(const dxil::NewResource translated, Translate(description));
  return dxil::AddResource(state.mutable_module(), metadata, translated).status();
}

}  // namespace

void Editor::AddResource(const ResourceDescription& resource) {
  if (dxil::Metadata* const metadata = state().MetadataFor("AddResource"))
    state().Fail("AddResource", Add(state(), *metadata, resource));
}

Value Editor::Handle(std::string_view resource, Value element, bool is_non_uniform) {
  const dxil::Metadata* const metadata = state().MetadataFor("Handle");
  return state().Emit("Handle", {&element, element ? 1U : 0U},
                      [&](ir::Rewriter& rewriter, const ir::Values& operands) -> absl::StatusOr<ir::Value> {
                        ASSIGN_OR_RETURN(const dxil::Resource* const found, state().FindResource(resource));
                        if (element && TypeOf(element) != Type::Int32()) return Error("the element must be an i32");
                        return dxil::EmitHandle(rewriter, metadata->shader_model, *found,
                                                element ? operands[0] : ir::Value(), is_non_uniform);
                      });
}

}  // namespace dxilkit
