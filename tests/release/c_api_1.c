/* A program written against release 1: it calls all of the C API. It must go on compiling and passing unchanged.
 * Its argument is tests/data/edits/grade-1.dxil. */
#include <stdio.h>
#include <string.h>

#include "dxilkit.h"

static char shader[1 << 16];
static size_t size;
static int failures;

static void check(int holds, int line) {
  if (!holds) printf("the check on line %d failed\n", line);
  failures += !holds;
}

#define CHECK(condition) check(condition, __LINE__)
#define BYTES(result) dxilkit_result_data(result), dxilkit_result_size(result)

/* These two destroy the result. */
static int is_the_shader(dxilkit_result* result) {
  const int is_same = dxilkit_result_size(result) == size && memcmp(dxilkit_result_data(result), shader, size) == 0;
  dxilkit_result_destroy(result);
  return is_same;
}

static int has(dxilkit_result* result, dxilkit_status status, const char* text) {
  const char* all = status == DXILKIT_OK ? dxilkit_result_data(result) : dxilkit_result_message(result);
  const int holds = dxilkit_result_status(result) == status && strstr(all, text) != NULL;
  dxilkit_result_destroy(result);
  return holds;
}

static void check_numbers(void) {
  CHECK(DXILKIT_OK == 0 && DXILKIT_BAD_INPUT == 1 && DXILKIT_BAD_ARGUMENT == 2);
  CHECK(DXILKIT_LIMIT_EXCEEDED == 3 && DXILKIT_OUT_OF_MEMORY == 4 && DXILKIT_INTERNAL_ERROR == 5);
  CHECK(DXILKIT_STRIP_DEBUG_INFO == 1 && DXILKIT_STRIP_REFLECTION == 2);
  CHECK(DXILKIT_STRIP_ROOT_SIGNATURE == 4 && DXILKIT_STRIP_PRIVATE_DATA == 8);
  CHECK(strncmp(dxilkit_version(), "1.", 2) == 0);
}

static void check_options(void) {
  static const char* const settings[][2] = {{"file_name", "grade"},
                                            {"output", "container"},
                                            {"output", "bitcode"},
                                            {"output", "text"},
                                            {"output", "header"},
                                            {"variable", "g_grade"},
                                            {"plain", "1"},
                                            {"verbatim", "1"},
                                            {"validator_version", "1.8"},
                                            {"max_nesting", "64"},
                                            {"max_input_bytes", "100000"},
                                            {"max_decoded_operands", "100000"},
                                            {"max_printed_bytes", "100000"},
                                            {"max_pass_growth", "100000"}};
  dxilkit_options* options = dxilkit_options_create();
  for (size_t i = 0; i < sizeof settings / sizeof *settings; ++i) {
    CHECK(dxilkit_options_set(options, settings[i][0], settings[i][1]) == DXILKIT_OK);
  }
  CHECK(has(dxilkit_assemble(shader, size, options), DXILKIT_OK, "const unsigned char g_grade[]"));
  CHECK(has(dxilkit_assemble(shader, 100, options), DXILKIT_BAD_INPUT, "grade: error: "));
  dxilkit_options_set(options, "output", "text");
  CHECK(has(dxilkit_rebind(shader, size, "bloom", "t7,space1", options), DXILKIT_OK, " t7,space1 "));
  dxilkit_options_set(options, "max_input_bytes", "10");
  CHECK(has(dxilkit_reflect(shader, size, options), DXILKIT_LIMIT_EXCEEDED, "max_input_bytes"));
  dxilkit_options_destroy(options);
}

static void check_work(void) {
  dxilkit_result* listing = dxilkit_disassemble(shader, size, NULL);
  dxilkit_result* root = dxilkit_extract_part(shader, size, "RTS0", NULL);
  dxilkit_result* removed = dxilkit_remove_part(shader, size, "RTS0", NULL);
  dxilkit_result* stripped = dxilkit_strip(shader, size, DXILKIT_STRIP_ROOT_SIGNATURE, NULL);
  CHECK(is_the_shader(dxilkit_assemble(BYTES(listing), NULL)));
  CHECK(is_the_shader(dxilkit_run_passes(shader, size, "legalize", NULL)));
  CHECK(is_the_shader(dxilkit_set_part(BYTES(removed), "RTS0", BYTES(root), NULL)));
  CHECK(is_the_shader(dxilkit_set_part(BYTES(stripped), "RTS0", BYTES(root), NULL)));
  CHECK(dxilkit_result_size(stripped) < size);
  CHECK(is_the_shader(dxilkit_sign(shader, size, NULL)));
  CHECK(has(dxilkit_reflect(shader, size, NULL), DXILKIT_OK, "\"name\": \"bloom\""));
  dxilkit_result_destroy(listing);
  dxilkit_result_destroy(root);
  dxilkit_result_destroy(removed);
  dxilkit_result_destroy(stripped);
}

int main(int argc, char** argv) {
  FILE* file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (file == NULL) return 2;
  size = fread(shader, 1, sizeof shader, file);
  fclose(file);
  check_numbers();
  check_options();
  check_work();
  return failures != 0;
}
