#include "passes/validate/subject.h"

namespace dxilkit::passes {
namespace {

constexpr uint64_t kFreeSteps = uint64_t{1} << 22;
constexpr uint64_t kStepsPerItem = 64;

uint64_t StepsFor(const ir::Module& module) {
  uint64_t items = module.metadata.size();
  for (const GlobalId function : module.functions) items += module[function].body.inst_id_count();
  return kFreeSteps + kStepsPerItem * items;
}

}  // namespace

Subject::Subject(const ir::Module& examined, const dxil::Metadata* view, Origin module_origin, Report& findings)
    : module(examined),
      metadata(view),
      target(dxil::TargetOf(examined)),
      origin(module_origin),
      report(findings),
      layout(examined),
      plain_role_{.stage = target.shader_model.kind},
      steps_left_(StepsFor(examined)) {
  if (metadata == nullptr) return;
  for (const dxil::EntryPoint& entry : metadata->entry_points) {
    const bool is_primary = &entry == &metadata->primary();
    if (!entry.function || is_primary == is_library()) continue;
    entries_.push_back(&entry);
    Role& role = roles_[entry.function];
    role.entry = &entry;
    role.stage = is_library() ? metadata->StageOf(entry) : plain_role_.stage;
  }
  // Of several records for one function, DXC keeps the last.
  std::erase_if(entries_, [&](const dxil::EntryPoint* entry) { return roles_.at(entry->function).entry != entry; });
  for (const dxil::EntryPoint* entry : entries_) {
    if (metadata->StageOf(*entry) != ShaderKind::kHull || !entry->hull) continue;
    Role& role = roles_[entry->hull->patch_constant_function];
    role.hulls.push_back(entry);
    if (role.entry == nullptr) role.stage = ShaderKind::kHull;
  }
}

const Role& Subject::RoleOf(GlobalId function) const {
  const auto found = roles_.find(function);
  return found == roles_.end() ? plain_role_ : found->second;
}

bool Subject::Spend(uint64_t steps) const {
  if (steps < steps_left_) {
    steps_left_ -= steps;
    return true;
  }
  if (std::exchange(steps_left_, 0) != 0) {
    report.Add(Rule::kLimitWork, {}, "the module shares functions or layouts too widely to be checked to the end");
  }
  return false;
}

}  // namespace dxilkit::passes
