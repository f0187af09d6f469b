#include "passes/legalize/control/call_targets.h"

#include <algorithm>
#include <tuple>

#include "ir/intrinsics.h"
#include "passes/memory/address.h"
#include "passes/support/ir_names.h"
#include "passes/support/signatures.h"

namespace dxilkit::passes {
namespace {

// It keeps the cost of one call constant.
constexpr size_t kMaxLeads = 1024;

}  // namespace

CallTargets::CallTargets(const ir::Module& module) : module_(module), is_address_taken_(FindAddressTaken(module)) {
  for (const GlobalId function : module.functions) {
    if (is_address_taken_[function.index()]) of_type_[module[function].value_type].push_back(function);
    for (const ir::CallSite& call : ir::CallsIn(module, function, ir::AnyCall)) calls_of_[call.callee].push_back(call);
  }
}

std::optional<std::vector<GlobalId>> CallTargets::Of(GlobalId caller, const InstView& call) const {
  const TypeId type = call.call_info().function_type;
  std::vector<Lead> leads = {{caller, call.callee()}};
  HashSet<std::tuple<GlobalId, Value, uint32_t>> seen;
  std::vector<GlobalId> targets;
  bool is_lost = false;
  for (size_t index = 0; index < leads.size() && leads.size() <= kMaxLeads; ++index) {
    const Lead lead = leads[index];
    if (!seen.insert({lead.value.is_local() ? lead.function : GlobalId(), lead.value, lead.loads})) continue;
    const Outcome outcome = Follow(lead, leads);
    if (outcome == Outcome::kForeign) return std::nullopt;
    is_lost |= outcome == Outcome::kLost;
    if (lead.value.is_global() && lead.loads == 0 && module_[lead.value.global()].value_type == type)
      targets.push_back(lead.value.global());
  }
  if (is_lost || leads.size() > kMaxLeads) return of_type_.contains(type) ? of_type_.at(type) : std::vector<GlobalId>();
  std::ranges::sort(targets);
  return targets;
}

CallTargets::Outcome CallTargets::Follow(const Lead& lead, std::vector<Lead>& next) const {
  const Value value = lead.value;
  if (value.is_inst()) return FollowInst(lead, next);
  if (value.is_constant()) {
    if (module_.constants.operands(value).size() > kMaxLeads) return Outcome::kLost;
    for (const Value part : module_.constants.operands(value)) {
      if (part.is_global() || module_.constants[part].has_operands()) next.push_back({{}, part, lead.loads});
    }
    return Outcome::kFollowed;
  }
  if (value.is_global()) {
    const ir::Global& global = module_[value.global()];
    if (global.is_function() || (global.is_variable() && lead.loads == 0)) return Outcome::kFollowed;
    if (!global.is_constant || !global.initializer) return Outcome::kLost;
    next.push_back({{}, global.initializer, lead.loads - 1});
    return Outcome::kFollowed;
  }
  if (!ir::IsLocal(module_[lead.function].linkage)) return Outcome::kForeign;
  const auto calls = calls_of_.find(lead.function);
  if (is_address_taken_[lead.function.index()] || calls == calls_of_.end() || calls->second.size() > kMaxLeads)
    return Outcome::kLost;
  for (const ir::CallSite& call : calls->second)
    next.push_back({call.caller, module_[call.caller].body.operands(call.inst)[value.index()], lead.loads});
  return Outcome::kFollowed;
}

CallTargets::Outcome CallTargets::FollowInst(const Lead& lead, std::vector<Lead>& next) const {
  const InstView inst(module_, module_[lead.function], lead.value.inst());
  const Opcode opcode = inst.opcode();
  if (opcode == Opcode::kLoad || DerivesPointer(module_.types, opcode, inst.type())) {
    next.push_back({lead.function, inst.operand(0), lead.loads + (opcode == Opcode::kLoad ? 1 : 0)});
  } else if ((opcode == Opcode::kPhi || opcode == Opcode::kSelect) && inst.operand_count() <= kMaxLeads) {
    for (size_t index = 0; index < inst.operand_count(); ++index) {
      if (inst.operand_type(index) == inst.type()) next.push_back({lead.function, inst.operand(index), lead.loads});
    }
  } else {
    const GlobalId callee = inst.called_function();
    const bool is_foreign = callee && module_[callee].is_declaration() && !ir::IsIntrinsic(inst.callee_name());
    return is_foreign ? Outcome::kForeign : Outcome::kLost;
  }
  return Outcome::kFollowed;
}

}  // namespace dxilkit::passes
