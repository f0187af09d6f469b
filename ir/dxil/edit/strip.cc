#include "ir/dxil/edit/strip.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "ir/analysis/reached_values.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/inst_view.h"
#include "ir/support/hash_map.h"
#include "ir/support/status.h"
#include "ir/transform/remap.h"

namespace dxilkit::dxil {
namespace {

constexpr std::string_view kDebugPrefix = "llvm.dbg.";
constexpr std::string_view kModuleFlagsName = "llvm.module.flags";

bool IsDebugNode(const ir::Module& module, ir::MdId node) {
  return module.metadata.IsNode(node) && !module.metadata.Is(node, ir::MdKind::kTuple);
}

// Newer compilers put the loop's source range into its llvm.loop node, which names itself first.
ir::MdId WithoutDebugInfo(ir::Module& module, ir::MdId node) {
  if (module.metadata.OperandOrNull(node, 0) != node) return node;
  std::vector<ir::MdId> operands = module.metadata.operands(node).ToVector();
  if (std::erase_if(operands, [&](ir::MdId operand) { return IsDebugNode(module, operand); }) == 0) return node;
  const ir::MdId stripped = module.metadata.Distinct(ir::MdKind::kTuple, operands);
  module.metadata.SetOperand(stripped, 0, stripped);
  return stripped;
}

// All work on a function is done in one visit, while it is in the cache.
void StripGlobals(ir::Module& module) {
  std::vector<ir::GlobalId> intrinsics = module.functions;
  std::erase_if(intrinsics, [&](ir::GlobalId function) { return !module.NameOf(function).starts_with(kDebugPrefix); });
  HashMap<ir::MdId, ir::MdId> stripped;
  const auto strip = [&](ir::Attachment attachment) {
    if (IsDebugNode(module, attachment.node)) return ir::Attachment();
    const auto [found, is_new] = stripped.try_emplace(attachment.node);
    if (is_new) found->second = WithoutDebugInfo(module, attachment.node);
    return ir::Attachment{attachment.kind, found->second};
  };
  ir::ReachedValues used(module);
  for (const auto* list : {&module.variables, &module.functions, &module.aliases}) {
    for (const ir::GlobalId id : *list) {
      ir::Function& body = module[id].body;
      ir::EditAttachments(module[id].attachments, strip);
      body.EditAttachments(strip);
      body.ClearLocations();
      if (intrinsics.empty()) continue;
      ir::ForEachInst(module, id, [&](const ir::InstView& inst) {
        if (inst.type() == ir::kVoid && inst.callee_name().starts_with(kDebugPrefix)) body.Erase(inst.id());
      });
      used.AddUsesOf(module[id]);
    }
  }
  while (used.TakeNewGlobal()) continue;
  // One that is used other than by being called has to stay.
  std::erase_if(intrinsics, [&](ir::GlobalId function) { return used.Has(function); });
  ir::RemoveGlobals(module, intrinsics);
}

void StripNamedDebugMetadata(ir::Module& module) {
  std::erase_if(module.named_metadata, [&](const ir::NamedMetadata& named) {
    const std::string_view name = module.strings[named.name];
    return name.starts_with(kDebugPrefix) || name.starts_with("dx.source.") || name == "dx.binding.table";
  });
  const auto old_flags = module.Named(kModuleFlagsName);
  std::vector<ir::MdId> flags(old_flags.begin(), old_flags.end());
  const size_t removed = std::erase_if(flags, [&](ir::MdId flag) {
    const auto key = module.AsString(module.metadata.OperandOrNull(flag, 1));
    return key == "Dwarf Version" || key == "Debug Info Version";
  });
  if (removed == 0) return;
  // DXC adds the remaining flags anew, so they come last.
  module.RemoveNamed(kModuleFlagsName);
  if (!flags.empty()) module.SetNamed(kModuleFlagsName, std::move(flags));
}

}  // namespace

void RemoveUnusedVariables(ir::Module& module, const Metadata& metadata) {
  if (module.variables.empty()) return;
  std::vector<bool> used = ir::FindUsedGlobals(module);
  for (const Resource* resource : metadata.resources.InBindingOrder()) {
    if (const ir::GlobalId symbol = GlobalBehind(module, resource->symbol)) used[symbol.index()] = true;
  }
  std::vector<ir::GlobalId> unused = module.variables;
  std::erase_if(unused, [&](ir::GlobalId variable) {
    return used[variable.index()] ||
           (metadata.shader_model.is_library() && module.NameOf(variable) == "llvm.global_ctors");
  });
  if (!unused.empty()) ir::RemoveGlobals(module, unused);
}

bool HasDebugInfo(const ir::Module& module) {
  return module.HasNamed("llvm.dbg.cu") ||
         std::any_of(module.functions.begin(), module.functions.end(),
                     [&](ir::GlobalId function) { return module[function].body.has_locations(); });
}

void StripDebugInfo(ir::Module& module) {
  StripNamedDebugMetadata(module);
  StripGlobals(module);
}

bool HasReflection(const Metadata& metadata) {
  const std::vector<const Resource*> resources = metadata.resources.InBindingOrder();
  const auto is_named = [](const Resource* resource) { return !resource->name.empty(); };
  return !metadata.annotations.structs.empty() ||
         (!metadata.shader_model.is_library() && std::any_of(resources.begin(), resources.end(), is_named));
}

void StripReflection(ir::Module& module, const Metadata& as_read) {
  Metadata metadata = as_read;
  const bool is_library = metadata.shader_model.is_library();
  metadata.annotations.structs.clear();
  // The linker needs them to lay out minimum-precision types.
  const bool may_be_laid_out = is_library && !metadata.HasFlag(ShaderFlag::kUseNativeLowPrecision);
  if (!may_be_laid_out && metadata.validator_version >= Version{1, 5}) metadata.annotations.functions.clear();
  for (std::vector<Resource>& list : metadata.resources.lists) {
    for (size_t i = 0; !is_library && i < list.size(); ++i) list[i].name.clear();
  }
  metadata.counters.clear();
  WriteMetadata(module, metadata, &as_read);
  for (const ir::GlobalId function : module.functions) module[function].body.ClearInstAndBlockNames();
  RemoveUnusedVariables(module, metadata);
  MoveMetadataLast(module);
}

}  // namespace dxilkit::dxil
