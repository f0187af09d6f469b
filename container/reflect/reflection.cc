#include "container/reflect/reflection.h"

#include <utility>

#include "container/build/rdat/rdat.h"
#include "container/format/bytes.h"
#include "container/format/digest.h"
#include "container/format/modules.h"
#include "container/format/rdat/read.h"
#include "container/format/root_signature/text.h"
#include "container/format/small_parts.h"
#include "container/format/subobjects/metadata.h"
#include "container/reflect/bindings.h"
#include "container/reflect/code_hash.h"
#include "container/reflect/entry_points.h"
#include "container/reflect/settings.h"
#include "container/shader.h"
#include "ir/analysis/verifier.h"
#include "ir/dxil/analysis/shader_flags.h"
#include "ir/support/hash_map.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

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
      reflection.root_signature_data = ReflectRootSignature(part.data);
      reflection.root_signature_version = VersionName(signature->version);
    }
  }
}

// Direct3D's reflection gives early depth a bit that means something else in the container, and leaves out another.
constexpr uint32_t kEarlyDepthBit = 1;
uint64_t RequiredFeatures(uint64_t stored_bits, bool has_early_depth) {
  constexpr uint64_t kDropped = uint64_t{1} << kEarlyDepthBit | uint64_t{1} << dxil::kFirstOptionalFeature;
  return (stored_bits & ~kDropped) | uint64_t{has_early_depth} << kEarlyDepthBit;
}

void ReflectFeatures(const dxil::Metadata& metadata, Reflection& reflection) {
  reflection.feature_bits = RequiredFeatures(dxil::FeatureBits(metadata.primary().shader_flags),
                                             metadata.HasFlag(dxil::ShaderFlag::kForceEarlyDepthStencil));
  for (const dxil::Feature& feature : dxil::AllFeatures()) {
    if ((reflection.feature_bits >> feature.bit & 1) != 0)
      reflection.features.emplace_back(feature.bit == kEarlyDepthBit ? "Early depth-stencil" : feature.description);
  }
}

void ReflectProgram(const ir::Module& module, const dxil::Metadata& metadata, Reflection& reflection) {
  reflection.stage = dxil::StageName(metadata.shader_model.kind);
  reflection.shader_model = dxil::ProfileName(metadata.shader_model);
  reflection.dxil_version = Spell(metadata.dxil_version);
  if (metadata.validator_version) reflection.validator_version = Spell(*metadata.validator_version);
  for (const dxil::EntryPoint& entry : metadata.entry_points) {
    if (entry.function) reflection.entry_points.push_back(ReflectEntryPoint(metadata, entry));
  }
  ReflectFeatures(metadata, reflection);
  if (const absl::Span<const ir::MdId> idents = module.Named("llvm.ident"); !idents.empty())
    reflection.compiler = module.AsString(module.metadata.OperandOrNull(idents[0], 0)).value_or("");
}

// From the part that Direct3D reads, which reflection without code has too.
absl::Status ReflectLibrary(const dxil::ShaderModule& shader, const std::string* stored, const Limits& limits,
                            Reflection& reflection) {
  const ir::Module& module = shader.module();
  std::string built;
  if (stored == nullptr) {
    RETURN_IF_ERROR(ir::Verify(module));
    ASSIGN_OR_RETURN(const std::vector<Subobject> stated, ReadSubobjects(module, limits));
    ASSIGN_OR_RETURN(built, BuildRdat(module, *shader.metadata(), stated, limits));
  }
  const std::string& data = stored != nullptr ? *stored : built;
  ASSIGN_OR_RETURN(const std::vector<Subobject> subobjects, ReadRdatSubobjects(data, limits));
  for (const Subobject& subobject : subobjects) reflection.subobjects.push_back(ReflectSubobject(subobject));
  ASSIGN_OR_RETURN(reflection.functions, ReadRdatFunctions(data, reflection.bindings.size(), limits));
  HashSet<ir::GlobalId> with_early_depth;
  for (const dxil::EntryPoint& entry : shader.metadata()->entry_points) {
    if (entry.function && (entry.shader_flags & MaskOf(dxil::ShaderFlag::kForceEarlyDepthStencil)) != 0)
      with_early_depth.insert(entry.function);
  }
  for (ReflectedFunction& function : reflection.functions) {
    const ir::GlobalId global = module.FindGlobal(function.symbol);
    function.is_exported = !global || !ir::IsLocal(module[global].linkage);
    function.feature_bits = RequiredFeatures(function.feature_bits, with_early_depth.contains(global));
  }
  return absl::OkStatus();
}

// `named` is the module that has the names: STAT's, or else `shader` itself. `runtime_data` may be null.
absl::Status ReflectModule(const dxil::ShaderModule& shader, const dxil::ShaderModule& named,
                           const std::string* runtime_data, const Limits& limits, Notes& notes,
                           Reflection& reflection) {
  if (!dxil::HasMetadata(shader.module())) return absl::OkStatus();
  RETURN_IF_ERROR(shader.metadata_status());
  ReflectProgram(shader.module(), *shader.metadata(), reflection);
  // Reflection alone has no code, and a module past the limit on printing can still be described.
  if (!shader.module().Definitions().empty()) reflection.code_hash = CodeHashOf(shader, limits).value_or("");
  RETURN_IF_ERROR(InPart(PartCode::kReflection, named.metadata_status()));
  for (const dxil::Counter& counter : named.metadata()->counters)
    reflection.statistics.push_back({counter.name, counter.value});
  ASSIGN_OR_RETURN(reflection.bindings, ReflectBindings(shader, named, limits));
  if (!shader.metadata()->shader_model.is_library()) return absl::OkStatus();
  if (const absl::Status status = ReflectLibrary(shader, runtime_data, limits, reflection); !status.ok())
    notes.Warn("the library's functions and subobjects are left out: {}", MessageOf(status));
  return absl::OkStatus();
}

absl::Status ReflectInput(std::string_view bytes, const LoadOptions& options, Notes notes, Reflection& reflection) {
  ASSIGN_OR_RETURN(const Input input, Input::Identify(bytes, options));
  if (!input.has_container()) {
    ASSIGN_OR_RETURN(const Shader shader, Shader::Load(input, options));
    if (input.kind() == InputKind::kText) {
      ASSIGN_OR_RETURN(reflection, ReflectSaved(shader));
      return absl::OkStatus();
    }
    reflection.input_kind = input.kind();
    return ReflectModule(shader.owner(), shader.owner(), nullptr, input.limits(), notes, reflection);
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
  const std::string* runtime_data = container.Find(PartCode::kRuntimeData);
  if (!code)
    return named ? ReflectModule(*named, *named, runtime_data, input.limits(), notes, reflection) : absl::OkStatus();
  ASSIGN_OR_RETURN(ir::Module module, ReadPartModule(container, *code, input.limits()));
  const dxil::ShaderModule shader(std::move(module));
  return ReflectModule(shader, named ? *named : shader, runtime_data, input.limits(), notes, reflection);
}

absl::StatusOr<Reflection> ReflectFile(std::string_view bytes, const LoadOptions& options, Notes notes) {
  Reflection reflection;
  RETURN_IF_ERROR(InFile(options.file_name, ReflectInput(bytes, options, std::move(notes), reflection)));
  reflection.file_name = options.file_name;
  return reflection;
}

}  // namespace

absl::StatusOr<Reflection> ReflectSaved(const Shader& shader) {
  ASSIGN_OR_RETURN(const Saved saved, shader.Save({.verbatim = true}, Notes()));
  ASSIGN_OR_RETURN(Reflection reflection, ReflectFile(saved.bytes, shader.options(), shader.notes()));
  reflection.input_kind = shader.input_kind();
  return reflection;
}

}  // namespace dxilkit::container

absl::StatusOr<dxilkit::Reflection> dxilkit::Reflect(std::string_view bytes, const LoadOptions& options) {
  return container::ReflectFile(bytes, options, container::Notes(options));
}
