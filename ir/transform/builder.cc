#include "ir/transform/builder.h"

#include "ir/typing.h"

namespace dxilkit::ir {
namespace {

constexpr Atomic kSequential{.ordering = Ordering::kSeqCst};

// Where the operands do not fit there is no result type; void keeps the instruction safe to verify.
TypeId OrVoid(TypeId type) { return type ? type : kVoid; }

Values Joined(Value first, absl::Span<const Value> rest) {
  Values operands = {first};
  operands.insert(operands.end(), rest.begin(), rest.end());
  return operands;
}

}  // namespace

void Builder::InsertAfterDefinition(Value local) {
  if (local.is_inst()) return InsertAfter(local.inst());
  InsertAtStart(body().entry());
}

void Builder::InsertAfter(InstId inst) {
  InheritFrom(inst);
  block_ = body().BlockOf(inst);
  before_ = body()[inst].opcode == Opcode::kPhi ? EndOfPhis(block_) : body()[inst].next;
}

void Builder::InsertAtEnd(BlockId block) {
  block_ = block;
  before_ = InstId();
}

void Builder::InsertAtStart(BlockId block) {
  block_ = block;
  before_ = EndOfPhis(block);
}

InstId Builder::EndOfPhis(BlockId block) {
  const Function& function = body();
  const auto is_phi_here = [&](InstId id) {
    return id && function.BlockOf(id) == block && function[id].opcode == Opcode::kPhi;
  };
  InstId id = known_phi_.Get(block);
  if (!is_phi_here(id)) id = function[block].first;
  for (; is_phi_here(id); id = function[id].next) known_phi_.Set(block, id);
  return id;
}

Value Builder::EmitAt(BlockId block, InstId before, const Inst& inst, absl::Span<const Value> operands) {
  const InstId id = body().Insert(block, before, inst, operands);
  if (const MdId location = location_ ? *location_ : body().location(model_)) body().SetLocation(id, location);
  if (const TextPosition position = body().position(model_); position.line != 0) body().SetPosition(id, position);
  ++created_;
  return id;
}

Value Builder::Emit(const Inst& inst, absl::Span<const Value> operands) {
  return EmitAt(block(), before_, inst, operands);
}

Value Builder::Binary(Opcode opcode, Value left, Value right, uint32_t flags) {
  return Emit({.opcode = opcode, .flags = flags, .type = TypeOf(left)}, {left, right});
}

Value Builder::Unary(Opcode opcode, Value operand, uint32_t flags) {
  return Emit({.opcode = opcode, .flags = flags, .type = TypeOf(operand)}, {operand});
}

Value Builder::Cast(Opcode opcode, Value value, TypeId type) {
  return TypeOf(value) == type ? value : Emit({.opcode = opcode, .type = type}, {value});
}

Value Builder::ResizeInt(Value value, TypeId type, bool is_signed) {
  const bool narrows = types().BitsOf(type) < types().BitsOf(TypeOf(value));
  return Cast(narrows ? Opcode::kTrunc : is_signed ? Opcode::kSExt : Opcode::kZExt, value, type);
}

Value Builder::Compare(Predicate predicate, Value left, Value right, uint32_t flags) {
  return Emit({.opcode = IsFloatPredicate(predicate) ? Opcode::kFCmp : Opcode::kICmp,
               .code = static_cast<uint32_t>(predicate),
               .flags = flags,
               .type = CompareType(types(), TypeOf(left))},
              {left, right});
}

Value Builder::Select(Value condition, Value if_true, Value if_false) {
  return Emit({.opcode = Opcode::kSelect, .type = TypeOf(if_true)}, {condition, if_true, if_false});
}

Value Builder::Phi(BlockId block, TypeId type) {
  return EmitAt(block, EndOfPhis(block), {.opcode = Opcode::kPhi, .type = type}, {});
}

void Builder::AddIncoming(Value phi, Value value, BlockId from) {
  body().AddOperand(phi.inst(), value);
  body().AddOperand(phi.inst(), from);
}

Value Builder::Call(GlobalId callee, absl::Span<const Value> arguments, AttrListId attributes) {
  const Global& function = module_[callee];
  const CallInfoId info = module_.InternCallInfo({function.value_type, attributes, function.calling_convention});
  absl::InlinedVector<Value, 16> operands(arguments.begin(), arguments.end());
  operands.push_back(callee);
  return Emit({.opcode = Opcode::kCall, .type = types().result(function.value_type), .extra = info.index()}, operands);
}

Value Builder::Alloca(TypeId type, Align align) {
  const Inst inst{
      .opcode = Opcode::kAlloca, .code = align.code(), .type = module_.PointerTo(type), .extra = type.index()};
  const Value alloca = EmitAt(body().entry(), body()[body().entry()].first, inst, {module_.Int32(1)});
  body().SetLocation(alloca.inst(), MdId());
  return alloca;
}

Value Builder::Load(TypeId type, Value pointer, Align align, uint32_t flags) {
  return Emit({.opcode = Opcode::kLoad, .code = align.code(), .flags = flags, .type = type}, {pointer});
}

Value Builder::Store(Value value, Value pointer, Align align, uint32_t flags) {
  return Emit({.opcode = Opcode::kStore, .code = align.code(), .flags = flags}, {value, pointer});
}

Value Builder::Gep(TypeId source_element, Value pointer, absl::Span<const Value> indices, uint32_t flags) {
  const Values operands = Joined(pointer, indices);
  const TypeId type = GepType(module_, source_element, operands, [this](Value value) { return TypeOf(value); });
  return Emit({.opcode = Opcode::kGep, .flags = flags, .type = OrVoid(type), .extra = source_element.index()},
              operands);
}

Value Builder::AtomicRmw(RmwOp op, Value pointer, Value value) {
  return Emit({.opcode = Opcode::kAtomicRmw,
               .code = static_cast<uint32_t>(op),
               .type = TypeOf(value),
               .extra = kSequential.Pack()},
              {pointer, value});
}

Value Builder::CmpXchg(Value pointer, Value expected, Value desired) {
  constexpr Atomic kBothSequential{.ordering = Ordering::kSeqCst, .failure_ordering = Ordering::kSeqCst};
  return Emit(
      {.opcode = Opcode::kCmpXchg, .type = types().Struct({TypeOf(expected), kI1}), .extra = kBothSequential.Pack()},
      {pointer, expected, desired});
}

Value Builder::ExtractValue(Value aggregate, absl::Span<const uint32_t> indices) {
  const TypeId type = OrVoid(AggregateMemberType(types(), TypeOf(aggregate), indices));
  return Emit({.opcode = Opcode::kExtractValue, .type = type, .extra = module_.InternIndices(indices)}, {aggregate});
}

Value Builder::InsertValue(Value aggregate, Value member, absl::Span<const uint32_t> indices) {
  return Emit({.opcode = Opcode::kInsertValue, .type = TypeOf(aggregate), .extra = module_.InternIndices(indices)},
              {aggregate, member});
}

Value Builder::ExtractElement(Value vector, Value lane) {
  return Emit({.opcode = Opcode::kExtractElement, .type = types().ScalarOf(TypeOf(vector))}, {vector, lane});
}

Value Builder::InsertElement(Value vector, Value element, Value lane) {
  return Emit({.opcode = Opcode::kInsertElement, .type = TypeOf(vector)}, {vector, element, lane});
}

Value Builder::MemberOf(Value whole, uint32_t index) {
  if (const Value member = whole.is_constant() ? module_.MemberOf(whole, index) : Value()) return member;
  return types().IsVector(TypeOf(whole)) ? ExtractElement(whole, module_.Int32(index)) : ExtractValue(whole, {index});
}

Value Builder::WithMember(Value whole, Value member, uint32_t index) {
  return types().IsVector(TypeOf(whole)) ? InsertElement(whole, member, module_.Int32(index))
                                         : InsertValue(whole, member, {index});
}

Value Builder::ShuffleVector(Value first, Value second, Value mask) {
  const TypeId type = types().ShapedLike(TypeOf(mask), types().ScalarOf(TypeOf(first)));
  return Emit({.opcode = Opcode::kShuffleVector, .type = type}, {first, second, mask});
}

Value Builder::Ret(Value value) { return Emit({.opcode = Opcode::kRet}, {&value, value ? 1U : 0U}); }

Value Builder::Br(BlockId target) { return Emit({.opcode = Opcode::kBr}, {target}); }

Value Builder::CondBr(Value condition, BlockId if_true, BlockId if_false) {
  return Emit({.opcode = Opcode::kBr}, {condition, if_false, if_true});
}

Value Builder::Switch(Value value, BlockId default_block) {
  return Emit({.opcode = Opcode::kSwitch}, {value, default_block});
}

void Builder::AddCase(Value switch_inst, Value constant, BlockId target) {
  body().AddOperand(switch_inst.inst(), constant);
  body().AddOperand(switch_inst.inst(), target);
}

}  // namespace dxilkit::ir
