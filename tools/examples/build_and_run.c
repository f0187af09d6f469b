/* Builds a compute shader that writes the square of each thread's number, runs it, and prints the results. */
#include <stdio.h>

#include "dxilkit_code.h"
#include "dxilkit_run.h"

static dxilkit_result* build(void) {
  const dxilkit_stage stage = {.profile = "cs_6_0", .thread_counts = {4, 1, 1}};
  const dxilkit_resource squares = {
      .name = "squares", .type = "RWStructuredBuffer", .scalar = DXILKIT_UINT, .components = 1};
  const dxilkit_type i32 = dxilkit_int_type(32);
  const dxilkit_type inferred = {{0}};
  const dxilkit_value none = {{0}};
  dxilkit_code* b = dxilkit_builder_create(&stage, NULL);
  dxilkit_add_resource(b, &squares);
  const dxilkit_value zero = dxilkit_int(b, i32, 0);
  const dxilkit_value unused = dxilkit_undef(b, i32);
  const dxilkit_value handle = dxilkit_handle(b, "squares", none, false);
  const dxilkit_value thread = dxilkit_op(b, "ThreadId", &zero, 1, inferred);
  const dxilkit_value square = dxilkit_binary(b, "mul", thread, thread);
  const dxilkit_value mask = dxilkit_int(b, dxilkit_int_type(8), 1);
  const dxilkit_value arguments[] = {handle, thread, zero, square, unused, unused, unused, mask};
  dxilkit_op(b, "BufferStore", arguments, sizeof arguments / sizeof *arguments, inferred);
  dxilkit_return(b, none);
  /* Any fault above is reported here. */
  dxilkit_result* shader = dxilkit_builder_finish(b, NULL);
  dxilkit_code_destroy(b);
  return shader;
}

int main(void) {
  uint32_t numbers[8] = {0};
  dxilkit_memory memory = {.name = "squares", .data = numbers, .size = sizeof numbers};
  const dxilkit_job job = {.groups = {2, 1, 1}, .memories = &memory, .memory_count = 1};
  dxilkit_result* shader = build();
  dxilkit_result* ran = dxilkit_run(dxilkit_result_data(shader), dxilkit_result_size(shader), &job, NULL);
  const dxilkit_result* last = dxilkit_result_status(shader) == DXILKIT_OK ? ran : shader;
  const bool has_failed = dxilkit_result_status(last) != DXILKIT_OK;
  if (has_failed) fprintf(stderr, "%s\n", dxilkit_result_message(last));
  for (size_t i = 0; i < 8 && !has_failed; ++i) printf("%u\n", (unsigned)numbers[i]);
  dxilkit_result_destroy(ran);
  dxilkit_result_destroy(shader);
  return has_failed;
}
