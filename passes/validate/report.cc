#include "passes/validate/report.h"

#include <algorithm>
#include <set>
#include <utility>

#include "ir/dxil/analysis/signature_access.h"
#include "ir/support/hash_map.h"
#include "ir/support/stable_sort.h"

namespace dxilkit::passes {
namespace {

// Names are the user's, and many faults may repeat one.
constexpr size_t kMaxMessageBytes = 1000;

bool CanBeAllowed(Rule rule) {
  return rule != Rule::kBitcodeValid && rule != Rule::kContainerReadable && rule != Rule::kMetaRequired;
}

std::string DescribeRecord(const Place& place) {
  if (place.resource != nullptr) return dxil::Describe(*place.resource) + ' ';
  if (place.element != nullptr) return dxil::Describe(place.signature, *place.element) + ' ';
  return place.entry != nullptr ? fmt::format("entry point \"{}\" ", place.entry->name) : "";
}

Standing StandingOf(Rule rule, const Policy& policy) {
  const Level level = RowOf(rule).level;
  if (level == Level::kSuspect || (level == Level::kStrict && !policy.is_strict)) return Standing::kWarning;
  return std::count(policy.allowed.begin(), policy.allowed.end(), rule) != 0 ? Standing::kAllowed : Standing::kError;
}

}  // namespace

absl::StatusOr<std::vector<Rule>> ParseAllowedRules(std::span<const std::string> names) {
  std::vector<Rule> rules;
  for (const std::string& name : names) {
    const std::optional<Rule> rule = FindRule(name);
    if (!rule) return Error("there is no rule named '{}'; dxil-val --list-rules lists them", name);
    if (!CanBeAllowed(*rule)) return Error("{} cannot be allowed, since nothing else can be checked without it", name);
    rules.push_back(*rule);
  }
  return rules;
}

void Report::AddFormatted(Rule rule, const Place& place, fmt::string_view format, fmt::format_args arguments) {
  if (is_full()) return;
  const std::string record = DescribeRecord(place).substr(0, kMaxMessageBytes);
  const std::string cause = fmt::vformat(format, arguments).substr(0, kMaxMessageBytes);
  Add(rule, {.global = place.global, .inst = place.inst, .node = place.node, .message = record + cause}, record.size());
}

void Report::Add(Rule rule, ir::Diagnostic diagnostic, size_t cause_offset) {
  const Standing standing = StandingOf(rule, policy_);
  if (is_full() || (policy_.wants_first_errors && standing != Standing::kError)) return;
  error_count_ += standing == Standing::kError ? 1 : 0;
  faults_.push_back({rule, standing, std::move(diagnostic), cause_offset});
}

void Report::Add(Rule rule, const absl::Status& status) {
  if (!status.ok()) Add(rule, ir::Diagnostic{.message = std::string(MessageOf(status))});
}

void Report::Excuse(const Report& original) {
  HashMap<std::pair<Rule, std::string>, size_t> excuses;
  for (const Fault& fault : original.faults_) ++excuses[{fault.rule, std::string(fault.cause())}];
  for (Fault& fault : faults_) {
    const auto found = excuses.find({fault.rule, std::string(fault.cause())});
    if (found == excuses.end() || found->second == 0 || !CanBeAllowed(fault.rule)) continue;
    --found->second;
    error_count_ -= fault.standing == Standing::kError ? 1 : 0;
    fault.standing = Standing::kInherited;
  }
  std::erase_if(faults_, [](const Fault& fault) {
    return fault.standing == Standing::kInherited && RowOf(fault.rule).level == Level::kSuspect;
  });
}

void Report::SortByPlaceInText(const ir::Module& module) {
  StableSort(faults_.begin(), faults_.end(), [&](const Fault& left, const Fault& right) {
    return ir::PositionOf(module, left.diagnostic) < ir::PositionOf(module, right.diagnostic);
  });
}

absl::Status Report::ToStatus(const ir::Module& module, bool names_allow) const {
  if (!has_errors()) return absl::OkStatus();
  std::string lines;
  std::set<Rule> rules;
  size_t seen = 0;
  for (const Fault& fault : faults_) {
    if (fault.standing != Standing::kError) continue;
    rules.insert(fault.rule);
    if (++seen > ir::kMaxDiagnostics) continue;
    lines += fmt::format("{} [{}]\n", ir::Describe(module, fault.diagnostic), RowOf(fault.rule).name);
  }
  const std::string note = module.file_name.empty() ? "note:" : Printable(module.file_name) + ": note:";
  if (seen > ir::kMaxDiagnostics) lines += fmt::format("{} {} more errors\n", note, seen - ir::kMaxDiagnostics);
  if (names_allow && std::all_of(rules.begin(), rules.end(), CanBeAllowed)) {
    lines += note + " to sign it all the same, as for a shader that shipped like this, add";
    for (const Rule rule : rules) lines += fmt::format(" --allow {}", RowOf(rule).name);
  } else {
    lines.pop_back();
  }
  return absl::InvalidArgumentError(lines);
}

std::vector<const Fault*> FaultsToShow(const Report& report) {
  HashMap<std::pair<Rule, bool>, size_t> counts;
  std::vector<const Fault*> shown;
  for (const Fault& fault : report.faults()) {
    if (++counts[{fault.rule, fault.standing == Standing::kError}] <= kFaultsShownPerRule) shown.push_back(&fault);
  }
  return shown;
}

}  // namespace dxilkit::passes
