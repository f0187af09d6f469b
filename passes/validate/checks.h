// The parts of ValidateShader, a file to a topic.
#pragma once

#include <fmt/core.h>

#include <utility>

#include "ir/diagnostic.h"
#include "ir/dxil/analysis/handles.h"
#include "ir/dxil/metadata/metadata.h"
#include "ir/dxil/ops/ops.h"
#include "ir/inst_view.h"

namespace dxilkit::passes::validate {

// Collects faults, up to ir::kMaxDiagnostics.
class Report {
 public:
  void Add(ir::Diagnostic diagnostic) {
    if (!is_full()) diagnostics_.push_back(std::move(diagnostic));
  }
  template <typename... Arguments>
  void At(ir::MdId node, fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    Add({.node = node, .message = fmt::format(format, std::forward<Arguments>(arguments)...)});
  }
  bool is_full() const { return diagnostics_.size() >= ir::kMaxDiagnostics; }
  ir::Diagnostics Take() { return std::move(diagnostics_); }

 private:
  ir::Diagnostics diagnostics_;
};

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

}  // namespace dxilkit::passes::validate
