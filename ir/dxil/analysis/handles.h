// From a handle in the code to the resource that it stands for, in every handle style.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "ir/dxil/metadata/resource.h"
#include "ir/dxil/ops/operands.h"
#include "ir/dxil/ops/ops.h"
#include "ir/module.h"
#include "ir/support/hash_map.h"

namespace dxilkit::dxil {

// A %dx.types.ResBind constant.
struct ResourceBinding {
  uint32_t lower_bound = 0;
  uint32_t upper_bound = 0;
  uint32_t space = 0;
  ResourceClass resource_class = ResourceClass::kInvalid;
  bool operator==(const ResourceBinding&) const = default;
};
inline ResourceBinding BindingOf(const Resource& resource) {
  return {resource.lower_bound, resource.upper_bound(), resource.space, resource.resource_class};
}

// For messages: "t2", "t2 to t5" or "t2 and up", then the space.
std::string Describe(const ResourceBinding& binding);

// Nothing unless the value is such a constant.
std::optional<ResourceBinding> ReadBinding(const ir::Module& module, ir::Value value);
std::optional<ResourceProperties> ReadProperties(const ir::Module& module, ir::Value value);
// Both give no value if the module has defined the struct type with other members.
ir::Value BindingConstant(ir::Module& module, const ResourceBinding& binding, ir::TypeId type);
ir::Value PropertiesConstant(ir::Module& module, const ResourceProperties& properties);

// The global that a constant address points into, through casts and GEPs; else none.
ir::GlobalId GlobalBehind(const ir::Module& module, ir::Value address);
// The HLSL type of one element of the resource's range, such as %"class.Texture2D<float>"; none if it states none.
ir::TypeId HlslTypeOf(const ir::Module& module, const Resource& resource);
// What annotateHandle would say of it.
ResourceProperties PropertiesOf(const ir::Module& module, const Resource& resource);

// Looks records up as the code names them. The table must outlive it, unchanged. All yield null for no match.
class ResourceIndex {
 public:
  ResourceIndex(const ir::Module& module, const ResourceTable& table);

  const Resource* WithId(ResourceClass resource_class, uint32_t id) const;
  const Resource* AtRegister(ResourceClass resource_class, uint32_t space, uint32_t slot) const;
  const Resource* WithSymbol(ir::GlobalId variable) const;
  // For a call of createHandle or createHandleFromBinding.
  const Resource* NamedBy(const ir::InstView& call, Op op) const;
  // The allocated resources, by class, space and first register.
  const std::vector<const Resource*>& by_register() const { return by_register_; }

 private:
  const Resource* NamedBy(const CreateHandleCall& creation) const;

  const ir::Module& module_;
  const ResourceTable& table_;
  std::vector<const Resource*> by_register_;
  HashMap<std::pair<ResourceClass, uint32_t>, const Resource*> by_id_;
  HashMap<std::tuple<ResourceClass, uint32_t, uint32_t>, const Resource*> by_id_and_register_;
  HashMap<ir::GlobalId, const Resource*> by_symbol_;
};

struct HandleInfo {
  bool operator==(const HandleInfo&) const = default;

  // Null for a handle from a heap, an argument or memory, or one that the table lacks.
  const Resource* resource = nullptr;
  // From annotateHandle, or else from the resource.
  std::optional<ResourceProperties> properties;
  bool is_from_heap = false;
  // A phi or select joins several resources, of which `resource` is one.
  bool is_ambiguous = false;
};

// Remembers its answers, so that asking about every handle takes linear time. Module and table must not change.
class HandleResolver {
 public:
  HandleResolver(const ir::Module& module, const ResourceTable& table) : module_(module), index_(module, table) {}

  // Follows annotateHandle, createHandleForLib and the load that feeds it, phis and selects.
  HandleInfo Resolve(ir::GlobalId function, ir::Value handle);
  const ResourceIndex& index() const { return index_; }

 private:
  struct Flow {
    ir::InstId source;
    ir::InstId user;
    auto operator<=>(const Flow&) const = default;
  };

  HandleInfo InfoOfResource(const Resource* resource) const;
  // What the instruction itself says, and in `sources` the operands whose handles it passes on.
  HandleInfo Inspect(const ir::InstView& inst, ir::Values& sources) const;
  void Propagate(ir::GlobalId function, std::vector<Flow> flows);

  const ir::Module& module_;
  ResourceIndex index_;
  HashMap<std::pair<ir::GlobalId, ir::InstId>, HandleInfo> known_;
};

}  // namespace dxilkit::dxil
