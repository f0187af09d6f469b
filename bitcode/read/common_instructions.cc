// Decodes the records that are most of any shader straight from their bits into the body: binary operations,
// extractvalue, lanes, loads, GEPs, and calls like the last to the same function. Each Try function returns how many
// fields its record has. It returns 0, and has changed nothing, if the record is in any way unusual; instructions.cc
// then reads it, and so alone decides what is a fault. reader_test.cc holds the two to the same results.
#include "bitcode/dxc_abbreviations.h"
#include "bitcode/read/instructions.h"
#include "ir/typing.h"

namespace dxilkit::bitcode {
namespace {

constexpr uint64_t kChunkContinues = 1 << (kOperandVbr - 1);
// So that the count is one chunk.
constexpr uint64_t kMostCallFields = kChunkContinues - 1;
constexpr size_t kCalleeField = 3;
constexpr uint64_t kNoShortNumber = UINT32_MAX;

// How the records start, after the abbreviation's id.
constexpr unsigned kStartBits = 2 * kOperandVbr;
constexpr uint64_t kExtractValueStart = function_code::kExtractValue | 2 << kOperandVbr;
constexpr uint64_t kExtractElementStart = function_code::kExtractElement | 2 << kOperandVbr;
constexpr uint64_t kInsertElementStart = function_code::kInsertElement | 3 << kOperandVbr;
constexpr uint64_t kCallStart =
    (function_code::kCall % kChunkContinues + kChunkContinues) | function_code::kCall / kChunkContinues << kOperandVbr;

// Takes a number of up to three chunks off `window`, and counts its bits.
ABSL_ATTRIBUTE_ALWAYS_INLINE inline uint64_t TakeShortNumber(uint64_t& window, unsigned& bits) {
  const auto last_chunks = static_cast<uint32_t>(~window & kVbr6Continues & Mask(3 * kOperandVbr));
  if (last_chunks == 0) [[unlikely]]
    return kNoShortNumber;
  const uint32_t chunks = static_cast<uint32_t>(window) & (last_chunks ^ (last_chunks - 1));
  const auto width = static_cast<unsigned>(std::countr_zero(last_chunks)) + 1;
  window >>= width;
  bits += width;
  return (chunks & 0x1F) | (chunks >> 1 & 0x3E0) | (chunks >> 2 & 0x7C00);
}

// The value that lies `distance` back, or null.
ABSL_ATTRIBUTE_ALWAYS_INLINE inline const TypedValue* EarlierValue(const Pool<TypedValue>& values, uint64_t distance) {
  return distance - 1 < values.size() ? values.end() - distance : nullptr;
}

}  // namespace

ABSL_ATTRIBUTE_ALWAYS_INLINE inline uint64_t InstructionReader::TryBinary(BitCursor& cursor, uint64_t window,
                                                                          bool has_flags) {
  constexpr auto kOpcodeBits = static_cast<unsigned>(kBinaryWithFlagsFields[3].value);
  constexpr auto kFlagBits = static_cast<unsigned>(kBinaryWithFlagsFields[4].value);
  unsigned bits = kWideIds + kOpcodeBits + (has_flags ? kFlagBits : 0);
  const TypedValue* const left = EarlierValue(state_.values, TakeShortNumber(window, bits));
  const TypedValue* const right = EarlierValue(state_.values, TakeShortNumber(window, bits));
  if (left == nullptr || right == nullptr || left->type != right->type) return 0;
  const ir::TypeId type = left->type;
  const ir::TypeId scalar = module_.types.ScalarOf(type);
  const uint64_t number = window & Mask(kOpcodeBits);
  const ir::Opcode opcode = module_.types.IsFloat(scalar) ? DecodeOpcode<ir::OpcodeClass::kFloatBinary>(number)
                            : module_.types.IsInt(scalar) ? DecodeOpcode<ir::OpcodeClass::kIntBinary>(number)
                                                          : ir::Opcode::kUnreachable;
  if (opcode == ir::Opcode::kUnreachable) return 0;
  const uint32_t flags = DecodeFlags(opcode, has_flags ? window >> kOpcodeBits & Mask(kFlagBits) : 0);
  const ir::Value operands[] = {left->value, right->value};
  state_.values.push_back(
      {body().Append(open_block_, {.opcode = opcode, .flags = flags, .type = type}, operands), type});
  cursor.Skip(bits);
  return has_flags ? 4 : 3;
}

ABSL_ATTRIBUTE_ALWAYS_INLINE inline uint64_t InstructionReader::TryExtractValue(BitCursor& cursor, uint64_t window) {
  unsigned bits = kWideIds + kStartBits;
  const TypedValue* const whole = EarlierValue(state_.values, TakeShortNumber(window, bits));
  const uint64_t index = TakeShortNumber(window, bits);
  if (whole == nullptr || !module_.types.IsStruct(whole->type) || index >= module_.types.members(whole->type).size())
    return 0;
  const ir::Inst inst{.opcode = ir::Opcode::kExtractValue,
                      .type = module_.types.members(whole->type)[static_cast<size_t>(index)],
                      .extra = static_cast<uint32_t>(index)};
  state_.values.push_back({body().Append(open_block_, inst, {&whole->value, 1}), inst.type});
  cursor.Skip(bits);
  return 2;
}

ABSL_ATTRIBUTE_ALWAYS_INLINE inline uint64_t InstructionReader::TryLane(BitCursor& cursor, uint64_t window,
                                                                        bool inserts) {
  const ir::TypePool& types = module_.types;
  unsigned bits = kWideIds + kStartBits;
  const TypedValue* const vector = EarlierValue(state_.values, TakeShortNumber(window, bits));
  const TypedValue* const second = EarlierValue(state_.values, TakeShortNumber(window, bits));
  const TypedValue* const lane = inserts ? EarlierValue(state_.values, TakeShortNumber(window, bits)) : second;
  if (bits > BitCursor::kPeekBits || vector == nullptr || second == nullptr || lane == nullptr) return 0;
  if (!types.IsVector(vector->type) || !types.IsInt(lane->type)) return 0;
  if (inserts && second->type != types.element(vector->type)) return 0;
  const ir::Inst inst{.opcode = inserts ? ir::Opcode::kInsertElement : ir::Opcode::kExtractElement,
                      .type = inserts ? vector->type : types.element(vector->type)};
  const ir::Value operands[] = {vector->value, second->value, lane->value};
  const size_t count = inserts ? 3 : 2;
  state_.values.push_back({body().Append(open_block_, inst, {operands, count}), inst.type});
  cursor.Skip(bits);
  return count;
}

ABSL_ATTRIBUTE_ALWAYS_INLINE inline uint64_t InstructionReader::TryLoad(BitCursor& cursor, uint64_t window) {
  constexpr auto kAlignBits = static_cast<unsigned>(LoadFields({})[3].value);
  unsigned bits = kWideIds + type_bits_ + kAlignBits + 1;
  const TypedValue* const pointer = EarlierValue(state_.values, TakeShortNumber(window, bits));
  const uint64_t number = window & Mask(type_bits_);
  // The alignment, then a bit that says it goes on, and one for volatile.
  const uint64_t access = window >> type_bits_ & Mask(kAlignBits + 1);
  if (bits > BitCursor::kPeekBits || pointer == nullptr || number >= state_.types.size() ||
      access > Mask(kAlignBits - 1))
    return 0;
  const ir::TypeId type = state_.types[static_cast<size_t>(number)];
  if (!ir::CanAccess(module_.types, pointer->type, type) || !ir::IsValidMember(module_.types, type)) return 0;
  const ir::Inst inst{.opcode = ir::Opcode::kLoad, .code = static_cast<uint32_t>(access), .type = type};
  state_.values.push_back({body().Append(open_block_, inst, {&pointer->value, 1}), type});
  cursor.Skip(bits);
  return 4;
}

// Only with two indices, as DXIL's arrays have.
ABSL_ATTRIBUTE_ALWAYS_INLINE inline uint64_t InstructionReader::TryGep(BitCursor& cursor, uint64_t window) {
  ir::TypePool& types = module_.types;
  const uint32_t flags = (window & 1) != 0 ? uint32_t{ir::kInBounds} : 0;
  const uint64_t number = window >> 1 & Mask(type_bits_);
  window >>= 1 + type_bits_;
  unsigned bits = kWideIds + 1 + type_bits_;
  if (TakeShortNumber(window, bits) != 3) return 0;
  const TypedValue* const base = EarlierValue(state_.values, TakeShortNumber(window, bits));
  const TypedValue* const first = EarlierValue(state_.values, TakeShortNumber(window, bits));
  const TypedValue* const second = EarlierValue(state_.values, TakeShortNumber(window, bits));
  if (bits > BitCursor::kPeekBits || base == nullptr || first == nullptr || second == nullptr) return 0;
  if (number >= state_.types.size() || first->type != ir::kI32 || second->type != ir::kI32) return 0;
  const ir::TypeId whole = state_.types[static_cast<size_t>(number)];
  const ir::Value operands[] = {base->value, first->value, second->value};
  if (!types.IsPointer(base->type) || types.pointee(base->type) != whole) return 0;
  const ir::TypeId member = ir::GepElementType(module_, whole, {operands + 1, 2});
  if (!member) return 0;
  const ir::Inst inst{.opcode = ir::Opcode::kGep,
                      .flags = flags,
                      .type = types.Pointer(member, types.address_space(base->type)),
                      .extra = whole.index()};
  state_.values.push_back({body().Append(open_block_, inst, operands), inst.type});
  cursor.Skip(bits);
  // The array counts as a record of its own.
  return 6;
}

ABSL_ATTRIBUTE_ALWAYS_INLINE inline uint64_t InstructionReader::TryCall(BitCursor& cursor, uint64_t window) {
  const auto count = static_cast<size_t>(window & Mask(kOperandVbr));
  if (count <= kCalleeField || count > kMostCallFields) return 0;
  uint64_t fields[kMostCallFields];
  BitCursor after = cursor;
  after.Skip(kWideIds + kStartBits + kOperandVbr);
  after.ReadVbr6s(fields, fields + count);
  const TypedValue* const callee = EarlierValue(state_.values, fields[kCalleeField]);
  if (after.overran() || callee == nullptr || !callee->value.is_global()) return 0;
  const KnownCall& known = last_call_[callee->value.index()];
  if (known.inst.opcode != ir::Opcode::kCall || !std::equal(known.head.begin(), known.head.end(), fields)) return 0;
  const absl::Span<const ir::TypeId> parameters = module_.types.parameters(known.info.function_type).span();
  if (parameters.size() != count - kCalleeField - 1) return 0;
  operands_.clear();
  ir::Value* const operands = operands_.Extend(parameters.size() + 1);
  for (size_t i = 0; i < parameters.size(); ++i) {
    const TypedValue* const argument = EarlierValue(state_.values, fields[kCalleeField + 1 + i]);
    if (argument == nullptr || argument->type != parameters[i]) return 0;
    operands[i] = argument->value;
  }
  operands[parameters.size()] = callee->value;
  const ir::InstId id = body().Append(open_block_, known.inst, operands_);
  if (known.inst.type != ir::kVoid) state_.values.push_back({id, known.inst.type});
  cursor.MoveTo(after);
  return count;
}

// After TakeCall has read a call that is well typed and states its type.
void InstructionReader::RememberCall(const ir::Inst& inst, const uint64_t* head) {
  if (!stream_.ok() || !operands_.back().is_global()) return;
  KnownCall& known = last_call_[operands_.back().index()];
  for (const ir::TypeId parameter : module_.types.parameters(known.info.function_type).span()) {
    if (parameter == ir::kMetadataType || parameter == ir::kLabel) return;
  }
  std::copy_n(head, known.head.size(), known.head.begin());
  known.inst = inst;
}

void InstructionReader::ReadCommonRecords() {
  BitCursor cursor = stream_.cursor();
  uint64_t operands_left = stream_.operands_left();
  while (operands_left > kMostCallFields && cursor.position() + BitCursor::kPeekBits <= cursor.size_in_bits()) {
    const uint64_t id = cursor.Peek() & Mask(kWideIds);
    const uint64_t window = cursor.Peek() >> kWideIds;
    uint64_t fields = 0;
    if (id == function_abbreviation::kBinary || id == function_abbreviation::kBinaryWithFlags) {
      fields = TryBinary(cursor, window, id == function_abbreviation::kBinaryWithFlags);
    } else if (id == kUnabbreviated && (window & Mask(kStartBits)) == kExtractValueStart) {
      fields = TryExtractValue(cursor, window >> kStartBits);
    } else if (id == kUnabbreviated && (window & Mask(kStartBits)) == kCallStart) {
      fields = TryCall(cursor, window >> kStartBits);
    } else if (id == function_abbreviation::kLoad) {
      fields = TryLoad(cursor, window);
    } else if (id == function_abbreviation::kGep) {
      fields = TryGep(cursor, window);
    } else if (const uint64_t start = window & Mask(kStartBits);
               id == kUnabbreviated && (start == kExtractElementStart || start == kInsertElementStart)) {
      fields = TryLane(cursor, window >> kStartBits, start == kInsertElementStart);
    }
    if (fields == 0) break;
    operands_left -= fields + 1;
  }
  stream_.GoOnFrom(cursor, operands_left);
}

}  // namespace dxilkit::bitcode
