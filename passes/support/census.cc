#include "passes/support/census.h"

#include <algorithm>

#include "ir/analysis/call_graph.h"
#include "passes/support/ir_names.h"

namespace dxilkit::passes {

Census::Code Census::CountCode() const {
  Pool<bool> is_result_type(module_.types.size());
  uint64_t opcodes = 0;
  bool has_modern_flags = false;
  for (const ir::GlobalId id : module_.functions) {
    const ir::Global& function = module_[id];
    if (function.is_declaration()) continue;
    for (const ir::TypeId parameter : module_.types.parameters(function.value_type).span())
      is_result_type[parameter.index()] = true;
    function.body.ForEachInstById([&](const ir::Inst& inst) {
      opcodes |= uint64_t{1} << static_cast<uint32_t>(inst.opcode);
      is_result_type[inst.type.index()] = true;
      if ((inst.flags | inst.code) == 0) return;
      has_modern_flags |= (inst.flags & ~ir::InfoOf(inst.opcode).flags_37) != 0 ||
                          (inst.opcode == Opcode::kCall && inst.tail_kind() > ir::TailKind::kTail);
    });
  }
  return {opcodes, has_modern_flags, std::move(is_result_type)};
}

const Census::Calls& Census::calls() const {
  if (calls_) return *calls_;
  Calls calls;
  for (const ir::GlobalId id : module_.functions) {
    const ir::Function& body = module_[id].body;
    bool can_return = body.empty();
    body.ForEachInstById([&](const ir::Inst& inst) {
      if (inst.opcode == Opcode::kCall) {
        const ir::Value callee = body.OperandSpan(inst).back();
        calls.has_indirect_call |= callee.is_local();
        calls.calls_definition |= callee.is_global() && !module_[callee.global()].body.empty();
      }
    });
    for (const ir::BlockId block : body.blocks()) {
      const ir::Inst& end = body[body[block].last];
      can_return |= end.opcode == Opcode::kRet;
      calls.has_indirect_jump |= end.opcode == Opcode::kIndirectBr;
      calls.may_halt |=
          end.opcode == Opcode::kUnreachable && end.previous && body[end.previous].opcode == Opcode::kCall;
    }
    calls.may_halt |= !can_return;
  }
  return calls_.emplace(calls);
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
        calls().calls_definition && !ir::CallGraph(module_, module_.Definitions(), ir::AnyCall).recursive.empty();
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
