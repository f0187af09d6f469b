// The passes that pick objects by their defects. Whatever they pick comes out wholly legal.
#include <optional>
#include <utility>

#include "ir/support/hash_map.h"
#include "ir/transform/remap.h"
#include "passes/legalize/memory/passes.h"
#include "passes/legalize/memory/reshape.h"
#include "passes/legalize/memory/resolve_pointers.h"
#include "passes/memory/expand_bulk.h"

namespace dxilkit::passes {
namespace {

absl::Status LegalizeObjects(ir::Module& module, PassContext& context, Defects defects) {
  const StorageRules rules(module, context.target());
  std::optional<PointerClasses> classes(std::in_place, rules);
  if ((classes->defects() & defects) == 0) return absl::OkStatus();
  // The first two steps leave byte GEPs for the last.
  ASSIGN_OR_RETURN(const bool has_resolved, ResolvePointerFlow(rules, context, classes, defects));
  if (has_resolved) defects |= Defect::kByteGep;
  if ((classes->defects() & Defect::kBulkIntrinsic) != 0) {
    const auto is_picked = [&](ir::GlobalId function, ir::Value root) {
      return defects == Defect::kAny || classes->Has(classes->Of(function, root), defects);
    };
    ASSIGN_OR_RETURN(const bool has_expanded, ExpandBulkIntrinsics(rules, context, is_picked));
    if (has_expanded) defects |= Defect::kByteGep;
    classes.emplace(rules);
  }
  return ReshapeObjects(rules, context, *classes, defects);
}

// Their users go through a cast, which then makes them a defect like any other.
void MoveImmediateConstants(ir::Module& module) {
  HashMap<ir::Value, ir::Value> casts;
  for (const ir::GlobalId id : module.variables) {
    ir::Global& variable = module[id];
    if (module.types.address_space(variable.type) != kImmediateConstantSpace || !variable.initializer) continue;
    const ir::TypeId old = std::exchange(variable.type, module.PointerTo(variable.value_type));
    casts[id] = module.Expression({.opcode = ir::Opcode::kAddrSpaceCast, .type = old}, {id});
  }
  if (!casts.empty())
    ir::MapConstants(module, [&](ir::Value value) { return casts.contains(value) ? casts[value] : value; });
}

}  // namespace

absl::Status LegalizeMemory(ir::Module& module, PassContext& context) {
  MoveImmediateConstants(module);
  return LegalizeObjects(module, context, Defect::kAny);
}

absl::Status FlattenArrays(ir::Module& module, PassContext& context) {
  return LegalizeObjects(module, context, Defect::kNestedArray);
}

absl::Status ScalarizeStorage(ir::Module& module, PassContext& context) {
  return LegalizeObjects(module, context, Defect::kVector);
}

absl::Status LegalizeByteGeps(ir::Module& module, PassContext& context) {
  return LegalizeObjects(module, context, Defect::kByteGep);
}

absl::Status WidenMemory(ir::Module& module, PassContext& context) {
  return LegalizeObjects(module, context, Defect::kIllegalWidth);
}

absl::Status ResolvePointers(ir::Module& module, PassContext& context) {
  const StorageRules rules(module, context.target());
  std::optional<PointerClasses> classes(std::in_place, rules);
  return ResolvePointerFlow(rules, context, classes, Defect::kAny).status();
}

absl::Status ExpandMemoryIntrinsics(ir::Module& module, PassContext& context) {
  const StorageRules rules(module, context.target());
  return ExpandBulkIntrinsics(rules, context, [](ir::GlobalId, ir::Value) { return true; }).status();
}

}  // namespace dxilkit::passes
