// The DXIL operations on constant, raw, structured and typed buffers. As in Direct3D, what lies outside a buffer reads
// as zero and ignores writes.
#pragma once

#include "absl/status/status.h"
#include "ir/dxil/ops/ops.h"
#include "ir/interp/shader/handle.h"
#include "ir/interp/wave.h"

namespace dxilkit::interp {

bool IsBufferOp(dxil::Op op);

// `call` leaves out the opcode, and `handle` is its first argument. Without native 16-bit types a 16-bit value takes 32
// bits of a buffer.
absl::Status AccessBuffer(dxil::Op op, const Operation& call, const Handle& handle, Program& program,
                          bool native_16bit);
// A shortcut for the wave's step, where that loads or stores whole words inside the buffer. Gives the lanes that it
// left.
LaneSet MoveBufferWords(dxil::Op op, Wave& wave, LaneSet lanes, const Handle& handle, Program& program,
                        bool native_16bit);

// What an atomic operation leaves in place of `old`.
Cell AtomicUpdate(dxil::Op op, const Operation& call, const Cell& old);

}  // namespace dxilkit::interp
