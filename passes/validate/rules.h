// The table of validation rules.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace dxilkit::passes {

enum class Rule : uint16_t {
#define DXILKIT_RULE(group, name, summary) k##group##name,
#include "passes/validate/rules.inc"
#undef DXILKIT_RULE
};

enum class Level : uint8_t {
  kError,    // DXC's validator refuses it.
  kStrict,   // That lets it through, but DXC's compiler never emits it.
  kSuspect,  // The compiler emits it too, so it is never more than a warning.
};

struct RuleRow {
  std::string_view name;  // "Instr.CBufferOutOfBound"
  std::string_view summary;
  Level level;
};

// In Rule's order.
std::span<const RuleRow> AllRules();
inline const RuleRow& RowOf(Rule rule) { return AllRules()[static_cast<size_t>(rule)]; }
// Ignores case.
std::optional<Rule> FindRule(std::string_view name);

}  // namespace dxilkit::passes
