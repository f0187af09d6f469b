/* Running a pixel, vertex or compute shader on the CPU, from C99. dxilkit/run.h and run_data.h say more.
 *
 * Ownership: all memory is the caller's, and is borrowed for the call only. Errors and threads: as in dxilkit.h. */
#ifndef DXILKIT_RUN_H_
#define DXILKIT_RUN_H_

#include <stdbool.h>

#include "dxilkit.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What a successful run writes to it is copied back. Nothing else is ever written, so an input may be read-only. */
typedef struct dxilkit_memory {
  const char* name; /* A register such as "u0,space1" or "heap7", or a name such as "layers[2]". */
  void* data;
  size_t size;
  uint32_t format;  /* A DXGI_FORMAT. 0 stands for one that holds the resource's element type in 32-bit components. */
  uint32_t counter; /* Of a structured buffer. */
  /* A width makes it a texture, and the other five are then 1 where they are 0. */
  uint32_t width, height, depth, layers, mips, samples;
} dxilkit_memory;

typedef struct dxilkit_setting {
  const char *name, *value;
} dxilkit_setting;

typedef struct dxilkit_input {
  const char* semantic;
  double values[4];
  bool is_uv; /* In place of the values: the pixel's centre, from 0 to 1. */
} dxilkit_input;

/* Gets 32 bits for each of the output's components and pixels. */
typedef struct dxilkit_output {
  const char* semantic;
  void* data;
  size_t size;
} dxilkit_output;

/* Zeros and null stand for the defaults. */
typedef struct dxilkit_job {
  const char* entry;
  uint32_t groups[3];
  uint32_t size[2];
  dxilkit_memory* memories;
  size_t memory_count;
  const dxilkit_setting* samplers; /* Such as {"s0", "linear,clamp"}. */
  size_t sampler_count;
  const dxilkit_setting* constants; /* Such as {"Post.tint", "1,0.5,0"}. */
  size_t constant_count;
  const dxilkit_input* inputs;
  size_t input_count;
  const dxilkit_output* outputs;
  size_t output_count;
  uint8_t* is_discarded; /* Null, or a byte for each pixel. */
  uint64_t seed;         /* Unless it is 0, what the shader needs and was not given is made up. */
  uint64_t max_steps, max_memory_bytes;
  uint32_t wave_size;
  bool undefined_is_zero, keep_denormals;
} dxilkit_job;

/* The result has no data. After a failure, the caller's memory is as it was. */
DXILKIT_API dxilkit_result* dxilkit_run(const void* data, size_t size, const dxilkit_job* job,
                                        const dxilkit_options* options);

#ifdef __cplusplus
}
#endif

#endif /* DXILKIT_RUN_H_ */
