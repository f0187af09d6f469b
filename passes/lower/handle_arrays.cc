// The pass `select-from-resource-arrays`. A handle cannot lie in memory, so where a variable that holds some is indexed
// at run time, each place that the index may name is read or written, and a select picks. Promotion does the rest.
#include <numeric>
#include <vector>

#include "passes/legalize/memory/passes.h"
#include "passes/lower/bindings.h"
#include "passes/lower/passes.h"
#include "passes/memory/expand_bulk.h"
#include "passes/memory/index_builder.h"
#include "passes/memory/memory_uses.h"
#include "passes/memory/pointer_classes.h"
#include "passes/optimize/passes.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

class HandleTypes {
 public:
  explicit HandleTypes(const ir::Module& module) : module_(module) {}

  bool HoldsHandle(TypeId type) {
    if (!module_.types.IsAggregate(type)) return IsHandle(module_, type);
    if (known_.contains(type)) return known_[type];
    bool holds = false;
    for (const TypeId member : module_.types.members(type)) holds = holds || HoldsHandle(member);
    return known_[type] = holds;
  }

 private:
  const ir::Module& module_;
  HashMap<TypeId, bool> known_;
};

absl::Status SelectAmongPlaces(ir::Rewriter& rewriter, PassContext& context, const ir::DataLayout& layout,
                               const Object& object, const Access& access) {
  ir::Module& module = rewriter.module();
  int64_t step = 0;
  for (const Term& term : access.offset.terms) step = std::gcd(step, int64_t{term.scale});
  const uint64_t size = layout.AllocSize(object.type);
  RETURN_IF_ERROR(context.Grow(size / static_cast<uint64_t>(step)));
  const InstView inst = rewriter.View(access.inst);
  if (access.kind == AccessKind::kStore && module.IsUndefOrPoison(inst.stored_value())) {
    rewriter.Erase(inst.id());
    return absl::OkStatus();
  }
  rewriter.InsertBefore(inst.id());
  IndexBuilder indices(rewriter, layout);
  const Value wanted = indices.Sum(access.offset);
  Value loaded;
  const auto first = static_cast<uint64_t>((access.offset.constant % step + step) % step);
  for (uint64_t place = first; place + layout.StoreSize(access.type) <= size; place += static_cast<uint64_t>(step)) {
    const std::optional<ir::ScalarAtOffset> held = layout.ScalarAt(object.type, place);
    if (!held || (held->type != access.type && (IsHandle(module, held->type) || IsHandle(module, access.type))))
      continue;
    const Value pointer = indices.Advance(object.root, Offset().Plus(place), access.type);
    const Value is_here = rewriter.Compare(Predicate::kEq, wanted, indices.Constant(place));
    const Value old = rewriter.Load(access.type, pointer);
    if (access.kind == AccessKind::kStore) {
      rewriter.Store(rewriter.Select(is_here, inst.stored_value(), old), pointer);
    } else {
      loaded = loaded ? rewriter.Select(is_here, old, loaded) : old;
    }
  }
  if (access.kind == AccessKind::kLoad) rewriter.ReplaceUses(inst.id(), loaded ? loaded : module.Undef(access.type));
  rewriter.Erase(inst.id());
  return absl::OkStatus();
}

}  // namespace

bool HasResourceArrays(const ir::Module& module, const Census& /*census*/) {
  HandleTypes types(module);
  for (TypeId type(0); type.index() < module.types.size(); type = TypeId(type.index() + 1)) {
    if (module.types.IsArray(type) && types.HoldsHandle(type)) return true;
  }
  return false;
}

absl::Status SelectFromResourceArrays(ir::Module& module, PassContext& context) {
  if (!HasResourceArrays(module, Census(module, context.origin()))) return absl::OkStatus();
  HandleTypes types(module);
  // A constructor steps a pointer through its array.
  RETURN_IF_ERROR(ResolvePointers(module, context));
  const StorageRules rules(module, context.target());
  const auto holds_handles = [&](GlobalId function, Value root) {
    return IsOwnedObject(module, function, root) &&
           types.HoldsHandle(root.is_inst() ? module[function].body[root.inst()].element_type()
                                            : module[root.global()].value_type);
  };
  RETURN_IF_ERROR(
      ExpandBulkIntrinsics(rules, context, holds_handles, {.is_for_promotion = true, .avoids_loops_for = holds_handles})
          .status());
  const MemoryUses uses(rules, holds_handles);
  for (const FunctionUses& function : uses.functions) {
    ir::Rewriter rewriter(module, function.function);
    for (const Access& access : uses.In(function)) {
      const bool is_plain = access.kind == AccessKind::kLoad || access.kind == AccessKind::kStore;
      if (!is_plain || access.offset.is_constant() || !uses.objects[access.object].type) continue;
      RETURN_IF_ERROR(SelectAmongPlaces(rewriter, context, rules.layout(), uses.objects[access.object], access));
    }
  }
  return PromoteAllocas(module, context);
}

}  // namespace dxilkit::passes
