#include "passes/validate/rules.h"

#include "ir/support/scan.h"

namespace dxilkit::passes {
namespace {

constexpr Level LevelOfGroup(std::string_view group) {
  return group == "Strict" ? Level::kStrict : group == "Suspect" ? Level::kSuspect : Level::kError;
}

constexpr RuleRow kRules[] = {
#define DXILKIT_RULE(group, name, summary) {#group "." #name, summary, LevelOfGroup(#group)},
#include "passes/validate/rules.inc"
#undef DXILKIT_RULE
};

}  // namespace

std::span<const RuleRow> AllRules() { return kRules; }

std::optional<Rule> FindRule(std::string_view name) {
  for (const RuleRow& row : kRules) {
    if (EqualsIgnoreCase(row.name, name)) return static_cast<Rule>(&row - kRules);
  }
  return std::nullopt;
}

}  // namespace dxilkit::passes
