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
  function_id_ = function;
  function_ = &module_[function];
  if (numbers_ == nullptr && !function_->body.empty()) locals_.Number(module_, *function_);
}

void ModulePrinter::PutBody(size_t ordinal) {
  const ir::Function& body = function_->body;
  // Most small functions are one block, which has no predecessors to list.
  const ir::InstId last = body.block_id_count() == 1 && !body.empty() ? body[body.entry()].last : ir::InstId();
  std::optional<ir::Cfg> cfg;
  if (!last || body[last].opcode != ir::Opcode::kRet) cfg.emplace(body);
  const std::vector<const ir::UseListOrder*> orders = BlockOrders(module_.hints, ordinal, body.block_id_count());
  Annotator* const annotator = options_.annotator;
  size_t place = 0;
  for (const BlockId block : body.blocks()) {
    PutBlockHeading(block, cfg ? cfg->predecessors(block) : absl::Span<const BlockId>(),
                    orders.empty() ? nullptr : orders[place++]);
    for (const ir::InstId id : body.insts(block)) {
      Put("  ");
      PutInstruction(id);
      if (annotator != nullptr) [[unlikely]]
        PutAnnotation(annotator->OnInstruction(module_.functions[ordinal], ir::InstView(module_, *function_, id)));
      Put('\n');
      if (out_.overflowed()) return;
      out_.OfferToSink();
    }
  }
}

void ModulePrinter::PutBlockHeading(BlockId block, absl::Span<const BlockId> predecessors,
                                    const ir::UseListOrder* order) {
  const ir::Function& body = function_->body;
  const StringId name = locals_[block].size == 0 ? body.name(block) : StringId();
  if (name || !predecessors.empty()) Put('\n');
  const size_t line_start = out_.size();
  if (name) {
    Put(name, ':');
  } else if (!predecessors.empty()) {
    Put("; <label>:", std::string_view{locals_[block].text + 1, locals_[block].size - 1U});
  }
  if (block == body.entry()) return Put('\n');
  out_.PadTo(line_start, kPredecessorsColumn);
  if (predecessors.empty()) return Put("; No predecessors!\n");

  // LLVM puts each new use at the head of its list.
  const size_t count = predecessors.size();
  const bool is_permuted = order != nullptr && order->positions.size() == count && ir::IsPermutation(order->positions);
  absl::InlinedVector<BlockId, 8> uses(count);
  for (size_t i = 0; i < count; ++i) uses[is_permuted ? order->positions[i] : i] = predecessors[count - 1 - i];
  Put("; preds = ");
  PutEach(uses, ", ", [&](BlockId predecessor) { PutLocal(function_id_, locals_, predecessor); });
  Put('\n');
}

void ModulePrinter::PutInstruction(ir::InstId id) {
  const ir::Function& body = function_->body;
  const Inst& inst = body[id];
  if (inst.type != ir::kVoid) Put(Value(id), " = ");
  PutOperands(inst, body.OperandSpan(inst));
  const ir::MdId location = body.location(id);
  if (location) Put(", ", ir::Attachment{ir::kDebugAttachment, location});
  PutEach(body.attachments(id), "", [&](ir::Attachment attachment) { Put(", ", attachment); });
  if ((location || inst.opcode == Opcode::kCall) && options_.comment) {
    comment_.clear();
    options_.comment(ir::InstView(module_, *function_, id), location, comment_);
    Put(comment_);
  }
}

void ModulePrinter::PutPart(Operands typed_values) {
  PutEach(typed_values, ", ", [&](Value value) { Put(Typed{value}); });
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
      return Put("unreachable");
    default:
      break;
  }
  CachedHead(operation_heads_[static_cast<size_t>(inst.opcode)], inst, 0, [&] {
    PutOperation(inst.opcode, inst.flags, inst.code);
    Put(' ');
  });
  if (ir::IsBinary(inst.opcode) || ir::IsCompare(inst.opcode)) return Put(Typed{operands[0]}, ", ", operands[1]);
  if (ir::IsTerminator(inst.opcode)) return PutTerminator(inst, operands);
  switch (inst.opcode) {
    case Opcode::kPhi:
      return PutPhi(inst, operands);
    case Opcode::kAlloca:
      return PutAlloca(inst, operands[0]);
    case Opcode::kLandingPad:
      return PutLandingPad(inst, operands);
    case Opcode::kGep:
      return Put(inst.element_type(), ", ", operands);
    case Opcode::kExtractValue:
    case Opcode::kInsertValue:
      Put(operands);
      return PutIndices(inst.extra);
    default:
      Put(operands);
      if (ir::IsCast(inst.opcode)) Put(" to ", inst.type);
      if (inst.opcode == Opcode::kVaArg) Put(", ", inst.type);
  }
}

void ModulePrinter::PutTerminator(const Inst& inst, Operands operands) {
  if (operands.empty()) return Put("void");
  if (inst.opcode == Opcode::kBr && operands.size() == 3) return Put(Operands({operands[0], operands[2], operands[1]}));
  if (inst.opcode == Opcode::kSwitch) {
    Put(operands.first(2), " [");
    for (size_t i = 2; i + 1 < operands.size() && !out_.overflowed(); i += 2) Put("\n    ", operands.subspan(i, 2));
    return Put("\n  ]");
  }
  Put(Typed{operands[0]});
  if (inst.opcode == Opcode::kIndirectBr) Put(", [", operands.subspan(1), ']');
}

// Through the opening parenthesis.
void ModulePrinter::PutCallee(const Inst& inst, Value callee) {
  const ir::CallInfo call = module_[inst.call_info()];
  if (inst.opcode == Opcode::kCall) PutWord(ir::kTailKindKeywords[inst.code]);
  PutOperation(inst.opcode, inst.flags, 0);
  PutCallingConvention(call.calling_convention);
  PutAttributes(module_.attributes.SetAt(call.attributes, ir::kReturnSlot));
  Put(' ', module_.types[call.function_type].is_variadic ? call.function_type : inst.type, ' ', callee, '(');
}

void ModulePrinter::PutCall(const Inst& inst, Operands operands) {
  const ir::CallInfo call = module_[inst.call_info()];
  const bool is_invoke = inst.opcode == Opcode::kInvoke;
  const Value callee = operands.back();
  if (callee.is_global() && !is_invoke) {
    CachedHead(Entry(call_heads_.data(), callee.index()), inst, inst.extra, [&] { PutCallee(inst, callee); });
  } else {
    PutCallee(inst, callee);
  }
  absl::Span<const ir::AttrSlot> slots = module_.attributes[call.attributes].span();
  if (!slots.empty() && slots.front().slot == ir::kReturnSlot) slots.remove_prefix(1);
  const size_t argument_count = operands.size() - (is_invoke ? 3 : 1);
  for (uint32_t i = 0; i < argument_count && !out_.overflowed(); ++i) {
    if (i != 0) Put(", ");
    if (ABSL_PREDICT_TRUE(slots.empty())) {
      Put(Typed{operands[i]});
      continue;
    }
    Put(module_.TypeOf(*function_, operands[i]));
    if (slots.front().slot == ir::ParameterSlot(i)) {
      PutAttributes(slots.front().set);
      slots.remove_prefix(1);
    }
    Put(' ', operands[i]);
  }
  if (inst.tail_kind() == ir::TailKind::kMustTail && module_.types[function_->value_type].is_variadic) Put(", ...");
  Put(')');
  if (!slots.empty()) PutAttributeGroup(call.attributes);
  if (is_invoke) {
    Put("\n          to ", Typed{operands[argument_count]}, " unwind ", Typed{operands[argument_count + 1]});
  }
}

void ModulePrinter::PutPhi(const Inst& inst, Operands operands) {
  Put(inst.type, ' ');
  for (size_t i = 0; i + 1 < operands.size() && !out_.overflowed(); i += 2) {
    if (i != 0) Put(", ");
    Put("[ ", operands[i], ", ", operands[i + 1], " ]");
  }
}

void ModulePrinter::PutAlloca(const Inst& inst, Value count) {
  Put(inst.element_type());
  if (module_.AsUnsigned(count) != 1 || module_.TypeOf(count) != ir::kI32) Put(", ", Typed{count});
  PutAlign(inst.align());
  if (const uint32_t address_space = module_.types.address_space(inst.type); address_space != 0) {
    Put(',', AddressSpace{address_space});
  }
}

void ModulePrinter::PutAccess(const Inst& inst, Operands operands) {
  const ir::Atomic atomic = inst.atomic();
  const bool is_plain = inst.opcode == Opcode::kLoad || inst.opcode == Opcode::kStore;
  if (inst.opcode == Opcode::kStore) {
    Put("store");
  } else {
    Put(ir::InfoOf(inst.opcode).keyword);
  }
  if (is_plain && atomic.ordering != ir::Ordering::kNotAtomic) Put(" atomic");
  if (atomic.is_weak) Put(" weak");
  PutFlags(inst.flags);
  if (!operands.empty()) Put(' ');
  if (inst.opcode == Opcode::kAtomicRmw) PutWord(ir::kRmwOpKeywords[inst.code]);
  if (inst.opcode == Opcode::kLoad) Put(inst.type, ", ");
  Put(operands);
  if (atomic.is_single_thread && atomic.ordering != ir::Ordering::kNotAtomic) {
    Put(module_.uses_opaque_pointers ? " syncscope(\"singlethread\")" : " singlethread");
  }
  for (const ir::Ordering ordering : {atomic.ordering, atomic.failure_ordering}) {
    if (ordering != ir::Ordering::kNotAtomic) Put(' ', ir::kOrderingKeywords[static_cast<size_t>(ordering)]);
  }
  if (is_plain) PutAlign(inst.align());
}

void ModulePrinter::PutLandingPad(const Inst& inst, Operands clauses) {
  Put(inst.type);
  if (inst.code != 0) Put("\n          cleanup");
  PutEach(clauses, "", [&](Value clause) {
    const bool is_filter = module_.types.IsArray(module_.TypeOf(*function_, clause));
    Put("\n          ", is_filter ? "filter " : "catch ", Typed{clause});
  });
}

void ModulePrinter::PutAlign(ir::Align align) {
  if (align.code() != 0) Put(", align ", align.bytes());
}

}  // namespace dxilkit::text
