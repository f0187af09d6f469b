#include "ir/dxil/metadata/resource.h"

#include <fmt/format.h>

namespace dxilkit::dxil {
namespace {

struct BitField {
  constexpr uint32_t Get(uint32_t word) const { return word >> first & Mask(); }
  template <typename T>
  constexpr uint32_t Put(T value) const {
    return (static_cast<uint32_t>(value) & Mask()) << first;
  }
  constexpr uint32_t Mask() const { return (1U << width) - 1; }

  uint32_t first;
  uint32_t width;
};

// The first word.
constexpr BitField kKind{0, 8};
constexpr BitField kAlignmentLog2{8, 4};
constexpr BitField kIsUav{12, 1};
constexpr BitField kRasterizerOrdered{13, 1};
constexpr BitField kGloballyCoherent{14, 1};
constexpr BitField kComparisonOrCounter{15, 1};
constexpr BitField kReorderCoherent{16, 1};
// The second word.
constexpr BitField kElementType{0, 8};
constexpr BitField kComponentCount{8, 8};
constexpr BitField kSampleCount{16, 8};
constexpr BitField kFeedbackType{0, 8};

bool HasSize(ResourceKind kind) { return kind == ResourceKind::kCBuffer || kind == ResourceKind::kTBuffer; }

}  // namespace

std::vector<const Resource*> ResourceTable::InBindingOrder() const {
  std::vector<const Resource*> all;
  all.reserve(size());
  for (const ResourceClass resource_class : kBindingOrder) {
    for (const Resource& resource : Of(resource_class)) all.push_back(&resource);
  }
  return all;
}

char RegisterLetter(ResourceClass resource_class) {
  return IsKnown(resource_class) ? "tubs"[static_cast<size_t>(resource_class)] : '?';
}

std::string_view ClassName(ResourceClass resource_class) {
  constexpr std::string_view kNames[] = {"SRV", "UAV", "constant buffer", "sampler"};
  return IsKnown(resource_class) ? kNames[static_cast<size_t>(resource_class)] : "resource";
}

std::string SpellRegister(char letter, uint32_t slot, uint32_t space) {
  return space == 0 ? fmt::format("{}{}", letter, slot) : fmt::format("{}{},space{}", letter, slot, space);
}

std::string RegisterName(ResourceClass resource_class, uint32_t slot, uint32_t space) {
  std::string name = fmt::format("{}{}", RegisterLetter(resource_class), slot);
  if (space != 0) name += fmt::format(", space{}", space);
  return name;
}

std::string Describe(const Resource& resource) {
  if (!resource.is_allocated()) {
    return resource.name.empty() ? fmt::format("{} {}", ClassName(resource.resource_class), resource.id)
                                 : resource.name;
  }
  const std::string place = RegisterName(resource.resource_class, resource.lower_bound, resource.space);
  return resource.name.empty() ? place : fmt::format("{} ({})", resource.name, place);
}

ResourceProperties ResourceProperties::Decode(Words words) {
  const auto [first, second] = words;
  ResourceProperties properties;
  properties.kind = static_cast<ResourceKind>(kKind.Get(first));
  properties.alignment_log2 = kAlignmentLog2.Get(first);
  properties.is_uav = kIsUav.Get(first) != 0;
  properties.rasterizer_ordered = kRasterizerOrdered.Get(first) != 0;
  properties.globally_coherent = kGloballyCoherent.Get(first) != 0;
  properties.reorder_coherent = kReorderCoherent.Get(first) != 0;
  properties.is_comparison = kComparisonOrCounter.Get(first) != 0 && properties.kind == ResourceKind::kSampler;
  properties.has_counter = kComparisonOrCounter.Get(first) != 0 && properties.kind != ResourceKind::kSampler;
  if (IsTyped(properties.kind)) {
    properties.element_type = static_cast<ComponentType>(kElementType.Get(second));
    properties.component_count = kComponentCount.Get(second);
    properties.sample_count = kSampleCount.Get(second);
  } else if (IsFeedbackTexture(properties.kind)) {
    properties.feedback_type = static_cast<SamplerFeedbackType>(kFeedbackType.Get(second));
  } else if (properties.kind == ResourceKind::kStructuredBuffer) {
    properties.stride = second;
  } else if (HasSize(properties.kind)) {
    properties.size_in_bytes = second;
  }
  return properties;
}

ResourceProperties::Words ResourceProperties::Encode() const {
  const uint32_t first = kKind.Put(kind) | kAlignmentLog2.Put(alignment_log2) | kIsUav.Put(is_uav) |
                         kRasterizerOrdered.Put(rasterizer_ordered) | kGloballyCoherent.Put(globally_coherent) |
                         kComparisonOrCounter.Put(is_comparison || has_counter) |
                         kReorderCoherent.Put(reorder_coherent);
  if (IsTyped(kind)) {
    return {first,
            kElementType.Put(element_type) | kComponentCount.Put(component_count) | kSampleCount.Put(sample_count)};
  }
  if (IsFeedbackTexture(kind)) return {first, kFeedbackType.Put(feedback_type)};
  if (kind == ResourceKind::kStructuredBuffer) return {first, stride};
  return {first, HasSize(kind) ? size_in_bytes : 0};
}

ResourceClass ResourceProperties::resource_class() const {
  switch (kind) {
    case ResourceKind::kInvalid:
      return ResourceClass::kInvalid;
    case ResourceKind::kCBuffer:
      return ResourceClass::kCBuffer;
    case ResourceKind::kSampler:
      return ResourceClass::kSampler;
    default:
      return is_uav ? ResourceClass::kUAV : ResourceClass::kSRV;
  }
}

}  // namespace dxilkit::dxil
