// Exits with 0 if the container on standard input comes back from its text.
#include <dxilkit/shader.h>

#include <iostream>
#include <iterator>

int main() {
  const std::string bytes(std::istreambuf_iterator<char>(std::cin), {});
  const absl::StatusOr<std::string> text = dxilkit::Disassemble(bytes);
  const absl::StatusOr<dxilkit::Saved> saved = text.ok() ? dxilkit::Assemble(*text) : text.status();
  if (!saved.ok()) std::cerr << saved.status() << '\n';
  return saved.ok() && saved->bytes == bytes ? 0 : 1;
}
