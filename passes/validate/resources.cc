// The rules for the records of dx.resources.
#include <algorithm>
#include <tuple>

#include "ir/dxil/analysis/handles.h"
#include "ir/support/stable_sort.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

using dxil::Resource;
using dxil::ResourceClass;
using dxil::ResourceKind;

constexpr uint32_t kMaxStride = 2048;
constexpr uint64_t kMaxTexelBytes = 16;

bool IsViewType(dxil::ComponentType type) {
  using enum dxil::ComponentType;
  return (type >= kI16 && type <= kF64) || type == kSNormF32 || type == kUNormF32;
}

void CheckView(const Subject& subject, const Resource& view) {
  Report& report = subject.report;
  const ResourceKind kind = view.kind;
  if (!dxil::IsKnown(kind) || kind == ResourceKind::kInvalid || kind == ResourceKind::kCBuffer ||
      kind == ResourceKind::kSampler)
    return report.Add(Rule::kSmInvalidResourceKind, view, "has kind {}, which no SRV or UAV has", Number(kind));
  const bool ignores_samples = dxil::IsFeedbackTexture(kind) || kind == ResourceKind::kRTAccelerationStructure;
  if (view.sample_count != 0 && !dxil::IsMultisampled(kind) && !ignores_samples) {
    report.Add(Rule::kSmSampleCountOnlyOn2DMS, view, "has a sample count of {}, but is a {}; make it 0",
               view.sample_count, dxil::InfoOf(kind).name);
  }
  if (dxil::IsFeedbackTexture(kind) && view.feedback_type > dxil::SamplerFeedbackType::kMipRegionUsed) {
    // DXC's validator sees only the lowest byte.
    const bool is_seen = static_cast<uint8_t>(*view.feedback_type) > 1;
    report.Add(is_seen ? Rule::kSmInvalidSamplerFeedbackType : Rule::kStrictEnumValue, view,
               "has the feedback type {}, not 0 (least mip) or 1 (regions)", Number(*view.feedback_type));
  }
  if (!dxil::IsRawOrStructured(kind) && !dxil::IsFeedbackTexture(kind) && !IsViewType(view.element_type)) {
    report.Add(Rule::kSmInvalidResourceCompType, view, "has the element type {} under tag 0, not 2 to 10, 13 or 14",
               Number(view.element_type));
  }
  if (const uint32_t stride = view.stride.value_or(0); kind == ResourceKind::kStructuredBuffer) {
    if (stride % 4 != 0 && !subject.target.native_16bit)
      report.Add(Rule::kMetaStructBufAlignment, view, "has a stride of {} bytes, which is no multiple of 4", stride);
    if (stride > kMaxStride)
      report.Add(Rule::kMetaStructBufAlignmentOutOfBound, view, "has a stride of {} bytes, above {}", stride,
                 kMaxStride);
  }
  const TypeId type = dxil::HlslTypeOf(subject.module, view);
  const TypeId texel = type && dxil::IsTyped(kind) ? subject.module.types.MemberAt(type, 0) : TypeId();
  if (texel && subject.layout.AllocSize(texel) > kMaxTexelBytes) {
    report.Add(Rule::kMetaTextureType, view, "holds {}, which has {} bytes; an element has at most {}",
               subject.Spell(texel), subject.layout.AllocSize(texel), kMaxTexelBytes);
  }
}

void CheckUav(const Subject& subject, const Resource& uav) {
  Report& report = subject.report;
  if (uav.rasterizer_ordered && !subject.is_library() && subject.target.shader_model.kind != ShaderKind::kPixel)
    report.Add(Rule::kSmROVOnlyInPS, uav, "is rasterizer-ordered, which needs a pixel shader");
  if (dxil::IsCube(uav.kind))
    report.Add(Rule::kSmInvalidTextureKindOnUAV, uav, "is a cube; write to a 2D array instead");
  if (uav.has_counter && uav.kind != ResourceKind::kStructuredBuffer)
    report.Add(Rule::kSmCounterOnlyOnStructBuf, uav, "has a counter, but is no structured buffer");
  if (uav.has_counter && (uav.globally_coherent || uav.reorder_coherent))
    report.Add(Rule::kMetaCoherenceNotOnAppendConsume, uav, "has a counter, so it cannot be coherent");
  if (uav.reorder_coherent && !subject.AtLeast(9))
    report.Add(Rule::kInstrReorderCoherentRequiresSM69, uav, "is reordercoherent, which needs shader model 6.9");
}

void CheckRecord(const Subject& subject, const Resource& resource, size_t place) {
  Report& report = subject.report;
  if (!resource.symbol || !subject.module.types.IsPointer(subject.module.TypeOf(resource.symbol)))
    report.Add(Rule::kMetaWellFormed, resource, "needs a pointer to its type as its second operand");
  if (resource.id != place)
    report.Add(Rule::kMetaDenseResIDs, resource, "has the id {}, but is at place {} of its list", resource.id, place);
  if (!resource.is_allocated()) {
    if (!subject.is_library()) report.Add(Rule::kStrictRegisterRange, resource, "has no register");
  } else if (resource.range_size == 0 || resource.upper_bound() < resource.lower_bound) {
    report.Add(Rule::kStrictRegisterRange, resource, "cannot span {} registers", resource.range_size);
  }
  if (resource.resource_class == ResourceClass::kUAV) CheckUav(subject, resource);
  if (resource.resource_class <= ResourceClass::kUAV) CheckView(subject, resource);
  if (resource.sampler_kind >= dxil::SamplerKind::kInvalid) {
    report.Add(
        resource.sampler_kind == dxil::SamplerKind::kInvalid ? Rule::kMetaValidSamplerMode : Rule::kStrictEnumValue,
        resource, "has the mode {}, not 0 (default), 1 (comparison) or 2 (mono)", Number(resource.sampler_kind));
  }
}

// A range that wraps around counts, as for DXC's validator, as ending at its size.
uint32_t LastRegisterOf(const Resource& resource) {
  const uint32_t last = resource.lower_bound + resource.range_size - 1;
  return last < resource.lower_bound ? resource.range_size : last;
}

void CheckOverlaps(const Subject& subject, const std::vector<Resource>& list) {
  std::vector<const Resource*> sorted;
  for (const Resource& resource : list) {
    if (resource.is_allocated() || !subject.is_library()) sorted.push_back(&resource);
  }
  StableSort(sorted.begin(), sorted.end(), [](const Resource* left, const Resource* right) {
    return std::tie(left->space, left->lower_bound) < std::tie(right->space, right->lower_bound);
  });
  const Resource* furthest = nullptr;
  for (const Resource* resource : sorted) {
    const bool is_same_space = furthest != nullptr && furthest->space == resource->space;
    if (is_same_space && LastRegisterOf(*furthest) >= resource->lower_bound &&
        LastRegisterOf(*resource) >= furthest->lower_bound) {
      subject.report.Add(Rule::kSmResourceRangeOverlap, *resource, "overlaps {} {} at {}; move one of them",
                         dxil::ClassName(furthest->resource_class), furthest->id,
                         dxil::Describe(dxil::BindingOf(*furthest)));
    }
    if (!is_same_space || LastRegisterOf(*resource) > LastRegisterOf(*furthest)) furthest = resource;
  }
}

}  // namespace

void CheckResourceTable(const Subject& subject) {
  for (const std::vector<Resource>& list : subject.metadata->resources.lists) {
    for (size_t place = 0; place < list.size(); ++place) CheckRecord(subject, list[place], place);
    if (list.size() > 1) CheckOverlaps(subject, list);
  }
}

}  // namespace dxilkit::passes
