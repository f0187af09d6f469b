#include "ir/analysis/effects.h"

#include "ir/intrinsics.h"

namespace dxilkit::ir {
namespace {

constexpr Effects kAnyEffects = {.reads = true, .writes = true, .must_run = true, .is_distinct = true};

Effects EffectsOfCalling(const Module& module, GlobalId id) {
  if (IsIntrinsic(module.NameOf(id), "dbg")) return {.must_run = true, .is_distinct = true};
  const Global& function = module[id];
  const auto has = [&](AttrKind kind) { return module.attributes.Has(function.attributes, kFunctionSlot, kind); };
  const std::optional<Attribute> memory = module.FindAttribute(function.attributes, kFunctionSlot, "memory");
  const std::string_view access = memory ? module.strings[memory->text] : "write";
  const bool reads = !has(AttrKind::kReadNone) && access != "none";
  if (reads && !has(AttrKind::kReadOnly) && access.find("write") != std::string_view::npos) return kAnyEffects;
  const bool is_void = module.types.result(function.value_type) == kVoid;
  const bool is_convergent = has(AttrKind::kConvergent);
  // A function with a body might not return, unless it says so.
  const bool returns =
      function.is_declaration() || module.FindAttribute(function.attributes, kFunctionSlot, "willreturn");
  return {.reads = reads,
          .must_run = is_void || !returns,
          .is_convergent = is_convergent,
          .is_distinct = is_void || has(AttrKind::kNoDuplicate) || (is_convergent && reads)};
}

}  // namespace

EffectTable::EffectTable(const Module& module) : of_global_(module.global_id_count(), kAnyEffects) {
  for (const GlobalId function : module.functions) of_global_[function.index()] = EffectsOfCalling(module, function);
}

Effects EffectTable::OfOther(const Function& body, const Inst& inst) const {
  switch (inst.opcode) {
    case Opcode::kCall: {
      const Value callee = body.OperandSpan(inst).back();
      return callee.is_global() ? of_global_[callee.index()] : kAnyEffects;
    }
    case Opcode::kLoad:
      return inst.is_plain_access() ? Effects{.reads = true} : kAnyEffects;
    case Opcode::kStore:
    case Opcode::kFence:
    case Opcode::kCmpXchg:
    case Opcode::kAtomicRmw:
    case Opcode::kVaArg:
    case Opcode::kInvoke:
      return kAnyEffects;
    case Opcode::kAlloca:
      return {.is_distinct = true};
    case Opcode::kPhi:
      return {.is_convergent = true};
    default:
      if (!IsTerminator(inst.opcode) && inst.opcode != Opcode::kLandingPad) return {};
      return {.must_run = true, .is_distinct = true};
  }
}

}  // namespace dxilkit::ir
