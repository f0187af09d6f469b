// The module under examination, with what every topic asks about it.
#pragma once

#include <string>
#include <vector>

#include "ir/data_layout.h"
#include "ir/support/hash_map.h"
#include "passes/support/ir_names.h"
#include "passes/support/origin.h"
#include "passes/validate/report.h"

namespace dxilkit::passes {

using dxil::ShaderKind;

// What a function is to the pipeline.
struct Role {
  bool is_shader() const { return entry != nullptr || !hulls.empty(); }

  const dxil::EntryPoint* entry = nullptr;
  std::vector<const dxil::EntryPoint*> hulls;  // Those whose patch constant function it is.
  ShaderKind stage = ShaderKind::kInvalid;     // The one that its operations run in.
};

class Subject {
 public:
  // `view` may be null.
  Subject(const ir::Module& examined, const dxil::Metadata* view, Origin module_origin, Report& findings);

  // The entry points that have a function.
  const std::vector<const dxil::EntryPoint*>& entries() const { return entries_; }
  const Role& RoleOf(GlobalId function) const;
  bool is_library() const { return target.is_library(); }
  bool AtLeast(uint32_t minor) const { return target.AtLeast(6, minor); }
  std::string Spell(TypeId type) const { return ir::DescribeType(module, type); }

  // For the few checks that a contrived module could make slow. When the steps run out, it reports that and says no.
  bool Spend(uint64_t steps) const;

  const ir::Module& module;
  const dxil::Metadata* metadata;
  dxil::Target target;
  Origin origin;
  Report& report;
  ir::DataLayout layout;
  // False for the legality check, whose module may still have debug info and the metadata of a front end.
  bool is_finished = true;
  // Passes have just made every loop reducible and given it an exit.
  bool trusts_loops = false;

 private:
  std::vector<const dxil::EntryPoint*> entries_;
  HashMap<GlobalId, Role> roles_;
  Role plain_role_;
  mutable uint64_t steps_left_;
};

// Compute, mesh, amplification and node shaders.
constexpr bool HasGroups(ShaderKind stage) {
  return stage == ShaderKind::kCompute || stage == ShaderKind::kNode || dxil::IsMeshLike(stage);
}

// An enum as messages show it.
template <typename Enum>
constexpr uint32_t Number(Enum value) {
  return static_cast<uint32_t>(value);
}

}  // namespace dxilkit::passes
