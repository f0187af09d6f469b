#include "ir/dxil/edit/repair_sizes.h"

#include <fmt/format.h>

#include <algorithm>

#include "ir/data_layout.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/analysis/object_types.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/ops/op_calls.h"

namespace dxilkit::dxil {
namespace {

// A type does not show packoffset, so it only bounds the size of a constant buffer.
struct CBufferExtent {
  uint64_t least = 0;  // With no padding at all.
  uint64_t usual = 0;  // With its fields in order.
};

class SizeRepair {
 public:
  SizeRepair(ir::Module& module, Metadata& metadata, std::vector<std::string>& changes)
      : module_(module),
        metadata_(metadata),
        changes_(changes),
        layout_(module),
        handles_(module, metadata.resources) {}

  void Run() {
    HashMap<ir::GlobalId, EntryPoint*> entries;
    for (EntryPoint& entry : metadata_.entry_points) {
      if (entry.function) entries[entry.function] = &entry;
    }
    for (const ir::GlobalId function : module_.Definitions()) {
      EntryPoint* entry = entries.Take(function).value_or(nullptr);
      if (entry != nullptr) GrowRaySizes(*entry);
      ForEachOp(module_, function,
                [&](const ir::InstView& call, const OpInfo& info) { Scan(function, entry, call, info.op); });
    }
    for (const StructAnnotation& annotation : metadata_.annotations.structs)
      annotated_sizes_[annotation.type] = annotation.size;
    for (Resource& buffer : metadata_.resources.Of(ResourceClass::kCBuffer)) GrowCBuffer(buffer);
    for (Resource& uav : metadata_.resources.Of(ResourceClass::kUAV)) {
      if (!counted_.contains(&uav) || uav.kind != ResourceKind::kStructuredBuffer ||
          std::exchange(uav.has_counter, true))
        continue;
      changes_.push_back(fmt::format("gave {} its counter flag", Describe(uav)));
      changed_.insert(&uav);
    }
    if (changed_.empty() && counted_handles_.empty()) return;
    for (const auto& [function, inst] : annotations_) UpdateAnnotation(function, inst);
  }

 private:
  using Call = std::pair<ir::GlobalId, ir::InstId>;

  void Grow(uint32_t& stated, ir::TypeId pointer, std::string_view what, const EntryPoint& entry) {
    const ir::TypeId type = module_.types.IsPointer(pointer) ? module_.types.pointee(pointer) : ir::TypeId();
    const uint64_t size = type ? layout_.AllocSize(type) : 0;
    if (size <= stated || size > UINT32_MAX) return;
    changes_.push_back(fmt::format("changed the {} size of {} from {} to {} bytes", what, entry.name, stated, size));
    stated = static_cast<uint32_t>(size);
  }

  void GrowRaySizes(EntryPoint& entry) {
    if (!IsRaytracing(metadata_.StageOf(entry))) return;
    const Slice<ir::TypeId> parameters = module_.types.parameters(module_[entry.function].value_type);
    for (size_t index = 0; index < std::min<size_t>(parameters.size(), 2); ++index) {
      std::optional<uint32_t>& stated = index == 0 ? entry.ray_payload_size : entry.ray_attribute_size;
      uint32_t size = stated.value_or(0);
      Grow(size, parameters[index], index == 0 ? "payload" : "attribute", entry);
      if (size != 0) stated = size;
    }
  }

  void Scan(ir::GlobalId function, EntryPoint* entry, const ir::InstView& call, Op op) {
    if (op == Op::kAnnotateHandle) annotations_.emplace_back(function, call.id());
    if (op == Op::kGetMeshPayload && entry != nullptr && entry->mesh)
      Grow(entry->mesh->payload_size, call.type(), "payload", *entry);
    if (op == Op::kDispatchMesh && entry != nullptr && entry->amplification)
      Grow(entry->amplification->payload_size, call.operand_type(DispatchMeshCall::kPayload), "payload", *entry);
    if (op != Op::kBufferUpdateCounter && op != Op::kCBufferLoadLegacy && op != Op::kCBufferLoad) return;

    const ir::Value operand = AccessCall{call}.handle();
    const HandleInfo handle = handles_.Resolve(function, operand);
    if (!handle.properties) return;
    if (op == Op::kBufferUpdateCounter) {
      counted_.insert(handle.resource);
      if (!handle.properties->has_counter && operand.is_inst()) counted_handles_.insert({function, operand.inst()});
    } else if (const std::optional<int64_t> place = module_.AsSigned(call.operand(CBufferLoadCall::kPlace));
               place && handle.resource) {
      const int64_t offset = *place * (op == Op::kCBufferLoadLegacy ? kCBufferRowBytes : 1);
      if (offset >= handle.resource->size_in_bytes) overread_.insert(handle.resource);
      if (offset >= handle.properties->size_in_bytes) changed_.insert(handle.resource);
    }
  }

  CBufferExtent ExtentOf(ir::TypeId type) {
    if (const auto found = extents_.find(type); found != extents_.end()) return found->second;
    const ir::TypePool& types = module_.types;
    CBufferExtent extent;
    if (types.IsArray(type) && types.length(type) != 0) {
      const CBufferExtent element = ExtentOf(types.element(type));
      extent = {SaturatingMultiply(element.least, types.length(type)),
                SaturatingAdd(SaturatingMultiply(RoundUp(element.usual, kCBufferRowBytes), types.length(type) - 1),
                              element.usual)};
    } else if (types.IsStruct(type) && !IsObjectType(module_, type)) {
      for (const ir::TypeId member : types.members(type)) {
        const CBufferExtent field = ExtentOf(member);
        const uint32_t alignment = types.IsAggregate(member) ? kCBufferRowBytes : ComponentBytes(member);
        if (field.usual != 0)
          extent = {SaturatingAdd(extent.least, field.least),
                    SaturatingAdd(NextCBufferOffset(extent.usual, alignment, field.usual), field.usual)};
      }
    } else if (types.BitsOf(type) != 0) {
      extent = {types.BitsOf(type) / 8, ComponentBytes(type) * std::max<uint64_t>(types.LanesOf(type), 1)};
    }
    extent.usual = std::min<uint64_t>(extent.usual, UINT32_MAX);
    return extents_[type] = extent;
  }

  uint32_t ComponentBytes(ir::TypeId type) const {
    const uint64_t bits = module_.types.BitsOf(module_.types.ScalarOf(type));
    return bits == 64 ? 8 : bits == 16 && metadata_.HasFlag(ShaderFlag::kUseNativeLowPrecision) ? 2 : 4;
  }

  // Without an annotation, only when the stated size cannot be right.
  void GrowCBuffer(Resource& buffer) {
    const ir::TypeId type = HlslTypeOf(module_, buffer);
    if (!type) return;
    const CBufferExtent extent = ExtentOf(type);
    if (!overread_.contains(&buffer) && extent.least <= buffer.size_in_bytes) return;
    const auto annotated = annotated_sizes_.find(type);
    const uint64_t size = annotated != annotated_sizes_.end() ? annotated->second : extent.usual;
    if (size <= buffer.size_in_bytes) return;
    changes_.push_back(
        fmt::format("changed the size of {} from {} to {} bytes", Describe(buffer), buffer.size_in_bytes, size));
    buffer.size_in_bytes = static_cast<uint32_t>(size);
    changed_.insert(&buffer);
  }

  void UpdateAnnotation(ir::GlobalId function, ir::InstId inst) {
    ir::Function& body = module_[function].body;
    const ir::Value old = body.operands(inst)[AnnotateHandleCall::kProperties];
    const std::optional<ResourceProperties> stated = ReadProperties(module_, old);
    if (!stated) return;
    ResourceProperties properties = *stated;
    const Resource* resource = handles_.Resolve(function, inst).resource;
    const bool follows_record = resource != nullptr && changed_.contains(resource);
    if (properties.kind == ResourceKind::kCBuffer && follows_record)
      properties.size_in_bytes = std::max(properties.size_in_bytes, resource->size_in_bytes);
    if (properties.kind == ResourceKind::kStructuredBuffer && properties.is_uav)
      properties.has_counter |= follows_record || counted_handles_.contains({function, inst});
    const ir::Value updated = properties == *stated ? old : PropertiesConstant(module_, properties);
    if (updated == old || !updated || module_.TypeOf(updated) != module_.TypeOf(old)) return;
    body.SetOperand(inst, AnnotateHandleCall::kProperties, updated);
    if (noted_.insert(resource))
      changes_.push_back(fmt::format("updated the annotated properties of {}",
                                     resource ? Describe(*resource) : "a handle from the heap"));
  }

  ir::Module& module_;
  Metadata& metadata_;
  std::vector<std::string>& changes_;
  ir::DataLayout layout_;
  HandleResolver handles_;
  HashMap<ir::TypeId, CBufferExtent> extents_;
  HashMap<ir::TypeId, uint32_t> annotated_sizes_;
  std::vector<Call> annotations_;
  HashSet<Call> counted_handles_;  // Those without the flag.
  HashSet<const Resource*> counted_;
  HashSet<const Resource*> overread_;
  HashSet<const Resource*> changed_;  // Their annotations must follow.
  HashSet<const Resource*> noted_;
};

}  // namespace

void RepairSizes(ir::Module& module, Metadata& metadata, std::vector<std::string>& changes) {
  SizeRepair(module, metadata, changes).Run();
}

}  // namespace dxilkit::dxil
