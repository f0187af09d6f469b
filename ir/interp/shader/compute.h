// Running a compute shader on the CPU. A const module may be run from several threads at once, each with its own
// buffers.
#pragma once

#include "dxilkit/buffers.h"
#include "ir/module.h"

namespace dxilkit::interp {

inline constexpr char kHeapLetter = 'h';

// Runs all groups, one after the other, on a module that passes ir::Verify. A register needs a buffer only if the
// shader accesses it. Errors name the instruction and the thread; the buffers then hold what had been written so far.
absl::Status Dispatch(const ir::Module& module, const DispatchOptions& options, Buffers& buffers);

}  // namespace dxilkit::interp
