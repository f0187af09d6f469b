// What one quick look at a module finds, so that passes with nothing to do need not look themselves.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "ir/dxil/metadata/target.h"
#include "ir/intrinsics.h"
#include "passes/support/legal_types.h"
#include "passes/support/origin.h"

namespace dxilkit::passes {

struct Census {
  Census(const ir::Module& module, Origin module_origin);

  bool Has(ir::Opcode opcode) const { return (opcodes >> static_cast<uint32_t>(opcode) & 1) != 0; }
  template <typename Test>
  bool AnyValueType(Test test) const {
    return std::any_of(value_types.begin(), value_types.end(), test);
  }
  LegalTypes legal_types() const { return {target, origin.is_dxil}; }

  Origin origin;
  dxil::Target target;
  uint64_t opcodes = 0;
  // Each type once: of instructions, of the arguments of definitions, and of constant operands outside calls.
  std::vector<ir::TypeId> value_types;
  // Each type once: of variables and allocas, and the source elements of GEP instructions.
  std::vector<ir::TypeId> storage_types;
  // A flag or tail-call kind that LLVM 3.7 lacks, on an instruction or in the constant pool.
  bool has_modern_flags = false;
  // An undef operand where DXIL forbids one, calls aside.
  bool has_forbidden_undef = false;
  bool has_division_by_zero = false;
  // These two are of the constant pool, so the constant may be unused.
  bool has_poison = false;
  bool has_constant_expressions = false;
};

bool DeclaresIntrinsic(const ir::Module& module, bool (*is_wanted)(ir::Intrinsic));

// DXIL allows undef as a phi's input, a stored value, the vector of an insertelement and a shuffle's second input.
// Calls have rules of their own.
constexpr bool AllowsUndef(ir::Opcode opcode, size_t operand) {
  if (opcode == ir::Opcode::kStore || opcode == ir::Opcode::kInsertElement) return operand == 0;
  if (opcode == ir::Opcode::kShuffleVector) return operand != 0;
  return opcode == ir::Opcode::kPhi || opcode == ir::Opcode::kCall;
}

}  // namespace dxilkit::passes
