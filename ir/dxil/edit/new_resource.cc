#include "ir/dxil/edit/new_resource.h"

#include <algorithm>
#include <utility>

#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/edit/hlsl_types.h"
#include "ir/dxil/edit/resource_edits.h"
#include "ir/dxil/ops/op_types.h"
#include "ir/support/scan.h"
#include "ir/support/status.h"

namespace dxilkit::dxil {
namespace {

absl::Status MisdefinedTypeError(std::string_view name) {
  return Error("the module defines %{} with other members than DXIL gives it", name);
}

bool HasAnnotatedHandles(const ShaderModel& model) { return model.AtLeast(6, 6); }

// kInvalid for a name that HLSL lacks, and for the kinds that cannot be added by name.
ResourceKind KindNamed(std::string_view name) {
  if (name == kComparisonSamplerName) return ResourceKind::kSampler;
  for (ResourceKind kind{}; IsKnown(kind); kind = ResourceKind{static_cast<uint32_t>(kind) + 1}) {
    if (InfoOf(kind).hlsl == name && kind != ResourceKind::kTBuffer && !IsFeedbackTexture(kind)) return kind;
  }
  return ResourceKind::kInvalid;
}

absl::Status SettleKind(Resource& resource) {
  const ResourceClass resource_class = resource.resource_class;
  if (!IsKnown(resource_class)) return Error("a resource needs a class");
  if (resource_class == ResourceClass::kCBuffer) resource.kind = ResourceKind::kCBuffer;
  if (resource_class == ResourceClass::kSampler) resource.kind = ResourceKind::kSampler;
  const ResourceKind kind = resource.kind;
  const bool is_uav = resource_class == ResourceClass::kUAV;
  const bool is_read_only = kind == ResourceKind::kTextureCube || kind == ResourceKind::kTextureCubeArray ||
                            kind == ResourceKind::kRTAccelerationStructure;
  if (ResourceProperties{.kind = kind, .is_uav = is_uav}.resource_class() != resource_class ||
      (is_uav ? is_read_only : IsFeedbackTexture(kind))) {
    return Error("resource kind {} does not go with class {}", static_cast<uint32_t>(kind), ClassName(resource_class));
  }
  return absl::OkStatus();
}

// An unbounded range is an array of no elements.
ir::TypeId RangeOf(ir::Module& module, const Resource& resource, ir::TypeId element) {
  if (resource.range_size == 1) return element;
  return module.types.Array(element, resource.range_size == kUnbounded ? 0 : resource.range_size);
}

// A library's resource is a variable, which from shader model 6.6 holds handles and is cast to the HLSL type.
ir::Value MakeSymbol(ir::Module& module, const ShaderModel& model, const Resource& resource, ir::TypeId hlsl_type) {
  const ir::TypeId pointer = module.types.Pointer(RangeOf(module, resource, hlsl_type));
  if (!model.is_library()) return module.Undef(pointer);
  const ir::TypeId stored =
      RangeOf(module, resource, HasAnnotatedHandles(model) ? DxType(module, kHandleTypeName) : hlsl_type);
  const ir::GlobalId variable = module.AddVariable(module.UniqueName(resource.name), stored);
  module[variable].is_constant = true;
  if (module[variable].type == pointer) return variable;
  return module.Expression({.opcode = ir::Opcode::kBitCast, .type = pointer}, {variable});
}

absl::StatusOr<ir::Value> EmitLibraryHandle(ir::Builder& builder, OpEmitter& ops, const Resource& resource,
                                            ir::Value element, bool is_non_uniform) {
  ir::Module& module = builder.module();
  const ir::GlobalId variable = GlobalBehind(module, resource.symbol);
  if (!variable) return Error("{} has no variable to make a library's handle from", Describe(resource));
  ir::TypeId type = module[variable].value_type;
  ir::Value address = variable;
  if (module.types.IsArray(type)) {
    address = builder.Gep(type, variable, {module.Int32(0), element});
    type = module.types.element(type);
    if (module.types.IsArray(type))
      return Error("{} is an array of arrays, which one index cannot address", Describe(resource));
    if (is_non_uniform) {
      builder.body().SetAttachment(
          address.inst(), {module.AttachmentKind("dx.nonuniform"), module.metadata.Tuple({module.MdInt(ir::kI32, 1)})});
    }
  }
  return ops.Emit(builder, Op::kCreateHandleForLib, {builder.Load(type, address)});
}

absl::StatusOr<ir::Value> EmitBoundHandle(ir::Builder& builder, OpEmitter& ops, const ShaderModel& model,
                                          const Resource& resource, ir::Value element, bool is_non_uniform) {
  ir::Module& module = builder.module();
  ir::Value slot = element;
  if (const std::optional<uint64_t> offset = module.AsUnsigned(element)) {
    slot = module.Int32(resource.lower_bound + static_cast<uint32_t>(*offset));
  } else if (resource.range_size == 1) {
    slot = module.Int32(resource.lower_bound);  // The validator wants a constant, and there is only this one.
  } else if (resource.lower_bound != 0) {
    slot = builder.Binary(ir::Opcode::kAdd, element, module.Int32(resource.lower_bound));
  }
  if (HasAnnotatedHandles(model)) {
    const ir::Value binding = BindingConstant(module, BindingOf(resource), DxType(module, kResBindTypeName));
    if (!binding) return MisdefinedTypeError(kResBindTypeName);
    return ops.Emit(builder, Op::kCreateHandleFromBinding, {binding, slot, module.Bool(is_non_uniform)});
  }
  return ops.Emit(builder, Op::kCreateHandle,
                  {module.Int(ir::kI8, static_cast<uint32_t>(resource.resource_class)), module.Int32(resource.id), slot,
                   module.Bool(is_non_uniform)});
}

absl::StatusOr<ir::Value> Annotate(ir::Builder& builder, OpEmitter& ops, ir::Value handle, const Resource& resource) {
  const ir::Value properties = PropertiesConstant(builder.module(), PropertiesOf(builder.module(), resource));
  if (!properties) return MisdefinedTypeError(kResourcePropertiesTypeName);
  return ops.Emit(builder, Op::kAnnotateHandle, {handle, properties});
}

}  // namespace

absl::Status SetHlslType(std::string_view type, Resource& resource) {
  std::string_view name = type;
  resource.rasterizer_ordered = ConsumePrefix(name, "RasterizerOrdered");
  const bool is_writable = resource.rasterizer_ordered || ConsumePrefix(name, "RW");
  resource.kind = KindNamed(name);
  if (resource.kind == ResourceKind::kInvalid || (is_writable && !HasWritableForm(resource.kind))) {
    return Error("'{}' is not a resource type such as Texture2D or RWStructuredBuffer", type);
  }
  resource.resource_class = ResourceProperties{.kind = resource.kind, .is_uav = is_writable}.resource_class();
  if (name == kComparisonSamplerName) resource.sampler_kind = SamplerKind::kComparison;
  return absl::OkStatus();
}

ResourceAdder::ResourceAdder(ir::Module& module, Metadata& metadata) : module_(module), metadata_(metadata) {
  for (const Resource* resource : metadata.resources.InBindingOrder()) Note(*resource);
}

void ResourceAdder::Note(const Resource& resource) {
  uint32_t& next_id = next_ids_[static_cast<size_t>(resource.resource_class)];
  next_id = std::max(next_id, resource.id + 1);
  if (!resource.is_allocated()) return;
  spaces_[{resource.resource_class, resource.space}].Take(resource.lower_bound,
                                                          std::max(resource.lower_bound, resource.upper_bound()));
}

absl::StatusOr<Resource> ResourceAdder::Add(const NewResource& description) {
  if (metadata_.entry_points.empty()) return Error("resources belong to an entry point, and there is none");
  Resource resource = description.resource;
  RETURN_IF_ERROR(SettleKind(resource));
  resource.id = next_ids_[static_cast<size_t>(resource.resource_class)];
  resource.node = {};
  TakenRegisters& taken = spaces_[{resource.resource_class, resource.space}];
  if (metadata_.shader_model.is_library()) {
    if (resource.name.empty()) return Error("a library's resource needs a name, by which it is linked");
  } else if (!resource.is_allocated()) {
    resource.lower_bound =
        static_cast<uint32_t>(std::min<uint64_t>(taken.FirstFree(resource.range_size), kUnallocated));
    if (!resource.is_allocated())
      return Error("space {} has no free {} register", resource.space, ClassName(resource.resource_class));
  }
  // Only a fault is worth a search for the resource in the way.
  if (resource.range_size == 0 || resource.upper_bound() < resource.lower_bound ||
      taken.HasAnyOf(resource.lower_bound, resource.upper_bound())) {
    RETURN_IF_ERROR(CheckRegistersAreFree(metadata_.resources, resource));
  }
  if (!resource.symbol) {
    ASSIGN_OR_RETURN(const ir::TypeId type,
                     description.type ? description.type : MakeHlslType(module_, metadata_, description, resource));
    resource.symbol = MakeSymbol(module_, metadata_.shader_model, resource, type);
  }
  Note(resource);
  return metadata_.resources.Of(resource.resource_class).emplace_back(std::move(resource));
}

absl::StatusOr<ir::Value> EmitHandle(ir::Builder& builder, OpEmitter& ops, const ShaderModel& model,
                                     const Resource& resource, ir::Value element, bool is_non_uniform) {
  ir::Module& module = builder.module();
  if (!element) element = module.Int32(0);
  if (builder.TypeOf(element) != ir::kI32) return Error("the index into {} must be an i32", Describe(resource));
  if (const std::optional<uint64_t> offset = module.AsUnsigned(element); offset && *offset >= resource.range_size) {
    return Error("{} has {} element(s), so none with index {}", Describe(resource), resource.range_size, *offset);
  }
  ASSIGN_OR_RETURN(const ir::Value handle,
                   model.is_library() ? EmitLibraryHandle(builder, ops, resource, element, is_non_uniform)
                                      : EmitBoundHandle(builder, ops, model, resource, element, is_non_uniform));
  return HasAnnotatedHandles(model) ? Annotate(builder, ops, handle, resource) : handle;
}

absl::StatusOr<ir::Value> EmitHeapHandle(ir::Builder& builder, const Metadata& metadata, const NewResource& description,
                                         ir::Value index, bool is_non_uniform) {
  if (!HasAnnotatedHandles(metadata.shader_model)) return Error("a descriptor heap needs shader model 6.6");
  ir::Module& module = builder.module();
  // It has no record, so what one would say is worked out in a view that is thrown away.
  Metadata scratch{.entry_points = {{.shader_flags = metadata.primary().shader_flags}}};
  ASSIGN_OR_RETURN(const Resource resource, AddResource(module, scratch, description));
  OpEmitter ops;
  ASSIGN_OR_RETURN(const ir::Value handle, ops.Emit(builder, Op::kCreateHandleFromHeap,
                                                    {index, module.Bool(resource.kind == ResourceKind::kSampler),
                                                     module.Bool(is_non_uniform)}));
  return Annotate(builder, ops, handle, resource);
}

}  // namespace dxilkit::dxil
