#include "container/validate/parts.h"

#include <algorithm>

#include "container/format/pipeline_state.h"
#include "container/format/program.h"
#include "container/format/rdat/read.h"
#include "container/format/signature.h"
#include "container/format/small_parts.h"
#include "container/validate/root_signature.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/support/hash_map.h"

namespace dxilkit::container {
namespace {

absl::Status CheckReadable(const Part& part, const Limits& limits) {
  switch (part.code) {
    case PartCode::kFeatures:
      return FeaturePart::Parse(part.data).status();
    case PartCode::kInputSignature:
    case PartCode::kOutputSignature:
    case PartCode::kThirdSignature:
      return SignaturePart::Parse(part.data).status();
    case PartCode::kPipelineState:
      return PipelineStatePart::Parse(part.data).status();
    case PartCode::kRuntimeData:
      return ReadRdatSubobjects(part.data, limits).status();
    case PartCode::kDebugName:
      return DebugNamePart::Parse(part.data).status();
    case PartCode::kShaderHash:
      return HashPart::Parse(part.data).status();
    default:
      return absl::OkStatus();
  }
}

bool HasStaleHash(const Container& container) {
  if (!container.Has(PartCode::kShaderHash) || !container.Has(PartCode::kProgram)) return false;
  const absl::StatusOr<HashPart> hash = HashPart::Parse(*container.Find(PartCode::kShaderHash));
  const absl::StatusOr<Program> program = Program::Parse(*container.Find(PartCode::kProgram));
  return hash.ok() && program.ok() && hash->flags == 0 && hash->digest != Md5(program->bitcode);
}

}  // namespace

void CheckParts(const Container& container, const Limits& limits, passes::Report& report) {
  HashSet<PartCode> seen;
  for (const Part& part : container.parts) {
    report.Add(InPart(part.code, seen.insert(part.code) ? CheckReadable(part, limits) : Error("it is repeated")));
  }
  if (HasStaleHash(container)) report.Add(InPart(PartCode::kShaderHash, Error("it is not the hash of the DXIL part")));
  report.Add(ReadReflectionModule(container, limits).status());
  absl::StatusOr<dxil::Metadata> metadata;
  for (const PartCode code : {PartCode::kDebugProgram, PartCode::kProgram}) {
    if (!container.Has(code)) continue;
    const absl::StatusOr<ir::Module> module = ReadPartModule(container, code, limits);
    report.Add(module.status());
    if (module.ok() && code == PartCode::kProgram) metadata = dxil::ReadMetadata(*module);
  }
  CheckRootSignaturePart(container, metadata.ok() ? &*metadata : nullptr, {}, report);
}

void CheckRootSignaturePart(const Container& container, const dxil::Metadata* metadata,
                            const std::vector<ResourceName>& names, passes::Report& report) {
  const bool is_in_module = metadata != nullptr && !metadata->root_signature.empty();
  const std::string* data = is_in_module ? &metadata->root_signature : container.Find(PartCode::kRootSignature);
  if (data == nullptr) return;
  const absl::StatusOr<RootSignature> signature = RootSignature::Parse(*data);
  if (!signature.ok()) return report.Add(InPart(PartCode::kRootSignature, signature.status()));
  if (metadata == nullptr) return report.Add(CheckRootSignature(*signature));
  if (metadata->shader_model.is_library()) {
    return report.Add(Error("a library cannot have a root signature of its own; make it a subobject"));
  }
  CheckBindings(*signature, metadata->shader_model.kind, WithNames(names, metadata->resources), report);
}

void WarnOfUnboundResources(const dxil::Metadata& metadata, const Retained& retained, Notes& notes) {
  std::vector<RootSignature> signatures;
  bool has_global = false;
  for (const Subobject& subobject : *retained.subobjects) {
    if (subobject.root_signature.empty()) continue;
    signatures.push_back(RootSignature::Parse(subobject.root_signature).value_or(RootSignature()));
    has_global |= subobject.kind == SubobjectKind::kGlobalRootSignature;
  }
  if (signatures.empty()) return;
  // With local root signatures alone, a binding that was there before was the state object's to cover all along.
  const ReflectionModule old = has_global ? nullptr : retained.reflection->value_or(nullptr);
  std::optional<dxil::ResourceIndex> before;
  if (old != nullptr && old->metadata() != nullptr) before.emplace(old->module(), old->metadata()->resources);
  for (const dxil::Resource* resource : FindUnbound(signatures, metadata.resources)) {
    if (before && before->AtRegister(resource->resource_class, resource->space, resource->lower_bound)) continue;
    notes.Warn("{} is bound by no root signature among the library's subobjects", dxil::Describe(*resource));
  }
}

}  // namespace dxilkit::container
