// What a handle of a running shader leads to.
#pragma once

#include <optional>
#include <string>

#include "dxilkit/buffers.h"
#include "ir/dxil/metadata/resource.h"
#include "ir/interp/texture/view.h"

namespace dxilkit::interp {

inline constexpr char kHeapLetter = 'h';

struct Handle {
  std::string Describe() const;
  bool is_texture() const { return dxil::IsTexture(properties.kind) || dxil::IsFeedbackTexture(properties.kind); }
  // The bytes of a buffer's element, without a format.
  uint64_t Stride(bool native_16bit) const;

  BufferSlot place;
  const dxil::Resource* resource = nullptr;  // Null for one from the heap.
  dxil::ResourceProperties properties;
  // Once it is bound, it has one of these three. A typed buffer with a format has a view.
  Buffer* buffer = nullptr;
  std::optional<TextureView> view;
  const Sampler* sampler = nullptr;
  Journal* journal = nullptr;
};

// A library's resource without a register gets a space of its own, among the last.
BufferSlot FirstSlotOf(const dxil::Resource& resource);
bool HasSlot(const dxil::Resource& resource, const BufferSlot& slot);
// As on a command line: "t0", "u1,space2" or "heap7".
std::string SlotName(const BufferSlot& slot);
// One that holds the element type without loss.
const FormatInfo& NaturalFormat(const dxil::ResourceProperties& properties);

}  // namespace dxilkit::interp
