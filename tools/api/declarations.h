// The resources and entry points of a shader that is being edited: its typed metadata, and tables to find them by.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "container/build/resource_names.h"
#include "ir/dxil/edit/new_resource.h"
#include "ir/support/hash_map.h"

namespace dxilkit::detail {

class Declarations {
 public:
  // `names` are those that only the container's reflection has.
  Declarations(ir::Module& module, dxil::Metadata metadata, const std::vector<container::ResourceName>& names);
  Declarations(const Declarations&) = delete;

  const dxil::Metadata& metadata() const { return metadata_; }

  absl::Status AddResource(const dxil::NewResource& description);
  absl::StatusOr<const dxil::Resource*> FindResource(std::string_view name_or_register);

  void AddEntryPoint(dxil::EntryPoint entry);
  // The shader's only one, or in a library that of this function, which may be none.
  absl::StatusOr<dxil::EntryPoint*> EntryPointOf(ir::GlobalId function);

 private:
  struct Place {
    dxil::ResourceClass resource_class;
    size_t index;
  };
  void NoteEntryPoint(size_t index);

  dxil::Metadata metadata_;
  dxil::ResourceAdder adder_;
  HashMap<std::string, Place> by_name_;
  HashMap<std::string, Place> by_register_;  // As it has been asked for.
  HashMap<ir::GlobalId, size_t> entries_;
};

}  // namespace dxilkit::detail
