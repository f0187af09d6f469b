// The rules for what the code needs: of the device, which the shader flags state, and of the entry that runs it.
#include <bit>

#include "ir/analysis/call_graph.h"
#include "ir/dxil/analysis/requirements.h"
#include "ir/dxil/analysis/shader_flags.h"
#include "passes/validate/checks.h"

namespace dxilkit::passes {
namespace {

using dxil::FunctionRequirements;
using dxil::ShaderFlag;

struct Conflict {
  Rule rule;
  std::string cause;
};

bool DividesIntoQuads(const dxil::Extent& threads) {
  const auto [x, y, z] = threads;
  return y == 1 && z == 1 ? x % 4 == 0 : x % 2 == 0 && y % 2 == 0;
}

// Why `entry` cannot run code with these needs.
std::vector<Conflict> FindConflicts(const Subject& subject, const dxil::EntryPoint& entry,
                                    const FunctionRequirements& needs) {
  const ShaderKind stage = subject.metadata->StageOf(entry);
  const bool is_lone_thread =
      stage == ShaderKind::kNode && entry.node_state.launch_type == dxil::NodeLaunchType::kThread;
  std::vector<Conflict> conflicts;
  if ((needs.stages & dxil::MaskOf(stage)) == 0)
    conflicts.push_back(
        {Rule::kSmIncompatibleStage, fmt::format("has an operation that {} shaders lack", dxil::StageName(stage))});
  if (!subject.AtLeast(needs.min_minor))
    conflicts.push_back({Rule::kSmIncompatibleShaderModel, fmt::format("needs shader model 6.{}", needs.min_minor)});
  if ((needs.shader_flags & MaskOf(ShaderFlag::kRequiresGroup)) != 0 && (!HasGroups(stage) || is_lone_thread))
    conflicts.push_back({Rule::kSmIncompatibleRequiresGroup, "needs a thread group, which the entry point lacks"});
  if ((needs.shader_flags & MaskOf(ShaderFlag::kUsesDerivatives)) == 0 || !HasGroups(stage)) return conflicts;
  if (stage != ShaderKind::kNode && !subject.AtLeast(6))
    conflicts.push_back(
        {Rule::kSmIncompatibleDerivInComputeShaderModel, "has derivatives, which this stage gains in 6.6"});
  if (is_lone_thread)
    conflicts.push_back({Rule::kSmIncompatibleDerivLaunch, "has derivatives, which a node launched by threads lacks"});
  if (const dxil::Extent threads = entry.ThreadCounts().value_or(dxil::Extent()); !DividesIntoQuads(threads)) {
    conflicts.push_back(
        {Rule::kSmIncompatibleThreadGroupDim,
         fmt::format("has derivatives, so the group must be 4n x 1 x 1 or even in x and y, not {} x {} x {}",
                     threads[0], threads[1], threads[2])});
  }
  return conflicts;
}

// Blames the first callee that has the conflict too, or else the entry's own code.
void ReportConflicts(const Subject& subject, const FunctionRequirements& entry, std::vector<Conflict> conflicts,
                     const HashMap<GlobalId, const FunctionRequirements*>& needs) {
  Report& report = subject.report;
  for (const ir::CallSite& call : ir::CallsIn(subject.module, entry.function, ir::AnyCall)) {
    size_t explained = 0;
    for (const Conflict& found : FindConflicts(subject, *entry.entry, *needs.at(call.callee))) {
      if (std::erase_if(conflicts, [&](const Conflict& open) { return open.rule == found.rule; }) == 0) continue;
      ++explained;
      report.Add(found.rule, call.callee, "it {}", found.cause);
    }
    if (explained == 0) continue;
    report.Add(Rule::kSmIncompatibleCallInEntry, {entry.function, call.inst}, "this entry point cannot run @{}",
               subject.module.NameOf(call.callee));
  }
  if (conflicts.empty()) return;
  report.Add(Rule::kSmIncompatibleOperation, *entry.entry,
             "needs more than its stage, shader model and launch type offer");
  for (const Conflict& conflict : conflicts) report.Add(conflict.rule, entry.function, "it {}", conflict.cause);
}

void CheckEntryNeeds(const Subject& subject, const dxil::Requirements& requirements) {
  HashSet<GlobalId> has_foreign_operation;
  for (const Fault& fault : subject.report.faults()) {
    if (fault.rule == Rule::kSmOpcode) has_foreign_operation.insert(fault.diagnostic.global);
  }
  HashMap<GlobalId, const FunctionRequirements*> needs;
  for (const FunctionRequirements& function : requirements.functions) {
    if (function.entry == nullptr || subject.RoleOf(function.function).entry != function.entry) continue;
    std::vector<Conflict> conflicts = FindConflicts(subject, *function.entry, function);
    // That fault has been reported at its line.
    std::erase_if(conflicts, [&](const Conflict& conflict) {
      return has_foreign_operation.contains(function.function) &&
             (conflict.rule == Rule::kSmIncompatibleStage || conflict.rule == Rule::kSmIncompatibleShaderModel);
    });
    if (conflicts.empty()) continue;
    if (needs.empty()) {
      for (const FunctionRequirements& other : requirements.functions) needs[other.function] = &other;
    }
    ReportConflicts(subject, function, std::move(conflicts), needs);
  }
}

}  // namespace

void CheckNeeds(const Subject& subject, const dxil::Requirements& requirements) {
  const dxil::Metadata& metadata = *subject.metadata;
  const uint64_t stated = metadata.primary().shader_flags;
  const uint64_t derived = dxil::ShaderFlagsFor(requirements, metadata);
  if (stated != derived) {
    // DXC's validator does not compare the flag for rasterizer-ordered views.
    const Rule rule = (stated ^ derived) == MaskOf(ShaderFlag::kROVS) ? Rule::kStrictStageState : Rule::kMetaFlagsUsage;
    subject.report.Add(rule, metadata.primary().node, "the shader flags are {}, but code and resources call for {}",
                       stated, derived);
  }
  CheckEntryNeeds(subject, requirements);
}

}  // namespace dxilkit::passes
