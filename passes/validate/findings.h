// What the parts of the legality check share: the module, what its target allows, and the faults found so far.
#pragma once

#include <utility>
#include <vector>

#include "ir/diagnostic.h"
#include "ir/dxil/metadata/target.h"
#include "passes/support/origin.h"

namespace dxilkit::passes {

inline constexpr uint32_t kGroupSharedSpace = 3;

struct Findings {
  void Add(ir::Diagnostic fault) {
    if (!is_full()) faults.push_back(std::move(fault));
  }
  bool is_full() const { return faults.size() >= ir::kMaxDiagnostics; }

  const ir::Module& module;
  dxil::Target target;
  Origin origin;
  ir::Diagnostics faults;
};

// How instructions use each global, by id. CheckInstructions fills it in.
struct GlobalUse {
  bool is_operand = false;
  bool is_called = false;
  bool is_in_constant = false;
};

// Which types memory may have. It remembers its verdicts.
class TypeRules {
 public:
  explicit TypeRules(const Findings& findings) : findings_(findings), verdicts_(findings.module.types.size()) {}

  // Null, or why memory cannot have this type.
  const char* StorageFault(ir::TypeId type, bool is_member = false);

 private:
  const char* Judge(ir::TypeId type);

  struct Verdict {
    bool is_known = false;
    const char* fault = nullptr;
  };
  const Findings& findings_;
  std::vector<Verdict> verdicts_;  // As a member.
};

std::vector<GlobalUse> CheckInstructions(Findings& findings, TypeRules& types);
void CheckControlFlow(Findings& findings, absl::Span<const GlobalUse> uses);

}  // namespace dxilkit::passes
