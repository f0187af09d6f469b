// Where every check of a shader puts its findings, and how they are judged and put into words.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "ir/diagnostic.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/support/status.h"
#include "passes/validate/rules.h"

namespace dxilkit::passes {

// What a finding is about. A record's description opens the message: "bloom (t1)", then " has no register".
struct Place {
  Place() = default;
  Place(ir::GlobalId owner, ir::InstId instruction = {}) : global(owner), inst(instruction) {}
  Place(ir::MdId metadata) : node(metadata) {}
  Place(const dxil::Resource& record) : node(record.node), resource(&record) {}
  Place(const dxil::EntryPoint& record) : node(record.node), entry(&record) {}
  Place(dxil::SignatureKind kind, const dxil::SignatureElement& record)
      : node(record.node), element(&record), signature(kind) {}

  ir::GlobalId global;
  ir::InstId inst;
  ir::MdId node;
  const dxil::Resource* resource = nullptr;
  const dxil::EntryPoint* entry = nullptr;
  const dxil::SignatureElement* element = nullptr;
  dxil::SignatureKind signature{};
};

enum class Standing : uint8_t {
  kError,
  kWarning,    // By its rule's level.
  kAllowed,    // The user said so.
  kInherited,  // The shader had it before the edit.
};

struct Fault {
  // The message without the record's description, which an edit elsewhere may change.
  std::string_view cause() const { return std::string_view(diagnostic.message).substr(cause_offset); }

  Rule rule{};
  Standing standing = Standing::kError;
  ir::Diagnostic diagnostic;
  size_t cause_offset = 0;
};

struct Policy {
  bool is_strict = true;
  std::span<const Rule> allowed;
  // Whether only errors count, and only the first few: checks may then stop early.
  bool wants_first_errors = false;
};

// Fails for a name that is no rule's, and for the rules without which a shader cannot be written.
absl::StatusOr<std::vector<Rule>> ParseAllowedRules(std::span<const std::string> names);

class Report {
 public:
  explicit Report(Policy policy = {}) : policy_(policy) {}

  template <typename... Arguments>
  ABSL_ATTRIBUTE_COLD void Add(Rule rule, const Place& place, fmt::format_string<Arguments...> format,
                               Arguments&&... arguments) {
    AddFormatted(rule, place, TextOf(format), fmt::make_format_args(arguments...));
  }
  void AddFormatted(Rule rule, const Place& place, fmt::string_view format, fmt::format_args arguments);
  void Add(Rule rule, ir::Diagnostic diagnostic, size_t cause_offset = 0);
  // A fault with no place in the module, unless `status` is ok.
  void Add(Rule rule, const absl::Status& status);

  const Policy& policy() const { return policy_; }
  const std::vector<Fault>& faults() const { return faults_; }
  bool has_errors() const { return error_count_ != 0; }
  bool is_full() const { return policy_.wants_first_errors && error_count_ >= ir::kMaxDiagnostics; }

  // Each fault of `original` excuses one of these that says the same. What was a mere suspicion then goes.
  void Excuse(const Report& original);
  void SortByPlaceInText(const ir::Module& module);
  // Ok without errors; else a line for each of the first, and what `--allow` would have to name if `names_allow`.
  absl::Status ToStatus(const ir::Module& module, bool names_allow = false) const;

 private:
  Policy policy_;
  std::vector<Fault> faults_;
  size_t error_count_ = 0;
};

// The faults worth showing: the first few of each rule, errors apart from warnings.
inline constexpr size_t kFaultsShownPerRule = 10;
std::vector<const Fault*> FaultsToShow(const Report& report);

}  // namespace dxilkit::passes
