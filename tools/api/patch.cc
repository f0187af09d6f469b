#include "dxilkit/patch.h"

#include "container/compare/diff.h"
#include "passes/patch/declarations.h"
#include "passes/patch/link.h"
#include "passes/patch/specialize.h"
#include "tools/api/shader_names.h"
#include "tools/api/shader_state.h"

namespace dxilkit {
namespace {

using detail::ShaderState;

// `edit` also gets the resources with their names, and options for passes.
absl::Status EditModule(container::Shader& shader,
                        absl::FunctionRef<absl::Status(ir::Module&, const dxil::Metadata&, const dxil::ResourceTable&,
                                                       const passes::PassOptions&)>
                            edit) {
  const passes::PassOptions options{.limits = shader.options().limits,
                                    .on_note = [&](bool is_warning, std::string_view text) {
                                      shader.notes().Add(is_warning ? Severity::kWarning : Severity::kNote, text);
                                    }};
  return shader.Change([&](dxil::ShaderModule& owner, const std::vector<container::ResourceName>& names) {
    return owner.Edit([&](ir::Module& module, const dxil::Metadata& metadata) {
      return edit(module, metadata, WithNames(names, metadata.resources), options);
    });
  });
}

absl::Status Declare(const Patch& patch, container::Shader& shader) {
  return EditModule(
      shader,
      [&](ir::Module& module, const dxil::Metadata& as_read, dxil::ResourceTable named,
          const passes::PassOptions& options) -> absl::Status {
        dxil::Metadata metadata = as_read;
        dxil::ResourceAdder adder(module, metadata);
        for (const std::string& text : patch.declarations) {
          ASSIGN_OR_RETURN(std::vector<dxil::NewResource> resources,
                           passes::ParseDeclarations(text, metadata.HasFlag(dxil::ShaderFlag::kUseNativeLowPrecision)));
          for (dxil::NewResource& description : resources) {
            dxil::Resource& resource = description.resource;
            const absl::StatusOr<const dxil::Resource*> namesake = dxil::FindResource(named, resource.name);
            if (namesake.ok() && (*namesake)->name == resource.name)
              return Error("there is a resource {} already", dxil::Describe(**namesake));
            resource.id = UINT32_MAX;
            RETURN_IF_ERROR(dxil::CheckRegistersAreFree(named, resource));
            const absl::StatusOr<dxil::Resource> added = adder.Add(description);
            RETURN_IF_ERROR(At(resource.name, added.status()));
            named.Of(added->resource_class).push_back(*added);
            options.on_note(false, fmt::format("added {}, with id {}", dxil::Describe(*added), added->id));
          }
        }
        dxil::WriteMetadata(module, metadata, &as_read);
        return absl::OkStatus();
      });
}

absl::Status Link(const Patch& patch, container::Shader& shader) {
  std::vector<container::ReflectionModule> named;
  std::vector<passes::Library> libraries;
  for (const Shader& given : patch.libraries) {
    const container::Shader& library = ShaderState::Of(given);
    RETURN_IF_ERROR(library.ExpectModule());
    ASSIGN_OR_RETURN(named.emplace_back(), library.has_parts() ? library.NamedModule() : container::ReflectionModule());
    const std::string& name = library.options().file_name;
    libraries.push_back({name.empty() ? "the library" : name, &library.owner(),
                         named.back() != nullptr ? named.back().get() : &library.owner()});
  }
  std::vector<passes::OutputWrap> wraps;
  wraps.reserve(patch.wraps.size());
  for (const Patch::Wrap& wrap : patch.wraps) wraps.push_back({wrap.output, wrap.function});
  return EditModule(shader, [&](ir::Module& module, const dxil::Metadata& metadata,
                                const dxil::ResourceTable& resources, const passes::PassOptions& options) {
    return passes::Link(module, metadata, resources, libraries, wraps, options);
  });
}

absl::Status Specialize(const Patch& patch, container::Shader& shader) {
  detail::NamesState names;
  RETURN_IF_ERROR(names.Read(shader));
  std::vector<passes::KnownBytes> known;
  for (const Patch::Constant& constant : patch.constants) {
    ASSIGN_OR_RETURN(std::vector<ConstantSetting> settings, names.Set(constant.member, constant.values));
    for (ConstantSetting& setting : settings) {
      if (setting.slot.letter != dxil::RegisterLetter(dxil::ResourceClass::kCBuffer))
        return Error("{} is in no constant buffer with a b register, so it cannot be baked in", constant.member);
      known.push_back({{dxil::ResourceClass::kCBuffer, setting.slot.number, setting.slot.space},
                       setting.offset,
                       std::move(setting.bytes)});
    }
  }
  return EditModule(
      shader, [&](ir::Module& module, const dxil::Metadata& metadata, const dxil::ResourceTable& /*named*/,
                  const passes::PassOptions& options) { return passes::Specialize(module, metadata, known, options); });
}

absl::Status Move(const Patch& patch, container::Shader& shader) {
  std::vector<container::Shader::Move> moves;
  moves.reserve(patch.moves.size());
  for (const Patch::Move& move : patch.moves) moves.emplace_back(move.resource, move.binding);
  return shader.MoveResources(moves);
}

absl::Status Replace(const Patch& patch, container::Shader& shader) {
  return shader.SetRootSignature(*patch.root_signature, false);
}
absl::Status Append(const Patch& patch, container::Shader& shader) {
  return shader.SetRootSignature(patch.root_signature_clauses, true);
}

absl::Status Apply(const Patch& patch, container::Shader& own) {
  if (patch.libraries.empty() && !patch.wraps.empty()) return Error("wrapping an output needs a library");
  std::vector<absl::Status (*)(const Patch&, container::Shader&)> steps;
  if (!patch.declarations.empty()) steps.push_back(Declare);
  if (!patch.libraries.empty()) steps.push_back(Link);
  if (!patch.constants.empty()) steps.push_back(Specialize);
  if (!patch.moves.empty()) steps.push_back(Move);
  if (!steps.empty() && !own.has_module()) return NotFound(own.ExpectModule());
  if (patch.root_signature) steps.push_back(Replace);
  if (!patch.root_signature_clauses.empty()) steps.push_back(Append);
  // One step undoes itself.
  std::optional<container::Shader> copy;
  container::Shader& patched = steps.size() > 1 ? copy.emplace(own) : own;
  for (const auto step : steps) RETURN_IF_ERROR(container::InFile(own.options().file_name, step(patch, patched)));
  if (copy) own = *std::move(copy);
  return absl::OkStatus();
}

}  // namespace

absl::Status ApplyPatch(const Patch& patch, Shader& shader) {
  return ShaderState::Change(shader, [&](container::Shader& own) { return Apply(patch, own); });
}

absl::StatusOr<std::string> Diff(const Shader& before, const Shader& after, const DiffOptions& options) {
  return container::Diff(ShaderState::Of(before), ShaderState::Of(after), options);
}

}  // namespace dxilkit
