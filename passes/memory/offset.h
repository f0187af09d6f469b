// Byte offsets as a constant plus scaled variables, and reading one off a GEP. Pointers are 32 bits wide, so all of
// this arithmetic wraps there.
#pragma once

#include <cstdint>

#include "absl/container/inlined_vector.h"
#include "ir/data_layout.h"
#include "ir/module.h"

namespace dxilkit::passes {

// Alignments are powers of two up to this, which also stands for "any".
inline constexpr uint64_t kAnyAlignment = uint64_t{1} << 31;
inline constexpr uint64_t kWordBytes = 4;
inline constexpr uint32_t kByteBits = 8;

struct Term {
  ir::Value value;  // An integer of any width, taken as signed.
  int32_t scale = 1;
  uint32_t count = 0;           // The value is expected in [0, count). 0 if nothing is known.
  uint32_t trailing_zeros = 0;  // Of the value.
};

struct Offset {
  void Add(uint64_t bytes) { constant = static_cast<int32_t>(static_cast<uint32_t>(constant) + bytes); }
  void Add(const Term& term);
  void Add(const Offset& other);
  Offset Plus(uint64_t bytes) const;

  bool is_constant() const { return terms.empty(); }
  bool is_zero() const { return constant == 0 && terms.empty(); }
  // The largest power of two known to divide the variable part, and the whole.
  uint64_t VariableAlignment() const;
  uint64_t Alignment() const;
  bool IsMultipleOf(uint64_t size) const;

  // Takes out the whole multiples of `unit` and returns them as a number of units. What is left is a constant in
  // [0, unit) and the terms whose scale `unit` does not divide.
  Offset TakeMultiplesOf(uint64_t unit);

  int32_t constant = 0;
  absl::InlinedVector<Term, 1> terms;
};

// The largest power of two that divides `bytes`.
uint64_t AlignmentOf(uint64_t bytes);

// `value` times `scale`. It looks through the arithmetic that makes the value, as far as that cannot have wrapped.
Offset OffsetOfProduct(const ir::Module& module, const ir::Global& function, ir::Value value, uint64_t scale);

// What a GEP, be it an instruction of `function` or a constant, adds to its pointer. `operands` begin with that.
Offset OffsetOfGep(const ir::Module& module, const ir::Global& function, const ir::DataLayout& layout,
                   ir::TypeId source_element, absl::Span<const ir::Value> operands);

}  // namespace dxilkit::passes
