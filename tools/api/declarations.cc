#include "tools/api/declarations.h"

#include "ir/support/status.h"

namespace dxilkit::detail {

Declarations::Declarations(ir::Module& module, dxil::Metadata metadata,
                           const std::vector<container::ResourceName>& names)
    : metadata_(std::move(metadata)), adder_(module, metadata_) {
  const dxil::ResourceTable named = WithNames(names, metadata_.resources);
  for (const dxil::ResourceClass resource_class : dxil::kBindingOrder) {
    const std::vector<dxil::Resource>& list = named.Of(resource_class);
    for (size_t index = 0; index < list.size(); ++index) {
      if (!list[index].name.empty()) by_name_.emplace(list[index].name, {resource_class, index});
    }
  }
  for (size_t index = 0; index < metadata_.entry_points.size(); ++index) NoteEntryPoint(index);
}

absl::Status Declarations::AddResource(const dxil::NewResource& description) {
  const std::string& name = description.resource.name;
  if (by_name_.contains(name) && !dxil::ParseRegister(name))
    return Error("there is a resource named '{}' already", name);
  ASSIGN_OR_RETURN(const dxil::Resource added, adder_.Add(description));
  if (!name.empty())
    by_name_.emplace(name, {added.resource_class, metadata_.resources.Of(added.resource_class).size() - 1});
  return absl::OkStatus();
}

absl::StatusOr<const dxil::Resource*> Declarations::FindResource(std::string_view name_or_register) {
  const std::string key(name_or_register);
  for (const HashMap<std::string, Place>* known : {&by_name_, &by_register_}) {
    if (const auto place = known->find(key); place != known->end())
      return &metadata_.resources.Of(place->second.resource_class)[place->second.index];
  }
  ASSIGN_OR_RETURN(const dxil::Resource* const found, dxil::FindResource(metadata_.resources, key));
  const auto index = static_cast<size_t>(found - metadata_.resources.Of(found->resource_class).data());
  by_register_.emplace(key, {found->resource_class, index});
  return found;
}

void Declarations::NoteEntryPoint(size_t index) {
  const dxil::EntryPoint& entry = metadata_.entry_points[index];
  if (entry.function) entries_.emplace(entry.function, index);
  if (entry.hull && entry.hull->patch_constant_function) entries_.emplace(entry.hull->patch_constant_function, index);
}

void Declarations::AddEntryPoint(dxil::EntryPoint entry) {
  metadata_.entry_points.push_back(std::move(entry));
  NoteEntryPoint(metadata_.entry_points.size() - 1);
}

absl::StatusOr<dxil::EntryPoint*> Declarations::EntryPointOf(ir::GlobalId function) {
  if (!metadata_.shader_model.is_library()) return &metadata_.primary();
  const auto found = entries_.find(function);
  if (found == entries_.end()) return Error("in a library, the insertion point must be in an entry point");
  return &metadata_.entry_points[found->second];
}

}  // namespace dxilkit::detail
