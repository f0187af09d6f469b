// The pass `exit-at-traps`: a trap becomes a return.
#include <algorithm>
#include <vector>

#include "ir/diagnostic.h"
#include "ir/transform/reachable.h"
#include "ir/transform/remap.h"
#include "passes/legalize/control/passes.h"
#include "passes/memory/intrinsics.h"
#include "passes/optimize/inline.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {
namespace {

bool IsTrapCall(const ir::Module& module, const InstView& inst) { return ir::IsTrap(ir::IntrinsicOf(module, inst)); }

void ExitAt(ir::Rewriter& rewriter, InstId trap) {
  ir::Module& module = rewriter.module();
  ir::Function& body = rewriter.body();
  const BlockId block = body.BlockOf(trap);
  const TypeId result = module.types.result(rewriter.function().value_type);
  const InstId exit = rewriter.Ret(result == ir::kVoid ? Value() : module.Zero(result)).inst();
  while (body[block].last != exit) rewriter.Erase(body[block].last);
}

void DropNoReturn(ir::Module& module, ir::AttrListId& list) {
  if (!module.attributes.Has(list, ir::kFunctionSlot, ir::AttrKind::kNoReturn)) return;
  std::vector<ir::Attribute> kept = module.attributes[module.attributes.SetAt(list, ir::kFunctionSlot)].ToVector();
  std::erase_if(kept, [](const ir::Attribute& attribute) { return attribute.kind == ir::AttrKind::kNoReturn; });
  list = module.attributes.WithSet(list, ir::kFunctionSlot, module.attributes.Set(kept, module.strings));
}

}  // namespace

GlobalId DeclareTrap(ir::Module& module) {
  return DeclareIntrinsic(module, "llvm.trap", module.types.Function(ir::kVoid, {}));
}

bool HasTraps(const ir::Module& module, const Census& /*census*/) { return DeclaresIntrinsic(module, ir::IsTrap); }

absl::Status ExitAtTraps(ir::Module& module, PassContext& context) {
  std::vector<bool> may_trap(module.global_id_count());
  std::vector<GlobalId> declarations;
  ir::Diagnostic first;
  for (const GlobalId function : module.Definitions()) {
    ir::ForEachInst(module, function, [&](const InstView& inst) {
      if (!IsTrapCall(module, inst)) return;
      if (!first.inst) first = {.global = function, .inst = inst.id()};
      may_trap[function.index()] = true;
      declarations.push_back(inst.called_function());
    });
  }
  if (!first.inst) return absl::OkStatus();
  // A return ends a thread only in its entry point.
  const bool ends_thread = context.origin().has_entry && !context.target().is_library();
  first.message =
      fmt::format("this path never returns, so it {} instead", ends_thread ? "ends the thread" : "leaves its function");
  if (declarations.size() > 1) first.message += fmt::format(", like {} more", declarations.size() - 1);
  context.Note(module, first);
  if (ends_thread) RETURN_IF_ERROR(InlineIntoRoots(module, context, may_trap));
  RETURN_IF_ERROR(RewriteEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    if (!may_trap[rewriter.function_id().index()]) return;
    for (const InstView call : rewriter.All(Opcode::kCall)) {
      if (IsTrapCall(module, call)) ExitAt(rewriter, call.id());
    }
    ir::MendAfterLostEdges(rewriter);
    DropNoReturn(module, rewriter.function().attributes);
  }));
  std::ranges::sort(declarations);
  declarations.erase(std::unique(declarations.begin(), declarations.end()), declarations.end());
  ir::RemoveUnusedGlobals(module, declarations);
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
