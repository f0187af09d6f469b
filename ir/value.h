// The ids of the IR, and Value, which is whatever an operand can name.
#pragma once

#include <cassert>
#include <cstdint>

#include "ir/support/id.h"
#include "ir/support/string_pool.h"

namespace dxilkit::ir {

using TypeId = Id<struct TypeTag>;
using GlobalId = Id<struct GlobalTag>;
using MdId = Id<struct MdTag>;
// These two are per function.
using InstId = Id<struct InstTag>;
using BlockId = Id<struct BlockTag>;

enum class ValueKind : uint8_t { kNone, kInst, kArgument, kBlock, kConstant, kGlobal, kMetadata };

class Value {
 public:
  // No pool may hold more entries; the limits on input keep well below it.
  static constexpr uint32_t kMaxIndex = (1U << 28) - 1;

  constexpr Value() = default;
  constexpr Value(ValueKind kind, uint32_t index) : raw_(static_cast<uint32_t>(kind) << kKindShift | index) {
    assert(index <= kMaxIndex);
  }
  constexpr Value(InstId id) : Value(ValueKind::kInst, id.index()) {}
  constexpr Value(BlockId id) : Value(ValueKind::kBlock, id.index()) {}
  constexpr Value(GlobalId id) : Value(ValueKind::kGlobal, id.index()) {}
  constexpr Value(MdId id) : Value(ValueKind::kMetadata, id.index()) {}
  static constexpr Value Argument(uint32_t index) { return {ValueKind::kArgument, index}; }
  static constexpr Value FromRaw(uint32_t raw) {
    Value value;
    value.raw_ = raw;
    return value;
  }

  constexpr ValueKind kind() const { return static_cast<ValueKind>(raw_ >> kKindShift & 7); }
  constexpr uint32_t index() const { return raw_ & kMaxIndex; }
  constexpr uint32_t raw() const { return raw_; }
  constexpr explicit operator bool() const { return raw_ != 0; }

  constexpr bool is_inst() const { return kind() == ValueKind::kInst; }
  constexpr bool is_argument() const { return kind() == ValueKind::kArgument; }
  constexpr bool is_block() const { return kind() == ValueKind::kBlock; }
  // An entry of the constant pool. The address of a global is not one.
  constexpr bool is_constant() const { return kind() == ValueKind::kConstant; }
  constexpr bool is_global() const { return kind() == ValueKind::kGlobal; }
  constexpr bool is_metadata() const { return kind() == ValueKind::kMetadata; }
  constexpr bool is_local() const { return is_inst() || is_argument(); }
  constexpr bool is_constant_or_global() const { return is_constant() || is_global(); }

  // Each names nothing if the value is of another kind.
  constexpr InstId inst() const { return is_inst() ? InstId(index()) : InstId(); }
  constexpr BlockId block() const { return is_block() ? BlockId(index()) : BlockId(); }
  constexpr GlobalId global() const { return is_global() ? GlobalId(index()) : GlobalId(); }
  constexpr MdId metadata() const { return is_metadata() ? MdId(index()) : MdId(); }

  // `metadata float %x`: an instruction or argument passed as metadata. It follows replacements but is not a use.
  // A constant passed that way is an MdId of kind kValue instead.
  constexpr bool is_wrapped() const { return (raw_ & kWrapped) != 0; }
  constexpr Value Wrapped() const { return FromRaw(raw_ | kWrapped); }
  constexpr Value Unwrapped() const { return FromRaw(raw_ & ~kWrapped); }

  friend constexpr auto operator<=>(Value, Value) = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash state, Value value) {
    return Hash::combine(std::move(state), value.raw_);
  }

 private:
  static constexpr uint32_t kKindShift = 28;
  static constexpr uint32_t kWrapped = 1U << 31;
  uint32_t raw_ = 0;
};

// Where something stood in parsed text, counted from 1. Line 0 means unknown.
struct TextPosition {
  uint32_t line = 0;
  uint32_t column = 0;
  friend constexpr auto operator<=>(TextPosition, TextPosition) = default;
};

}  // namespace dxilkit::ir
