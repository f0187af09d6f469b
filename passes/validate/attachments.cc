// The rules for the metadata on instructions.
#include <algorithm>

#include "passes/support/legal_names.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {

void AttachmentRules::Check(GlobalId function, const InstView& inst) {
  const ir::Module& module = subject_.module;
  const Place place(function, inst.id());
  for (const ir::Attachment attachment : module[function].body.attachments(inst.id())) {
    const std::string_view kind = module.AttachmentKindName(attachment.kind);
    const bool goes_with_debug_info = !subject_.is_finished && inst.callee_name().starts_with("llvm.dbg.");
    if (!IsDxilAttachment(kind) && !goes_with_debug_info)
      subject_.report.Add(Rule::kMetaUsed, place, "DXIL has no !{} metadata; remove it", kind);
    if (!subject_.is_finished || !subject_.Spend(module.metadata.operands(attachment.node).size())) continue;
    if (kind == "dx.precise") CheckPrecise(place, inst, attachment.node);
    if (kind == "dx.nonuniform") CheckNonUniform(place, inst, attachment.node);
    if (kind == "dx.controlflow.hints") CheckHints(place, inst, attachment.node);
    if (kind == "llvm.loop") CheckLoop(place, attachment.node);
    if (kind == "tbaa") CheckAliasType(place, attachment.node);
    if (kind == "range") CheckRange(place, inst, attachment.node);
  }
}

// Nothing reads the mark unless the shader has minimum-precision types.
void AttachmentRules::CheckPrecise(const Place& place, const InstView& inst, ir::MdId node) {
  if (subject_.target.native_16bit || !subject_.metadata->HasFlag(dxil::ShaderFlag::kLowPrecisionPresent)) return;
  const Slice<ir::MdId> operands = subject_.module.metadata.operands(node);
  const std::optional<uint64_t> value = operands.size() == 1 ? subject_.module.AsUnsigned(operands[0]) : std::nullopt;
  if (!value) return subject_.report.Add(Rule::kMetaWellFormed, place, "!dx.precise must hold one integer");
  if (*value > 1) return subject_.report.Add(Rule::kMetaValueRange, place, "!dx.precise holds {}, not 0 or 1", *value);
  for (size_t index = 0; index < inst.operand_count() && *value == 1; ++index) {
    if (inst.operand_type(index) != ir::kHalf && inst.operand_type(index) != ir::kI16) continue;
    return subject_.report.Add(Rule::kInstrMinPrecisionNotPrecise, place,
                               "it is precise, but an operand has minimum precision; use 32 bits or drop the mark");
  }
}

void AttachmentRules::CheckNonUniform(const Place& place, const InstView& inst, ir::MdId node) {
  Report& report = subject_.report;
  if (!subject_.is_library())
    report.Add(Rule::kMetaUsed, place, "only a library has !dx.nonuniform; set the flag of the handle's call instead");
  const Slice<ir::MdId> operands = subject_.module.metadata.operands(node);
  const std::optional<uint64_t> value = operands.size() == 1 ? subject_.module.AsUnsigned(operands[0]) : std::nullopt;
  if (!value || inst.opcode() != Opcode::kGep) {
    report.Add(Rule::kMetaWellFormed, place, "!dx.nonuniform must stand on a GEP and hold one integer");
  } else if (*value != 1) {
    report.Add(Rule::kMetaValueRange, place, "!dx.nonuniform holds {}, not 1", *value);
  }
}

// The node names itself and its kind before the hints.
void AttachmentRules::CheckHints(const Place& place, const InstView& inst, ir::MdId node) {
  using enum dxil::ControlFlowHint;
  Report& report = subject_.report;
  if (!ir::IsTerminator(inst.opcode()))
    return report.Add(Rule::kMetaControlFlowHintNotOnControlFlow, place, "only a branch can have control-flow hints");
  if (HidesNullOperands(subject_.module.metadata, node))
    return report.Add(Rule::kMetaWellFormed, place, "control-flow hints must stand in a tuple");
  const Slice<ir::MdId> operands = subject_.module.metadata.operands(node);
  uint32_t hints = 0;
  for (size_t index = 2; index < operands.size(); ++index) {
    const std::optional<uint64_t> hint = subject_.module.AsUnsigned(operands[index]);
    if (!hint) return report.Add(Rule::kMetaWellFormed, place, "a control-flow hint must be an integer");
    constexpr uint64_t kKnown[] = {Number(kBranch), Number(kFlatten), Number(kForceCase)};
    if (std::ranges::count(kKnown, *hint) == 0) {
      return report.Add(Rule::kMetaInvalidControlFlowHint, place,
                        "the hint is {}, not 1 (branch), 2 (flatten) or 5 (forcecase)", *hint);
    }
    hints |= 1U << *hint;
  }
  const auto has = [&](dxil::ControlFlowHint hint) { return (hints >> Number(hint) & 1) != 0; };
  if (has(kBranch) && has(kFlatten))
    report.Add(Rule::kMetaBranchFlatten, place, "it has the hints branch and flatten; keep one");
  if (has(kForceCase) && inst.opcode() != Opcode::kSwitch)
    report.Add(Rule::kMetaForceCaseOnSwitch, place, "only a switch can have the hint forcecase");
}

// A loop's node names itself and at most one property, or the node of another loop.
void AttachmentRules::CheckLoop(const Place& place, ir::MdId node) {
  const ir::Module& module = subject_.module;
  const ir::MetadataPool& pool = module.metadata;
  const size_t seen_before = seen_loops_.size();
  for (; pool.OperandOrNull(node, 0) == node && pool.operands(node).size() <= 2; node = pool.operands(node)[1]) {
    const auto [seen, is_new] = seen_loops_.emplace(node, seen_loops_.size());
    if (pool.operands(node).size() == 1 || seen->second < seen_before) return;
    if (!is_new) break;
    const Slice<ir::MdId> property = pool.operands(pool.operands(node)[1]);
    if (property.empty() || property.size() > 2 || HidesNullOperands(pool, pool.operands(node)[1])) break;
    const std::optional<std::string_view> name = module.AsString(property[0]);
    if (name == "llvm.loop.unroll.full" || name == "llvm.loop.unroll.disable") return;
    if (name == "llvm.loop.unroll.count" && property.size() == 2 && module.AsUnsigned(property[1])) return;
  }
  subject_.report.Add(Rule::kMetaWellFormed, place,
                      "!llvm.loop must name itself, then at most one of llvm.loop.unroll.full, .disable and .count");
}

// A chain of types that ends in a root's name.
void AttachmentRules::CheckAliasType(const Place& place, ir::MdId node) {
  const ir::Module& module = subject_.module;
  // DXC reads a type with a flag, where an access should stand, as an access with four operands.
  if (const Slice<ir::MdId> access = module.metadata.operands(node);
      access.size() == 3 && !module.metadata.IsNode(access[0]))
    return subject_.report.Add(Rule::kMetaWellFormed, place, "!tbaa of three operands must start with a type's node");
  const size_t seen_before = seen_alias_types_.size();
  for (; module.metadata.IsNode(node); node = module.metadata.operands(node)[1]) {
    const auto [seen, is_new] = seen_alias_types_.emplace(node, seen_alias_types_.size());
    if (seen->second < seen_before) return;
    if (!is_new || HidesNullOperands(module.metadata, node)) break;
    const Slice<ir::MdId> operands = module.metadata.operands(node);
    if (operands.size() == 1 && module.AsString(operands[0])) return;
    if (operands.size() != 2 && (operands.size() != 3 || module.AsUnsigned(operands[2]).value_or(2) > 1)) break;
  }
  subject_.report.Add(Rule::kMetaWellFormed, place, "!tbaa must lead from parent to parent to a root, without offsets");
}

void AttachmentRules::CheckRange(const Place& place, const InstView& inst, ir::MdId node) {
  const ir::Module& module = subject_.module;
  const Slice<ir::MdId> bounds = module.metadata.operands(node);
  bool is_sound =
      (inst.opcode() == Opcode::kLoad || inst.opcode() == Opcode::kCall) && !bounds.empty() && bounds.size() % 2 == 0;
  std::optional<int64_t> last_end;
  for (size_t index = 0; is_sound && index < bounds.size(); index += 2) {
    const Value start = module.metadata.value(bounds[index]);
    const Value end = module.metadata.value(bounds[index + 1]);
    is_sound = module.AsSigned(start) && module.AsSigned(end) && module.TypeOf(start) == inst.type() &&
               module.TypeOf(end) == inst.type() && last_end < module.AsSigned(start);
    last_end = module.AsSigned(end);
    if (!is_sound || start != end) continue;
    // DXC's validator knows an empty range only by these two bounds.
    is_sound = *last_end != 0 && *last_end != -1;
    if (is_sound) subject_.report.Add(Rule::kStrictInstruction, place, "!range starts and ends at {}", *last_end);
  }
  if (is_sound) return;
  subject_.report.Add(Rule::kBitcodeValid, place,
                      "!range must stand on a load or call, and hold rising pairs of bounds of the result's type");
}

}  // namespace dxilkit::passes
