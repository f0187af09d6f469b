#include "container/build/rebuild.h"

#include <utility>

#include "bitcode/write/writer.h"
#include "container/build/metadata_parts.h"
#include "container/build/recipes.h"
#include "container/format/bytes.h"
#include "container/format/input/pdb.h"
#include "container/format/small_parts.h"
#include "container/format/subobjects/metadata.h"
#include "ir/dxil/edit/strip.h"
#include "ir/support/hash_map.h"

namespace dxilkit::container {
namespace {

// Then a debugger would find the old PDB by it, which no longer fits.
bool IsNamedAfterAHash(std::string_view debug_name_part) {
  if (debug_name_part.empty()) return true;
  const absl::StatusOr<DebugNamePart> part = DebugNamePart::Parse(debug_name_part);
  const std::optional<std::string> hash = part.ok() ? FromHex(part->name.substr(0, 2 * sizeof(Digest))) : std::nullopt;
  return hash && DebugNamePart::After(DigestFromBytes(*hash)).name == part->name;
}

absl::Status RemoveNamed(dxil::ShaderModule& shader, std::string_view name) {
  return shader.Change([&](ir::Module& module) {
    const bool has_it = module.HasNamed(name);
    module.RemoveNamed(name);
    return has_it;
  });
}

bool ProgramKeepsReflection(const Retained& retained, const Limits& limits) {
  if (retained.program_has_reflection) return *retained.program_has_reflection;
  if (!retained.container->Has(PartCode::kProgram)) return false;
  const absl::StatusOr<ir::Module> program = ReadPartModule(*retained.container, PartCode::kProgram, limits);
  const absl::StatusOr<dxil::Metadata> metadata = program.ok() ? dxil::ReadMetadata(*program) : program.status();
  return metadata.ok() && dxil::HasReflection(*metadata);
}

bool HashIncludesSource(const Container& container) {
  const std::string* data = container.Find(PartCode::kShaderHash);
  return data != nullptr && (HashPart::Parse(*data).value_or(HashPart()).flags & HashPart::kIncludesSource) != 0;
}

// Older compilers wrote these two by other rules. A trailer stores such a part, and leaves any other empty.
void NoteNewRules(const dxil::ShaderModule& shader, const Retained& retained, const Container& rebuilt,
                  const Limits& limits, Notes& notes) {
  for (const PartCode code : {PartCode::kPipelineState, PartCode::kRuntimeData}) {
    const std::string* old = retained.container->Find(code);
    if (old == nullptr || old->empty() || !rebuilt.Has(code) || *rebuilt.Find(code) == *old) continue;
    Recipes before_the_edit({.shader = shader.original(), .subobjects = *retained.subobjects}, limits);
    if (before_the_edit.Make({code, PartSource::kDerived}, {}).value_or("") == *old) continue;
    notes.Note("part {} was written by an older or another compiler's rules, and now follows today's", PartName(code));
  }
}

}  // namespace

absl::Status TakeSettings(dxil::ShaderModule& shader, Retained& retained, const Limits& limits, Notes& notes) {
  Container& container = *retained.container;
  if (!retained.subobjects) {
    ASSIGN_OR_RETURN(retained.subobjects, retained.Subobjects(limits));
  }
  if (shader.metadata() == nullptr) return absl::OkStatus();
  if (shader.metadata()->root_signature.empty()) RETURN_IF_ERROR(RemoveNamed(shader, dxil::kRootSignatureName));

  if (!shader.metadata()->shader_model.is_library()) {
    if (!retained.subobjects->empty()) return Error("there are subobjects, but only a library can hold them");
    const std::string& stated = shader.metadata()->root_signature;
    if (stated.empty()) return absl::OkStatus();
    if (!retained.expects_new_root_signature && container.Has(PartCode::kRootSignature) &&
        *container.Find(PartCode::kRootSignature) != stated) {
      notes.Note("the module's !dx.rootSignature replaces the root signature that came with it");
    }
    container.Set(PartCode::kRootSignature, stated);
    return RemoveNamed(shader, dxil::kRootSignatureName);
  }

  ASSIGN_OR_RETURN(const std::vector<Subobject> stated, ReadSubobjects(shader.module(), limits));
  HashSet<std::string> names;
  for (const Subobject& subobject : stated) names.insert(subobject.name);
  const size_t replaced =
      std::erase_if(*retained.subobjects, [&](const Subobject& old) { return names.contains(old.name); });
  if (replaced != 0) notes.Note("the module's !dx.subobjects replaces {} subobject(s) of the same name", replaced);
  retained.subobjects->insert(retained.subobjects->end(), stated.begin(), stated.end());
  return RemoveNamed(shader, dxil::kSubobjectsName);
}

absl::StatusOr<Container> RebuildContainer(const dxil::ShaderModule& shader, const Retained& retained,
                                           const Limits& limits, Notes& notes) {
  if (!dxil::HasMetadata(shader.module())) {
    RETURN_IF_ERROR(bitcode::CheckEncodable(shader.module()));
    return Error("the module is not a shader: it has no dx.shaderModel, so it can only be written as bitcode or text");
  }
  RETURN_IF_ERROR(shader.metadata_status());
  Container container = *retained.container;
  const bool is_new = !MainPart(container);
  const bool has_debug_info = dxil::HasDebugInfo(shader.module());
  Recipes recipes({.shader = &shader,
                   .subobjects = *retained.subobjects,
                   .ties = retained.ties,
                   .retained = &retained,
                   .notes = &notes,
                   .hashes_source = has_debug_info && HashIncludesSource(container)},
                  limits);
  const auto set = [&](bool is_wanted, PartCode code, PartSource source = PartSource::kDerived) -> absl::Status {
    if (!is_wanted) {
      container.Remove(code);
      return absl::OkStatus();
    }
    ASSIGN_OR_RETURN(std::string data, recipes.Make({code, source}, container));
    container.Set(code, std::move(data));
    return absl::OkStatus();
  };

  RETURN_IF_ERROR(recipes.MetadataParts().status());
  for (const PartCode code : kDerivedParts) RETURN_IF_ERROR(set(recipes.MetadataParts()->Has(code), code));
  RETURN_IF_ERROR(set(has_debug_info, PartCode::kDebugProgram, PartSource::kModule));
  RETURN_IF_ERROR(
      set(is_new || container.Has(PartCode::kReflection) || !retained.names->empty(), PartCode::kReflection));
  PartSource program = PartSource::kModule;
  if (has_debug_info)
    program = ProgramKeepsReflection(retained, limits) ? PartSource::kWithoutDebugInfo : PartSource::kStripped;
  RETURN_IF_ERROR(set(true, PartCode::kProgram, program));

  // The debug name is made from the hash even where the container has no part for that.
  ASSIGN_OR_RETURN(const std::string hash, recipes.Make({PartCode::kShaderHash, PartSource::kDerived}, container));
  if (is_new ? shader.metadata()->ValidatorAtLeast(1, 5) : container.Has(PartCode::kShaderHash)) {
    container.Set(PartCode::kShaderHash, hash);
  }
  const std::string* name = container.Find(PartCode::kDebugName);
  const bool renames = name != nullptr ? IsNamedAfterAHash(*name)
                                       : is_new && has_debug_info && shader.metadata()->ValidatorAtLeast(1, 1);
  if (renames) container.Set(PartCode::kDebugName, DebugNamePart::After(HashPart::Parse(hash)->digest).Serialize());

  const std::string* old_program = retained.container->Find(PartCode::kProgram);
  if (old_program != nullptr && *old_program != *container.Find(PartCode::kProgram)) NoteStaleParts(container, notes);
  NoteNewRules(shader, retained, container, limits, notes);
  return container;
}

void NoteStaleParts(const Container& container, Notes& notes) {
  for (const Part& part : container.parts) {
    if (part.code == PartCode::kDebugName && !IsNamedAfterAHash(part.data)) {
      notes.Note("part ILDN still names the PDB of the shader as it was before the change");
    } else if (part.code == PartCode::kPrivate && part.data.starts_with(kPdbSignature)) {
      notes.Warn("part PRIV still holds the PDB of the shader as it was; dxil-container strip --private removes it");
    } else if (part.code == PartCode::kPrivate || DescribePart(part.code).empty()) {
      notes.Note("part {} is kept as it was; if it describes the code, it is now stale", PartName(part.code));
    }
  }
}

}  // namespace dxilkit::container
