// Editing a shader.
#include <algorithm>

#include "container/format/root_signature/text.h"
#include "container/shader.h"
#include "ir/dxil/edit/repair.h"

namespace dxilkit::container {
namespace {

// Each move sees those before it. A register at which two lie for now means the one that has not moved yet.
absl::StatusOr<dxil::ResourceTable> PlanMoves(dxil::ResourceTable table, absl::Span<const Shader::Move> moves) {
  std::vector<dxil::Resource*> moved;
  for (const auto& [resource, binding] : moves) {
    const std::optional<dxil::Register> destination = dxil::ParseRegister(binding);
    if (!destination || destination->slot == dxil::kUnallocated)
      return Error("'{}' is not a register, such as t3 or t3,space1", binding);
    const absl::StatusOr<const dxil::Resource*> found = dxil::FindResource(table, resource);
    if (!found.ok()) return NotFound(found.status());
    std::vector<dxil::Resource>& list = table.Of((*found)->resource_class);
    dxil::Resource* chosen = &list[*found - list.data()];
    const std::optional<dxil::Register> place = chosen->name == resource ? std::nullopt : dxil::ParseRegister(resource);
    for (dxil::Resource& other : list) {
      const bool is_there = place && other.is_allocated() && other.space == place->space && other.Covers(place->slot);
      if (is_there && std::ranges::count(moved, chosen) != 0) chosen = &other;
    }
    if (chosen->resource_class != destination->resource_class) {
      return Error("cannot move {} to {}: it needs a {} register", dxil::Describe(*chosen), binding,
                   dxil::RegisterLetter(chosen->resource_class));
    }
    chosen->lower_bound = destination->slot;
    chosen->space = destination->space;
    moved.push_back(chosen);
  }
  for (const dxil::Resource* resource : moved) RETURN_IF_ERROR(dxil::CheckRegistersAreFree(table, *resource));
  return table;
}

// What is appended comes last, so the old parameters keep their numbers.
absl::StatusOr<RootSignature> NewRootSignature(const std::string* old, std::string_view text) {
  const TextOrigin origin{.file_name = "the root signature"};
  if (old == nullptr) return ParseRootSignatureText(text, std::nullopt, origin);
  absl::StatusOr<RootSignature> whole = RootSignature::Parse(*old);
  RETURN_IF_ERROR(InPart(PartCode::kRootSignature, whole.status()));
  ASSIGN_OR_RETURN(const RootSignature more, ParseRootSignatureText(text, whole->version, origin));
  whole->flags |= more.flags;
  whole->parameters.insert(whole->parameters.end(), more.parameters.begin(), more.parameters.end());
  whole->samplers.insert(whole->samplers.end(), more.samplers.begin(), more.samplers.end());
  return whole;
}

}  // namespace

std::vector<ResourceName> Shader::MissingNames() const {
  if (retained_.names) return *retained_.names;
  if (!retained_.container) return {};
  return FindMissingNames(ReadReflectionModule(*retained_.container, options_.limits).value_or(nullptr).get(),
                          *shader_);
}

absl::Status Shader::Change(Changes changes, ResourceChange effect) {
  RETURN_IF_ERROR(ExpectModule());
  retained_.PrepareForEdits(*shader_, options_.limits);
  const uint64_t changes_before = shader_->change_count();
  const auto with_names = [&](dxil::ShaderModule& shader) { return changes(shader, *retained_.names); };
  RETURN_IF_ERROR(InFile(options_.file_name, shader_->Transact(with_names)));
  retained_.FollowNames(*shader_, effect);
  was_changed_ |= shader_->change_count() != changes_before;
  return absl::OkStatus();
}

absl::Status Shader::MoveResource(std::string_view resource, std::string_view binding) {
  const absl::Status status = MoveResources({Move(resource, binding)});
  return absl::IsNotFound(status) ? absl::InvalidArgumentError(status.message()) : status;
}

absl::Status Shader::MoveResources(absl::Span<const Move> moves) {
  const auto move = [&](dxil::ShaderModule& shader, const std::vector<ResourceName>& names) {
    return shader.Edit([&](ir::Module& module, const dxil::Metadata& metadata) -> absl::Status {
      ASSIGN_OR_RETURN(const dxil::ResourceTable moved, PlanMoves(WithNames(names, metadata.resources), moves));
      dxil::MoveResources(module, metadata, moved);
      return absl::OkStatus();
    });
  };
  return Change(move, ResourceChange::kBindingsOnly);
}

absl::Status Shader::SetRootSignature(std::string_view text, bool appends) {
  const dxil::Metadata* metadata = shader_ ? shader_->metadata() : nullptr;
  if (metadata != nullptr && metadata->shader_model.is_library())
    return InFile(options_.file_name, NotFound(Error("a library has no root signature of its own, only subobjects")));
  const std::string* old = root_signature();
  const absl::StatusOr<RootSignature> signature = NewRootSignature(appends ? old : nullptr, text);
  RETURN_IF_ERROR(InFile(options_.file_name, signature.status()));
  if (appends && old == nullptr) {
    notes_.Note("there is no root signature to append to; the one that the application gives must cover the bindings");
    return absl::OkStatus();
  }
  if (!shader_) {
    retained_.container->Set(PartCode::kRootSignature, signature->Serialize());
    has_edited_settings_ = true;
    return absl::OkStatus();
  }
  // In the module it is an edit like any other, and saving takes it out again.
  RETURN_IF_ERROR(Change([&](dxil::ShaderModule& shader, const std::vector<ResourceName>& /*names*/) {
    return shader.Edit([&](ir::Module& module, const dxil::Metadata& as_read) {
      dxil::Metadata changed = as_read;
      changed.root_signature = signature->Serialize();
      dxil::WriteMetadata(module, changed, &as_read);
      return absl::OkStatus();
    });
  }));
  retained_.expects_new_root_signature = true;
  return absl::OkStatus();
}

absl::StatusOr<std::vector<std::string>> Shader::RemoveUnusedResources() {
  std::vector<std::string> lines;
  const auto remove = [&](dxil::ShaderModule& shader, const std::vector<ResourceName>& names) -> absl::Status {
    dxil::ResourceTable removed;
    RETURN_IF_ERROR(shader.Edit([&](ir::Module& module, const dxil::Metadata& metadata) {
      removed = WithNames(names, dxil::RemoveUnusedResources(module, metadata));
      return absl::OkStatus();
    }));
    for (const dxil::Resource* resource : removed.InBindingOrder()) {
      lines.push_back(Printable(fmt::format("removed the unused {} {}", dxil::ClassName(resource->resource_class),
                                            dxil::Describe(*resource))));
    }
    if (removed.empty()) return absl::OkStatus();
    return shader.Edit([](ir::Module& module, const dxil::Metadata& metadata) {
      dxil::RepairModule(module, metadata);
      return absl::OkStatus();
    });
  };
  RETURN_IF_ERROR(Change(remove, ResourceChange::kIdsOnly));
  return lines;
}

}  // namespace dxilkit::container
