// Running a shader on the CPU. Its module passes ir::Verify, and may be run from several threads at once, each with its
// own resources. Errors name the instruction and the thread; the resources then hold what had been written so far.
#pragma once

#include "dxilkit/run_data.h"
#include "ir/interp/shader/bindings.h"

namespace dxilkit::interp {

struct Runnable {
  Entry entry;
  StaticSamplers static_samplers;
  // Without them, everything takes the general way. That changes nothing but the time.
  bool has_kernels = true;
};

absl::StatusOr<StageOutputs> Run(const Runnable& shader, const RunOptions& options, BoundResources& resources);
// Takes what is missing from `inventor`, unless that is null, and ignores inputs that the shader lacks.
absl::StatusOr<StageOutputs> RunWith(const Runnable& shader, const RunOptions& options, BoundResources& resources,
                                     Inventor* inventor);

// For a compute shader that has only buffers.
absl::Status Dispatch(const ir::Module& module, const DispatchOptions& options, Buffers& buffers);

}  // namespace dxilkit::interp
