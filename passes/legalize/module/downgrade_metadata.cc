// Metadata other than debug info takes the forms that DXIL allows. The rest holds only hints, and goes.
#include <vector>

#include "ir/support/hash_map.h"
#include "passes/legalize/module/passes.h"
#include "passes/support/legal_names.h"

namespace dxilkit::passes {
namespace {

using ir::MdId;

using dxil::kLastFlagBehaviour;

// The newer behaviours Max and Min merge flags without complaint, and Warning comes closest.
constexpr uint64_t kWarningBehaviour = 2;
constexpr uint64_t kLastDwarfVersion = 4;

MdId SelfReferring(ir::Module& module, std::vector<MdId> operands) {
  operands.insert(operands.begin(), MdId());
  const MdId node = module.metadata.Distinct(ir::MdKind::kTuple, operands);
  module.metadata.SetOperand(node, 0, node);
  return node;
}

bool IsUnrollingHint(const ir::Module& module, MdId property) {
  const std::optional<std::string_view> name = module.AsString(module.metadata.OperandOrNull(property, 0));
  return name == "llvm.loop.unroll.disable" || name == "llvm.loop.unroll.full" || name == "llvm.loop.unroll.count";
}

// DXC's node names itself and at most one hint, or the node of another loop.
bool IsDxilLoop(const ir::Module& module, MdId loop) {
  const Slice<MdId> operands = module.metadata.operands(loop);
  if (operands.empty() || operands.size() > 2 || operands[0] != loop) return false;
  return operands.size() == 1 || IsUnrollingHint(module, operands[1]) ||
         module.metadata.OperandOrNull(operands[1], 0) == operands[1];
}

bool IsModernFlag(const ir::Module& module, MdId flag) {
  const auto number = [&](size_t index) { return module.AsUnsigned(module.metadata.OperandOrNull(flag, index)); };
  return number(0) > kLastFlagBehaviour ||
         (module.AsString(module.metadata.OperandOrNull(flag, 1)) == "Dwarf Version" && number(2) > kLastDwarfVersion);
}

class AttachmentDowngrader {
 public:
  AttachmentDowngrader(ir::Module& module, bool input_is_dxil) : module_(module), input_is_dxil_(input_is_dxil) {}

  void Downgrade(ir::Function& body, ir::InstId inst) {
    for (const ir::Attachment attachment : body.attachments(inst).ToVector()) {
      const std::string_view kind = module_.AttachmentKindName(attachment.kind);
      // What a front end said of aliasing and ranges may not hold once memory has other types.
      const bool stays = kind.starts_with("dx.") || (input_is_dxil_ && IsDxilAttachment(kind));
      if (kind == "llvm.loop") {
        body.SetAttachment(inst, {attachment.kind, LoopHint(attachment.node)});
      } else if (!stays) {
        body.SetAttachment(inst, {attachment.kind, {}});
      }
      if (kind == "hlsl.controlflow.hint" && ir::IsTerminator(body[inst].opcode)) {
        body.SetAttachment(inst, {module_.AttachmentKind(kBranchHints), BranchHint(attachment.node)});
      }
    }
  }

 private:
  static constexpr std::string_view kBranchHints = "dx.controlflow.hints";

  // DXIL allows one hint, about unrolling.
  MdId LoopHint(MdId loop) {
    const Slice<MdId> operands = module_.metadata.operands(loop);
    if (input_is_dxil_ && IsDxilLoop(module_, loop)) return loop;
    const auto [found, is_new] = loops_.emplace(loop, MdId());
    for (size_t index = 1; is_new && index < operands.size() && !found->second; ++index) {
      if (IsUnrollingHint(module_, operands[index])) {
        found->second = operands.size() == 2 ? loop : SelfReferring(module_, {operands[index]});
      }
    }
    return found->second;
  }

  // 1 is [branch] and 2 is [flatten] in both.
  MdId BranchHint(MdId hint) {
    const uint64_t number = module_.AsUnsigned(module_.metadata.OperandOrNull(hint, 1)).value_or(0);
    if (number != 1 && number != 2) return {};
    return SelfReferring(module_, {module_.MdString(kBranchHints), module_.MdInt(ir::kI32, number)});
  }

  ir::Module& module_;
  bool input_is_dxil_;
  HashMap<MdId, MdId> loops_;
};

// Of the flags that are not DXIL's own, only those of debug info mean anything to it.
void DowngradeModuleFlags(ir::Module& module) {
  constexpr std::string_view kFlags = "llvm.module.flags";
  std::vector<MdId> flags;
  for (const MdId flag : module.Named(kFlags)) {
    std::vector<MdId> fields = module.metadata.operands(flag).ToVector();
    if (fields.size() != 3) continue;
    const std::string_view key = module.AsString(fields[1]).value_or("");
    if (key != "Dwarf Version" && key != "Debug Info Version" && !key.starts_with("dx.")) continue;
    if (module.AsUnsigned(fields[0]) > kLastFlagBehaviour) fields[0] = module.MdInt(ir::kI32, kWarningBehaviour);
    if (key == "Dwarf Version" && module.AsUnsigned(fields[2]) > kLastDwarfVersion) {
      fields[2] = module.MdInt(ir::kI32, kLastDwarfVersion);
    }
    flags.push_back(module.metadata.Tuple(fields));
  }
  if (flags.empty()) return module.RemoveNamed(kFlags);
  module.SetNamed(kFlags, std::move(flags));
}

}  // namespace

bool HasModernMetadata(const ir::Module& module) {
  for (const MdId flag : module.Named("llvm.module.flags")) {
    if (IsModernFlag(module, flag)) return true;
  }
  const std::optional<uint32_t> loop_kind = module.FindAttachmentKind("llvm.loop");
  for (const ir::GlobalId function : loop_kind ? module.Definitions() : std::vector<ir::GlobalId>()) {
    const ir::Function& body = module[function].body;
    for (const ir::BlockId block : body.blocks()) {
      const MdId loop = ir::FindAttachment(body.attachments(body[block].last), *loop_kind);
      if (loop && !IsDxilLoop(module, loop)) return true;
    }
  }
  return false;
}

absl::Status DowngradeMetadata(ir::Module& module, PassContext& context) {
  module.source_filename.clear();
  DowngradeModuleFlags(module);
  std::erase_if(module.named_metadata,
                [&](const ir::NamedMetadata& named) { return !IsDxilNamedMetadata(module.strings[named.name]); });
  AttachmentDowngrader downgrader(module, context.origin().is_dxil);
  for (uint32_t index = 0; index < module.global_id_count(); ++index) {
    ir::Global& global = module[ir::GlobalId(index)];
    std::erase_if(global.attachments,
                  [](ir::Attachment attachment) { return attachment.kind != ir::kDebugAttachment; });
    if (!global.body.has_attachments()) continue;
    for (const ir::InstId inst : global.body.AllInsts()) downgrader.Downgrade(global.body, inst);
  }
  return absl::OkStatus();
}

}  // namespace dxilkit::passes
