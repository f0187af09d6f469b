// Shortcuts for common operations: loops over the words of whole columns, which the compiler turns into vector
// instructions. They follow a GPU's rules and take defined operands. The code for single cells defines every result,
// and a test holds them to it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "ir/interp/cell.h"
#include "ir/interp/registers.h"
#include "ir/interp/shapes.h"

namespace dxilkit::interp {

inline constexpr size_t kMaxKernelOperands = 8;

// The lanes from `first` to before `end` are whole quads. Some may be inactive and hold anything.
struct Columns {
  std::array<const uint32_t*, kMaxKernelOperands> in;
  uint32_t* out;
  size_t plane_size;
  size_t first;
  size_t end;
};

// Between the words of floats and the host's floats, as ToReal and FromReal do it.
struct FloatWords {
  static constexpr uint32_t kSign = 0x80000000, kInfinity = 0x7F800000, kNan = 0x7FC00000, kLeastNormal = 0x800000;

  FloatWords() = default;
  explicit FloatWords(const Rules& rules) : least(rules.flush_float_denormals ? kLeastNormal : 0) {}
  static int32_t Magnitude(uint32_t word) { return static_cast<int32_t>(word & ~kSign); }
  static bool IsNan(uint32_t word) { return Magnitude(word) > static_cast<int32_t>(kInfinity); }
  uint32_t Flushed(uint32_t word) const { return word & (Magnitude(word) < least ? kSign : UINT32_MAX); }
  float In(uint32_t word) const { return std::bit_cast<float>(Flushed(word)); }
  // For a result that is used at once.
  float Kept(float real) const { return In(std::bit_cast<uint32_t>(real)); }
  uint32_t Out(float real) const {
    const auto word = std::bit_cast<uint32_t>(real);
    return IsNan(word) ? kNan : Flushed(word);
  }

  int32_t least = 0;  // The magnitude below which a number counts as zero.
};

// What a kernel needs besides its columns is filled in with it.
struct Kernel {
  void (*run)(const Kernel& kernel, const Columns& columns) = nullptr;
  Planes planes = Planes::kLow;  // That it writes.
  FloatWords floats;
  uint32_t code = 0;                // An opcode or predicate.
  uint32_t width = 0;               // Of the first operand.
  uint32_t mask = 0;                // The bits of the result's low word.
  std::array<uint32_t, 3> terms{};  // A GEP's offset and the strides of its indices; the bits that icmp flips.
  double (*function)(double) = nullptr;
};

// `formula` takes a lane's words, as `in(operand)`, and gives the result's.
template <typename Formula>
void ForEachQuad(const Columns& columns, Formula formula) {
  for (size_t quad = columns.first; quad < columns.end; quad += kQuadSize) {
    // Apart from `out`, so that no store can change an operand.
    std::array<uint32_t, kQuadSize> results;
    for (size_t lane = 0; lane < kQuadSize; ++lane)
      results[lane] = formula([&](size_t operand) { return columns.in[operand][quad + lane]; });
    for (size_t lane = 0; lane < kQuadSize; ++lane) columns.out[quad + lane] = results[lane];
  }
}

// Without `run` if the instruction has none. Only the cells of constant operands are there.
Kernel KernelOf(const Operation& operation, const Shapes& shapes, const Rules& rules);

}  // namespace dxilkit::interp
