// Removes blocks that cannot run and instructions that nothing with an effect depends on, cycles of phis included.
#include <vector>

#include "ir/transform/reachable.h"
#include "passes/legalize/module/linkage.h"
#include "passes/legalize/values/passes.h"

namespace dxilkit::passes {
namespace {

using ir::AttrKind;
using ir::InstId;
using ir::Opcode;

// A function with a body might not return, unless it says so.
bool IsRemovable(const ir::Module& module, const ir::Global& function) {
  const ir::AttrListId list = function.attributes;
  const std::optional<ir::Attribute> memory = module.FindAttribute(list, ir::kFunctionSlot, "memory");
  const bool only_reads = module.attributes.Has(list, ir::kFunctionSlot, AttrKind::kReadNone) ||
                          module.attributes.Has(list, ir::kFunctionSlot, AttrKind::kReadOnly) ||
                          (memory && module.strings[memory->text].find("write") == std::string_view::npos);
  return only_reads && module.types.result(function.value_type) != ir::kVoid &&
         (function.is_declaration() || module.FindAttribute(list, ir::kFunctionSlot, "willreturn"));
}

bool HasEffect(const ir::Function& body, InstId id, const std::vector<bool>& is_removable) {
  const ir::Inst& inst = body[id];
  switch (inst.opcode) {
    case Opcode::kCall: {
      const ir::Value callee = body.operands(id).back();
      return !callee.is_global() || !is_removable[callee.index()];
    }
    case Opcode::kLoad:
      return inst.Has(ir::kVolatile) || inst.atomic().ordering != ir::Ordering::kNotAtomic;
    case Opcode::kCmpXchg:
    case Opcode::kAtomicRmw:
    case Opcode::kVaArg:
    case Opcode::kLandingPad:
      return true;
    default:
      return inst.type == ir::kVoid || ir::IsTerminator(inst.opcode);
  }
}

void RemoveDeadInsts(ir::Rewriter& rewriter, const std::vector<bool>& is_removable) {
  const ir::Function& body = rewriter.body();
  const std::vector<InstId> all = ir::KeepReachable(rewriter);
  std::vector<uint8_t> is_live(body.inst_id_count());
  std::vector<InstId> pending;
  const auto keep = [&](InstId id) {
    if (is_live[id.index()] == 0) pending.push_back(id);
    is_live[id.index()] = 1;
  };
  for (const InstId id : all) {
    if (HasEffect(body, id, is_removable)) keep(id);
    while (!pending.empty()) {
      const InstId user = pending.back();
      pending.pop_back();
      for (const ir::Value operand : body.OperandSpan(body[user])) {
        if (operand.is_inst() && !operand.is_wrapped()) keep(operand.inst());
      }
    }
  }
  for (const InstId id : all) {
    if (is_live[id.index()] == 0) rewriter.Erase(id);
  }
}

}  // namespace

absl::Status RemoveDeadCode(ir::Module& module, PassContext& context) {
  std::vector<bool> is_removable(module.global_id_count());
  for (const ir::GlobalId function : module.functions)
    is_removable[function.index()] = IsRemovable(module, module[function]);
  RETURN_IF_ERROR(ForEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    RemoveDeadInsts(rewriter, is_removable);
    return absl::OkStatus();
  }));
  // DXIL forbids declarations and variables that nothing uses.
  return RemoveDeadGlobals(module, context);
}

}  // namespace dxilkit::passes
