// What one instruction is. Its operands and its facts that most instructions lack are kept by its Function.
#pragma once

#include <bit>
#include <cstdint>

#include "ir/opcodes.h"
#include "ir/support/slice.h"
#include "ir/types.h"
#include "ir/value.h"

namespace dxilkit::ir {

// An alignment as the bitcode holds it: log2 + 1, or 0 for none stated.
class Align {
 public:
  static constexpr uint8_t kMaxCode37 = 30;
  static constexpr uint8_t kMaxCode = 33;

  constexpr Align() = default;
  static constexpr Align FromCode(uint32_t code) { return Align(static_cast<uint8_t>(code)); }
  // `bytes` is 0 or a power of two.
  static constexpr Align FromBytes(uint64_t bytes) { return Align(static_cast<uint8_t>(std::bit_width(bytes))); }

  constexpr uint8_t code() const { return code_; }
  constexpr uint64_t bytes() const { return code_ == 0 ? 0 : uint64_t{1} << (code_ - 1); }
  friend constexpr auto operator<=>(Align, Align) = default;

 private:
  constexpr explicit Align(uint8_t code) : code_(code) {}
  uint8_t code_ = 0;
};

struct Atomic {
  Ordering ordering = Ordering::kNotAtomic;
  Ordering failure_ordering = Ordering::kNotAtomic;  // cmpxchg only.
  bool is_single_thread = false;
  bool is_weak = false;  // cmpxchg only.

  constexpr uint32_t Pack() const { return std::bit_cast<uint32_t>(*this); }
};

// Function type, attributes and convention of a call: see Module::InternCallInfo.
using CallInfoId = Id<struct CallInfoTag>;

// How instructions name their block. Two blocks can swap labels, and with them their instructions.
using BlockLabel = Id<struct BlockLabelTag>;

// Written as Inst{.opcode = Opcode::kAdd, .type = kI32}; Function fills in the rest.
struct Inst {
  Opcode opcode : 7 = Opcode::kUnreachable;
  // Compares: Predicate. alloca, load, store: Align. atomicrmw: RmwOp. call: TailKind. landingpad: 1 for cleanup.
  uint32_t code : 6 = 0;
  uint32_t flags : 18 = 0;
  // The operand range has room up to the next power of two.
  uint32_t has_spare_operands : 1 = 0;
  TypeId type = kVoid;
  // alloca: allocated TypeId. getelementptr: source element TypeId. call, invoke: CallInfoId.
  // load, store, fence, cmpxchg, atomicrmw: Atomic. extractvalue, insertvalue: see Module::InternIndices.
  uint32_t extra = 0;
  Range operands;
  InstId previous;
  InstId next;
  BlockLabel label;  // None once erased. See Function::BlockOf.

  Predicate predicate() const { return static_cast<Predicate>(code); }
  Align align() const { return Align::FromCode(code); }
  RmwOp rmw_op() const { return static_cast<RmwOp>(code); }
  TailKind tail_kind() const { return static_cast<TailKind>(code); }
  TypeId element_type() const { return TypeId(extra); }
  CallInfoId call_info() const { return CallInfoId(extra); }
  Atomic atomic() const { return std::bit_cast<Atomic>(extra); }
  bool Has(uint32_t flag) const { return (flags & flag) != 0; }
  // A load or store that is neither volatile nor atomic.
  bool is_plain_access() const {
    return (opcode == Opcode::kLoad || opcode == Opcode::kStore) && !Has(kVolatile) &&
           atomic().ordering == Ordering::kNotAtomic;
  }
};
static_assert(sizeof(Inst) == 32);

}  // namespace dxilkit::ir
