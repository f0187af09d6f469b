// The DXIL operations on constant, raw, structured and typed buffers. As in Direct3D, what lies outside a buffer reads
// as zero and ignores writes.
#pragma once

#include "absl/status/status.h"
#include "ir/dxil/ops/ops.h"
#include "ir/interp/program.h"
#include "ir/interp/shader/bindings.h"

namespace dxilkit::interp {

bool IsBufferOp(dxil::Op op);

// `call` leaves out the opcode, and `handle` is its first argument. Without native 16-bit types a 16-bit value takes 32
// bits of a buffer.
absl::Status AccessBuffer(dxil::Op op, const Operation& call, const Handle& handle, Program& program,
                          bool native_16bit);

}  // namespace dxilkit::interp
