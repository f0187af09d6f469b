// Calls of the intrinsics in passes/legalize/values/expansion.h become plain instructions.
#include <algorithm>
#include <vector>

#include "ir/intrinsics.h"
#include "ir/transform/reachable.h"
#include "ir/transform/remap.h"
#include "passes/legalize/values/expansion.h"
#include "passes/legalize/values/float_format.h"
#include "passes/legalize/values/passes.h"

namespace dxilkit::passes {
namespace {

const Expansion* FindExpansion(ir::Intrinsic intrinsic) {
  for (const std::span<const Expansion> table : {IntegerExpansions(), FloatExpansions()}) {
    for (const Expansion& expansion : table) {
      if (expansion.intrinsic == intrinsic) return &expansion;
    }
  }
  return nullptr;
}

bool CanExpand(const ir::TypePool& types, ir::Intrinsic intrinsic, ir::InstView call) {
  const std::string_view signature = ir::InfoOf(intrinsic).signature;
  const bool takes_floats = signature.find('f') != std::string_view::npos;
  return ir::FitsSignature(types, signature, call.call_info().function_type) &&
         (!takes_floats || IsDxilFloat(types.ScalarOf(call.operand_type(0)))) &&
         (intrinsic != ir::Intrinsic::kIsFPClass || call.ConstantOperand(1));
}

// Expansions make constants of every lane, and work a word at a time on constants of the whole width.
uint64_t CostOf(const ir::TypePool& types, TypeId type) {
  const uint64_t words = types.IsInt(types.ScalarOf(type)) ? types.width(types.ScalarOf(type)) / 64 : 0;
  return std::max<uint64_t>(types.LanesOf(type), 1) * std::max<uint64_t>(words * words, 1);
}

absl::Status ExpandCalls(ir::Rewriter& rewriter, PassContext& context, absl::Span<const Expansion* const> of_function) {
  ir::FoldingBuilder math(rewriter);
  for (const ir::InstView call : rewriter.Over(ir::KeepReachable(rewriter))) {
    const Expansion* expansion = call.called_function() ? of_function[call.called_function().index()] : nullptr;
    if (expansion == nullptr) continue;
    if (!CanExpand(rewriter.types(), expansion->intrinsic, call)) {
      return Refuse(rewriter, call.id(),
                    fmt::format("@{} is called with types that it does not have", call.callee_name()));
    }
    const uint64_t cost =
        std::max(CostOf(rewriter.types(), call.type()), CostOf(rewriter.types(), call.operand_type(0)));
    RETURN_IF_ERROR(context.Grow(cost));
    RETURN_IF_ERROR(context.CheckRoom(rewriter));
    const bool is_float = IsDxilFloat(rewriter.types().ScalarOf(call.type()));
    const ir::Value result =
        expansion->expand({math, call.arguments(), call.type(), is_float ? call.inst().flags : 0U});
    if (result) {
      rewriter.Replace(call.id(), result);
    } else {
      rewriter.Erase(call.id());
    }
  }
  return absl::OkStatus();
}

}  // namespace

bool HasExpandableIntrinsics(const ir::Module& module, const Census& /*census*/) {
  return DeclaresIntrinsic(module, [](ir::Intrinsic intrinsic) { return FindExpansion(intrinsic) != nullptr; });
}

absl::Status ExpandIntrinsics(ir::Module& module, PassContext& context) {
  std::vector<const Expansion*> of_function(module.global_id_count());
  std::vector<ir::GlobalId> expanded;
  for (const ir::GlobalId function : module.functions) {
    if (module[function].is_declaration())
      of_function[function.index()] = FindExpansion(ir::FindIntrinsic(module.NameOf(function)));
    if (of_function[function.index()] != nullptr) expanded.push_back(function);
  }
  RETURN_IF_ERROR(ForEachFunction(module, context,
                                  [&](ir::Rewriter& rewriter) { return ExpandCalls(rewriter, context, of_function); }));
  ir::RemoveUnusedGlobals(module, expanded);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
