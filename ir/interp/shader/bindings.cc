#include "ir/interp/shader/bindings.h"

#include <algorithm>

#include "ir/support/status.h"

namespace dxilkit::interp {
namespace {

using dxil::Op;

uint32_t WordOf(const Operand& operand, size_t cell = 0) { return static_cast<uint32_t>(operand.cells[cell].bits); }

// A typed buffer keeps each 64-bit number in two components of its format.
bool HoldsWideComponents(const ir::Module& module, const dxil::Resource& resource) {
  const ir::TypeId type = dxil::IsTyped(resource.kind) ? dxil::HlslTypeOf(module, resource) : ir::TypeId();
  const ir::TypeId element = type ? module.types.MemberAt(type, 0) : ir::TypeId();
  return element && module.types.BitsOf(module.types.ScalarOf(element)) == kCellBits;
}

}  // namespace

std::string Handle::Describe() const {
  if (resource == nullptr) return fmt::format("heap descriptor {}", place.number);
  const std::string name = dxil::RegisterName(resource->resource_class, place.number, place.space);
  return resource->name.empty() ? name : fmt::format("{} ({})", resource->name, name);
}

bool Bindings::MakesHandle(Op op) {
  return op == Op::kCreateHandle || op == Op::kCreateHandleFromBinding || op == Op::kCreateHandleFromHeap ||
         op == Op::kCreateHandleForLib || op == Op::kAnnotateHandle;
}

void Bindings::MakeHandle(Op op, const Operation& call) {
  const bool is_defined = std::all_of(call.operands.begin(), call.operands.end(),
                                      [](const Operand& operand) { return operand.is_defined(); });
  *call.result.cells = {.bits = is_defined ? Make(op, call) : 0};
}

uint32_t Bindings::Make(Op op, const Operation& call) {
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
      const Handle* handle = HandleOf(call[0]);
      if (handle == nullptr) return 0;
      // A copy, since interning may move the handles.
      return Intern(BufferSlot(handle->place), handle->resource,
                    dxil::ResourceProperties::Words{WordOf(call[1], 0), WordOf(call[1], 1)});
  }
}

uint32_t Bindings::ToRegister(const dxil::Resource* resource, uint64_t number) {
  const auto slot = static_cast<uint32_t>(number);
  if (resource == nullptr || !resource->is_allocated() || !resource->Covers(slot)) return 0;
  return Intern({dxil::RegisterLetter(resource->resource_class), slot, resource->space}, resource);
}

uint32_t Bindings::ToVariable(const Operand& loaded) {
  if (loaded.shape->cells == 0) return 0;
  const ir::GlobalId variable = program_.VariableOf(*loaded.cells);
  if (!variable) return HandleOf(loaded) != nullptr ? WordOf(loaded) : 0;
  const dxil::Resource* resource = index_.WithSymbol(variable);
  if (resource == nullptr) return 0;
  const uint64_t stride = std::max<uint64_t>(program_.shapes().layout().AllocSize(loaded.shape->type), 1);
  return ToRegister(resource, resource->lower_bound + program_.initial_memory().OffsetOf(*loaded.cells) / stride);
}

uint32_t Bindings::Intern(const BufferSlot& place, const dxil::Resource* resource, const Annotation& annotation) {
  const auto known = numbers_.find({place, resource, annotation});
  if (known != numbers_.end()) return known->second;
  if (!program_.budget().TakeMemory(2, sizeof(Handle))) return 0;
  Handle handle{.place = place, .resource = resource};
  // The table's record is preferred, since it has the type that a typed buffer's element size comes from.
  if (resource != nullptr) {
    handle.properties = dxil::PropertiesOf(program_.module(), *resource);
    if (HoldsWideComponents(program_.module(), *resource)) handle.properties.component_count *= 2;
  } else if (annotation) {
    handle.properties = dxil::ResourceProperties::Decode(*annotation);
  }
  if (const auto bound = buffers_.find(place); bound != buffers_.end()) handle.buffer = &bound->second;
  handles_.push_back(handle);
  return numbers_[{place, resource, annotation}] = static_cast<uint32_t>(handles_.size());
}

const Handle* Bindings::HandleOf(const Operand& handle) const {
  return handle.is_defined() && handle.bits() - 1 < handles_.size() ? &handles_[handle.bits() - 1] : nullptr;
}

absl::StatusOr<const Handle*> Bindings::Find(const Operand& handle) const {
  const Handle* found = HandleOf(handle);
  if (found == nullptr)
    return Error("the handle is undefined, outside the registers of every resource, or to one that has no register");
  if (dxil::IsTexture(found->properties.kind))
    return Error("{} is a texture, and textures are not supported", found->Describe());
  if (found->buffer == nullptr) return Error("no buffer is bound to {}", found->Describe());
  return found;
}

}  // namespace dxilkit::interp
