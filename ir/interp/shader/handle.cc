#include "ir/interp/shader/handle.h"

#include <fmt/format.h>

#include <algorithm>

#include "ir/dxil/metadata/component_types.h"

namespace dxilkit::interp {

std::string Handle::Describe() const {
  if (resource == nullptr) return fmt::format("heap descriptor {}", place.number);
  if (!resource->is_allocated()) return resource->name;
  const std::string name = dxil::RegisterName(resource->resource_class, place.number, place.space);
  return resource->name.empty() ? name : fmt::format("{} ({})", resource->name, name);
}

uint64_t Handle::Stride(bool native_16bit) const {
  if (properties.kind == dxil::ResourceKind::kStructuredBuffer) return std::max(properties.stride, 1U);
  if (properties.kind == dxil::ResourceKind::kTBuffer) return dxil::kCBufferRowBytes;
  if (properties.kind != dxil::ResourceKind::kTypedBuffer) return 1;
  return uint64_t{std::max(properties.component_count, 1U)} *
         (native_16bit && dxil::InfoOf(properties.element_type).bytes == 2 ? 2 : sizeof(uint32_t));
}

BufferSlot FirstSlotOf(const dxil::Resource& resource) {
  const char letter = dxil::RegisterLetter(resource.resource_class);
  return resource.is_allocated() ? BufferSlot{letter, resource.lower_bound, resource.space}
                                 : BufferSlot{letter, 0, UINT32_MAX - resource.id};
}

bool HasSlot(const dxil::Resource& resource, const BufferSlot& slot) {
  const BufferSlot first = FirstSlotOf(resource);
  return first.letter == slot.letter && first.space == slot.space && first.number <= slot.number &&
         slot.number - first.number < resource.range_size;
}

std::string SlotName(const BufferSlot& slot) {
  if (slot.letter == kHeapLetter) return fmt::format("heap{}", slot.number);
  return dxil::SpellRegister(slot.letter, slot.number, slot.space);
}

const FormatInfo& NaturalFormat(const dxil::ResourceProperties& properties) {
  using enum dxil::ComponentType;
  using Kind = FormatInfo::Kind;
  if (dxil::IsFeedbackTexture(properties.kind)) return WordFormat(Kind::kUint, 1);
  const dxil::ComponentType type = properties.element_type;
  const Kind kind = type == kI16 || type == kI32 ? Kind::kSint : dxil::IsInteger(type) ? Kind::kUint : Kind::kFloat;
  if (properties.is_uav) return WordFormat(kind, properties.component_count);
  // A gather may ask for any channel of floats, and a raw one for integers of their own size.
  if (type == kU16 && properties.component_count == 1) return *FindFormat("R16_UINT");
  return WordFormat(kind, kind == Kind::kFloat ? 4 : properties.component_count);
}

}  // namespace dxilkit::interp
