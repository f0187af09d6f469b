#include "ir/analysis/verifier.h"

#include <algorithm>

#include "ir/analysis/dominators.h"
#include "ir/support/status.h"
#include "ir/typing.h"

namespace dxilkit::ir {
namespace {

class Verifier {
 public:
  Verifier(const Module& module, Typing typing) : module_(module), typing_(typing) {}

  Diagnostics Run() && {
    FindFaultyConstants();
    for (const auto* list : {&module_.variables, &module_.aliases, &module_.functions}) {
      for (const GlobalId id : *list) CheckGlobal(id);
    }
    CheckMetadata();
    return std::move(faults_);
  }

 private:
  ABSL_ATTRIBUTE_COLD void Report(InstId inst, std::string message, Value operand = {}) {
    if (faults_.size() >= kMaxDiagnostics) return;
    faults_.push_back({.global = id_, .inst = inst, .operand = operand, .message = std::move(message)});
  }

  // The pool may hold faulty constants that nothing uses, so they are reported at their uses.
  void FindFaultyConstants() {
    constant_faults_.resize(module_.constants.size());
    for (uint32_t index = 0; index < constant_faults_.size(); ++index) {
      const Value constant = ConstantPool::At(index);
      if (!module_.constants[constant].has_operands()) continue;
      const char* fault = nullptr;
      for (const Value operand : module_.constants.operands(constant).span()) {
        if (fault == nullptr) fault = FaultOfConstant(operand);
      }
      constant_faults_[index] = fault != nullptr ? fault : CheckTypes(module_, constant);
    }
  }

  const char* FaultOfConstant(Value value) const {
    if (value.is_global())
      return module_[value.global()].is_removed ? "it uses a global that has been removed" : nullptr;
    return value.is_constant() ? constant_faults_[value.index()] : "a constant holds a value that is not constant";
  }

  void CheckGlobal(GlobalId id) {
    id_ = id;
    function_ = &module_[id];
    const Global& global = *function_;
    if (!CanAccess(module_.types, global.type, global.value_type)) Report({}, "its address has the wrong type");
    if (global.is_function() && !module_.types.IsFunction(global.value_type))
      return Report({}, "its type is no function type");
    if (global.initializer) {
      const TypeId wanted = global.is_variable() ? global.value_type : global.type;
      const char* const fault = FaultOfConstant(global.initializer);
      if (fault != nullptr) Report({}, fault);
      if (fault == nullptr && module_.TypeOf(global.initializer) != wanted)
        Report({}, "its initializer has the wrong type");
    }
    if (!global.body.empty()) CheckBody(global.body);
  }

  void CheckBody(const Function& body) {
    const size_t fault_count = faults_.size();
    argument_count_ = module_.types.parameters(function_->value_type).size();
    order_.assign(body.inst_id_count(), 0);
    uint32_t order = 0;
    entry_size_ = 0;
    reaching_out_.clear();
    for (const BlockId block : body.blocks()) {
      if (!body.TerminatorOf(block)) Report(body[block].last, "the block {} does not end in a terminator", block);
      first_order_ = order + 1;
      for (const InstId id : body.insts(block)) {
        CheckInst(body, id);
        order_[id.index()] = ++order;
      }
      if (block == body.entry()) entry_size_ = order;
    }
    // The rest relies on operands that exist and on terminators that name blocks.
    if (faults_.size() != fault_count || fault_count >= kMaxDiagnostics) return;

    const Cfg cfg(body);
    const Dominators dominators(cfg);
    if (!cfg.predecessors(body.entry()).empty()) {
      Report(body.TerminatorOf(cfg.predecessors(body.entry())[0]), "it branches to the entry block");
    }
    edge_counts_.assign(body.block_id_count(), 0);
    incoming_.assign(body.block_id_count(), Value());
    for (const InstId id : reaching_out_) {
      const BlockId block = body.BlockOf(id);
      if (body[id].opcode == Opcode::kPhi) CheckIncoming(body, id, cfg.predecessors(block));
      if (cfg.IsReachable(block)) CheckDominance(body, id, dominators);
    }
  }

  bool Exists(const Function& body, Value value) const {
    if (value.is_inst()) return value.index() < body.inst_id_count() && !body.IsErased(value.inst());
    if (value.is_constant()) return value.index() < module_.constants.size();
    switch (value.kind()) {
      case ValueKind::kGlobal:
        return value.index() < module_.global_id_count();
      case ValueKind::kArgument:
        return value.index() < argument_count_;
      case ValueKind::kBlock:
        return value.index() < body.block_id_count() && body[value.block()].is_placed;
      case ValueKind::kMetadata:
        return value.index() < module_.metadata.size();
      default:
        return false;
    }
  }

  // Most operands are a sound constant, or stand earlier in the same block or in the entry block.
  bool IsPlainlyRight(Value operand) const {
    if (const uint32_t index = operand.raw() - Value(InstId(0)).raw(); index < order_.size())
      return order_[index] >= first_order_ || order_[index] - 1 < entry_size_;
    const uint32_t index = operand.raw() - ConstantPool::At(0).raw();
    return index < constant_faults_.size() && constant_faults_[index] == nullptr;
  }

  void CheckInst(const Function& body, InstId id) {
    const Inst& inst = body[id];
    const absl::Span<const Value> operands = body.OperandSpan(inst);
    bool reaches_out = inst.opcode == Opcode::kPhi;
    for (const Value operand : operands) {
      if (IsPlainlyRight(operand)) continue;
      if (!Exists(body, operand)) return Report(id, "an operand has been erased or was never defined");
      reaches_out |= operand.is_inst();
      if (!operand.is_constant_or_global()) continue;
      if (const char* const fault = FaultOfConstant(operand)) return Report(id, fault);
    }
    if (reaches_out) reaching_out_.push_back(id);
    if (const char* const fault =
            typing_ == Typing::kChecked ? CheckTypes(module_, *function_, inst, operands) : nullptr) {
      return Report(id, fmt::format("{}: {}", InfoOf(inst.opcode).keyword, fault));
    }
    if (IsTerminator(inst.opcode) && inst.next) Report(id, "a terminator stands in the middle of a block");
    if (inst.opcode == Opcode::kPhi && inst.previous && body[inst.previous].opcode != Opcode::kPhi) {
      Report(id, "a phi must stand at the start of its block");
    }
    // An opaque pointer would let a call state any type for a function, which no pass could make typed.
    if (const GlobalId callee = inst.opcode == Opcode::kCall ? operands.back().global() : GlobalId();
        callee && module_[callee].value_type != module_[inst.call_info()].function_type) {
      Report(id, "{} has another type than the call states", callee);
    }
    if (inst.opcode == Opcode::kSwitch) CheckCases(id, operands);
    if (inst.opcode == Opcode::kAtomicRmw || inst.opcode == Opcode::kCmpXchg) CheckAtomic(id, inst, operands.back());
  }

  // Not among the typing rules, since bitcode that breaks it must still be read.
  void CheckAtomic(InstId id, const Inst& inst, Value value) {
    const TypePool& types = module_.types;
    const TypeId type = module_.TypeOf(*function_, value);
    const bool fits = inst.opcode == Opcode::kCmpXchg ? types.IsInt(type) || types.IsPointer(type)
                      : inst.rmw_op() == RmwOp::kXchg ? IsValidLane(types, type)
                      : IsFloatUpdate(inst.rmw_op())  ? types.IsFloat(type)
                                                      : types.IsInt(type);
    if (!fits) Report(id, fmt::format("this atomic operation does not apply to {}", DescribeType(module_, type)));
  }

  void CheckCases(InstId id, absl::Span<const Value> operands) {
    std::vector<Value> cases;
    for (size_t index = 2; index < operands.size(); index += 2) cases.push_back(operands[index]);
    std::sort(cases.begin(), cases.end());
    if (std::adjacent_find(cases.begin(), cases.end()) != cases.end())
      Report(id, "the switch has two cases for one value");
  }

  void CheckIncoming(const Function& body, InstId phi, absl::Span<const BlockId> predecessors) {
    const absl::Span<const Value> operands = body.OperandSpan(body[phi]);
    if (operands.size() / 2 != predecessors.size()) {
      return Report(phi, fmt::format("the phi has {} incoming values, but {} edges lead to its block",
                                     operands.size() / 2, predecessors.size()));
    }
    for (const BlockId block : predecessors) ++edge_counts_[block.index()];
    for (size_t index = 0; index < operands.size(); index += 2) {
      const Value block = operands[index + 1];
      Value& incoming = incoming_[block.index()];
      if (edge_counts_[block.index()] == 0) {
        Report(phi, "the phi names {} more often than that block branches here", block);
        break;
      }
      if (incoming && incoming != operands[index]) Report(phi, "the phi has two different values for {}", block);
      --edge_counts_[block.index()];
      incoming = operands[index];
    }
    for (const BlockId block : predecessors) {
      edge_counts_[block.index()] = 0;
      incoming_[block.index()] = Value();
    }
  }

  void CheckDominance(const Function& body, InstId id, const Dominators& dominators) {
    const Inst& inst = body[id];
    const absl::Span<const Value> operands = body.OperandSpan(inst);
    for (size_t index = 0; index < operands.size(); ++index) {
      const Value operand = operands[index];
      if (!operand.is_inst() || operand.is_wrapped()) continue;
      // A phi uses its value at the end of the block that it comes from.
      const InstId definition(operand.index());
      const bool is_phi = inst.opcode == Opcode::kPhi;
      const bool dominates =
          !is_phi && body[definition].label == inst.label
              ? order_[definition.index()] < order_[id.index()]
              : dominators.Dominates(body.BlockOf(definition), is_phi ? operands[index + 1].block() : body.BlockOf(id));
      if (!dominates) Report(id, "{} is used where its definition has not run on every path", operand);
    }
  }

  void CheckMetadata() {
    id_ = GlobalId();
    const auto is_undefined = [&](MdId id) { return module_.metadata.Is(id, MdKind::kPending); };
    const auto check = [&](absl::Span<const MdId> operands) {
      if (std::any_of(operands.begin(), operands.end(), is_undefined))
        Report({}, "a metadata node is used but never defined");
    };
    for (const NamedMetadata& named : module_.named_metadata) check(named.operands);
    for (uint32_t index = 0; index < module_.metadata.size(); ++index) check(module_.metadata.operands(MdId(index)));
  }

  const Module& module_;
  Typing typing_;
  Diagnostics faults_;
  Pool<const char*> constant_faults_;
  GlobalId id_;
  const Global* function_ = nullptr;
  size_t argument_count_ = 0;
  Pool<uint32_t> order_;  // By instruction; 0 until it has been checked.
  uint32_t entry_size_ = 0;
  uint32_t first_order_ = 0;           // Of the current block.
  Pool<InstId> reaching_out_;          // Phis, and what uses an instruction that is not plainly right.
  std::vector<uint32_t> edge_counts_;  // By block; these two are all zero between phis.
  std::vector<Value> incoming_;
};

}  // namespace

Diagnostics FindFaults(const Module& module, Typing typing) { return Verifier(module, typing).Run(); }

}  // namespace dxilkit::ir
