// Storage for interned constants. Module makes them, in canonical form.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/opcodes.h"
#include "ir/support/intern_table.h"
#include "ir/support/slice.h"
#include "ir/types.h"
#include "ir/value.h"

namespace dxilkit::ir {

enum class ConstantKind : uint8_t {
  kInt,    // Up to 64 bits: `bits`, zero-extended.
  kFloat,  // half, float, double: `bits` is the pattern.
  kWide,   // A wider integer or float: `bytes()` are little-endian 64-bit words, as many as the width needs.
  kNull,   // `null` or `zeroinitializer`; never of a number type, whose zero is one of the above.
  kUndef,
  kPoison,        // Modern.
  kAggregate,     // Struct, array or vector: one operand per member.
  kData,          // Array or vector of i8 to i64, float or double: `bytes()` are the little-endian elements.
  kExpression,    // `opcode` over operands, with `code`, `flags` and `extra` as in Inst.
  kBlockAddress,  // The operand is the function and `extra` its BlockId.
  kInlineAsm,     // `bytes()` is the text, `extra` the StringId of the constraints, `flags` as in the bitcode.
};

struct Constant {
  ConstantKind kind = ConstantKind::kUndef;
  uint8_t code = 0;
  uint16_t depth = 0;  // Of nested operands; saturates. Readers hold it against Limits::max_nesting.
  Opcode opcode : 7 = Opcode::kUnreachable;
  uint32_t flags : 18 = 0;
  TypeId type;
  uint32_t extra = 0;
  uint64_t bits = 0;

  // A number, null or undef.
  bool is_plain() const { return kind <= ConstantKind::kUndef; }
  bool has_operands() const {
    return kind == ConstantKind::kAggregate || kind == ConstantKind::kExpression || kind == ConstantKind::kBlockAddress;
  }
  StringId bytes() const { return StringId(static_cast<uint32_t>(bits)); }
  Predicate predicate() const { return static_cast<Predicate>(code); }
  TypeId element_type() const { return TypeId(extra); }
};

// An operand is always older than its user, so a walk by ascending index meets operands first.
class ConstantPool {
 public:
  ABSL_ATTRIBUTE_ALWAYS_INLINE Constant operator[](Value constant) const {
    assert(constant.is_constant());
    return constants_[constant.index()];
  }
  // Without a copy of the rest, which not every optimizer removes.
  TypeId TypeOf(Value constant) const { return constants_[constant.index()].type; }
  Slice<Value> operands(Value constant) const { return {operands_, RangeOf(constants_[constant.index()])}; }
  size_t size() const { return constants_.size(); }
  static Value At(uint32_t index) { return {ValueKind::kConstant, index}; }
  void Reserve(size_t constants);

  // These do not make canonical forms.
  Value InternLeaf(ConstantKind kind, TypeId type, uint64_t bits) {
    const auto next = static_cast<uint32_t>(constants_.size());
    const uint32_t hash = Hasher().Add(static_cast<uint32_t>(kind), type.index()).Add(bits).Finish();
    const uint32_t index = table_.FindOrInsert(hash, next, [&](uint32_t candidate) {
      const Constant& other = constants_[candidate];
      return other.bits == bits && other.type == type && other.kind == kind;
    });
    if (index == next) new (constants_.Extend(1)) Constant{.kind = kind, .type = type, .bits = bits};
    return At(index);
  }
  // Indices and the arguments of operations are mostly a few small numbers, which need no search.
  Value InternInt32(uint32_t bits) {
    if (bits >= std::size(small_int32s_)) return InternLeaf(ConstantKind::kInt, kI32, bits);
    if (!small_int32s_[bits]) small_int32s_[bits] = InternLeaf(ConstantKind::kInt, kI32, bits);
    return small_int32s_[bits];
  }
  // For the kinds from kAggregate on, but kData.
  Value Intern(Constant constant, absl::Span<const Value> operands);

 private:
  static Range RangeOf(const Constant& constant) {
    if (!constant.has_operands()) return {};
    return {static_cast<uint32_t>(constant.bits >> 32), static_cast<uint32_t>(constant.bits)};
  }

  Pool<Constant> constants_;
  Pool<Value> operands_;
  InternTable table_;
  Value small_int32s_[16];
};

}  // namespace dxilkit::ir
