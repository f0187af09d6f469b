/* The C API: moves a resource to another register, writes the new container and prints its reflection.
 *
 * usage: rebind IN RESOURCE REGISTER OUT, such as: rebind in.dxil bloom t7,space1 out.dxil */
#include <stdio.h>
#include <stdlib.h>

#include "dxilkit.h"

static char* read_file(const char* path, size_t* size) {
  FILE* file = fopen(path, "rb");
  if (file == NULL) return NULL;
  const long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  char* bytes = length >= 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)length + 1) : NULL;
  if (bytes != NULL) *size = fread(bytes, 1, (size_t)length, file);
  fclose(file);
  return bytes;
}

static int write_file(const char* path, const dxilkit_result* result) {
  FILE* file = fopen(path, "wb");
  if (file == NULL) return 0;
  const size_t written = fwrite(dxilkit_result_data(result), 1, dxilkit_result_size(result), file);
  return fclose(file) == 0 && written == dxilkit_result_size(result);
}

int main(int argc, char** argv) {
  size_t size = 0;
  char* shader = argc == 5 ? read_file(argv[1], &size) : NULL;
  if (shader == NULL) return 2;

  dxilkit_result* moved = dxilkit_rebind(shader, size, argv[2], argv[3], NULL);
  free(shader);
  fputs(dxilkit_result_message(moved), stderr);
  const int is_done = dxilkit_result_status(moved) == DXILKIT_OK && write_file(argv[4], moved);
  if (is_done) {
    dxilkit_result* json = dxilkit_reflect(dxilkit_result_data(moved), dxilkit_result_size(moved), NULL);
    fputs(dxilkit_result_data(json), stdout);
    dxilkit_result_destroy(json);
  }
  dxilkit_result_destroy(moved);
  return is_done ? 0 : 1;
}
