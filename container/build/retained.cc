#include "container/build/retained.h"

#include "container/format/rdat/read.h"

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

absl::StatusOr<std::vector<Subobject>> Retained::Subobjects(const Limits& limits) const {
  if (subobjects) return *subobjects;
  const std::string* data = container ? container->Find(PartCode::kRuntimeData) : nullptr;
  if (data == nullptr || data->empty()) return std::vector<Subobject>();
  absl::StatusOr<std::vector<Subobject>> stored = ReadRdatSubobjects(*data, limits);
  RETURN_IF_ERROR(InPart(PartCode::kRuntimeData, stored.status()));
  return stored;
}

}  // namespace dxilkit::container
