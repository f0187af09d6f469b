#include "passes/support/census.h"

#include <algorithm>

#include "ir/analysis/call_graph.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {

Census::Code Census::CountCode() const {
  using ir::Opcode;
  static_assert(ir::kOpcodeCount <= 64);
  Pool<bool> is_result_type(module_.types.size());
  uint64_t opcodes = 0;
  bool has_modern_flags = false;
  bool has_indirect_call = false;
  bool calls_definition = false;
  bool may_halt = false;
  for (const ir::GlobalId id : module_.functions) {
    const ir::Global& function = module_[id];
    if (function.is_declaration()) continue;
    for (const ir::TypeId parameter : module_.types.parameters(function.value_type).span())
      is_result_type[parameter.index()] = true;
    uint64_t own_opcodes = 0;
    function.body.ForEachInstById([&](const ir::Inst& inst) {
      own_opcodes |= uint64_t{1} << static_cast<uint32_t>(inst.opcode);
      is_result_type[inst.type.index()] = true;
      if (inst.opcode == Opcode::kCall) {
        const ir::Value callee = function.body.OperandSpan(inst).back();
        has_indirect_call |= callee.is_local();
        calls_definition |= callee.is_global() && !module_[callee.global()].body.empty();
        may_halt |= function.body[inst.next].opcode == Opcode::kUnreachable;
      }
      if (inst.flags == 0 && inst.code == 0) return;
      has_modern_flags |= (inst.flags & ~ir::InfoOf(inst.opcode).flags_37) != 0 ||
                          (inst.opcode == Opcode::kCall && inst.tail_kind() == ir::TailKind::kNoTail);
    });
    opcodes |= own_opcodes;
    may_halt |= (own_opcodes >> static_cast<uint32_t>(Opcode::kRet) & 1) == 0;
  }
  return {opcodes, has_modern_flags, has_indirect_call, calls_definition, may_halt, std::move(is_result_type)};
}

const Pool<bool>& Census::TypesOfConstantOperands() const {
  if (!is_operand_type_.empty()) return is_operand_type_;
  is_operand_type_.resize(module_.types.size());
  for (const ir::GlobalId id : module_.functions) {
    const ir::Function& body = module_[id].body;
    body.ForEachInstById([&](const ir::Inst& inst) {
      // The operands of a binary operation have its type.
      if (inst.opcode == ir::Opcode::kCall || ir::IsBinary(inst.opcode)) return;
      for (const ir::Value operand : body.OperandSpan(inst)) {
        if (operand.is_constant()) is_operand_type_[module_.constants[operand].type.index()] = true;
      }
    });
  }
  return is_operand_type_;
}

bool Census::AnyValueType(absl::FunctionRef<bool(ir::TypeId)> test) const {
  SideTable<ir::TypeId, bool> is_wanted;
  for (ir::TypeId type(0); type.index() < module_.types.size(); type = ir::TypeId(type.index() + 1)) {
    if (!test(type)) continue;
    if (code().is_result_type[type.index()]) return true;
    is_wanted.Set(type, true);
  }
  for (uint32_t index = 0; !is_wanted.empty() && index < module_.constants.size(); ++index) {
    const ir::TypeId type = module_.constants[ir::ConstantPool::At(index)].type;
    if (is_wanted.Get(type) && TypesOfConstantOperands()[type.index()]) return true;
  }
  return false;
}

bool Census::HasModernFlags() const {
  for (uint32_t index = 0; index < module_.constants.size(); ++index) {
    const ir::Constant constant = module_.constants[ir::ConstantPool::At(index)];
    if (constant.kind == ir::ConstantKind::kExpression && (constant.flags & ~ir::InfoOf(constant.opcode).flags_37) != 0)
      return true;
  }
  return code().has_modern_flags;
}

bool Census::HasRecursion() const {
  if (!has_recursion_) {
    has_recursion_ =
        code().calls_definition && !ir::CallGraph(module_, module_.Definitions(), ir::AnyCall).recursive.empty();
  }
  return *has_recursion_;
}

ir::LoopFaults Census::loop_faults() const {
  if (loop_faults_) return *loop_faults_;
  ir::LoopFaults all;
  for (const ir::GlobalId function : module_.functions) {
    const ir::LoopFaults own = ir::FindLoopFaults(module_[function].body);
    if (own.irreducible) all.irreducible = own.irreducible;
    if (own.endless) all.endless = own.endless;
  }
  return loop_faults_.emplace(all);
}

bool HasConstant(const ir::Module& module, ir::ConstantKind kind) {
  for (uint32_t index = 0; index < module.constants.size(); ++index) {
    if (module.constants[ir::ConstantPool::At(index)].kind == kind) return true;
  }
  return false;
}

bool DeclaresIntrinsic(const ir::Module& module, bool (*is_wanted)(ir::Intrinsic)) {
  return std::any_of(module.functions.begin(), module.functions.end(), [&](ir::GlobalId function) {
    return module[function].is_declaration() && is_wanted(ir::FindIntrinsic(module.NameOf(function)));
  });
}

}  // namespace dxilkit::passes
