#include "passes/optimize/inline.h"

#include "ir/analysis/call_graph.h"
#include "ir/diagnostic.h"
#include "ir/support/bits.h"
#include "ir/transform/inliner.h"
#include "ir/transform/remap.h"
#include "passes/memory/index_builder.h"
#include "passes/memory/intrinsics.h"
#include "passes/optimize/passes.h"
#include "passes/support/signatures.h"

namespace dxilkit::passes {
namespace {

// Picks the calls to inline.
struct Selection {
  bool operator()(GlobalId /*caller*/, const ir::InstView& inst) const {
    const GlobalId callee = inst.called_function();
    if (!callee || callee.index() >= callees.size() || !callees[callee.index()]) return false;
    const ir::TypeId type = module[callee].value_type;
    return !module[callee].body.empty() && inst.call_info().function_type == type && !module.types[type].is_variadic;
  }

  const ir::Module& module;
  const std::vector<bool>& callees;
};

// By function: how many instructions inlining all of its calls would copy.
absl::StatusOr<std::vector<uint64_t>> MeasureGrowth(const ir::Module& module, Selection selection) {
  const ir::CallGraph graph(module, module.Definitions(), selection);
  if (!graph.recursive.empty()) {
    const ir::CallSite& call = graph.recursive[0];
    const ir::Diagnostic fault{
        .global = call.caller,
        .inst = call.inst,
        .operand = call.callee,
        .message = "the call of {} is recursive, which DXIL forbids: " + graph.DescribeCycle(module, call)};
    return ir::ToStatus(module, {fault});
  }
  std::vector<uint64_t> growth(module.global_id_count());
  std::vector<uint64_t> sizes(growth.size());
  for (const ir::CallSite& call : graph.bottom_up) {
    uint64_t& size = sizes[call.callee.index()];
    if (size == 0) size = SaturatingAdd(growth[call.callee.index()], module[call.callee].body.CountInsts());
    growth[call.caller.index()] = SaturatingAdd(growth[call.caller.index()], size);
  }
  return growth;
}

// What the callee sees: for `byval`, a copy.
Value PassArgument(ir::Rewriter& rewriter, const ir::InstView& call, uint32_t index) {
  ir::Module& module = rewriter.module();
  const ir::TypeId copied = ByValueType(module, module[call.called_function()], index);
  if (!copied) return call.operand(index);
  rewriter.InsertBefore(call.id());
  const ir::DataLayout layout(module);
  const Value copy = rewriter.Alloca(copied, ir::Align::FromBytes(layout.AlignOf(copied)));
  IndexBuilder indices(rewriter);
  const Value to = indices.Advance(copy, {}, ir::kI8);
  const Value from = indices.Advance(call.operand(index), {}, ir::kI8);
  const Value length = module.Int32(static_cast<uint32_t>(layout.AllocSize(copied)));
  rewriter.Call(DeclareCopy(module, rewriter.TypeOf(to), rewriter.TypeOf(from)),
                {to, from, length, module.Bool(false)});
  return indices.CastPointer(copy, call.operand_type(index));
}

void InlineAll(ir::Rewriter& rewriter, Selection selection) {
  std::vector<InstId> calls;
  for (const ir::CallSite& site : ir::CallsIn(rewriter.module(), rewriter.function_id(), selection))
    calls.push_back(site.inst);
  while (!calls.empty()) {
    const ir::InstView call = rewriter.View(calls.back());
    calls.pop_back();
    ir::Values arguments;
    for (uint32_t index = 0; index < call.argument_count(); ++index)
      arguments.push_back(PassArgument(rewriter, call, index));
    for (const InstId copy : ir::InlineCall(rewriter, call.id(), arguments)) {
      if (selection(rewriter.function_id(), rewriter.View(copy))) calls.push_back(copy);
    }
  }
}

}  // namespace

absl::Status InlineCallsOf(ir::Module& module, PassContext& context, const std::vector<bool>& callees) {
  const Selection selection{module, callees};
  ASSIGN_OR_RETURN(const std::vector<uint64_t> growth, MeasureGrowth(module, selection));
  // Only the functions that stay are worth filling in. That also keeps a long chain of calls linear.
  std::vector<GlobalId> leaving = FindChangeableFunctions(module);
  std::erase_if(leaving, [&](GlobalId function) {
    return !callees[function.index()] || module.types[module[function].value_type].is_variadic;
  });
  std::vector<bool> is_leaving(growth.size());
  for (const GlobalId function : leaving) is_leaving[function.index()] = true;
  for (const GlobalId function : module.Definitions()) {
    if (is_leaving[function.index()] || growth[function.index()] == 0) continue;
    RETURN_IF_ERROR(context.Grow(growth[function.index()]));
    ir::Rewriter rewriter(module, function);
    InlineAll(rewriter, selection);
  }
  ir::RemoveGlobals(module, leaving);
  return absl::OkStatus();
}

absl::Status InlineIntoRoots(ir::Module& module, PassContext& context, std::vector<bool>& functions) {
  ir::MarkCallers(module, functions);
  return InlineCallsOf(module, context, functions);
}

absl::Status CheckNoRecursion(const ir::Module& module) {
  return MeasureGrowth(module, {module, std::vector<bool>(module.global_id_count(), true)}).status();
}

absl::Status Inline(ir::Module& module, PassContext& context) {
  return InlineCallsOf(module, context, std::vector<bool>(module.global_id_count(), true));
}

}  // namespace dxilkit::passes
