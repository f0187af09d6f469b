#include "ir/dxil/edit/repair.h"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "ir/dxil/analysis/dependence/tables.h"
#include "ir/dxil/analysis/shader_flags.h"
#include "ir/dxil/analysis/signature_access.h"
#include "ir/dxil/edit/resource_edits.h"
#include "ir/dxil/metadata/metadata.h"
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

void RepairResourceIds(ir::Module& module, Metadata& metadata, const Metadata& as_read, Changes& changes) {
  if (!RenumberResources(module, metadata.resources)) return;
  for (const ResourceClass resource_class : kResourceClasses) {
    for (const Resource& resource : metadata.resources.Of(resource_class)) {
      const uint32_t old_id = as_read.resources.Of(resource_class)[resource.id].id;
      if (old_id == resource.id) continue;
      changes.push_back(fmt::format("changed the id of {} from {} to {}", Describe(resource), old_id, resource.id));
    }
  }
}

void RepairFlags(const ir::Module& module, Metadata& metadata, Changes& changes) {
  const DerivedFlags derived = DeriveShaderFlags(module, metadata);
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

// The validator refuses them. Drops their annotations from the view; the functions are the caller's to remove.
std::vector<ir::GlobalId> TakeUnusedDeclarations(const ir::Module& module, Metadata& metadata, Changes& changes) {
  std::vector<bool> keep = ir::FindUsedGlobals(module);
  for (const EntryPoint& entry : metadata.entry_points) {
    if (entry.function) keep[entry.function.index()] = true;
    if (entry.hull && entry.hull->patch_constant_function) keep[entry.hull->patch_constant_function.index()] = true;
  }
  std::vector<ir::GlobalId> unused;
  for (const ir::GlobalId function : module.functions) {
    // Debug intrinsics never reach the validator, and DXC leaves them.
    if (!module[function].is_declaration() || module.NameOf(function).starts_with("llvm.dbg."))
      keep[function.index()] = true;
    if (keep[function.index()]) continue;
    unused.push_back(function);
    changes.push_back(fmt::format("removed the unused declaration of @{}", module.NameOf(function)));
  }
  std::erase_if(metadata.annotations.functions, [&](const FunctionAnnotation& annotation) {
    return annotation.function && !keep[annotation.function.index()];
  });
  return unused;
}

// Someone who writes a first resource table by hand may name it in only one of its two places.
bool ResourceTableIsNamedTwice(const ir::Module& module) {
  const auto named = module.Named(kResourcesName);
  return (named.empty() ? ir::MdId() : named[0]) ==
         module.metadata.OperandOrNull(module.Named(kEntryPointsName)[0], kEntryResourcesOperand);
}

}  // namespace

Changes RepairModule(ir::Module& module, const Metadata& as_read) {
  Changes changes;
  Metadata metadata = as_read;
  RepairResourceIds(module, metadata, as_read, changes);
  RepairFlags(module, metadata, changes);
  if (!metadata.shader_model.is_library()) {
    RepairMasks(module, metadata, as_read, changes);
    RepairDependencyTables(module, metadata, changes);
  }
  const std::vector<ir::GlobalId> unused = TakeUnusedDeclarations(module, metadata, changes);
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
