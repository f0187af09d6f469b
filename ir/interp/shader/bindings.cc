#include "ir/interp/shader/bindings.h"

#include <algorithm>

#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

using dxil::Op;

uint32_t WordOf(const Operand& operand, size_t cell = 0) { return static_cast<uint32_t>(operand.cells[cell].bits); }

template <typename Map>
auto* FindSlot(Map& map, const BufferSlot& slot) {
  const auto found = map.find(slot);
  return found != map.end() ? &found->second : nullptr;
}

}  // namespace

bool Bindings::MakesHandle(Op op) {
  return op == Op::kCreateHandle || op == Op::kCreateHandleFromBinding || op == Op::kCreateHandleFromHeap ||
         op == Op::kCreateHandleForLib || op == Op::kAnnotateHandle;
}

void Bindings::MakeHandle(Op op, const Operation& call, bool is_wide) {
  const bool is_defined = std::all_of(call.operands.begin(), call.operands.end(),
                                      [](const Operand& operand) { return operand.is_defined(); });
  *call.result.cells = {.bits = is_defined ? Make(op, call, is_wide) : 0};
}

uint32_t Bindings::Make(Op op, const Operation& call, bool is_wide) {
  switch (op) {
    case Op::kCreateHandle:
      return ToRegister(index_.WithId(static_cast<dxil::ResourceClass>(call[0].bits()), WordOf(call[1])),
                        call[2].bits());
    case Op::kCreateHandleFromBinding: {
      const auto resource_class = static_cast<dxil::ResourceClass>(WordOf(call[0], 3));
      return ToRegister(index_.AtRegister(resource_class, WordOf(call[0], 2), WordOf(call[0], 0)), call[1].bits());
    }
    case Op::kCreateHandleFromHeap:
      return Intern({kHeapLetter, WordOf(call[0])}, nullptr);
    case Op::kCreateHandleForLib:
      return ToVariable(call[0]);
    default:
      const Handle* handle = HandleOf(*call[0].cells);
      if (handle == nullptr) return 0;
      auto properties = dxil::ResourceProperties::Decode({WordOf(call[1], 0), WordOf(call[1], 1)});
      if (is_wide) properties.component_count *= 2;
      return Intern(handle->place, handle->resource, properties.Encode());
  }
}

uint32_t Bindings::ToRegister(const dxil::Resource* resource, uint64_t number) {
  if (resource == nullptr || number > UINT32_MAX) return 0;
  BufferSlot slot = FirstSlotOf(*resource);
  slot.number = static_cast<uint32_t>(number);
  return HasSlot(*resource, slot) ? Intern(slot, resource) : 0;
}

uint32_t Bindings::ToVariable(const Operand& loaded) {
  if (loaded.shape->cells == 0) return 0;
  const ir::GlobalId variable = program_.VariableOf(*loaded.cells);
  if (!variable) return HandleOf(*loaded.cells) != nullptr ? WordOf(loaded) : 0;
  const dxil::Resource* resource = index_.WithSymbol(variable);
  if (resource == nullptr) return 0;
  const uint64_t stride = std::max<uint64_t>(program_.shapes().layout().AllocSize(loaded.shape->type), 1);
  return ToRegister(resource,
                    FirstSlotOf(*resource).number + program_.initial_memory().OffsetOf(*loaded.cells) / stride);
}

uint32_t Bindings::Intern(const BufferSlot& place, const dxil::Resource* resource, const Annotation& annotation) {
  const auto known = numbers_.find({place, resource, annotation});
  if (known != numbers_.end()) return known->second;
  if (!program_.budget().TakeMemory(2, sizeof(Handle))) return 0;
  Handle handle{.place = place, .resource = resource};
  // The table's record is preferred, since it has the type that a typed buffer's element size comes from.
  if (resource != nullptr) {
    handle.properties = StoredPropertiesOf(program_.module(), *resource);
  } else if (annotation) {
    handle.properties = dxil::ResourceProperties::Decode(*annotation);
  }
  // One descriptor may be read through one handle and written through another.
  if (resource != nullptr ? handle.properties.is_uav : entry_.writes_heap) handle.journal = supply_.journal;
  handles_.push_back(handle);
  return numbers_[{place, resource, annotation}] = static_cast<uint32_t>(handles_.size());
}

Handle* Bindings::HandleOf(const Cell& handle) {
  return handle.is_defined() && handle.bits - 1 < handles_.size() ? &handles_[handle.bits - 1] : nullptr;
}

absl::Status Bindings::Bind(Handle& handle) {
  BoundResources& resources = *supply_.resources;
  const dxil::ResourceKind kind = handle.properties.kind;
  const bool may_invent = supply_.inventor != nullptr && supply_.journal == nullptr;
  if (kind == dxil::ResourceKind::kSampler) {
    handle.sampler = FindSlot(resources.samplers, handle.place);
    if (handle.sampler == nullptr) handle.sampler = FindSlot(*supply_.static_samplers, handle.place);
    if (handle.sampler == nullptr && may_invent)
      handle.sampler = &(resources.samplers[handle.place] = supply_.inventor->SamplerFor(handle.place));
    return handle.sampler != nullptr ? absl::OkStatus() : Error("no sampler is bound to {}", handle.Describe());
  }
  if (supply_.inventor != nullptr) handle.place = supply_.inventor->PlaceOf(handle);
  if (may_invent) RETURN_IF_ERROR(supply_.inventor->Provide(handle, entry_, resources));
  if (handle.is_texture()) {
    Texture* texture = FindSlot(resources.textures, handle.place);
    if (texture == nullptr) return Error("no texture is bound to {}", handle.Describe());
    absl::StatusOr<TextureView> view = TextureView::Of(*texture, kind);
    if (!view.ok()) return At(handle.Describe(), view.status());
    handle.view = *std::move(view);
  } else if (Buffer* buffer = FindSlot(resources.buffers, handle.place); buffer == nullptr) {
    return Error("no buffer is bound to {}", handle.Describe());
  } else if (const TexelFormat* format = FindSlot(resources.buffer_formats, handle.place)) {
    if (kind != dxil::ResourceKind::kTypedBuffer)
      return Error("{} is no typed buffer, so it has no format", handle.Describe());
    RETURN_IF_ERROR(At(handle.Describe(), FormatFacts::Of(*format).status()));
    handle.view = TextureView::OfBuffer(buffer->bytes, *FindFormat(*format));
  } else {
    handle.buffer = buffer;
  }
  if (handle.view) handle.view->journal = handle.journal;
  return absl::OkStatus();
}

absl::StatusOr<const Handle*> Bindings::Find(const Cell& handle) {
  Handle* found = HandleOf(handle);
  if (found == nullptr) return Error("the handle is undefined, or outside the registers of every resource");
  if (found->buffer == nullptr && !found->view && found->sampler == nullptr) RETURN_IF_ERROR(Bind(*found));
  return found;
}

}  // namespace dxilkit::interp
