// Lifetime markers take 3.7's form from shader model 6.6, and go below it. Dropping them is always valid.
#include <algorithm>
#include <vector>

#include "ir/analysis/uses.h"
#include "ir/transform/remap.h"
#include "passes/legalize/memory/passes.h"
#include "passes/memory/index_builder.h"
#include "passes/memory/intrinsics.h"
#include "passes/memory/memory_uses.h"

namespace dxilkit::passes {
namespace {

constexpr std::string_view kLifetimeStart = "llvm.lifetime.start";
constexpr std::string_view kLifetimeEnd = "llvm.lifetime.end";

ir::TypeId MarkerType(ir::Module& module) {
  return module.types.Function(ir::kVoid, {ir::kI64, module.PointerTo(ir::kI8)});
}

bool HasFinalForm(ir::Module& module, GlobalId function) {
  const std::string_view name = module.NameOf(function);
  return (name == kLifetimeStart || name == kLifetimeEnd) && module[function].value_type == MarkerType(module);
}

GlobalId DeclareMarker(ir::Module& module, std::string_view name) {
  if (const GlobalId declared = module.FindGlobal(name)) return declared;
  ir::AttrListId attributes = module.FunctionAttributes({ir::AttrKind::kNoUnwind});
  const ir::AttrSetId no_capture = module.attributes.Set({{.kind = ir::AttrKind::kNoCapture}}, module.strings);
  attributes = module.attributes.WithSet(attributes, ir::ParameterSlot(1), no_capture);
  return module.AddFunction(name, MarkerType(module), attributes);
}

// An object keeps all of its markers or none, since an end without its start would leave it dead.
bool MayKeepMarkers(const MemoryUses& uses, const Object& object) {
  if (object.kind != ObjectKind::kOwned || !object.root.is_inst() || !object.type) return false;
  return std::all_of(object.accesses.begin(), object.accesses.end(), [&](uint32_t index) {
    return uses.accesses[index].kind != AccessKind::kLifetime || uses.accesses[index].offset.is_zero();
  });
}

void EmitMarker(const StorageRules& rules, IndexBuilder& indices, const ir::InstView& old, const Object& object,
                ir::Intrinsic kind) {
  ir::Module& module = rules.module();
  const uint64_t size = rules.layout().AllocSize(object.type);
  const uint64_t stated = old.argument_count() == 1 ? size : std::min(size, old.ConstantOperand(0).value_or(size));
  const GlobalId marker = DeclareMarker(module, kind == ir::Intrinsic::kLifetimeStart ? kLifetimeStart : kLifetimeEnd);
  indices.builder().Call(marker,
                         {module.Int(ir::kI64, stated), indices.CastPointer(object.root, module.PointerTo(ir::kI8))});
}

// The casts that only served the old markers would be illegal on their own.
void EraseUnusedCasts(ir::Rewriter& rewriter) {
  const Pool<bool> is_used = ir::FindUsedInsts(rewriter.body());
  for (const ir::InstView cast : rewriter.All(ir::Opcode::kBitCast)) {
    if (rewriter.types().IsPointer(cast.type()) && !is_used[cast.id().index()]) rewriter.Erase(cast.id());
  }
}

absl::Status DropMarkers(ir::Module& module, PassContext& context) {
  return RewriteEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    for (const ir::InstView call : rewriter.All(ir::Opcode::kCall)) {
      if (ir::IsLifetime(ir::IntrinsicOf(module, call))) rewriter.Erase(call.id());
    }
    EraseUnusedCasts(rewriter);
  });
}

absl::Status RenewMarkers(ir::Module& module, PassContext& context) {
  const StorageRules rules(module, context.target());
  const MemoryUses uses(rules, [](GlobalId, Value) { return true; });
  std::vector<bool> keeps_markers;
  for (const Object& object : uses.objects) keeps_markers.push_back(MayKeepMarkers(uses, object));
  for (const FunctionUses& function : uses.functions) {
    ir::Rewriter rewriter(module, function.function);
    IndexBuilder indices(rewriter);
    for (const Access& access : uses.In(function)) {
      if (access.kind != AccessKind::kLifetime) continue;
      const ir::InstView old = rewriter.View(access.inst);
      rewriter.InsertBefore(access.inst);
      if (keeps_markers[access.object]) {
        EmitMarker(rules, indices, old, uses.objects[access.object], ir::IntrinsicOf(module, old));
      }
      rewriter.Erase(access.inst);
    }
    EraseUnusedCasts(rewriter);
    RETURN_IF_ERROR(context.Grow(rewriter.created()));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status LegalizeLifetimes(ir::Module& module, PassContext& context) {
  const bool are_allowed = context.target().AtLeast(6, 6);
  std::vector<GlobalId> outdated;
  for (const GlobalId function : module.functions) {
    const bool is_marker =
        module[function].is_declaration() && ir::IsLifetime(ir::FindIntrinsic(module.NameOf(function)));
    if (is_marker && !(are_allowed && HasFinalForm(module, function))) outdated.push_back(function);
  }
  if (outdated.empty()) return absl::OkStatus();
  for (const GlobalId function : outdated) {
    module.Rename(function, module.UniqueName(fmt::format("{}.old", module.NameOf(function))));
  }
  RETURN_IF_ERROR(are_allowed ? RenewMarkers(module, context) : DropMarkers(module, context));
  ir::RemoveUnusedGlobals(module, outdated);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
