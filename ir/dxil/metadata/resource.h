// The records of dx.resources, and the two words that describe a resource to annotateHandle.
// See metadata.h for the conventions.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ir/dxil/metadata/resource_kinds.h"
#include "ir/dxil/metadata/unknown_tags.h"
#include "ir/value.h"

namespace dxilkit::dxil {

inline constexpr uint32_t kUnbounded = 0xFFFFFFFF;    // As a range size, or as its last register.
inline constexpr uint32_t kUnallocated = 0xFFFFFFFF;  // As a first register, in a library.

// One struct for the four classes; a field that a class lacks keeps its default.
struct Resource {
  bool is_allocated() const { return lower_bound != kUnallocated; }
  uint32_t upper_bound() const { return range_size == kUnbounded ? kUnbounded : lower_bound + range_size - 1; }
  bool Covers(uint32_t slot) const { return slot >= lower_bound && slot <= upper_bound(); }
  bool operator==(const Resource&) const = default;

  ResourceClass resource_class = ResourceClass::kSRV;
  uint32_t id = 0;
  // A pointer to the HLSL type: undef, or in a library a global variable or a bitcast of one.
  ir::Value symbol;
  std::string name;
  uint32_t space = 0;
  uint32_t lower_bound = 0;
  uint32_t range_size = 1;
  ResourceKind kind = ResourceKind::kInvalid;  // Set for constant buffers and samplers too.

  // SRVs and UAVs.
  ComponentType element_type = ComponentType::kInvalid;
  std::optional<uint32_t> stride;  // Structured buffers.
  uint32_t sample_count = 0;       // Stored for SRVs only.
  std::optional<SamplerFeedbackType> feedback_type;
  bool globally_coherent = false;
  bool has_counter = false;
  bool rasterizer_ordered = false;
  bool atomic64_use = false;
  bool reorder_coherent = false;

  uint32_t size_in_bytes = 0;  // Constant buffers.
  SamplerKind sampler_kind = SamplerKind::kDefault;

  UnknownTags unknown_tags;
  ir::MdId node;
};

// In the order of the metadata.
inline constexpr ResourceClass kResourceClasses[] = {ResourceClass::kSRV, ResourceClass::kUAV, ResourceClass::kCBuffer,
                                                     ResourceClass::kSampler};
// In the order of PSV0, RDAT and the listing.
inline constexpr ResourceClass kBindingOrder[] = {ResourceClass::kCBuffer, ResourceClass::kSampler, ResourceClass::kSRV,
                                                  ResourceClass::kUAV};

struct ResourceTable {
  // `resource_class` must be one of the four.
  std::vector<Resource>& Of(ResourceClass resource_class) { return lists[static_cast<size_t>(resource_class)]; }
  const std::vector<Resource>& Of(ResourceClass resource_class) const {
    return lists[static_cast<size_t>(resource_class)];
  }
  size_t size() const { return lists[0].size() + lists[1].size() + lists[2].size() + lists[3].size(); }
  bool empty() const { return size() == 0; }
  // All of them, in kBindingOrder.
  std::vector<const Resource*> InBindingOrder() const;
  bool operator==(const ResourceTable&) const = default;

  std::array<std::vector<Resource>, 4> lists;
};

// 't', 'u', 'b' or 's'.
char RegisterLetter(ResourceClass resource_class);
// "SRV", "UAV", "constant buffer" or "sampler".
std::string_view ClassName(ResourceClass resource_class);
// As on a command line: "t5", or "t5,space1".
std::string SpellRegister(char letter, uint32_t slot, uint32_t space);
// For messages: "t5", or "t5, space1".
std::string RegisterName(ResourceClass resource_class, uint32_t slot, uint32_t space);
// For messages: "bloom (t1)", or the register alone where the name was stripped.
std::string Describe(const Resource& resource);

// A %dx.types.ResourceProperties constant, taken apart.
struct ResourceProperties {
  using Words = std::array<uint32_t, 2>;
  static ResourceProperties Decode(Words words);
  Words Encode() const;
  ResourceClass resource_class() const;
  bool operator==(const ResourceProperties&) const = default;

  ResourceKind kind = ResourceKind::kInvalid;
  uint32_t alignment_log2 = 0;
  bool is_uav = false;
  bool rasterizer_ordered = false;
  bool globally_coherent = false;
  bool reorder_coherent = false;
  bool has_counter = false;    // UAVs.
  bool is_comparison = false;  // Samplers.
  // The second word, by kind.
  ComponentType element_type = ComponentType::kInvalid;
  uint32_t component_count = 0;
  uint32_t sample_count = 0;
  uint32_t stride = 0;
  uint32_t size_in_bytes = 0;
  SamplerFeedbackType feedback_type = SamplerFeedbackType::kMinMip;
};

}  // namespace dxilkit::dxil
