// The members of Module that make and take apart constants.
#include <algorithm>
#include <bit>

#include "ir/floats.h"
#include "ir/module.h"
#include "ir/support/bits.h"

namespace dxilkit::ir {
namespace {

void AppendLittleEndian(std::string& bytes, uint64_t number, uint32_t size) {
  for (uint32_t byte = 0; byte < size; ++byte) bytes.push_back(static_cast<char>(number >> 8 * byte));
}

uint64_t ReadLittleEndian(std::string_view bytes) {
  uint64_t number = 0;
  for (size_t byte = 0; byte < bytes.size(); ++byte) number |= uint64_t{static_cast<uint8_t>(bytes[byte])} << 8 * byte;
  return number;
}

bool AllZero(std::string_view bytes) { return bytes.find_first_not_of('\0') == std::string_view::npos; }

}  // namespace

Value Module::Int(TypeId type, uint64_t bits) {
  if (type == kI32) return Int32(static_cast<uint32_t>(bits));
  if (types.IsVector(type)) return Splat(type, Int(types.element(type), bits));
  const uint32_t width = types.width(type);
  return width <= 64 ? constants.InternLeaf(ConstantKind::kInt, type, LowBits(bits, width)) : FromWords(type, {bits});
}

Value Module::SignedInt(TypeId type, int64_t number) {
  if (types.IsVector(type)) return Splat(type, SignedInt(types.element(type), number));
  if (number >= 0 || types.width(type) <= 64) return Int(type, static_cast<uint64_t>(number));
  std::vector<uint64_t> words((types.width(type) + 63) / 64, UINT64_MAX);
  words[0] = static_cast<uint64_t>(number);
  return FromWords(type, words);
}

Value Module::FloatBits(TypeId type, uint64_t bits) {
  if (types.IsVector(type)) return Splat(type, FloatBits(types.element(type), bits));
  return type == kFloat ? constants.InternLeaf(ConstantKind::kFloat, type, LowBits(bits, 32)) : FromWords(type, {bits});
}

Value Module::Float(TypeId type, double number) {
  return FloatBits(type, NarrowFromDoubleBits(std::bit_cast<uint64_t>(number), types.width(types.ScalarOf(type))));
}

Value Module::FromWords(TypeId type, absl::Span<const uint64_t> words) {
  const uint32_t width = types.width(type);
  const auto word = [&](uint32_t index) {
    return index < words.size() ? LowBits(words[index], width - 64 * index) : 0;
  };
  if (width <= 64)
    return constants.InternLeaf(types.IsInt(type) ? ConstantKind::kInt : ConstantKind::kFloat, type, word(0));
  std::string bytes;
  for (uint32_t index = 0; 64 * index < width; ++index) AppendLittleEndian(bytes, word(index), 8);
  return constants.InternLeaf(ConstantKind::kWide, type, strings.Intern(bytes).index());
}

Value Module::Zero(TypeId type) {
  if (types.IsInt(type) || types.IsFloat(type)) return FromWords(type, {});
  return constants.InternLeaf(ConstantKind::kNull, type, 0);
}

bool Module::CanPack(TypeId array_or_vector) const {
  if (!types.IsArray(array_or_vector) && !types.IsVector(array_or_vector)) return false;
  const TypeId element = types.element(array_or_vector);
  return element == kI8 || element == kI16 || element == kI32 || element == kI64 || element == kFloat ||
         element == kDouble;
}

Value Module::Aggregate(TypeId type, absl::Span<const Value> members) {
  const auto all = [&](auto holds) { return std::all_of(members.begin(), members.end(), holds); };
  if (all([&](Value member) { return IsZero(member); })) return Zero(type);
  if (all([&](Value member) { return Is(member, ConstantKind::kUndef); })) return Undef(type);
  if (all([&](Value member) { return Is(member, ConstantKind::kPoison); })) return Poison(type);
  if (CanPack(type) && members.size() == types.length(type) && all([&](Value member) {
        return (Is(member, ConstantKind::kInt) || Is(member, ConstantKind::kFloat)) &&
               TypeOf(member) == types.element(type);
      })) {
    std::string bytes;
    const uint32_t size = types.width(types.element(type)) / 8;
    for (const Value member : members) AppendLittleEndian(bytes, constants[member].bits, size);
    return Data(type, bytes);
  }
  return constants.Intern({.kind = ConstantKind::kAggregate, .type = type}, members);
}

Value Module::Splat(TypeId vector_type, Value lane) {
  if (IsZero(lane)) return Zero(vector_type);
  if (IsUndefOrPoison(lane)) return constants.InternLeaf(constants[lane].kind, vector_type, 0);
  return Aggregate(vector_type, std::vector<Value>(types.length(vector_type), lane));
}

Value Module::Data(TypeId type, std::string_view bytes) {
  return AllZero(bytes) ? Zero(type) : constants.InternLeaf(ConstantKind::kData, type, strings.Intern(bytes).index());
}

Value Module::Expression(const Inst& shape, absl::Span<const Value> operands) {
  return constants.Intern({.kind = ConstantKind::kExpression,
                           .code = static_cast<uint8_t>(shape.code),
                           .opcode = shape.opcode,
                           .flags = shape.flags,
                           .type = shape.type,
                           .extra = shape.extra},
                          operands);
}

Value Module::Rebuild(Value constant, TypeId type, absl::Span<const Value> operands) {
  Constant shape = constants[constant];
  if (shape.kind == ConstantKind::kAggregate) return Aggregate(type, operands);
  shape.type = type;
  return constants.Intern(shape, operands);
}

Value Module::MemberOf(Value constant, uint64_t index) {
  if (!constant.is_constant()) return {};
  const Constant whole = constants[constant];
  const TypeId type = types.MemberAt(whole.type, index);
  if (!type) return {};
  switch (whole.kind) {
    case ConstantKind::kNull:
      return Zero(type);
    case ConstantKind::kUndef:
      return Undef(type);
    case ConstantKind::kPoison:
      return Poison(type);
    case ConstantKind::kAggregate:
      return constants.operands(constant)[index];
    case ConstantKind::kData:
      return FromWords(type, {DataAt(constant, index)});
    default:
      return {};
  }
}

bool Module::IsZeroConstant(Value value) const {
  const Constant constant = constants[value];
  switch (constant.kind) {
    case ConstantKind::kInt:
    case ConstantKind::kFloat:
      return constant.bits == 0;
    case ConstantKind::kWide:
      return AllZero(strings[constant.bytes()]);
    default:
      return constant.kind == ConstantKind::kNull;
  }
}

std::vector<uint64_t> Module::WordsOf(Value number) const {
  const Constant constant = constants[number];
  if (constant.kind != ConstantKind::kWide) return {constant.bits};
  std::vector<uint64_t> words;
  const std::string_view bytes = strings[constant.bytes()];
  for (size_t at = 0; at < bytes.size(); at += 8) words.push_back(ReadLittleEndian(bytes.substr(at, 8)));
  return words;
}

uint64_t Module::DataAt(Value data, uint64_t index) const {
  const Constant constant = constants[data];
  const uint32_t size = types.width(types.element(constant.type)) / 8;
  return ReadLittleEndian(strings[constant.bytes()].substr(index * size, size));
}

}  // namespace dxilkit::ir
