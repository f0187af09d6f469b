// The DXIL operations that address texels by number, in textures and in typed buffers with a format. As in Direct3D,
// what lies outside reads as zero and ignores writes.
#pragma once

#include "absl/status/status.h"
#include "ir/dxil/ops/ops.h"
#include "ir/interp/program.h"
#include "ir/interp/shader/handle.h"

namespace dxilkit::interp {

// Those that no buffer has.
bool IsTextureOp(dxil::Op op);

// `call` leaves out the opcode, and `handle`, its first argument, has a view.
absl::Status AccessTexels(dxil::Op op, const Operation& call, const Handle& handle, Program& program);

// A shader cannot take floats for integers, nor the reverse.
absl::Status CheckComponentType(const Handle& handle, const Shape& component);
// Between the 32 bits of a texel's component and a shader's 16 or 32.
uint32_t WordOfBits(uint64_t bits, const Shape& component, bool is_signed);
Cell CellOfWord(uint32_t word, const Shape& component);

}  // namespace dxilkit::interp
