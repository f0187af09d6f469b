// Which functions a call through a pointer can reach.
#pragma once

#include <optional>
#include <vector>

#include "ir/analysis/call_graph.h"
#include "ir/support/hash_map.h"

namespace dxilkit::passes {

// A snapshot.
class CallTargets {
 public:
  explicit CallTargets(const ir::Module& module);

  // Those that the pointer can be traced to, or else all of the call's type whose address is taken. Nothing if it may
  // come from outside the module.
  std::optional<std::vector<ir::GlobalId>> Of(ir::GlobalId caller, const ir::InstView& call) const;

 private:
  // The pointer is what is found after loading `loads` times through `value`.
  struct Lead {
    ir::GlobalId function;
    ir::Value value;
    uint32_t loads = 0;
  };
  enum class Outcome : uint8_t { kFollowed, kLost, kForeign };

  Outcome Follow(const Lead& lead, std::vector<Lead>& next) const;
  Outcome FollowInst(const Lead& lead, std::vector<Lead>& next) const;

  const ir::Module& module_;
  std::vector<bool> is_address_taken_;
  HashMap<ir::TypeId, std::vector<ir::GlobalId>> of_type_;
  HashMap<ir::GlobalId, std::vector<ir::CallSite>> calls_of_;
};

}  // namespace dxilkit::passes
