// The metadata that tells a driver how to treat a branch, a loop or arithmetic.
#pragma once

#include <string_view>

#include "ir/dxil/metadata/enums.h"
#include "ir/module.h"

namespace dxilkit::dxil {

// Such a node names itself first, which keeps it apart from every other.
inline ir::Attachment SelfNamingHint(ir::Module& module, std::string_view kind, absl::Span<const ir::MdId> operands) {
  const ir::MdId node = module.metadata.Distinct(ir::MdKind::kTuple, operands);
  module.metadata.SetOperand(node, 0, node);
  return {module.AttachmentKind(kind), node};
}

inline ir::Attachment BranchHint(ir::Module& module, ControlFlowHint hint) {
  constexpr std::string_view kKind = "dx.controlflow.hints";
  return SelfNamingHint(module, kKind,
                        {ir::MdId(), module.MdString(kKind), module.MdInt(ir::kI32, static_cast<uint32_t>(hint))});
}

inline ir::Attachment LoopHint(ir::Module& module, bool unrolls) {
  const ir::MdId property = module.MdString(unrolls ? "llvm.loop.unroll.full" : "llvm.loop.unroll.disable");
  return SelfNamingHint(module, "llvm.loop", {ir::MdId(), module.metadata.Tuple({property})});
}

inline constexpr std::string_view kPreciseKind = "dx.precise";

// Arithmetic is precise unless it says `fast`. A call has no such flag, so it says when it is precise.
inline bool IsPrecise(const ir::Module& module, ir::GlobalId function, ir::InstId id) {
  const ir::Function& body = module[function].body;
  if (body[id].opcode != ir::Opcode::kCall)
    return (ir::InfoOf(body[id].opcode).flags_37 & ir::kFast) != 0 && !body[id].Has(ir::kFast);
  const std::optional<uint32_t> kind = module.FindAttachmentKind(kPreciseKind);
  const ir::MdId mark = kind ? ir::FindAttachment(body.attachments(id), *kind) : ir::MdId();
  return module.AsUnsigned(module.metadata.OperandOrNull(mark, 0)) == 1;
}

inline void MakePrecise(ir::Module& module, ir::GlobalId function, ir::InstId id) {
  ir::Function& body = module[function].body;
  body[id].flags &= ~ir::kFastMath;
  if (body[id].opcode == ir::Opcode::kCall)
    body.SetAttachment(id, {module.AttachmentKind(kPreciseKind), module.metadata.Tuple({module.MdInt(ir::kI32, 1)})});
}

}  // namespace dxilkit::dxil
