#include "ir/dxil/edit/repair.h"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "ir/dxil/analysis/dependence/tables.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/analysis/shader_flags.h"
#include "ir/dxil/analysis/signature_access.h"
#include "ir/dxil/edit/repair_sizes.h"
#include "ir/dxil/edit/resource_edits.h"
#include "ir/dxil/edit/strip.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/dxil/metadata/semantics.h"
#include "ir/support/status.h"
#include "ir/transform/remap.h"

namespace dxilkit::dxil {
namespace {

using Changes = std::vector<std::string>;

// "xz", or "none".
std::string ColumnNames(uint32_t mask, const SignatureElement& element) {
  constexpr std::string_view kNames = "xyzw";
  const uint32_t first = element.is_allocated() ? element.start_column : 0;
  std::string names;
  for (uint32_t column = first; column < kColumnsPerRow; ++column) {
    if ((mask >> (column - first) & 1) != 0) names += kNames[column];
  }
  return names.empty() ? "none" : names;
}

void RepairDxilVersion(Metadata& metadata, Changes& changes) {
  const Version wanted = DxilVersionOf(metadata.shader_model);
  const bool is_known = metadata.shader_model.major == 6 && metadata.shader_model.minor <= kHighestMinor;
  if (!is_known || metadata.dxil_version == wanted) return;
  changes.push_back(fmt::format("changed the DXIL version from {}.{} to {}.{}", metadata.dxil_version.major,
                                metadata.dxil_version.minor, wanted.major, wanted.minor));
  metadata.dxil_version = wanted;
}

void RepairResourceIds(ir::Module& module, Metadata& metadata, Changes& changes) {
  const size_t first_change = changes.size();
  for (const std::vector<Resource>& list : metadata.resources.lists) {
    for (size_t place = 0; place < list.size(); ++place) {
      if (list[place].id == place) continue;
      changes.push_back(
          fmt::format("changed the id of {} from {} to {}", Describe(list[place]), list[place].id, place));
    }
  }
  if (changes.size() != first_change) RenumberResources(module, metadata.resources);
}

void RepairSemanticKinds(Metadata& metadata, Changes& changes) {
  for (EntryPoint& entry : metadata.entry_points) {
    for (const SignatureKind kind : kSignatureKinds) {
      for (SignatureElement& element : entry.signatures.Of(kind)) {
        if (KindAt(element.kind, metadata.StageOf(entry), kind) != SemanticKind::kArbitrary) continue;
        if (std::exchange(element.kind, SemanticKind::kArbitrary) != SemanticKind::kArbitrary)
          changes.push_back(
              fmt::format("made {} an ordinary element, as it is in this stage", Describe(kind, element)));
      }
    }
  }
}

void RepairFlags(const ir::Module& module, const Requirements* known, Metadata& metadata, Changes& changes) {
  const DerivedFlags derived = known != nullptr && changes.empty()
                                   ? DerivedFlags{ShaderFlagsFor(*known, metadata), known->atomic64_uavs}
                                   : DeriveShaderFlags(module, metadata);
  const uint64_t old_flags = std::exchange(metadata.primary().shader_flags, derived.shader_flags);
  if (old_flags != derived.shader_flags) {
    changes.push_back(fmt::format("changed the shader flags from {:#x} to {:#x}", old_flags, derived.shader_flags));
  }
  std::vector<Resource>& uavs = metadata.resources.Of(ResourceClass::kUAV);
  for (size_t i = 0; i < uavs.size() && metadata.ValidatorAtLeast(1, 6); ++i) {
    if (uavs[i].atomic64_use == derived.atomic64_uavs[i]) continue;
    uavs[i].atomic64_use = derived.atomic64_uavs[i];
    changes.push_back(
        fmt::format("marked {} as {}used by 64-bit atomics", Describe(uavs[i]), uavs[i].atomic64_use ? "" : "not "));
  }
}

void RepairMasks(const ir::Module& module, Metadata& metadata, const Metadata& as_read, Changes& changes) {
  EntryPoint& entry = metadata.primary();
  DeriveSignatureMasks(module, metadata.shader_model.kind, entry);
  for (const SignatureKind kind : kSignatureKinds) {
    const Signature& old_elements = as_read.primary().signatures.Of(kind);
    for (size_t i = 0; i < old_elements.size(); ++i) {
      SignatureElement& element = entry.signatures.Of(kind)[i];
      if (!metadata.ValidatorAtLeast(1, 5)) element.usage_mask = 0;
      const auto note = [&](std::string_view what, uint32_t old_mask, uint32_t mask) {
        if (old_mask == mask) return;
        changes.push_back(fmt::format("changed the {} columns of {} from {} to {}", what, Describe(kind, element),
                                      ColumnNames(old_mask, element), ColumnNames(mask, element)));
      };
      note("used", old_elements[i].usage_mask, element.usage_mask);
      note("dynamically indexed", old_elements[i].dynamic_index_mask, element.dynamic_index_mask);
    }
  }
}

void RepairDependencyTables(const ir::Module& module, Metadata& metadata, Changes& changes) {
  const ShaderKind stage = metadata.shader_model.kind;
  std::vector<uint32_t> words;
  if (stage != ShaderKind::kCompute && metadata.ValidatorAtLeast(1, 1)) {
    words = EncodeViewIdState(DeriveViewIdState(module, stage, metadata.primary()), stage,
                              metadata.HasFlag(ShaderFlag::kViewID));
  }
  if (std::all_of(words.begin(), words.end(), [](uint32_t word) { return word == 0; })) words.clear();
  if (words == metadata.view_id_state) return;
  metadata.view_id_state = std::move(words);
  changes.emplace_back("updated the tables of what each output depends on (!dx.viewIdState)");
}

// The validator refuses unused declarations and variables. These take them out of the view, and add them to `unused`.

void TakeUnusedDeclarations(const ir::Module& module, std::vector<bool> keep, Metadata& metadata,
                            std::vector<ir::GlobalId>& unused, Changes& changes) {
  for (const EntryPoint& entry : metadata.entry_points) {
    if (entry.function) keep[entry.function.index()] = true;
    if (entry.hull && entry.hull->patch_constant_function) keep[entry.hull->patch_constant_function.index()] = true;
  }
  for (const ir::GlobalId function : module.functions) {
    // Debug intrinsics never reach the validator, and DXC leaves them.
    if (!module[function].is_declaration() || module.NameOf(function).starts_with("llvm.dbg."))
      keep[function.index()] = true;
    if (keep[function.index()]) continue;
    unused.push_back(function);
    changes.push_back(fmt::format("removed the unused declaration of @{}", module.NameOf(function)));
  }
  std::vector<FunctionAnnotation>& annotations = metadata.annotations.functions;
  if (std::erase_if(annotations, [](const FunctionAnnotation& annotation) { return !annotation.function; }) != 0)
    changes.emplace_back("removed the annotations of functions that are gone");
  std::erase_if(annotations, [&](const FunctionAnnotation& annotation) { return !keep[annotation.function.index()]; });
}

// A record that names its variable through a cast, as from shader model 6.6, counts as a use.
void TakeUnusedVariables(const ir::Module& module, std::vector<bool> keep, Metadata& metadata,
                         std::vector<ir::GlobalId>& unused, Changes& changes) {
  const auto take = [&](ir::GlobalId variable) {
    if (!keep[variable.index()]) unused.push_back(variable);
    keep[variable.index()] = true;
  };
  const std::vector<bool> used = keep;
  for (const Resource* resource : metadata.resources.InBindingOrder()) {
    const ir::GlobalId variable = GlobalBehind(module, resource->symbol);
    if (variable && (!resource->symbol.is_global() || !metadata.shader_model.is_library()))
      keep[variable.index()] = true;
  }
  for (std::vector<Resource>& list : metadata.resources.lists) {
    std::erase_if(list, [&](const Resource& resource) {
      const ir::GlobalId variable = resource.symbol.global();
      if (!metadata.shader_model.is_library() || !variable || used[variable.index()]) return false;
      changes.push_back(
          fmt::format("removed {}: nothing uses it, and a library may then not have it", Describe(resource)));
      take(variable);
      return true;
    });
  }
  // Debug info may describe one, and stripping takes it out of the program.
  if (HasDebugInfo(module)) return;
  for (const ir::GlobalId variable : module.variables) {
    const bool is_memory = module[variable].linkage == ir::Linkage::kInternal ||
                           module.types.address_space(module[variable].type) == ir::kGroupSharedSpace;
    if (!is_memory || keep[variable.index()]) continue;
    changes.push_back(fmt::format("removed the unused variable @{}", module.NameOf(variable)));
    take(variable);
  }
}

// Someone who writes a first resource table by hand may name it in only one of its two places.
bool ResourceTableIsNamedTwice(const ir::Module& module) {
  const auto named = module.Named(kResourcesName);
  return (named.empty() ? ir::MdId() : named[0]) ==
         module.metadata.OperandOrNull(module.Named(kEntryPointsName)[0], kEntryResourcesOperand);
}

}  // namespace

Changes RepairModule(ir::Module& module, const Metadata& as_read, const Requirements* known) {
  Changes changes;
  Metadata metadata = as_read;
  std::vector<ir::GlobalId> unused;
  const std::vector<bool> used = ir::FindUsedGlobals(module);
  TakeUnusedVariables(module, used, metadata, unused, changes);
  RepairDxilVersion(metadata, changes);
  RepairResourceIds(module, metadata, changes);
  RepairSizes(module, metadata, changes);
  RepairSemanticKinds(metadata, changes);
  RepairFlags(module, known, metadata, changes);
  if (!metadata.shader_model.is_library()) {
    RepairMasks(module, metadata, as_read, changes);
    RepairDependencyTables(module, metadata, changes);
  }
  TakeUnusedDeclarations(module, used, metadata, unused, changes);
  std::optional<Metadata> without_table;  // Makes the table count as changed, so that both places are written.
  if (!metadata.resources.empty() && !ResourceTableIsNamedTwice(module)) {
    without_table.emplace(as_read).resources = {};
    changes.emplace_back("made !dx.resources and the entry point name the same resource table");
  }
  if (changes.empty()) return changes;
  WriteMetadata(module, metadata, without_table ? &*without_table : &as_read);
  if (!unused.empty()) ir::RemoveGlobals(module, unused);
  return changes;
}

}  // namespace dxilkit::dxil
