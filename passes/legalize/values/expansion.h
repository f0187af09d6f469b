// The intrinsics that become plain instructions. Each expansion works on any width, and on vectors.
#pragma once

#include <span>

#include "ir/intrinsics.h"
#include "ir/transform/folding_builder.h"

namespace dxilkit::passes {

struct IntrinsicCall {
  ir::Value operator[](size_t index) const { return arguments[index]; }

  ir::FoldingBuilder& math;
  ir::Values arguments;
  ir::TypeId type;
  uint32_t flags;  // Fast-math.
};

struct Expansion {
  ir::Intrinsic intrinsic;
  // None comes back for a call with no result.
  ir::Value (*expand)(const IntrinsicCall& call);
};

std::span<const Expansion> IntegerExpansions();
std::span<const Expansion> FloatExpansions();

// Combines the lanes of the last argument in order, starting from the argument before it if there is one.
template <ir::Value (*Combine)(const IntrinsicCall&)>
ir::Value Reduce(const IntrinsicCall& call) {
  ir::Module& module = call.math.module();
  const ir::Value vector = call.arguments.back();
  ir::Value result = call.arguments.size() > 1 ? call[0] : ir::Value();
  for (uint32_t lane = 0; lane < module.types.length(call.math.TypeOf(vector)); ++lane) {
    const ir::Value next =
        call.math.Emit({.opcode = ir::Opcode::kExtractElement, .type = call.type}, {vector, module.Int32(lane)});
    result = result ? Combine({call.math, {result, next}, call.type, call.flags}) : next;
  }
  return result;
}

template <ir::Opcode kOpcode>
ir::Value PlainBinary(const IntrinsicCall& call) {
  return call.math.Binary(kOpcode, call[0], call[1], call.flags);
}

}  // namespace dxilkit::passes
