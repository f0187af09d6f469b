#include "container/reflect/settings.h"

#include <bit>

#include "container/format/root_signature/text.h"
#include "container/format/subobjects/schema.h"

namespace dxilkit::container {

std::optional<ReflectedRootSignature> ReflectRootSignature(std::string_view bytes) {
  const absl::StatusOr<RootSignature> signature = RootSignature::Parse(bytes);
  if (!signature.ok()) return std::nullopt;
  ReflectedRootSignature reflected{std::string(VersionName(signature->version)), signature->flags,
                                   signature->parameters};
  for (const StaticSampler& sampler : signature->samplers)
    reflected.samplers.push_back(std::bit_cast<ReflectedStaticSampler>(sampler));
  return reflected;
}

ReflectedSubobject ReflectSubobject(const Subobject& subobject) {
  return {.name = subobject.name,
          .kind = std::string(FindSchema(subobject.kind)->name),
          .flags = subobject.flags,
          .max_payload_size = subobject.max_payload_bytes,
          .max_attribute_size = subobject.max_attribute_bytes,
          .max_recursion_depth = subobject.max_recursion_depth,
          .is_procedural = subobject.hit_group_type != 0,
          .any_hit = subobject.any_hit,
          .closest_hit = subobject.closest_hit,
          .intersection = subobject.intersection,
          .associated = subobject.associated,
          .exports = subobject.exports,
          .root_signature = ReflectRootSignature(subobject.root_signature)};
}

}  // namespace dxilkit::container
