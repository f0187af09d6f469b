// Printing blocks and instructions.
#include "absl/container/inlined_vector.h"
#include "ir/analysis/cfg.h"
#include "ir/text/module_printer.h"

namespace dxilkit::text {
namespace {

using ir::BlockId;
using ir::Inst;
using ir::Opcode;
using ir::Value;
using Operands = absl::Span<const Value>;

constexpr size_t kPredecessorsColumn = 50;

// By place in the layout; empty if no block has one.
std::vector<const ir::UseListOrder*> BlockOrders(const ir::EncodingHints& hints, size_t ordinal, size_t block_count) {
  std::vector<const ir::UseListOrder*> orders;
  if (ordinal >= hints.functions.size()) return orders;
  for (const ir::UseListOrder& order : hints.functions[ordinal].use_lists) {
    if (!order.is_block || order.target >= block_count) continue;
    orders.resize(block_count);
    orders[order.target] = &order;
  }
  return orders;
}

}  // namespace

void ModulePrinter::EnterFunction(ir::GlobalId function) {
  function_ = &module_[function];
  if (!function_->body.empty()) locals_.Number(module_, *function_);
}

void ModulePrinter::PutBody(size_t ordinal) {
  const ir::Function& body = function_->body;
  const ir::Cfg cfg(body);
  const std::vector<const ir::UseListOrder*> orders = BlockOrders(module_.hints, ordinal, body.block_id_count());
  size_t place = 0;
  for (const BlockId block : body.blocks()) {
    PutBlockHeading(block, cfg.predecessors(block), orders.empty() ? nullptr : orders[place++]);
    for (const ir::InstId id : body.insts(block)) {
      out_.Put("  ");
      PutInstruction(id);
      out_.Put('\n');
      if (out_.overflowed()) return;
    }
  }
}

void ModulePrinter::PutBlockHeading(BlockId block, absl::Span<const BlockId> predecessors,
                                    const ir::UseListOrder* order) {
  const ir::Function& body = function_->body;
  const StringId name = locals_[block].size == 0 ? body.name(block) : StringId();
  if (name || !predecessors.empty()) out_.Put('\n');
  const size_t line_start = out_.size();
  if (name) {
    PutName(name);
    out_.Put(':');
  } else if (!predecessors.empty()) {
    out_.Put("; <label>:");
    out_.PutText({locals_[block].text + 1, locals_[block].size - 1U});
  }
  if (block == body.entry()) return out_.Put('\n');
  out_.PadTo(line_start, kPredecessorsColumn);
  if (predecessors.empty()) return out_.Put("; No predecessors!\n");

  // LLVM puts each new use at the head of its list.
  const size_t count = predecessors.size();
  const bool is_permuted = order != nullptr && order->positions.size() == count && ir::IsPermutation(order->positions);
  absl::InlinedVector<BlockId, 8> uses(count);
  for (size_t i = 0; i < count; ++i) uses[is_permuted ? order->positions[i] : i] = predecessors[count - 1 - i];
  out_.Put("; preds = ");
  PutEach(uses, ", ", [&](BlockId predecessor) { PutLocal(body, locals_, predecessor); });
  out_.Put('\n');
}

void ModulePrinter::PutInstruction(ir::InstId id) {
  const ir::Function& body = function_->body;
  const Inst& inst = body[id];
  if (inst.type != ir::kVoid) {
    PutValue(id);
    out_.Put(" = ");
  }
  PutOperands(inst, body.OperandSpan(inst));
  const ir::MdId location = body.location(id);
  if (location) {
    out_.Put(", ");
    PutAttachment({ir::kDebugAttachment, location});
  }
  for (const ir::Attachment attachment : body.attachments(id)) {
    out_.Put(", ");
    PutAttachment(attachment);
  }
  if ((location || inst.opcode == Opcode::kCall) && options_.comment) {
    comment_.clear();
    options_.comment(ir::InstView(module_, *function_, id), location, comment_);
    out_.PutText(comment_);
  }
}

void ModulePrinter::PutTypedValues(Operands values) {
  PutEach(values, ", ", [&](Value value) { PutTypedValue(value); });
}

// The opcode and all that follows it, but for attachments.
inline void ModulePrinter::PutOperands(const Inst& inst, Operands operands) {
  switch (inst.opcode) {
    case Opcode::kCall:
    case Opcode::kInvoke:
      return PutCall(inst, operands);
    case Opcode::kLoad:
    case Opcode::kStore:
    case Opcode::kFence:
    case Opcode::kCmpXchg:
    case Opcode::kAtomicRmw:
      return PutAccess(inst, operands);
    case Opcode::kUnreachable:
      return out_.Put("unreachable");
    default:
      break;
  }
  CachedHead(operation_heads_[static_cast<size_t>(inst.opcode)], inst, 0, [&] {
    PutOperation(inst.opcode, inst.flags, inst.code);
    out_.Put(' ');
  });
  if (ir::IsBinary(inst.opcode) || ir::IsCompare(inst.opcode)) {
    PutTypedValue(operands[0]);
    out_.Put(", ");
    return PutValue(operands[1]);
  }
  if (ir::IsTerminator(inst.opcode)) return PutTerminator(inst, operands);
  switch (inst.opcode) {
    case Opcode::kPhi:
      return PutPhi(inst, operands);
    case Opcode::kAlloca:
      return PutAlloca(inst, operands[0]);
    case Opcode::kLandingPad:
      return PutLandingPad(inst, operands);
    case Opcode::kGep:
      PutType(inst.element_type());
      out_.Put(", ");
      return PutTypedValues(operands);
    case Opcode::kExtractValue:
    case Opcode::kInsertValue:
      PutTypedValues(operands);
      return PutIndices(inst.extra);
    default:
      PutTypedValues(operands);
      if (!ir::IsCast(inst.opcode) && inst.opcode != Opcode::kVaArg) return;
      ir::IsCast(inst.opcode) ? out_.Put(" to ") : out_.Put(", ");
      return PutType(inst.type);
  }
}

void ModulePrinter::PutTerminator(const Inst& inst, Operands operands) {
  if (operands.empty()) return out_.Put("void");
  if (inst.opcode == Opcode::kBr && operands.size() == 3)
    return PutTypedValues({operands[0], operands[2], operands[1]});
  if (inst.opcode == Opcode::kSwitch) {
    PutTypedValues(operands.first(2));
    out_.Put(" [");
    for (size_t i = 2; i + 1 < operands.size(); i += 2) {
      out_.Put("\n    ");
      PutTypedValues(operands.subspan(i, 2));
    }
    return out_.Put("\n  ]");
  }
  PutTypedValue(operands[0]);
  if (inst.opcode == Opcode::kIndirectBr) {
    out_.Put(", [");
    PutTypedValues(operands.subspan(1));
    out_.Put(']');
  }
}

// Through the opening parenthesis.
void ModulePrinter::PutCallee(const Inst& inst, Value callee) {
  const ir::CallInfo call = module_[inst.call_info()];
  if (inst.opcode == Opcode::kCall) PutWord(ir::kTailKindKeywords[inst.code]);
  PutOperation(inst.opcode, inst.flags, 0);
  PutCallingConvention(call.calling_convention);
  PutAttributes(module_.attributes.SetAt(call.attributes, ir::kReturnSlot));
  out_.Put(' ');
  PutType(module_.types[call.function_type].is_variadic ? call.function_type : inst.type);
  out_.Put(' ');
  PutValue(callee);
  out_.Put('(');
}

void ModulePrinter::PutCall(const Inst& inst, Operands operands) {
  const ir::CallInfo call = module_[inst.call_info()];
  const bool is_invoke = inst.opcode == Opcode::kInvoke;
  const Value callee = operands.back();
  if (callee.is_global() && !is_invoke) {
    CachedHead(call_heads_[callee.index()], inst, inst.extra, [&] { PutCallee(inst, callee); });
  } else {
    PutCallee(inst, callee);
  }
  absl::Span<const ir::AttrSlot> slots = module_.attributes[call.attributes].span();
  if (!slots.empty() && slots.front().slot == ir::kReturnSlot) slots.remove_prefix(1);
  const size_t argument_count = operands.size() - (is_invoke ? 3 : 1);
  for (uint32_t i = 0; i < argument_count; ++i) {
    if (i != 0) out_.Put(", ");
    if (ABSL_PREDICT_TRUE(slots.empty())) {
      PutTypedValue(operands[i]);
      continue;
    }
    PutType(module_.TypeOf(*function_, operands[i]));
    if (slots.front().slot == ir::ParameterSlot(i)) {
      PutAttributes(slots.front().set);
      slots.remove_prefix(1);
    }
    out_.Put(' ');
    PutValue(operands[i]);
  }
  if (inst.tail_kind() == ir::TailKind::kMustTail && module_.types[function_->value_type].is_variadic) {
    out_.Put(", ...");
  }
  out_.Put(')');
  if (!slots.empty()) PutAttributeGroup(call.attributes);
  if (is_invoke) {
    out_.Put("\n          to ");
    PutTypedValue(operands[argument_count]);
    out_.Put(" unwind ");
    PutTypedValue(operands[argument_count + 1]);
  }
}

void ModulePrinter::PutPhi(const Inst& inst, Operands operands) {
  PutType(inst.type);
  out_.Put(' ');
  for (size_t i = 0; i + 1 < operands.size(); i += 2) {
    i == 0 ? out_.Put("[ ") : out_.Put(", [ ");
    PutValue(operands[i]);
    out_.Put(", ");
    PutValue(operands[i + 1]);
    out_.Put(" ]");
  }
}

void ModulePrinter::PutAlloca(const Inst& inst, Value count) {
  PutType(inst.element_type());
  if (module_.AsUnsigned(count) != 1 || module_.TypeOf(count) != ir::kI32) {
    out_.Put(", ");
    PutTypedValue(count);
  }
  PutAlign(inst.align());
  if (const uint32_t address_space = module_.types.address_space(inst.type); address_space != 0) {
    out_.Put(',');
    PutAddressSpace(address_space);
  }
}

void ModulePrinter::PutAccess(const Inst& inst, Operands operands) {
  const ir::Atomic atomic = inst.atomic();
  const bool is_plain = inst.opcode == Opcode::kLoad || inst.opcode == Opcode::kStore;
  out_.PutText(ir::InfoOf(inst.opcode).keyword);
  if (is_plain && atomic.ordering != ir::Ordering::kNotAtomic) out_.Put(" atomic");
  if (atomic.is_weak) out_.Put(" weak");
  PutFlags(inst.flags);
  if (!operands.empty()) out_.Put(' ');
  if (inst.opcode == Opcode::kAtomicRmw) PutWord(ir::kRmwOpKeywords[inst.code]);
  if (inst.opcode == Opcode::kLoad) {
    PutType(inst.type);
    out_.Put(", ");
  }
  PutTypedValues(operands);
  if (atomic.is_single_thread && atomic.ordering != ir::Ordering::kNotAtomic) {
    out_.PutText(module_.uses_opaque_pointers ? " syncscope(\"singlethread\")" : " singlethread");
  }
  for (const ir::Ordering ordering : {atomic.ordering, atomic.failure_ordering}) {
    if (ordering == ir::Ordering::kNotAtomic) continue;
    out_.Put(' ');
    out_.PutText(ir::kOrderingKeywords[static_cast<size_t>(ordering)]);
  }
  if (is_plain) PutAlign(inst.align());
}

void ModulePrinter::PutLandingPad(const Inst& inst, Operands clauses) {
  PutType(inst.type);
  if (inst.code != 0) out_.Put("\n          cleanup");
  for (const Value clause : clauses) {
    out_.Put("\n          ");
    PutWord(module_.types.IsArray(module_.TypeOf(*function_, clause)) ? "filter" : "catch");
    PutTypedValue(clause);
  }
}

void ModulePrinter::PutAlign(ir::Align align) {
  if (align.code() == 0) return;
  out_.Put(", align ");
  out_.PutNumber(align.bytes());
}

}  // namespace dxilkit::text
