// Lifetime markers take 3.7's form from shader model 6.6, and go below it. Dropping them is always valid.
#include <algorithm>
#include <utility>
#include <vector>

#include "ir/analysis/uses.h"
#include "ir/transform/remap.h"
#include "passes/legalize/memory/passes.h"
#include "passes/memory/address.h"
#include "passes/memory/index_builder.h"
#include "passes/memory/intrinsics.h"
#include "passes/memory/pointer_classes.h"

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

void EmitMarker(const ir::DataLayout& layout, IndexBuilder& indices, const ir::InstView& old, Value root, TypeId type) {
  ir::Module& module = indices.builder().module();
  const uint64_t size = layout.AllocSize(type);
  const uint64_t stated = old.argument_count() == 1 ? size : std::min(size, old.ConstantOperand(0).value_or(size));
  const bool is_start = ir::IntrinsicOf(module, old) == ir::Intrinsic::kLifetimeStart;
  const GlobalId marker = DeclareMarker(module, is_start ? kLifetimeStart : kLifetimeEnd);
  indices.builder().Call(marker, {module.Int(ir::kI64, stated), indices.CastPointer(root, module.PointerTo(ir::kI8))});
}

// The casts that only served the old markers would be illegal on their own.
void EraseUnusedCasts(ir::Rewriter& rewriter) {
  const Pool<bool> is_used = ir::FindUsedInsts(rewriter.body());
  for (const ir::InstView cast : rewriter.All(ir::Opcode::kBitCast)) {
    if (rewriter.types().IsPointer(cast.type()) && !is_used[cast.id().index()]) rewriter.Erase(cast.id());
  }
}

// An alloca keeps all of its markers or none, since an end without its start would leave it dead.
void RenewMarkers(const ir::DataLayout& layout, ir::Rewriter& rewriter, const std::vector<InstId>& markers) {
  AddressResolver addresses(rewriter.module(), rewriter.function_id(), layout);
  std::vector<std::pair<InstId, InstId>> on_allocas;
  SideTable<InstId, bool> has_inner_marker;
  for (const InstId id : markers) {
    const ir::InstView marker = rewriter.View(id);
    const Address address =
        marker.argument_count() != 0 ? addresses.Resolve(marker.operand(marker.argument_count() - 1)) : Address();
    if (!rewriter.Match(address.root, Opcode::kAlloca)) continue;
    on_allocas.emplace_back(id, address.root.inst());
    if (!address.offset.is_zero()) has_inner_marker.Set(address.root.inst(), true);
  }
  IndexBuilder indices(rewriter);
  for (const auto& [marker, allocation] : on_allocas) {
    const TypeId type = AllocatedType(rewriter.module(), rewriter.View(allocation));
    if (!type || has_inner_marker.Get(allocation)) continue;
    rewriter.InsertBefore(marker);
    EmitMarker(layout, indices, rewriter.View(marker), allocation, type);
  }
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
  const ir::DataLayout layout(module);
  RETURN_IF_ERROR(RewriteEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    std::vector<InstId> markers;
    for (const ir::InstView call : rewriter.All(Opcode::kCall)) {
      if (ir::IsLifetime(ir::IntrinsicOf(module, call))) markers.push_back(call.id());
    }
    if (are_allowed) RenewMarkers(layout, rewriter, markers);
    for (const InstId marker : markers) rewriter.Erase(marker);
    EraseUnusedCasts(rewriter);
  }));
  ir::RemoveUnusedGlobals(module, outdated);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
