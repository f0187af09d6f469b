#include "container/reflect/reflection.h"

#include <utility>

#include "container/build/resource_names.h"
#include "container/format/bytes.h"
#include "container/format/digest.h"
#include "container/format/modules.h"
#include "container/format/root_signature/text.h"
#include "container/format/small_parts.h"
#include "container/reflect/code_hash.h"
#include "container/reflect/layouts.h"
#include "container/shader.h"
#include "ir/dxil/metadata/component_types.h"
#include "ir/dxil/metadata/enum_names.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/dxil/metadata/semantics.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

template <size_t kSize, typename Enum>
std::string NameIn(const std::string_view (&names)[kSize], Enum value) {
  const auto index = static_cast<size_t>(value);
  return index < kSize ? std::string(names[index]) : std::to_string(index);
}

std::string NameOf(dxil::ResourceKind kind) {
  return dxil::IsKnown(kind) ? std::string(dxil::InfoOf(kind).name) : std::to_string(static_cast<uint32_t>(kind));
}

std::string Spell(dxil::Version version) { return fmt::format("{}.{}", version.major, version.minor); }

void ReflectParts(const Container& container, Reflection& reflection) {
  for (const Part& part : container.parts) {
    reflection.parts.push_back({PartName(part.code), std::string(DescribePart(part.code)), part.data.size()});
    if (part.code == PartCode::kShaderHash) {
      if (const auto hash = HashPart::Parse(part.data); hash.ok())
        reflection.shader_hash = ToHex(BytesOf(hash->digest));
    } else if (part.code == PartCode::kDebugName) {
      reflection.debug_name = DebugNamePart::Parse(part.data).value_or(DebugNamePart()).name;
    } else if (part.code == PartCode::kRootSignature) {
      const absl::StatusOr<RootSignature> signature = RootSignature::Parse(part.data);
      if (!signature.ok()) continue;
      reflection.root_signature = PrintRootSignature(*signature);
      reflection.root_signature_version = VersionName(signature->version);
    }
  }
}

std::vector<ReflectedElement> ReflectSignature(const dxil::Signature& signature, bool native_16bit) {
  std::vector<ReflectedElement> elements;
  for (const dxil::SignatureElement& element : signature) {
    const std::string_view system_value = dxil::SemanticName(element.kind);
    elements.push_back({.semantic = element.name,
                        .semantic_indices = element.semantic_indices,
                        .system_value = std::string(system_value.empty() ? "Arbitrary" : system_value),
                        .type = std::string(dxil::InfoOf(element.type).hlsl.For(native_16bit)),
                        .interpolation = NameIn(dxil::kInterpolations, element.interpolation),
                        .start_row = element.start_row,
                        .start_column = element.start_column,
                        .columns = element.columns,
                        .stream = element.stream,
                        .usage_mask = element.usage_mask});
  }
  return elements;
}

void ReflectProgram(const dxil::Metadata& metadata, Reflection& reflection) {
  reflection.stage = dxil::StageName(metadata.shader_model.kind);
  reflection.shader_model = dxil::ProfileName(metadata.shader_model);
  reflection.dxil_version = Spell(metadata.dxil_version);
  if (metadata.validator_version) reflection.validator_version = Spell(*metadata.validator_version);
  const bool native_16bit = metadata.HasFlag(dxil::ShaderFlag::kUseNativeLowPrecision);
  for (const dxil::EntryPoint& entry : metadata.entry_points) {
    if (!entry.function) continue;
    reflection.entry_points.push_back({entry.name, std::string(dxil::StageName(metadata.StageOf(entry))),
                                       entry.ThreadCounts(), ReflectSignature(entry.signatures.input, native_16bit),
                                       ReflectSignature(entry.signatures.output, native_16bit),
                                       ReflectSignature(entry.signatures.patch_or_primitive, native_16bit)});
  }
}

absl::Status ReflectBindings(const ir::Module& module, const dxil::Metadata& metadata, const Limits& limits,
                             Reflection& reflection) {
  LayoutFlattener layouts(module, metadata, limits);
  for (const dxil::Resource* resource : metadata.resources.InBindingOrder()) {
    ReflectedBinding binding{.name = resource->name,
                             .resource_class = NameIn(dxil::kClassNames, resource->resource_class),
                             .kind = NameOf(resource->kind),
                             .binding = resource->is_allocated() ? SpellBinding(RegisterOf(*resource)) : "",
                             .id = resource->id,
                             .space = resource->space,
                             .first_register = resource->lower_bound,
                             .count = resource->range_size,
                             .size = resource->stride.value_or(resource->size_in_bytes)};
    if (resource->kind == dxil::ResourceKind::kCBuffer || resource->kind == dxil::ResourceKind::kTBuffer) {
      ASSIGN_OR_RETURN(binding.fields, layouts.FieldsOf(*resource));
    }
    reflection.bindings.push_back(std::move(binding));
  }
  return absl::OkStatus();
}

// `named` is the module that has the names: STAT's, or else `shader` itself.
absl::Status ReflectModule(const dxil::ShaderModule& shader, const dxil::ShaderModule& named, const Limits& limits,
                           Reflection& reflection) {
  if (!dxil::HasMetadata(shader.module())) return absl::OkStatus();
  RETURN_IF_ERROR(shader.metadata_status());
  ReflectProgram(*shader.metadata(), reflection);
  // Reflection alone has no code, and a module past the limit on printing can still be described.
  if (!shader.module().Definitions().empty()) reflection.code_hash = CodeHashOf(shader, limits).value_or("");
  RETURN_IF_ERROR(InPart(PartCode::kReflection, named.metadata_status()));
  return ReflectBindings(named.module(), *named.metadata(), limits, reflection);
}

absl::Status ReflectInput(std::string_view bytes, const LoadOptions& options, Reflection& reflection) {
  ASSIGN_OR_RETURN(const Input input, Input::Identify(bytes, options));
  if (!input.has_container()) {
    ASSIGN_OR_RETURN(const Shader shader, Shader::Load(input, options));
    if (input.kind() == InputKind::kText) {
      ASSIGN_OR_RETURN(reflection, ReflectSaved(shader));
      return absl::OkStatus();
    }
    reflection.input_kind = input.kind();
    return ReflectModule(shader.owner(), shader.owner(), input.limits(), reflection);
  }
  ASSIGN_OR_RETURN(const Container container, input.ParseContainer());
  reflection.input_kind = input.kind();
  if (input.kind() != InputKind::kReflection) {
    reflection.digest_state = CheckDigest(input.bytes());
    reflection.digest = ToHex(BytesOf(container.digest));
  }
  ReflectParts(container, reflection);

  ASSIGN_OR_RETURN(const ReflectionModule named, ReadReflectionModule(container, input.limits()));
  // The stripped program is quicker to read than the debug module, and enough beside STAT.
  const std::optional<PartCode> code =
      named && container.Has(PartCode::kProgram) ? PartCode::kProgram : MainPart(container);
  if (!code) return named ? ReflectModule(*named, *named, input.limits(), reflection) : absl::OkStatus();
  ASSIGN_OR_RETURN(ir::Module module, ReadPartModule(container, *code, input.limits()));
  const dxil::ShaderModule shader(std::move(module));
  return ReflectModule(shader, named ? *named : shader, input.limits(), reflection);
}

}  // namespace

absl::StatusOr<Reflection> ReflectSaved(const Shader& shader) {
  ASSIGN_OR_RETURN(const Saved saved, shader.Save({.verbatim = true}, Notes()));
  ASSIGN_OR_RETURN(Reflection reflection, Reflect(saved.bytes, shader.options()));
  reflection.input_kind = shader.input_kind();
  return reflection;
}

}  // namespace dxilkit::container

absl::StatusOr<dxilkit::Reflection> dxilkit::Reflect(std::string_view bytes, const LoadOptions& options) {
  Reflection reflection;
  RETURN_IF_ERROR(container::InFile(options.file_name, container::ReflectInput(bytes, options, reflection)));
  reflection.file_name = options.file_name;
  return reflection;
}
