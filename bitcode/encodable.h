// What LLVM 3.7's bitcode cannot hold. Each test looks at one thing, not at what it refers to.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bitcode/codes.h"
#include "ir/module.h"

namespace dxilkit::bitcode {

// A message that names the construct and, if there is one, the remedy.
using Obstacle = std::optional<std::string>;

Obstacle ObstacleIn(const ir::Module& module, ir::TypeId type);
Obstacle ObstacleIn(const ir::Module& module, ir::Value constant);
Obstacle ObstacleIn(const ir::Module& module, ir::AttrSetId set);
Obstacle ObstacleIn(const ir::Module& module, ir::MdId metadata);
Obstacle ObstacleIn(const ir::Global& global);
Obstacle ObstacleIn(const ir::CallInfo& call);
Obstacle ObstacleIn(const ir::Inst& inst);
Obstacle ObstacleInHeader(const ir::Module& module);

// A quick test that is true of every instruction with an obstacle, and of few others.
inline bool MayHaveObstacle(const ir::Inst& inst) {
  // These codes are valid alignments, but as a tail kind or an atomic operation some are modern.
  const bool has_odd_code = inst.code >= static_cast<uint32_t>(ir::TailKind::kNoTail) &&
                            (inst.opcode == ir::Opcode::kCall || inst.opcode == ir::Opcode::kAtomicRmw ||
                             (inst.code > ir::Align::kMaxCode37 && inst.opcode != ir::Opcode::kICmp));
  return (inst.flags & ~ir::InfoOf(inst.opcode).flags_37) != 0 || ir::IsModern(inst.opcode) || has_odd_code;
}

}  // namespace dxilkit::bitcode
