// Reading an instruction by the names of its parts. A view holds ids, so it stays valid while the function changes.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "ir/module.h"

namespace dxilkit::ir {

// Replacements of instructions and arguments that have not yet been written into operands.
class Forwarding {
 public:
  bool empty() const { return insts_.empty() && arguments_.empty(); }
  void Set(Value local, Value replacement) {
    (local.is_inst() ? insts_ : arguments_).Set(InstId(local.index()), replacement);
  }
  // Follows a chain to its end, and shortens it unless it has only the two links of ShortChains. Wrapped values stay as
  // they are.
  ABSL_ATTRIBUTE_ALWAYS_INLINE Value Resolve(Value value) { return Next(value) ? Compress(value) : value; }
  void ResolveAll(absl::Span<Value> values);
  void Clear();

  // One link, or none. Any other kind of value, and a wrapped one, comes to an index past the table.
  ABSL_ATTRIBUTE_ALWAYS_INLINE Value Next(Value value) const {
    const Value next = insts_.Get(InstId(value.raw() - Value(InstId(0)).raw()));
    return next || arguments_.empty() ? next : arguments_.Get(InstId(value.raw() - Value::Argument(0).raw()));
  }

 private:
  Value Compress(Value value);

  SideTable<InstId, Value> insts_;
  SideTable<InstId, Value> arguments_;
};

using Values = absl::InlinedVector<Value, 8>;

class InstView {
 public:
  InstView(const Module& module, const Global& function, InstId id, Forwarding* forwarding = nullptr)
      : module_(&module), function_(&function), forwarding_(forwarding), id_(id) {}

  InstId id() const { return id_; }
  Value value() const { return id_; }
  // A copy, with its flags, predicate, alignment and so on.
  Inst inst() const { return function_->body[id_]; }
  Opcode opcode() const { return function_->body[id_].opcode; }
  TypeId type() const { return function_->body[id_].type; }
  BlockId block() const { return function_->body.BlockOf(id_); }

  size_t operand_count() const { return function_->body[id_].operands.size; }
  ABSL_ATTRIBUTE_ALWAYS_INLINE Value operand(size_t index) const {
    const Value value = function_->body.operands(id_)[index];
    return forwarding_ != nullptr ? forwarding_->Resolve(value) : value;
  }
  TypeId operand_type(size_t index) const { return module_->TypeOf(*function_, operand(index)); }
  Values operands() const { return OperandRange(0, operand_count()); }

  // load, store, getelementptr, cmpxchg, atomicrmw.
  size_t pointer_index() const { return opcode() == Opcode::kStore ? 1 : 0; }
  Value pointer() const { return operand(pointer_index()); }
  // store; cmpxchg's new value; atomicrmw.
  Value stored_value() const { return operand(opcode() == Opcode::kStore ? 0 : operand_count() - 1); }
  TypeId accessed_type() const {
    return opcode() == Opcode::kLoad ? type() : module_->TypeOf(*function_, stored_value());
  }
  // alloca, getelementptr.
  TypeId element_type() const { return inst().element_type(); }
  Values gep_indices() const { return OperandRange(1, operand_count()); }
  // extractvalue, insertvalue.
  Indices indices() const { return module_->IndicesOf(inst().extra); }

  // call, invoke.
  Value callee() const { return operand(operand_count() - 1); }
  CallInfo call_info() const { return (*module_)[inst().call_info()]; }
  size_t argument_count() const { return operand_count() - (opcode() == Opcode::kInvoke ? 3 : 1); }
  Values arguments() const { return OperandRange(0, argument_count()); }
  // For any instruction: the function that it calls directly, or none; and that function's name, or "".
  GlobalId called_function() const {
    const GlobalId global = opcode() == Opcode::kCall ? callee().global() : GlobalId();
    return global && (*module_)[global].is_function() ? global : GlobalId();
  }
  std::string_view callee_name() const {
    const GlobalId function = called_function();
    return function ? module_->NameOf(function) : "";
  }
  // Nothing if the operand is missing or no integer constant.
  ABSL_ATTRIBUTE_ALWAYS_INLINE std::optional<uint64_t> ConstantOperand(size_t index) const {
    return index < operand_count() ? module_->AsUnsigned(operand(index)) : std::nullopt;
  }

  // phi.
  size_t incoming_count() const { return operand_count() / 2; }
  Value incoming_value(size_t index) const { return operand(2 * index); }
  BlockId incoming_block(size_t index) const { return operand(2 * index + 1).block(); }

  // br, switch, select. An unconditional branch's target is its true_block.
  bool is_conditional() const { return operand_count() > 1; }
  Value condition() const { return operand(0); }
  BlockId true_block() const { return operand(operand_count() - 1).block(); }
  BlockId false_block() const { return operand(1).block(); }
  BlockId default_block() const { return operand(1).block(); }
  size_t case_count() const { return operand_count() / 2 - 1; }
  Value case_value(size_t index) const { return operand(2 * index + 2); }
  BlockId case_block(size_t index) const { return operand(2 * index + 3).block(); }

 private:
  Values OperandRange(size_t first, size_t end) const;

  const Module* module_;
  const Global* function_;
  Forwarding* forwarding_;
  InstId id_;
};

// Visits every instruction of a function in layout order.
template <typename Visit>
void ForEachInst(const Module& module, GlobalId function, Visit visit) {
  const Global& owner = module[function];
  for (const BlockId block : owner.body.blocks()) {
    for (const InstId id : owner.body.insts(block)) visit(InstView(module, owner, id));
  }
}

}  // namespace dxilkit::ir
