#include "container/build/resource_names.h"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "ir/support/hash_map.h"

namespace dxilkit::container {
namespace {

enum class MatchBy : uint8_t { kBoth, kId, kBinding };
using Key = std::tuple<dxil::ResourceClass, uint32_t, uint32_t, uint32_t>;

Key KeyOf(const dxil::Register& binding, uint32_t id, MatchBy by) {
  if (by == MatchBy::kId) return {binding.resource_class, id, 0, 0};
  return {binding.resource_class, by == MatchBy::kBoth ? id : 0, binding.slot, binding.space};
}

// Pairs the names and resources of one class, taking each pair out of both lists.
class Matcher {
 public:
  Matcher(std::vector<ResourceName> names, const std::vector<dxil::Resource>& resources) : names_(std::move(names)) {
    for (const dxil::Resource& resource : resources) resources_.push_back(&resource);
  }

  const std::vector<ResourceName>& names() const { return names_; }

  // Then nothing was added or removed, so registers were changed and ids were not.
  bool HaveTheSameIds() const {
    std::vector<uint32_t> before;
    std::vector<uint32_t> after;
    for (const ResourceName& name : names_) before.push_back(name.id);
    for (const dxil::Resource* resource : resources_) after.push_back(resource->id);
    std::sort(before.begin(), before.end());
    std::sort(after.begin(), after.end());
    return before == after;
  }

  void Match(MatchBy by, std::vector<ResourceName>& matched) {
    HashMap<Key, size_t> unmatched;
    for (size_t i = 0; i < resources_.size(); ++i) {
      unmatched.try_emplace(KeyOf(RegisterOf(*resources_[i]), resources_[i]->id, by), i);
    }
    std::vector<ResourceName> left;
    for (ResourceName& name : names_) {
      const auto found = unmatched.find(KeyOf(name.binding, name.id, by));
      if (found == unmatched.end()) {
        left.push_back(std::move(name));
        continue;
      }
      const dxil::Resource* resource = std::exchange(resources_[found->second], nullptr);
      matched.push_back({RegisterOf(*resource), resource->id, std::move(name.name)});
      unmatched.erase(found);
    }
    names_ = std::move(left);
    std::erase(resources_, nullptr);
  }

 private:
  std::vector<ResourceName> names_;
  std::vector<const dxil::Resource*> resources_;
};

}  // namespace

std::string SpellBinding(const dxil::Register& binding) {
  return dxil::SpellRegister(dxil::RegisterLetter(binding.resource_class), binding.slot, binding.space);
}

std::vector<ResourceName> FindMissingNames(const dxil::ShaderModule* reflection, const dxil::ShaderModule& program) {
  std::vector<ResourceName> names;
  if (reflection == nullptr || reflection->metadata() == nullptr || program.metadata() == nullptr) return names;
  for (const dxil::Resource* resource : reflection->metadata()->resources.InBindingOrder()) {
    if (!resource->name.empty()) names.push_back({RegisterOf(*resource), resource->id, resource->name});
  }
  dxil::ResourceTable unnamed = program.metadata()->resources;
  for (std::vector<dxil::Resource>& list : unnamed.lists) {
    std::erase_if(list, [](const dxil::Resource& resource) { return !resource.name.empty(); });
  }
  FollowResources(unnamed, ResourceChange::kIdsOnly, names);
  return names;
}

std::vector<ResourceName> FollowResources(const dxil::ResourceTable& resources, ResourceChange change,
                                          std::vector<ResourceName>& names) {
  std::vector<ResourceName> matched;
  std::vector<ResourceName> dropped;
  for (const dxil::ResourceClass resource_class : dxil::kBindingOrder) {
    std::vector<ResourceName> of_class;
    std::copy_if(names.begin(), names.end(), std::back_inserter(of_class),
                 [&](const ResourceName& name) { return name.binding.resource_class == resource_class; });
    Matcher matcher(std::move(of_class), resources.Of(resource_class));
    matcher.Match(MatchBy::kBoth, matched);
    const bool may_have_moved = change != ResourceChange::kIdsOnly;
    if (!may_have_moved || (change == ResourceChange::kAny && !matcher.HaveTheSameIds()))
      matcher.Match(MatchBy::kBinding, matched);
    if (may_have_moved) matcher.Match(MatchBy::kId, matched);
    dropped.insert(dropped.end(), matcher.names().begin(), matcher.names().end());
  }
  names = std::move(matched);
  return dropped;
}

dxil::ResourceTable WithNames(const std::vector<ResourceName>& names, dxil::ResourceTable resources) {
  HashMap<Key, const std::string*> by_resource;
  for (const ResourceName& name : names) by_resource[KeyOf(name.binding, name.id, MatchBy::kBoth)] = &name.name;
  for (std::vector<dxil::Resource>& list : resources.lists) {
    for (dxil::Resource& resource : list) {
      const auto found = by_resource.find(KeyOf(RegisterOf(resource), resource.id, MatchBy::kBoth));
      if (resource.name.empty() && found != by_resource.end()) resource.name = *found->second;
    }
  }
  return resources;
}

}  // namespace dxilkit::container
