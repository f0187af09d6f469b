// The names of resources that only STAT holds, and how they follow their resources through edits.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ir/dxil/edit/resource_edits.h"
#include "ir/dxil/shader_module.h"

namespace dxilkit::container {

inline dxil::Register RegisterOf(const dxil::Resource& resource) {
  return {resource.resource_class, resource.lower_bound, resource.space};
}
// As one word: "t3", or "t3,space1".
std::string SpellBinding(const dxil::Register& binding);

// A name, with the id and binding that its resource had when it was last seen.
struct ResourceName {
  dxil::Register binding;
  uint32_t id = 0;
  std::string name;
};

// The names in `reflection`, which may be null, of the resources that have none in `program`.
std::vector<ResourceName> FindMissingNames(const dxil::ShaderModule* reflection, const dxil::ShaderModule& program);

enum class ResourceChange : uint8_t { kAny, kIdsOnly, kBindingsOnly };

// Brings ids and bindings up to date, and takes out and returns the names of resources that are gone. A resource is
// known by both if it can be, else by the one that stayed.
std::vector<ResourceName> FollowResources(const dxil::ResourceTable& resources, ResourceChange change,
                                          std::vector<ResourceName>& names);

// Names the resources that have no name. `names` must be up to date.
dxil::ResourceTable WithNames(const std::vector<ResourceName>& names, dxil::ResourceTable resources);

}  // namespace dxilkit::container
