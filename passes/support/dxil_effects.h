// The effects of instructions, with what is known of DXIL's operations.
#pragma once

#include "ir/analysis/effects.h"
#include "ir/dxil/ops/op_calls.h"

namespace dxilkit::passes {

inline ir::Effects EffectsOf(const ir::EffectTable& table, const ir::Function& body, const ir::InstView& inst) {
  using enum dxil::Op;
  const ir::Effects declared = table.Of(body, inst.id());
  if (!declared.reads || inst.opcode() != ir::Opcode::kCall) return declared;
  const dxil::OpInfo* info = dxil::OpOf(inst);
  // These are declared as reading memory, but nothing that a shader can write.
  const bool reads_constants = info != nullptr && (info->op == kCreateHandle || info->op == kCBufferLoad ||
                                                   info->op == kCBufferLoadLegacy || info->op == kGetDimensions);
  return reads_constants ? ir::Effects() : declared;
}

}  // namespace dxilkit::passes
