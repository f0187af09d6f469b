// The pass `lower-hints`: what clang tells an optimizer is put in DXIL's terms, or dropped.
#include "ir/dxil/edit/hints.h"

#include "ir/intrinsics.h"
#include "passes/lower/passes.h"

namespace dxilkit::passes {
namespace {

// DXIL takes any instruction without `fast` to be `precise`, and modern LLVM spells it as these.
constexpr uint32_t kAllowsAnything =
    ir::kReassociate | ir::kNoNans | ir::kNoInfs | ir::kNoSignedZeros | ir::kAllowReciprocal;

// Lifetime markers must go, and first: clang starts the life of an `inout` copy after filling it.
bool IsDropped(const InstView& call) {
  using enum ir::Intrinsic;
  const ir::Intrinsic intrinsic = call.type() == ir::kVoid ? ir::FindIntrinsic(call.callee_name()) : kNone;
  return ir::IsLifetime(intrinsic) || intrinsic == kAssume || intrinsic == kNoAliasScope || intrinsic == kInvariantEnd;
}

// [branch] and [flatten] have the same numbers in both forms.
ir::Attachment ControlFlowHint(ir::Module& module, ir::MdId hint) {
  const uint64_t number = module.AsUnsigned(module.metadata.OperandOrNull(hint, 1)).value_or(0);
  return dxil::BranchHint(module, static_cast<dxil::ControlFlowHint>(number));
}

// What is known of aliasing and ranges does not survive the changes to memory and widths that follow.
void LowerAttachments(ir::Module& module, ir::Function& body) {
  body.EditAttachments([&](ir::Attachment attachment) {
    const std::string_view kind = module.AttachmentKindName(attachment.kind);
    if (kind == "hlsl.controlflow.hint") return ControlFlowHint(module, attachment.node);
    return kind == "llvm.loop" || kind.starts_with("dx.") ? attachment : ir::Attachment();
  });
}

}  // namespace

absl::Status LowerHints(ir::Module& module, PassContext& context) {
  return RewriteEachFunction(module, context, [&](ir::Rewriter& rewriter) {
    LowerAttachments(module, rewriter.body());
    for (const InstView inst : rewriter.All()) {
      if ((inst.inst().flags & kAllowsAnything) == kAllowsAnything) rewriter.body()[inst.id()].flags |= ir::kFastMath;
      if (inst.opcode() == ir::Opcode::kCall && IsDropped(inst)) rewriter.Erase(inst.id());
    }
  });
}

}  // namespace dxilkit::passes
