/* Disassembles standard input through the DLL, assembles the text again, and writes the result. */
#include <stdio.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "dxilkit.h"

int main(void) {
#ifdef _WIN32
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
#endif
  static char shader[1 << 16];
  const size_t size = fread(shader, 1, sizeof shader, stdin);
  dxilkit_result* text = dxilkit_disassemble(shader, size, NULL);
  dxilkit_result* again = dxilkit_assemble(dxilkit_result_data(text), dxilkit_result_size(text), NULL);
  fputs(dxilkit_result_message(text), stderr);
  fputs(dxilkit_result_message(again), stderr);
  fwrite(dxilkit_result_data(again), 1, dxilkit_result_size(again), stdout);
  const int status = dxilkit_result_status(again) == DXILKIT_OK ? 0 : 1;
  dxilkit_result_destroy(again);
  dxilkit_result_destroy(text);
  return status;
}
