// What the topics of this folder share, and the checks of each.
#pragma once

#include <utility>
#include <vector>

#include "ir/dxil/analysis/handles.h"
#include "ir/inst_view.h"
#include "passes/validate/validate.h"

namespace dxilkit::passes {

// Legal code.

// A module, what its target allows, and where its faults go.
struct Subject {
  const ir::Module& module;
  dxil::Target target;
  Origin origin;
  Report& report;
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
  explicit TypeRules(const Subject& subject) : subject_(subject), verdicts_(subject.module.types.size()) {}

  // Null, or why memory cannot have this type.
  const char* StorageFault(ir::TypeId type, bool is_member = false);

 private:
  const char* Judge(ir::TypeId type);

  struct Verdict {
    bool is_known = false;
    const char* fault = nullptr;
  };
  const Subject& subject_;
  std::vector<Verdict> verdicts_;  // As a member.
};

std::vector<GlobalUse> CheckInstructions(const Subject& subject, TypeRules& types);
void CheckControlFlow(const Subject& subject, absl::Span<const GlobalUse> uses);
void CheckGlobals(const Subject& subject, TypeRules& types, absl::Span<const GlobalUse> uses);

// Operations against the shader's tables.

// A call whose signature is right.
struct OpCall {
  template <typename... Arguments>
  void Fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) const {
    report.Add(
        {.global = function, .inst = inst.id(), .message = fmt::format(format, std::forward<Arguments>(arguments)...)});
  }

  const ir::Module& module;
  ir::GlobalId function;
  const ir::InstView& inst;
  const dxil::OpInfo& info;
  Report& report;
};

void CheckResourceTable(const dxil::ResourceTable& table, const dxil::ResourceIndex& index, bool is_library,
                        Report& report);
// A call that makes a handle, or takes one.
void CheckHandles(const OpCall& call, dxil::HandleResolver& handles);

void CheckSignatures(const dxil::EntryPoint& entry, Report& report);
// `entry` is null outside entry points and patch constant functions.
void CheckSignatureAccess(const OpCall& call, const dxil::EntryPoint* entry, dxil::ShaderKind stage);

}  // namespace dxilkit::passes
