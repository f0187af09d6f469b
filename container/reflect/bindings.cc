#include "container/reflect/bindings.h"

#include "container/build/resource_names.h"
#include "container/reflect/layouts.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/metadata/enum_names.h"

namespace dxilkit::container {
namespace {

using dxil::ResourceKind;

std::string HlslNameOf(const dxil::ResourceProperties& properties, std::string_view struct_name) {
  if (properties.is_comparison) return std::string(dxil::kComparisonSamplerName);
  // Only the name of their type tells these two from an RWStructuredBuffer.
  for (const std::string_view name : {"AppendStructuredBuffer", "ConsumeStructuredBuffer"}) {
    if (properties.is_uav && WithoutCompilerPrefix(struct_name).starts_with(name)) return std::string(name);
  }
  const bool has_prefix = properties.is_uav && HasWritableForm(properties.kind);
  const std::string prefix = !has_prefix ? "" : properties.rasterizer_ordered ? "RasterizerOrdered" : "RW";
  return prefix + std::string(InfoOf(properties.kind).hlsl);
}

}  // namespace

ReflectedBinding ReflectBinding(const ir::Module& module, const dxil::Resource* record,
                                const dxil::ResourceProperties& properties, bool native_16bit) {
  const ResourceKind kind = properties.kind;
  const ir::TypeId type = record != nullptr ? dxil::HlslTypeOf(module, *record) : ir::TypeId();
  const bool is_named = type && module.types.IsStruct(type) && module.types[type].name;
  const dxil::ResourceClass resource_class = record != nullptr ? record->resource_class : properties.resource_class();
  ReflectedBinding binding{
      .resource_class = std::string(dxil::WordAt(dxil::kClassNames, resource_class)),
      .kind = IsKnown(kind) ? std::string(InfoOf(kind).name) : std::to_string(static_cast<uint32_t>(kind)),
      .size = kind == ResourceKind::kStructuredBuffer ? properties.stride : properties.size_in_bytes,
      .type = HlslNameOf(properties, is_named ? module.strings[module.types[type].name] : ""),
      .sample_count = properties.sample_count != UINT32_MAX ? properties.sample_count : 0,
      .has_counter = properties.has_counter,
      .is_comparison = properties.is_comparison,
      .is_globally_coherent = properties.globally_coherent,
      .is_rasterizer_ordered = properties.rasterizer_ordered};
  if (IsTyped(kind)) {
    binding.scalar = InfoOf(properties.element_type).hlsl.For(native_16bit);
    binding.components = properties.component_count;
    binding.element_type = binding.scalar + (binding.components > 1 ? std::to_string(binding.components) : "");
  }
  if (record == nullptr) return binding;
  binding.name = record->name;
  binding.binding = record->is_allocated() ? SpellBinding(RegisterOf(*record)) : "";
  binding.id = record->id;
  binding.space = record->space;
  binding.first_register = record->lower_bound;
  binding.count = record->range_size;
  return binding;
}

absl::StatusOr<std::vector<ReflectedBinding>> ReflectBindings(const dxil::ShaderModule& program,
                                                              const dxil::ShaderModule& named, const Limits& limits) {
  const ir::Module& module = named.module();
  const dxil::Metadata& metadata = *named.metadata();
  const bool native_16bit = metadata.HasFlag(dxil::ShaderFlag::kUseNativeLowPrecision);
  const std::vector<CBufferReads> reads = FindCBufferReads(program);
  const CBufferReads unknown{.may_read_anything = true};
  LayoutFlattener layouts(module, metadata, limits);
  std::vector<ReflectedBinding> bindings;
  // Constant buffers come first.
  for (const dxil::Resource* resource : metadata.resources.InBindingOrder()) {
    const bool has_reads = bindings.size() < reads.size() && resource->kind == ResourceKind::kCBuffer;
    const CBufferReads& own = has_reads ? reads[bindings.size()] : unknown;
    bindings.push_back(ReflectBinding(module, resource, dxil::PropertiesOf(module, *resource), native_16bit));
    RETURN_IF_ERROR(layouts.AddContents(*resource, own, bindings.back()));
  }
  return bindings;
}

}  // namespace dxilkit::container
