#include "container/validate/settings.h"

#include "container/format/root_signature/grammar.h"
#include "container/format/subobjects/metadata.h"
#include "container/validate/root_signature.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/support/hash_map.h"

namespace dxilkit::container {
namespace {

constexpr passes::Rule kRootRule = passes::Rule::kContainerRootSignatureIncompatible;

bool HasZeroInAName(const Subobject& subobject) {
  std::string names = subobject.name + subobject.any_hit + subobject.closest_hit + subobject.intersection;
  names += subobject.associated;
  for (const std::string& name : subobject.exports) names += name;
  return names.find('\0') != std::string::npos;
}

absl::Status CheckRootSignatureOf(const Subobject& subobject) {
  ASSIGN_OR_RETURN(const RootSignature signature, RootSignature::Parse(subobject.root_signature));
  RETURN_IF_ERROR(CheckRootSignature(signature));
  const bool is_local = subobject.kind == SubobjectKind::kLocalRootSignature;
  if (((signature.flags & grammar::kLocalRootSignature) != 0) == is_local) return absl::OkStatus();
  return Error("a {} root signature must {}have the flag LOCAL_ROOT_SIGNATURE", is_local ? "local" : "global",
               is_local ? "" : "not ");
}

}  // namespace

void CheckRootSignaturePart(const Container& container, const dxil::Metadata* metadata,
                            const std::vector<ResourceName>& names, passes::Report& report) {
  const bool is_in_module = metadata != nullptr && !metadata->root_signature.empty();
  const std::string* data = is_in_module ? &metadata->root_signature : container.Find(PartCode::kRootSignature);
  if (data == nullptr) return;
  uint64_t reach = 0;
  const absl::StatusOr<RootSignature> signature = RootSignature::Parse(*data, &reach);
  if (!signature.ok()) return report.Add(kRootRule, InPart(PartCode::kRootSignature, signature.status()));
  if (reach > data->size()) report.Add(kRootRule, {}, "part RTS0: an empty list starts past its end");
  if (metadata == nullptr) return report.Add(kRootRule, CheckRootSignature(*signature));
  if (metadata->shader_model.is_library()) {
    return report.Add(passes::Rule::kContainerPartInvalid,
                      Error("a library cannot have a root signature of its own; make it a subobject"));
  }
  CheckBindings(*signature, metadata->shader_model.kind, WithNames(names, metadata->resources), report);
}

void CheckSubobjects(std::span<const Subobject> subobjects, passes::Report& report) {
  using passes::Rule;
  HashSet<std::string_view> names;
  for (const Subobject& subobject : subobjects) {
    const auto add = [&](Rule rule, const absl::Status& fault) {
      report.Add(rule, At("subobject " + subobject.name, fault));
    };
    if (subobject.name.empty() || !names.insert(subobject.name))
      add(Rule::kContainerPartMatches, Error("it needs a name of its own"));
    if (HasZeroInAName(subobject)) add(Rule::kStrictName, Error("a name has a zero byte, at which RDAT cuts it off"));
    if (subobject.kind != SubobjectKind::kLocalRootSignature && subobject.kind != SubobjectKind::kGlobalRootSignature)
      continue;
    add(subobject.root_signature.empty() ? Rule::kContainerPartMatches : Rule::kStrictSubobjectRootSignature,
        CheckRootSignatureOf(subobject));
  }
}

void CheckStatedSubobjects(const dxil::ShaderModule& shader, const Limits& limits, passes::Report& report) {
  const ir::Module& module = shader.module();
  if (shader.metadata() == nullptr || !module.HasNamed(dxil::kSubobjectsName)) return;
  if (!shader.metadata()->shader_model.is_library())
    return report.Add(passes::Rule::kMetaKnown, Error("only a library can hold !{}", dxil::kSubobjectsName));
  absl::StatusOr<std::vector<Subobject>> subobjects = ReadSubobjects(module, limits);
  if (!subobjects.ok()) return report.Add(passes::Rule::kMetaWellFormed, subobjects.status());
  Notes unheard;
  AddLocalFlags(*subobjects, unheard);
  CheckSubobjects(*subobjects, report);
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
