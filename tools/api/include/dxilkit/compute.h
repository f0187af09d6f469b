// Running a compute shader on the CPU, on buffers alone. run.h has textures and the other stages.
//
// Ownership: the caller owns the buffers; they change in place and keep their sizes.
// Errors: they name the instruction and the thread. The buffers then hold what had been written so far.
// Threads: several may run one Shader at once, each with its own buffers.
#pragma once

#include "dxilkit/buffers.h"
#include "dxilkit/shader.h"

namespace dxilkit {

// A register needs a buffer only if the shader accesses it.
absl::Status Dispatch(const Shader& shader, const DispatchOptions& options, Buffers& buffers);

}  // namespace dxilkit
