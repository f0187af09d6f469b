#include "container/validate/settings.h"

#include <algorithm>

#include "container/format/bytes.h"
#include "container/format/root_signature/grammar.h"
#include "container/validate/root_signature.h"
#include "ir/dxil/analysis/handles.h"

namespace dxilkit::container {
namespace {

constexpr passes::Rule kRootRule = passes::Rule::kContainerRootSignatureIncompatible;

// Reading ignores where an empty list lies. DXC wants room for one range even in a table that has none.
bool HasListPastItsEnd(std::string_view data, const RootSignature& signature) {
  constexpr uint64_t kParameterOffset = 8, kSamplerOffset = 16, kParameterBytes = 12, kPayloadOffset = 8;
  const uint64_t range_bytes = signature.version == RootSignatureVersion::k1_0 ? 20 : 24;
  const auto word_at = [&](uint64_t offset) -> uint64_t { return ByteReader(data, offset).U32(); };
  for (size_t index = 0; index < signature.parameters.size(); ++index) {
    if (signature.parameters[index].type != RootParameterType::kTable) continue;
    const uint64_t table = word_at(word_at(kParameterOffset) + index * kParameterBytes + kPayloadOffset);
    if (word_at(table + kWordBytes) + range_bytes > data.size()) return true;
  }
  return std::max(word_at(kParameterOffset), word_at(kSamplerOffset)) > data.size();
}

}  // namespace

void CheckRootSignaturePart(const Container& container, const dxil::Metadata* metadata,
                            const std::vector<ResourceName>& names, passes::Report& report) {
  const bool is_in_module = metadata != nullptr && !metadata->root_signature.empty();
  const std::string* data = is_in_module ? &metadata->root_signature : container.Find(PartCode::kRootSignature);
  if (data == nullptr) return;
  const absl::StatusOr<RootSignature> signature = RootSignature::Parse(*data);
  if (!signature.ok()) return report.Add(kRootRule, InPart(PartCode::kRootSignature, signature.status()));
  if (HasListPastItsEnd(*data, *signature)) report.Add(kRootRule, {}, "part RTS0: an empty list starts past its end");
  if (metadata == nullptr) return report.Add(kRootRule, CheckRootSignature(*signature));
  if (metadata->shader_model.is_library()) {
    return report.Add(passes::Rule::kContainerPartInvalid,
                      Error("a library cannot have a root signature of its own; make it a subobject"));
  }
  CheckBindings(*signature, metadata->shader_model.kind, WithNames(names, metadata->resources), report);
}

void CheckSubobjects(std::span<const Subobject> subobjects, passes::Report& report) {
  for (const Subobject& subobject : subobjects) {
    const bool is_local = subobject.kind == SubobjectKind::kLocalRootSignature;
    if (!is_local && subobject.kind != SubobjectKind::kGlobalRootSignature) continue;
    const absl::StatusOr<RootSignature> signature = RootSignature::Parse(subobject.root_signature);
    absl::Status status = signature.ok() ? CheckRootSignature(*signature) : signature.status();
    if (status.ok() && ((signature->flags & grammar::kLocalRootSignature) != 0) != is_local)
      status = Error("a {} root signature must {}have the flag LOCAL_ROOT_SIGNATURE", is_local ? "local" : "global",
                     is_local ? "" : "not ");
    report.Add(passes::Rule::kStrictSubobjectRootSignature, At("subobject " + subobject.name, status));
  }
}

void AddLocalFlags(std::vector<Subobject>& subobjects, Notes& notes) {
  for (Subobject& subobject : subobjects) {
    if (subobject.kind != SubobjectKind::kLocalRootSignature) continue;
    absl::StatusOr<RootSignature> signature = RootSignature::Parse(subobject.root_signature);
    if (!signature.ok() || (signature->flags & grammar::kLocalRootSignature) != 0) continue;
    signature->flags |= grammar::kLocalRootSignature;
    subobject.root_signature = signature->Serialize();
    notes.Note("gave the local root signature {} its flag LOCAL_ROOT_SIGNATURE", subobject.name);
  }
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
