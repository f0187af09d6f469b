// What one quick look at a module finds, so that passes with nothing to do need not look themselves.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "absl/functional/function_ref.h"
#include "ir/analysis/cycles.h"
#include "ir/dxil/metadata/target.h"
#include "ir/intrinsics.h"
#include "passes/support/legal_types.h"
#include "passes/support/origin.h"

namespace dxilkit::passes {

// Each fact is worked out when it is first asked for. The module must not change under it.
class Census {
 public:
  Census(const ir::Module& module, Origin origin) : module_(module), origin_(origin) {}

  Origin origin() const { return origin_; }
  LegalTypes legal_types() const { return {dxil::TargetOf(module_), origin_.is_dxil}; }

  bool Has(ir::Opcode opcode) const { return (code().opcodes >> static_cast<uint32_t>(opcode) & 1) != 0; }
  // Among the types of instructions, of the arguments of definitions, and of constant operands outside calls.
  bool AnyValueType(absl::FunctionRef<bool(ir::TypeId)> test) const;
  // A flag or tail-call kind that LLVM 3.7 lacks, on an instruction or in the constant pool.
  bool HasModernFlags() const;
  bool HasIndirectCall() const { return calls().has_indirect_call; }
  bool HasIndirectJump() const { return calls().has_indirect_jump; }
  // A call before `unreachable`, or a function without `ret`.
  bool MayHalt() const { return calls().may_halt; }
  bool HasRecursion() const;
  // Each is of some function that has that fault.
  ir::LoopFaults loop_faults() const;

 private:
  struct Code {
    uint64_t opcodes = 0;
    bool has_modern_flags = false;
    Pool<bool> is_result_type;  // Or that of an argument.
  };
  struct Calls {
    bool has_indirect_call = false;
    bool has_indirect_jump = false;
    bool calls_definition = false;
    bool may_halt = false;
  };

  const Calls& calls() const;
  const Code& code() const { return code_ ? *code_ : code_.emplace(CountCode()); }
  Code CountCode() const;
  const Pool<bool>& TypesOfConstantOperands() const;

  const ir::Module& module_;
  Origin origin_;
  mutable std::optional<Code> code_;
  mutable std::optional<Calls> calls_;
  mutable Pool<bool> is_operand_type_;
  mutable std::optional<bool> has_recursion_;
  mutable std::optional<ir::LoopFaults> loop_faults_;
};

// In the pool, so it may be unused.
bool HasConstant(const ir::Module& module, ir::ConstantKind kind);

bool DeclaresIntrinsic(const ir::Module& module, bool (*is_wanted)(ir::Intrinsic));

// DXIL allows undef as a phi's input, a stored value, the vector of an insertelement and a shuffle's second input.
// Calls have rules of their own.
constexpr bool AllowsUndef(ir::Opcode opcode, size_t operand) {
  if (opcode == ir::Opcode::kStore || opcode == ir::Opcode::kInsertElement) return operand == 0;
  if (opcode == ir::Opcode::kShuffleVector) return operand != 0;
  return opcode == ir::Opcode::kPhi || opcode == ir::Opcode::kCall;
}

}  // namespace dxilkit::passes
