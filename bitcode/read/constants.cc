#include "bitcode/read/constants.h"

#include <algorithm>

#include "bitcode/codes.h"
#include "ir/support/limits.h"
#include "ir/support/status.h"
#include "ir/typing.h"

namespace dxilkit::bitcode {
namespace {

using ir::ConstantKind;
using ir::Inst;
using ir::Opcode;
using ir::TypeId;
using ir::Value;

constexpr uint32_t kInlineAsmFlags = 7;
constexpr uint32_t kOldInlineAsmFlags = 3;

}  // namespace

void ConstantReader::ReadBlock() {
  type_ = ir::kI32;
  while (stream_.NextRecord()) {
    if (stream_.code() == constant_code::kSetType) {
      SetType();
      continue;
    }
    // A short record can stand for a very wide number.
    if (module_.types.IsInt(type_) && !stream_.Spend(module_.types.width(type_) / 64)) return;
    const Value constant = TakeConstant();
    state_.values.push_back({constant, type_});
  }
}

void ConstantReader::SetType() {
  type_ = state_.TakeType();
  if (!ir::IsValidMember(module_.types, type_)) stream_.Fail("there are no constants of type {}", state_.Spell(type_));
}

bool ConstantReader::Expect(bool type_fits) {
  if (!type_fits) stream_.Fail("the record does not fit the type {}", state_.Spell(type_));
  return stream_.ok();
}

Value ConstantReader::TakeConstant() {
  switch (stream_.code()) {
    case constant_code::kNull:
      return module_.Zero(type_);
    case constant_code::kUndef:
      return module_.Undef(type_);
    case constant_code::kInteger:
    case constant_code::kWideInteger:
      return TakeInteger();
    case constant_code::kFloat:
      return TakeFloat();
    case constant_code::kString:
    case constant_code::kCString:
    case constant_code::kData:
      return TakeData();
    case constant_code::kInlineAsm:
    case constant_code::kOldInlineAsm:
      return TakeInlineAsm();
    case constant_code::kAggregate:
      TakeAggregate();
      return {};
    case constant_code::kBlockAddress:
      TakeBlockAddress();
      return {};
    default:
      if (state_.is_modern() && stream_.code() == constant_code::kPoison) return module_.Poison(type_);
      if (state_.is_modern() && stream_.code() == constant_code::kTypedInlineAsm) return TakeInlineAsm();
      Postpone(ConstantKind::kExpression, TakeExpression());
      return {};
  }
}

Value ConstantReader::TakeInteger() {
  if (!Expect(module_.types.IsInt(type_))) return {};
  const uint64_t low = DecodeSigned(stream_.Take());
  if (stream_.code() == constant_code::kInteger) return module_.Int(type_, low);
  std::vector<uint64_t> words = {low};
  for (const uint64_t word : stream_.TakeRest()) words.push_back(DecodeSigned(word));
  return module_.FromWords(type_, words);
}

Value ConstantReader::TakeFloat() {
  if (!Expect(module_.types.IsFloat(type_))) return {};
  const uint64_t first = stream_.Take();
  if (module_.types.width(type_) <= 64) return module_.FloatBits(type_, first);
  const uint64_t second = stream_.Take();
  if (module_.types.kind(type_) != ir::TypeKind::kX86Fp80) return module_.FromWords(type_, {first, second});
  return module_.FromWords(type_,
                           {first << kFp80LowBits | (second & Mask(kFp80LowBits)), first >> (64 - kFp80LowBits)});
}

// STRING, DATA: [element...]; CSTRING leaves out the final zero.
Value ConstantReader::TakeData() {
  const ir::TypePool& types = module_.types;
  const uint64_t length = stream_.remaining() + (stream_.code() == constant_code::kCString ? 1 : 0);
  const bool is_sequence = types.IsArray(type_) || types.IsVector(type_);
  if (state_.is_modern() && is_sequence && types.element(type_) == ir::kHalf && types.length(type_) == length) {
    std::vector<Value> halves;
    for (const uint64_t bits : stream_.TakeRest()) halves.push_back(module_.FloatBits(ir::kHalf, bits));
    return Expect(halves.size() == length) ? module_.Aggregate(type_, halves) : Value();
  }
  if (!Expect(is_sequence && module_.CanPack(type_) && types.length(type_) == length)) return {};
  const size_t element_bytes = types.width(types.element(type_)) / 8;
  bytes_.clear();
  for (const uint64_t& element : stream_.TakeRest())
    bytes_.append(reinterpret_cast<const char*>(&element), element_bytes);
  bytes_.resize(static_cast<size_t>(length) * element_bytes);
  return module_.Data(type_, bytes_);
}

// INLINEASM: [function type if modern, flags, length, text..., length, constraints...]
Value ConstantReader::TakeInlineAsm() {
  const TypeId function =
      stream_.code() == constant_code::kTypedInlineAsm ? state_.TakeType() : state_.PointeeOf(type_);
  if (!Expect(module_.types.IsPointer(type_) && module_.types.IsFunction(function))) return {};
  const uint32_t known_flags = stream_.code() != constant_code::kOldInlineAsm ? kInlineAsmFlags : kOldInlineAsmFlags;
  ir::Constant constant{.kind = ConstantKind::kInlineAsm, .type = type_};
  constant.flags = stream_.Take() & known_flags;
  constant.bits = module_.strings.Intern(stream_.TakeString(stream_.Take())).index();
  constant.extra = module_.strings.Intern(stream_.TakeString(stream_.Take())).index();
  return module_.constants.Intern(constant, {});
}

void ConstantReader::TakeAggregate() {
  const ir::TypePool& types = module_.types;
  const bool has_members = (types.IsAggregate(type_) || types.IsVector(type_)) && !types[type_].is_opaque;
  if (!Expect(has_members && types.MemberCount(type_) == stream_.remaining())) return;
  for (uint64_t i = 0; stream_.has_more(); ++i) TakeOperand(types.MemberAt(type_, i));
  Postpone(ConstantKind::kAggregate, {});
}

// BLOCKADDRESS: [function type, function, block]
void ConstantReader::TakeBlockAddress() {
  TakeTypedOperand();
  const auto block = static_cast<uint32_t>(std::min<uint64_t>(stream_.Take(), Value::kMaxIndex));
  if (Expect(type_ == module_.PointerTo(ir::kI8))) Postpone(ConstantKind::kBlockAddress, {.extra = block});
}

TypeId ConstantReader::TakeTypedOperand() {
  const TypeId type = state_.TakeType();
  TakeOperand(type);
  return type;
}

Inst ConstantReader::TakeExpression() {
  switch (stream_.code()) {
    case constant_code::kBinary: {  // [opcode, left, right, flags?]
      const Opcode opcode = state_.TakeBinaryOpcode(type_);
      TakeOperand(type_);
      TakeOperand(type_);
      return {.opcode = opcode, .flags = ir::IsIntBinary(opcode) ? state_.DecodeFlagsOf(opcode, stream_.TakeOr(0)) : 0};
    }
    case constant_code::kCast: {  // [opcode, type, operand]
      const Opcode opcode = state_.TakeCastOpcode();
      TakeTypedOperand();
      return {.opcode = opcode};
    }
    case constant_code::kCompare: {  // [type, left, right, predicate]
      const TypeId type = TakeTypedOperand();
      TakeOperand(type);
      return state_.TakeCompare(type);
    }
    case constant_code::kSelect:  // [condition, true, false]
      TakeOperand();
      TakeOperand(type_);
      TakeOperand(type_);
      return {.opcode = Opcode::kSelect};
    case constant_code::kGep:
    case constant_code::kInboundsGep:
      return TakeGep();
    case constant_code::kGepWithRangeIndex:
    case constant_code::kGepWithRange:
    case constant_code::kGepWithFlags:
      if (state_.is_modern()) return TakeModernGep();
      [[fallthrough]];
    default:
      return TakeVectorOperation();
  }
}

// CE_GEP: [source element type?, (type, operand)...]
Inst ConstantReader::TakeGep() {
  TypeId element = stream_.remaining() % 2 != 0 ? state_.TakeType() : TypeId();
  const TypeId pointer = module_.types.ScalarOf(TakeTypedOperand());
  if (!element) element = state_.PointeeOf(pointer);
  while (stream_.has_more()) TakeTypedOperand();
  const uint32_t flags = stream_.code() == constant_code::kInboundsGep ? uint32_t{ir::kInBounds} : 0;
  return {.opcode = Opcode::kGep, .flags = flags, .extra = element.index()};
}

// [source element type, flags, range?, (type, operand)...]. As in text, the range is dropped.
Inst ConstantReader::TakeModernGep() {
  const TypeId element = state_.TakeType();
  const uint64_t flags = stream_.Take();
  for (int field = 0; field < 3 && stream_.code() == constant_code::kGepWithRange; ++field) stream_.Take();
  do {
    TakeTypedOperand();
  } while (stream_.has_more());
  return {
      .opcode = Opcode::kGep,
      .flags = DecodeModernFlags(Opcode::kGep, stream_.code() == constant_code::kGepWithRangeIndex ? flags & 1 : flags),
      .extra = element.index()};
}

// The old forms of the first two have no type for the lane.
Inst ConstantReader::TakeVectorOperation() {
  const auto take_lane = [this] { TakeOperand(stream_.remaining() > 1 ? state_.TakeType() : ir::kI32); };
  switch (stream_.code()) {
    case constant_code::kExtractElement:  // [type, vector, type, lane]
      TakeTypedOperand();
      take_lane();
      return {.opcode = Opcode::kExtractElement};
    case constant_code::kInsertElement:  // [vector, element, type, lane]
      TakeOperand(type_);
      TakeOperand();
      take_lane();
      return {.opcode = Opcode::kInsertElement};
    case constant_code::kShuffle:
    case constant_code::kResizingShuffle: {  // [type if resizing, first, second, mask]
      const TypeId type = stream_.code() == constant_code::kShuffle ? type_ : state_.TakeType();
      TakeOperand(type);
      TakeOperand(type);
      TakeOperand();
      return {.opcode = Opcode::kShuffleVector};
    }
    default:
      stream_.Fail("{} has no such kind of constant", state_.dialect());
      return {};
  }
}

void ConstantReader::Postpone(ConstantKind kind, Inst shape) {
  const Range last = pending_.empty() ? Range() : pending_.back().shape.operands;
  const uint32_t start = last.start + last.size;
  shape.type = type_;
  shape.operands = {start, static_cast<uint32_t>(references_.size()) - start};
  pending_.push_back({state_.values.size(), kind, shape, stream_.place()});
}

void ConstantReader::Build() {
  std::vector<Pending*> stack;
  for (Pending& root : pending_) {
    if (!root.is_under_way) stack.push_back(&root);
    while (!stack.empty() && stream_.ok()) {
      Pending& user = *stack.back();
      user.is_under_way = true;
      Pending* operand = NextUnbuiltOperand(user);
      if (operand == nullptr) {
        state_.values[user.number].value = BuildOne(user);
        stack.pop_back();
      } else if (operand->is_under_way) {
        stream_.FailAt(user.place, Error("constant {} depends on itself", operand->number));
      } else {
        stack.push_back(operand);
      }
    }
  }
  pending_.clear();
  references_.clear();
}

ConstantReader::Pending* ConstantReader::NextUnbuiltOperand(Pending& user) {
  for (; user.operands_ready < user.shape.operands.size; ++user.operands_ready) {
    const uint64_t number = references_[user.shape.operands.start + user.operands_ready].number;
    if (number >= state_.values.size() || state_.values[static_cast<size_t>(number)].value) continue;
    return &*std::partition_point(pending_.begin(), pending_.end(),
                                  [number](const Pending& other) { return other.number < number; });
  }
  return nullptr;
}

Value ConstantReader::BuildOne(const Pending& pending) {
  const Inst& shape = pending.shape;
  operands_.clear();
  for (const ValueReference& reference : std::span(references_).subspan(shape.operands.start, shape.operands.size)) {
    const Value operand = operands_.emplace_back(state_.Resolve(reference, pending.place));
    if (operand.is_local()) stream_.FailAt(pending.place, Error("value {} is not a constant", reference.number));
    if (!stream_.ok()) return {};
  }
  Value constant;
  if (pending.kind == ConstantKind::kAggregate) {
    constant = module_.Aggregate(shape.type, operands_);
  } else if (pending.kind == ConstantKind::kExpression) {
    constant = module_.Expression(shape, operands_);
    if (const char* cause = ir::CheckTypes(module_, constant)) stream_.FailAt(pending.place, Error("{}", cause));
  } else {
    constant = module_.constants.Intern({.kind = pending.kind, .type = shape.type, .extra = shape.extra}, operands_);
    block_addresses_.push_back({operands_[0].global(), shape.extra, pending.place});
  }
  if (module_.constants[constant].depth > state_.limits.max_nesting) {
    stream_.FailAt(pending.place, LimitError("the depth of a constant", "max_nesting", state_.limits.max_nesting));
  }
  return constant;
}

void ConstantReader::CheckBlockAddresses() {
  for (const auto& [function, block, place] : block_addresses_) {
    if (!function || block >= module_[function].body.block_id_count()) {
      return stream_.FailAt(place, Error("the operand is not a function that has a block {}", block));
    }
  }
}

}  // namespace dxilkit::bitcode
