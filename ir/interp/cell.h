// How the interpreter holds a value: as a flat run of cells, one for each scalar, or each 64 bits of a wider one.
#pragma once

#include <cstddef>
#include <cstdint>

#include "absl/types/span.h"
#include "ir/inst.h"
#include "ir/support/bits.h"

namespace dxilkit::interp {

inline constexpr uint32_t kCellBits = 64;
inline constexpr uint32_t kWordBits = 32;
inline constexpr uint32_t kHalfBits = 16;
inline constexpr uint32_t kByteBits = 8;

struct Cell {
  static Cell Undefined(uint32_t width) { return {.undefined = LowBits(UINT64_MAX, width)}; }
  static Cell Poison() { return {.is_poison = true}; }
  bool is_defined() const { return undefined == 0 && !is_poison; }

  uint64_t bits = 0;  // Zero above the width and where undefined.
  // Tracked bit by bit, since legal code writes a byte by merging it into a word that may never have been written.
  uint64_t undefined = 0;
  uint32_t object = 0;  // What a pointer may access; 0 for nothing.
  bool is_poison = false;
};

// What evaluation needs to know of a type.
struct Shape {
  ir::TypeId type;
  uint64_t cells = 0;  // Saturates.
  uint32_t lanes = 1;
  uint32_t width = 0;  // Bits of a scalar or lane; 0 for an aggregate.
  uint32_t cells_per_lane = 1;
  bool is_vector = false;
  bool is_float = false;
  bool is_pointer = false;
};

struct Operand {
  // A scalar stands for itself in every lane.
  Cell* lane(uint32_t index) const { return shape->is_vector ? cells + size_t{index} * shape->cells_per_lane : cells; }
  absl::Span<Cell> all() const { return {cells, static_cast<size_t>(shape->cells)}; }
  uint64_t bits() const { return cells->bits; }
  uint32_t width() const { return shape->width; }
  uint32_t lanes() const { return shape->lanes; }
  bool is_defined() const {
    for (uint64_t index = 0; index < shape->cells; ++index) {
      if (!cells[index].is_defined()) return false;
    }
    return true;
  }

  const Shape* shape = nullptr;
  Cell* cells = nullptr;
};

// An instruction or constant expression with its operands' values. A call's operands are its arguments.
struct Operation {
  const Operand& operator[](size_t index) const { return operands[index]; }

  ir::Inst inst;
  Operand result;
  absl::Span<const Operand> operands;
};

struct Rules {
  // What a GPU does where LLVM has poison or undefined behaviour: flags mean nothing, shift amounts wrap, division by
  // zero gives all ones and conversions to integers saturate.
  bool like_gpu = false;
  bool flush_float_denormals = false;
  bool undefined_is_zero = false;
  uint64_t frozen_bits = 0;
  // With `like_gpu` and whole quads of lanes. It changes no result.
  bool has_kernels = false;

  // What stands for a value that nothing has given.
  Cell Unknown(uint32_t width) const { return undefined_is_zero ? Cell() : Cell::Undefined(width); }
};

// Why an operation cannot go on; null if it can.
using Fault = const char*;

// The result of an operation that needs all bits of its operands, if some are missing in `lane`.
inline bool SpreadUndefined(absl::Span<const Operand> operands, uint32_t lane, Cell* result, uint32_t width) {
  bool is_poison = false;
  bool is_undefined = false;
  for (const Operand& operand : operands) {
    for (uint32_t word = 0; word < operand.shape->cells_per_lane; ++word) {
      is_poison |= operand.lane(lane)[word].is_poison;
      is_undefined |= operand.lane(lane)[word].undefined != 0;
    }
  }
  if (!is_poison && !is_undefined) return false;
  for (uint32_t done = 0; done < width; done += kCellBits) {
    *result++ = is_poison ? Cell::Poison() : Cell::Undefined(width - done);
  }
  return true;
}

}  // namespace dxilkit::interp
