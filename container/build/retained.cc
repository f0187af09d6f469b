#include "container/build/retained.h"

namespace dxilkit::container {

void Retained::PrepareForEdits(const dxil::ShaderModule& shader, const Limits& limits) {
  if (!reflection) reflection = container ? ReadReflectionModule(*container, limits) : ReflectionModule();
  // An unreadable STAT has no names here; building the container reports it.
  if (!names) names = FindMissingNames(reflection->value_or(nullptr).get(), shader);
}

std::vector<ResourceName> Retained::FollowNames(const dxil::ShaderModule& shader, ResourceChange change) {
  if (shader.metadata() == nullptr) return {};
  return FollowResources(shader.metadata()->resources, change, *names);
}

}  // namespace dxilkit::container
