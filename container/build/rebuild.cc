#include "container/build/rebuild.h"

#include <algorithm>
#include <utility>

#include "bitcode/write/writer.h"
#include "container/build/metadata_parts.h"
#include "container/build/rdat/rdat.h"
#include "container/build/reflection_module.h"
#include "container/format/bytes.h"
#include "container/format/modules.h"
#include "container/format/small_parts.h"
#include "container/format/subobjects/metadata.h"
#include "ir/dxil/edit/strip.h"
#include "ir/support/hash_map.h"
#include "ir/support/status.h"

namespace dxilkit::container {
namespace {

// Then a debugger would find the old PDB by it, which no longer fits.
bool IsNamedAfterAHash(std::string_view debug_name_part) {
  if (debug_name_part.empty()) return true;
  const absl::StatusOr<DebugNamePart> part = DebugNamePart::Parse(debug_name_part);
  const std::optional<std::string> hash = part.ok() ? FromHex(part->name.substr(0, 2 * sizeof(Digest))) : std::nullopt;
  return hash && DebugNamePart::After(DigestFromBytes(*hash)).name == part->name;
}

class Builder {
 public:
  Builder(ir::Module module, Retained retained, const Limits& limits, std::vector<std::string>& notes)
      : module_(std::move(module)),
        retained_(std::move(retained)),
        container_(retained_.container ? *std::move(retained_.container) : Container()),
        is_new_(!MainPart(container_)),
        limits_(limits),
        notes_(notes) {}

  absl::StatusOr<Container> Build() {
    if (!dxil::HasMetadata(module_)) {
      RETURN_IF_ERROR(bitcode::CheckEncodable(module_));
      return Error(
          "the module is not a shader: it has no dx.shaderModel, so it can only be written as bitcode or text");
    }
    ASSIGN_OR_RETURN(metadata_, dxil::ReadMetadata(module_));
    header_ = DeriveProgramHeader(metadata_);
    MoveRootSignature();
    RETURN_IF_ERROR(SetDerivedParts());
    RETURN_IF_ERROR(SetPrograms());
    return std::move(container_);
  }

 private:
  void MoveRootSignature() {
    if (metadata_.root_signature.empty() || metadata_.shader_model.is_library()) return;
    container_.Set(PartCode::kRootSignature, metadata_.root_signature);
    module_.RemoveNamed(dxil::kRootSignatureName);
  }

  absl::StatusOr<std::vector<Subobject>> RetainedSubobjects() const {
    if (retained_.subobjects) return *retained_.subobjects;
    const std::string* data = container_.Find(PartCode::kRuntimeData);
    if (data == nullptr || data->empty()) return std::vector<Subobject>();
    absl::StatusOr<std::vector<Subobject>> subobjects = ReadRdatSubobjects(*data, limits_);
    RETURN_IF_ERROR(InPart(PartCode::kRuntimeData, subobjects.status()));
    return subobjects;
  }

  // Those in the module replace retained ones of the same name.
  absl::StatusOr<std::vector<Subobject>> TakeSubobjects() {
    ASSIGN_OR_RETURN(std::vector<Subobject> subobjects, RetainedSubobjects());
    if (!metadata_.shader_model.is_library()) {
      if (!subobjects.empty()) return Error("there are subobjects, but only a library can hold them");
      return subobjects;
    }
    ASSIGN_OR_RETURN(const std::vector<Subobject> stated, ReadSubobjects(module_, limits_));
    module_.RemoveNamed(dxil::kSubobjectsName);
    HashSet<std::string> names;
    for (const Subobject& subobject : stated) names.insert(subobject.name);
    std::erase_if(subobjects, [&](const Subobject& subobject) { return names.contains(subobject.name); });
    subobjects.insert(subobjects.end(), stated.begin(), stated.end());
    return subobjects;
  }

  absl::Status SetDerivedParts() {
    ASSIGN_OR_RETURN(const std::vector<Subobject> subobjects, TakeSubobjects());
    ASSIGN_OR_RETURN(Container derived, DeriveParts(module_, metadata_, subobjects, limits_));
    for (const PartCode code : kDerivedParts) {
      if (!derived.Has(code)) container_.Remove(code);
    }
    for (Part& part : derived.parts) container_.Set(part.code, std::move(part.data));
    return absl::OkStatus();
  }

  // The hash of the bitcode is worked out only on request.
  absl::Status SetProgram(PartCode code, const ir::Module& module, Digest* hash = nullptr) {
    ASSIGN_OR_RETURN(const std::string bitcode, bitcode::WriteModule(module));
    container_.Set(code, Program{header_, bitcode}.Serialize());
    if (hash != nullptr) *hash = Md5(bitcode);
    return absl::OkStatus();
  }

  bool ProgramKeepsReflection() const {
    if (retained_.program_has_reflection) return *retained_.program_has_reflection;
    if (!container_.Has(PartCode::kProgram)) return false;
    const absl::StatusOr<ir::Module> program = ReadPartModule(container_, PartCode::kProgram, limits_);
    return program.ok() && dxil::HasReflection(*program);
  }

  bool HashIncludesSource() const {
    const std::string* data = container_.Find(PartCode::kShaderHash);
    return data != nullptr && (HashPart::Parse(*data).value_or(HashPart()).flags & HashPart::kIncludesSource) != 0;
  }

  absl::Status SetPrograms() {
    const bool has_debug_info = dxil::HasDebugInfo(module_);
    const bool hashes_source = has_debug_info && HashIncludesSource();
    HashPart hash{.flags = hashes_source ? HashPart::kIncludesSource : 0};
    if (has_debug_info) {
      RETURN_IF_ERROR(SetProgram(PartCode::kDebugProgram, module_, hashes_source ? &hash.digest : nullptr));
      module_.hints = {};
      dxil::StripDebugInfo(module_);
    } else {
      container_.Remove(PartCode::kDebugProgram);
    }
    RETURN_IF_ERROR(SetReflection());
    if (has_debug_info && !ProgramKeepsReflection()) RETURN_IF_ERROR(dxil::StripReflection(module_));
    RETURN_IF_ERROR(SetProgram(PartCode::kProgram, module_, hashes_source ? nullptr : &hash.digest));
    SetHashAndName(hash, has_debug_info);
    return absl::OkStatus();
  }

  absl::Status SetReflection() {
    const std::vector<ResourceName> names = std::move(retained_.names).value_or(std::vector<ResourceName>());
    if (!is_new_ && !container_.Has(PartCode::kReflection) && names.empty()) return absl::OkStatus();
    ASSIGN_OR_RETURN(const std::optional<ir::Module> before, ReadReflectionModule(container_, limits_));
    ASSIGN_OR_RETURN(const ir::Module reflection,
                     BuildReflectionModule(module_, before ? &*before : nullptr, names, notes_));
    return SetProgram(PartCode::kReflection, reflection);
  }

  void SetHashAndName(const HashPart& hash, bool has_debug_info) {
    if (is_new_ ? metadata_.ValidatorAtLeast(1, 5) : container_.Has(PartCode::kShaderHash)) {
      container_.Set(PartCode::kShaderHash, hash.Serialize());
    }
    const std::string* name = container_.Find(PartCode::kDebugName);
    if (name != nullptr ? IsNamedAfterAHash(*name) : is_new_ && has_debug_info && metadata_.ValidatorAtLeast(1, 1)) {
      container_.Set(PartCode::kDebugName, DebugNamePart::After(hash.digest).Serialize());
    }
  }

  ir::Module module_;
  Retained retained_;
  Container container_;
  const bool is_new_;
  const Limits& limits_;
  std::vector<std::string>& notes_;
  dxil::Metadata metadata_;
  ProgramHeader header_;
};

std::vector<ResourceName> NamesInReflection(const Container& container, const dxil::ResourceTable& resources,
                                            const Limits& limits) {
  const absl::StatusOr<std::optional<ir::Module>> reflection = ReadReflectionModule(container, limits);
  if (!reflection.ok() || !*reflection) return {};
  const absl::StatusOr<dxil::Metadata> reflected = dxil::ReadMetadata(**reflection);
  return reflected.ok() ? FindMissingNames(reflected->resources, resources) : std::vector<ResourceName>();
}

}  // namespace

std::vector<ResourceName> CurrentNames(const dxil::ResourceTable& resources, ResourceChange change,
                                       const Limits& limits, const Retained& retained) {
  if (!retained.names && retained.container) return NamesInReflection(*retained.container, resources, limits);
  std::vector<ResourceName> names = retained.names.value_or(std::vector<ResourceName>());
  FollowResources(resources, change, names);
  return names;
}

void TrackNames(const ir::Module& module, ResourceChange change, const Limits& limits, Retained& retained) {
  if (retained.names ? retained.names->empty() : !retained.container) return;
  const absl::StatusOr<dxil::Metadata> metadata = dxil::ReadMetadata(module);
  if (metadata.ok()) retained.names = CurrentNames(metadata->resources, change, limits, retained);
}

absl::StatusOr<Container> BuildContainer(ir::Module module, Retained retained, const Limits& limits,
                                         std::vector<std::string>& notes) {
  return Builder(std::move(module), std::move(retained), limits, notes).Build();
}

}  // namespace dxilkit::container
