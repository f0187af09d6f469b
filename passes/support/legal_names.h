// The rules of DXIL that both the legality check and a pass need.
#pragma once

#include <string_view>

#include "ir/dxil/ops/op_calls.h"

namespace dxilkit::passes {

// The string attributes allowed outside libraries.
constexpr bool IsDxilStringAttribute(std::string_view key) {
  return key == "fp32-denorm-mode" || key == "waveops-include-helper-lanes";
}

constexpr bool IsDxilAttachment(std::string_view kind) {
  return kind == "tbaa" || kind == "range" || kind == "noalias" || kind == "alias.scope" || kind == "llvm.loop" ||
         kind == "dx.precise" || kind == "dx.nonuniform" || kind == "dx.controlflow.hints";
}

constexpr bool IsDxilNamedMetadata(std::string_view name) {
  return name.starts_with("dx.") || name.starts_with("llvm.dbg.") || name == "llvm.ident" ||
         name == "llvm.module.flags";
}

// Whether the instruction before is a DXIL operation that does not return. Only there may `unreachable` stand.
inline bool FollowsFinalOp(const ir::Module& module, const ir::Global& function, ir::InstId inst) {
  if (!function.body[inst].previous) return false;
  const ir::InstView before(module, function, function.body[inst].previous);
  return dxil::IsOpCall(before) &&
         module.attributes.Has(module[before.called_function()].attributes, ir::kFunctionSlot, ir::AttrKind::kNoReturn);
}

}  // namespace dxilkit::passes
