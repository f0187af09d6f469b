#include "container/validate/root_signature.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <string>
#include <tuple>

#include "container/format/root_signature/grammar.h"
#include "container/format/root_signature/text.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

using dxil::ResourceClass;
using dxil::ResourceKind;

constexpr uint32_t kFirstReservedSpace = 0xFFFFFFF0;
constexpr uint32_t kAllowLowTierReservedHwCbLimit = 0x80000000;  // Valid, though HLSL has no word for it.
constexpr uint32_t kDataFlags = grammar::kDataVolatile | grammar::kDataStaticWhileSet | grammar::kDataStatic;
constexpr uint64_t kSlotCount = uint64_t{1} << 32;
constexpr uint32_t kMaxAnisotropy = 16;
constexpr float kMinLodBias = -16.0F;
constexpr float kMaxLodBias = 15.99F;

// The registers that one parameter, range or sampler binds.
struct Binding {
  ResourceClass resource_class;
  uint32_t space;
  uint32_t first;
  uint32_t last;
  bool is_root_descriptor = false;
};

class BindingMap {
 public:
  using Key = std::tuple<uint32_t, ResourceClass, uint32_t, uint32_t>;  // Visibility, class, space, last register.

  absl::Status Add(uint32_t visibility, const Binding& binding) {
    if (!grammar::kVisibility.Names(visibility)) return Error("unknown visibility {}", visibility);
    if (binding.space >= kFirstReservedSpace) return Error("space {} is reserved for the system", binding.space);
    for (const NamedValue& other : grammar::kVisibilityNames) {
      const bool is_shared = visibility == other.value || std::min(visibility, other.value) == grammar::kVisibleToAll;
      const Binding* overlap = is_shared ? FindOverlap(other.value, binding) : nullptr;
      if (overlap == nullptr) continue;
      const uint32_t slot = std::max(binding.first, overlap->first);
      return Error("{} is bound twice", dxil::RegisterName(binding.resource_class, slot, binding.space));
    }
    bindings_.emplace(Key{visibility, binding.resource_class, binding.space, binding.last}, binding);
    return absl::OkStatus();
  }

  const Binding* FindOverlap(uint32_t visibility, const Binding& wanted) const {
    const auto found = bindings_.lower_bound({visibility, wanted.resource_class, wanted.space, wanted.first});
    const Key end{visibility, wanted.resource_class, wanted.space, UINT32_MAX};
    if (found == bindings_.end() || end < found->first || found->second.first > wanted.last) return nullptr;
    return &found->second;
  }

  const std::map<Key, Binding>& all() const { return bindings_; }

 private:
  std::map<Key, Binding> bindings_;
};

absl::Status CheckFlags(uint32_t flags, const ValueSyntax& syntax) {
  if (!syntax.Names(flags)) return Error("unknown flags in {}", syntax.Print(flags));
  const bool is_static_yet_volatile =
      (flags & grammar::kDataStatic) != 0 && (flags & grammar::kDescriptorsVolatile) != 0;
  if (std::popcount(flags & kDataFlags) > 1 || is_static_yet_volatile) {
    return Error("the flags {} contradict each other", syntax.Print(flags));
  }
  return absl::OkStatus();
}

// `next_slot` is where an appended range would start in the table.
absl::Status AddRange(const RootParameter& table, const DescriptorRange& range, uint64_t& next_slot, BindingMap& map) {
  const bool is_sampler = range.type == RangeType::kSampler;
  if (is_sampler != (table.ranges[0].type == RangeType::kSampler)) {
    return Error("a table cannot mix samplers with other descriptors");
  }
  if (is_sampler && (range.flags & kDataFlags) != 0) return Error("samplers cannot have DATA flags");
  RETURN_IF_ERROR(CheckFlags(range.flags, grammar::kRangeFlags));
  if (range.count == 0) return Error("numDescriptors is 0");
  const uint64_t slot = range.offset == kAppendOffset ? next_slot : range.offset;
  if (slot >= kSlotCount) return Error("a range after an unbounded one needs an offset");
  const bool is_unbounded = range.count == kUnboundedDescriptors;
  next_slot = is_unbounded ? kSlotCount : slot + range.count;
  const uint64_t end = is_unbounded ? kSlotCount : uint64_t{range.first_register} + range.count;
  if (std::max(next_slot, end) > kSlotCount) return Error("a range ends past the last register or table slot");
  return map.Add(table.visibility, {grammar::ClauseOf(range).register_class, range.space, range.first_register,
                                    static_cast<uint32_t>(end - 1)});
}

absl::Status AddParameter(const RootParameter& parameter, BindingMap& map) {
  if (parameter.type != RootParameterType::kTable) {
    RETURN_IF_ERROR(CheckFlags(parameter.flags, grammar::kDescriptorFlags));
    return map.Add(parameter.visibility,
                   {grammar::ClauseOf(parameter).register_class, parameter.space, parameter.first_register,
                    parameter.first_register, parameter.type != RootParameterType::kConstants});
  }
  uint64_t next_slot = 0;
  for (const DescriptorRange& range : parameter.ranges) RETURN_IF_ERROR(AddRange(parameter, range, next_slot, map));
  return absl::OkStatus();
}

absl::Status CheckSamplerFlags(const StaticSampler& sampler, RootSignatureVersion version) {
  if (version < RootSignatureVersion::k1_2 && NeedsVersion12(sampler))
    return Error("its filter needs root signature version 1.2");
  if (!grammar::kSamplerFlags.Names(sampler.flags))
    return Error("unknown flags in {}", grammar::kSamplerFlags.Print(sampler.flags));
  return absl::OkStatus();
}

absl::Status AddSampler(const StaticSampler& sampler, RootSignatureVersion version, BindingMap& map) {
  RETURN_IF_ERROR(CheckSamplerFlags(sampler, version));
  if (!grammar::kFilter.Names(sampler.filter)) return Error("unknown filter {}", sampler.filter);
  for (const uint32_t mode : {sampler.address_u, sampler.address_v, sampler.address_w}) {
    if (!grammar::kAddress.Names(mode)) return Error("unknown address mode {}", mode);
  }
  const auto bias = std::bit_cast<float>(sampler.mip_lod_bias);
  if (std::isnan(bias) || bias < kMinLodBias || bias > kMaxLodBias) {
    return Error("mipLODBias is not from {} to {}", kMinLodBias, kMaxLodBias);
  }
  if (sampler.max_anisotropy > kMaxAnisotropy) return Error("maxAnisotropy is above {}", kMaxAnisotropy);
  const bool can_compare =
      sampler.comparison != grammar::kNoComparison && grammar::kComparison.Names(sampler.comparison);
  if ((sampler.filter & grammar::kFilterReductionMask) == grammar::kComparisonFilter && !can_compare) {
    return Error("a comparison filter needs a comparisonFunc");
  }
  if (std::isnan(std::bit_cast<float>(sampler.min_lod)) || std::isnan(std::bit_cast<float>(sampler.max_lod))) {
    return Error("minLOD or maxLOD is not a number");
  }
  return map.Add(sampler.visibility,
                 {ResourceClass::kSampler, sampler.space, sampler.first_register, sampler.first_register});
}

absl::Status MapBindings(const RootSignature& signature, BindingMap& map) {
  if (!grammar::kRootFlags.Names(signature.flags & ~kAllowLowTierReservedHwCbLimit)) {
    return Error("root signature: unknown flags in {}", grammar::kRootFlags.Print(signature.flags));
  }
  for (size_t i = 0; i < signature.parameters.size(); ++i) {
    const absl::Status status = AddParameter(signature.parameters[i], map);
    if (!status.ok()) return Error("root signature, parameter {}: {}", i, MessageOf(status));
  }
  for (size_t i = 0; i < signature.samplers.size(); ++i) {
    const absl::Status status = AddSampler(signature.samplers[i], signature.version, map);
    if (!status.ok()) return Error("root signature, static sampler {}: {}", i, MessageOf(status));
  }
  return absl::OkStatus();
}

// A root descriptor is a bare address, with no room for a format or a counter.
bool NeedsTable(const dxil::Resource& resource) {
  if (resource.resource_class == ResourceClass::kCBuffer) return false;
  if (resource.kind == ResourceKind::kStructuredBuffer) return resource.has_counter;
  return resource.kind != ResourceKind::kRawBuffer && resource.kind != ResourceKind::kRTAccelerationStructure;
}

// A sampler is best a static one, which the application need not bind.
std::string ClauseFor(const dxil::Resource& resource) {
  const std::string place = fmt::format("{}{}{}", dxil::RegisterLetter(resource.resource_class), resource.lower_bound,
                                        resource.space != 0 ? fmt::format(", space={}", resource.space) : "");
  constexpr std::string_view kRanges[] = {"SRV", "UAV", "CBV", "Sampler"};
  const std::string_view range = kRanges[static_cast<size_t>(resource.resource_class)];
  if (resource.range_size != 1) {
    return fmt::format("DescriptorTable({}({}, numDescriptors={}))", range, place,
                       resource.range_size == dxil::kUnbounded ? "unbounded" : std::to_string(resource.range_size));
  }
  if (resource.resource_class == ResourceClass::kSampler) return fmt::format("StaticSampler({})", place);
  return fmt::format(fmt::runtime(NeedsTable(resource) ? "DescriptorTable({}({}))" : "{}({})"), range, place);
}

// Empty if there is none.
std::string FaultOf(const dxil::Resource& resource, uint32_t visibility, const BindingMap& map) {
  // Of an unbounded array, only the first register must be bound.
  const uint32_t last = resource.upper_bound() == dxil::kUnbounded ? resource.lower_bound : resource.upper_bound();
  const Binding wanted{resource.resource_class, resource.space, resource.lower_bound, last};
  const Binding* found = map.FindOverlap(grammar::kVisibleToAll, wanted);
  if (found == nullptr) found = map.FindOverlap(visibility, wanted);
  if (found == nullptr)
    return fmt::format("is not bound by the root signature; --root-signature-append '{}' binds it",
                       ClauseFor(resource));
  if (found->first > wanted.first || found->last < last) {
    return fmt::format("has {} registers, but no one range of the root signature covers them all", resource.range_size);
  }
  if (found->is_root_descriptor && NeedsTable(resource)) {
    return "is typed or has a counter, so the root signature must bind it in a DescriptorTable";
  }
  return {};
}

}  // namespace

absl::Status CheckRootSignature(const RootSignature& signature) {
  BindingMap map;
  return MapBindings(signature, map);
}

void CheckBindings(const RootSignature& signature, dxil::ShaderKind stage, const dxil::ResourceTable& resources,
                   passes::Report& report) {
  BindingMap map;
  if (const absl::Status status = MapBindings(signature, map); !status.ok())
    return report.Add(passes::Rule::kContainerRootSignatureIncompatible, status);
  uint32_t visibility = grammar::kVisibleToAll;
  uint32_t denial = 0;
  for (uint32_t i = 0; i < std::size(grammar::kVisibleStages); ++i) {
    if (grammar::kVisibleStages[i].stage != stage) continue;
    visibility = i + 1;
    denial = signature.flags & grammar::kVisibleStages[i].deny_flag;
  }
  for (const dxil::Resource* resource : resources.InBindingOrder()) {
    const std::string fault =
        denial != 0 ? fmt::format("is out of reach: the root signature has {}", grammar::kRootFlags.Print(denial))
                    : FaultOf(*resource, visibility, map);
    if (!fault.empty()) report.Add(passes::Rule::kContainerRootSignatureIncompatible, *resource, "{}", fault);
  }
}

std::vector<const dxil::Resource*> FindUnbound(std::span<const RootSignature> signatures,
                                               const dxil::ResourceTable& resources) {
  // Local signatures may overlap each other, so each has a map of its own. It is walked, not the resources, to keep
  // the time from being their product.
  std::map<std::tuple<ResourceClass, uint32_t, uint32_t, uint32_t>, const dxil::Resource*> unbound;
  for (const dxil::Resource* resource : resources.InBindingOrder()) {
    if (!resource->is_allocated()) continue;
    unbound[{resource->resource_class, resource->space, resource->lower_bound, resource->id}] = resource;
  }
  for (const RootSignature& signature : signatures) {
    BindingMap map;
    MapBindings(signature, map).IgnoreError();
    for (const auto& [key, range] : map.all()) {
      auto next = unbound.lower_bound({range.resource_class, range.space, range.first, 0});
      const auto end = unbound.upper_bound({range.resource_class, range.space, range.last, UINT32_MAX});
      while (next != end)
        next = FaultOf(*next->second, grammar::kVisibleToAll, map).empty() ? unbound.erase(next) : ++next;
    }
  }
  std::vector<const dxil::Resource*> found;
  for (const auto& [key, resource] : unbound) found.push_back(resource);
  return found;
}

}  // namespace dxilkit::container
