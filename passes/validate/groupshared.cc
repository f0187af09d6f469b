// The rules for how much groupshared memory each entry reaches.
#include <algorithm>

#include "ir/support/bits.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

constexpr uint64_t kMaxGroupSharedBytes = 32 << 10;
constexpr uint64_t kMaxMeshGroupSharedBytes = 28 << 10;

uint64_t DefaultGroupSharedLimit(ShaderKind stage) {
  return stage == ShaderKind::kMesh ? kMaxMeshGroupSharedBytes : HasGroups(stage) ? kMaxGroupSharedBytes : 0;
}

// Walks from one function after another to the groupshared variables that it reaches.
class GroupSharedWalk {
 public:
  explicit GroupSharedWalk(const Subject& subject)
      : subject_(subject), module_(subject.module), visits_(module_.global_id_count()) {}

  // The bytes in all, and the use that takes them past `limit`.
  std::pair<uint64_t, Place> Measure(GlobalId root, uint64_t limit) {
    std::pair<uint64_t, Place> result;
    visits_[root.index()] = ++walk_;
    for (std::vector<GlobalId> pending{root}; !pending.empty();) {
      const GlobalId function = pending.back();
      pending.pop_back();
      const std::vector<Mention>& mentions = MentionsIn(function);
      if (!subject_.Spend(mentions.size())) break;
      for (const auto& [global, inst] : mentions) {
        if (std::exchange(visits_[global.index()], walk_) == walk_) continue;
        if (module_[global].is_function()) {
          pending.push_back(global);
          continue;
        }
        result.first = SaturatingAdd(result.first, subject_.layout.AllocSize(module_[global].value_type));
        if (result.first > limit && !result.second.global) result.second = {function, inst};
      }
    }
    return result;
  }

 private:
  using Mention = std::pair<GlobalId, InstId>;

  // The definitions and groupshared variables that the function names, each at its first use.
  const std::vector<Mention>& MentionsIn(GlobalId function) {
    const auto [found, is_new] = mentions_.try_emplace(function);
    std::vector<Mention>& mentions = found->second;
    if (!is_new) return mentions;
    HashSet<Value> seen;
    const ir::Function& body = module_[function].body;
    ir::ForEachInst(module_, function, [&](const InstView& inst) {
      for (const Value operand : body.operands(inst.id())) Gather(operand, inst.id(), seen, mentions);
    });
    return mentions;
  }

  void Gather(Value value, InstId inst, HashSet<Value>& seen, std::vector<Mention>& mentions) {
    if (value.is_global()) {
      const ir::Global& global = module_[value.global()];
      const bool counts = global.is_function() ? !global.is_declaration()
                                               : module_.types.address_space(global.type) == ir::kGroupSharedSpace;
      if (counts && seen.insert(value)) mentions.emplace_back(value.global(), inst);
    } else if (value.is_constant() && module_.constants[value].has_operands() && seen.insert(value)) {
      if (!subject_.Spend(module_.constants.operands(value).size())) return;
      for (const Value operand : module_.constants.operands(value)) Gather(operand, inst, seen, mentions);
    }
  }

  const Subject& subject_;
  const ir::Module& module_;
  HashMap<GlobalId, std::vector<Mention>> mentions_;
  std::vector<uint32_t> visits_;  // By global, the last walk that came by.
  uint32_t walk_ = 0;
};

}  // namespace

void CheckGroupShared(const Subject& subject) {
  const ir::Module& module = subject.module;
  uint64_t total = 0;
  for (const GlobalId variable : module.variables) {
    if (module.types.address_space(module[variable].type) == ir::kGroupSharedSpace)
      total = SaturatingAdd(total, subject.layout.AllocSize(module[variable].value_type));
  }
  if (total == 0) return;

  GroupSharedWalk walk(subject);
  const auto check = [&](GlobalId function, ShaderKind stage, std::optional<uint32_t> stated_limit) {
    // DXC takes a negative one for none.
    if (stated_limit > uint32_t{INT32_MAX}) stated_limit.reset();
    const uint64_t limit = stated_limit ? *stated_limit : DefaultGroupSharedLimit(stage);
    if (total <= limit) return;
    const auto [bytes, place] = walk.Measure(function, limit);
    if (bytes <= limit) return;
    if (static_cast<uint32_t>(bytes) <= limit) {
      return subject.report.Add(Rule::kStrictPayloadSize, place,
                                "@{} uses {} bytes of groupshared memory, a size that wraps around",
                                module.NameOf(function), bytes);
    }
    if (!HasGroups(stage)) {
      return subject.report.Add(Rule::kSmTGSMUnsupported, place, "a {} shader has no groupshared memory",
                                dxil::StageName(stage));
    }
    subject.report.Add(stated_limit ? Rule::kSmExplicitTGSMSizeOnEntry : Rule::kSmMaxTGSMSizeOnEntry, place,
                       "@{} uses {} bytes of groupshared memory, and passes its limit of {} here",
                       module.NameOf(function), bytes, limit);
  };
  for (const GlobalId function : module.Definitions()) {
    const Role& role = subject.RoleOf(function);
    // A front end marks its entry with an attribute. From shader model 6.10 that may have a limit of its own.
    const bool is_marked = subject.metadata == nullptr && HasGroups(role.stage) && !subject.AtLeast(10) &&
                           module.FindAttribute(module[function].attributes, ir::kFunctionSlot, "hlsl.shader");
    if (role.is_shader() || is_marked)
      check(function, role.stage, role.entry != nullptr ? role.entry->group_shared_limit : std::nullopt);
  }
}

}  // namespace dxilkit::passes
